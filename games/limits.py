"""Limits on rate and on counts, set well above what a room full of friends does."""

import hashlib
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _

from games.counters import counters
from games.counters import logger as logger
from games.refusals import RateLimited


class Rate(NamedTuple):
    name: str
    times: int
    seconds: int

    def spend(self, who: object, uses: int = 1) -> None:
        """Count them, or refuse them."""
        self._refuse_above(self._count(who, uses))

    def check(self, who: object) -> None:
        """Refuse if one more use would be too many, without counting it."""
        self._refuse_above(self._count(who, 0) + 1)

    def _count(self, who: object, more: int) -> int:
        """The window opens with the first use, and lasts `seconds`."""
        if not settings.KORCHMA_RATE_LIMITS:
            return 0
        key = hashlib.sha256(str(who).encode(errors="replace")).hexdigest()[:24]
        return counters().count(self.name, key, self.seconds, more)

    def _refuse_above(self, used: int) -> None:
        if used > self.times:
            message = (
                _("Too many at once. Try again in %(seconds)d s.")
                if self.seconds < 60
                else _("Too many at once. Try again in %(minutes)d min.")
            )
            wait = {"seconds": self.seconds, "minutes": self.seconds // 60}
            raise RateLimited(message % wait, retry_after=self.seconds)


# By address.
NEW_PLAYERS = Rate("players", 100, 600)
FAILED_LOGINS_BY_ADDRESS = Rate("logins", 50, 900)
#: Each byte is replayed and then kept, and a new guest is free, so a player's limit is too weak.
RECORD_BYTES = Rate("records", 128 * 1024 * 1024, 3600)
# By username.
FAILED_LOGINS = Rate("login", 10, 900)
# By player.
WRITES = Rate("writes", 3000, 10)
NEW_ROOMS = Rate("rooms", 60, 600)
CHAT = Rate("chat", 8, 10)
UPLOADS = Rate("uploads", 60, 600)
PASSWORDS = Rate("passwords", 20, 900)


def check_count(count: int, most: int, message: str) -> None:
    """Refuse one more of something that a player already has `most` of."""
    if settings.KORCHMA_RATE_LIMITS and count >= most:
        raise RateLimited(message % {"most": most}, retry_after=60)
