"""Limits on rate and on counts, set well above what a room full of friends does."""

import hashlib
import time
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.utils.translation import gettext as _

from games.refusals import RateLimited


class Rate(NamedTuple):
    name: str
    times: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, or refuse it."""
        if settings.KORCHMA_RATE_LIMITS:
            key = self._key(who)
            cache.add(key, 0, self.seconds + 1)
            self._refuse_above(cache.incr(key))

    def check(self, who: object) -> None:
        """Refuse if one more use would be too many, without counting it."""
        if settings.KORCHMA_RATE_LIMITS:
            self._refuse_above(cache.get(self._key(who), 0) + 1)

    def _key(self, who: object) -> str:
        digest = hashlib.sha256(str(who).encode()).hexdigest()[:24]
        return f"rate:{self.name}:{digest}:{int(time.time() // self.seconds)}"

    def _refuse_above(self, used: int) -> None:
        if used > self.times:
            wait = int(self.seconds - time.time() % self.seconds) + 1
            message = _("Too many at once. Try again in %(seconds)d s.") % {"seconds": wait}
            raise RateLimited(message, retry_after=wait)


# By address.
NEW_PLAYERS = Rate("players", 300, 3600)
FAILED_LOGINS_BY_ADDRESS = Rate("logins", 50, 900)
# By username.
FAILED_LOGINS = Rate("login", 10, 900)
# By player.
WRITES = Rate("writes", 3000, 10)
NEW_ROOMS = Rate("rooms", 120, 3600)
CHAT = Rate("chat", 8, 10)
UPLOADS = Rate("uploads", 120, 3600)
PASSWORDS = Rate("passwords", 20, 900)


def check_count(count: int, most: int, message: str) -> None:
    """Refuse one more of something that a player already has `most` of."""
    if settings.KORCHMA_RATE_LIMITS and count >= most:
        raise RateLimited(message % {"most": most}, retry_after=60)
