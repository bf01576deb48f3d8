"""Limits on rate and on counts, set well above what a room full of friends does."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from django.conf import settings
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.base.counters import count_everywhere, in_this_process
from games.base.refusals import RateLimited

_HOUR, _MB = 3600, 1024 * 1024

#: The key of the address whose request this thread is answering, if it is answering one.
current_address: ContextVar[str] = ContextVar("current_address", default="")


def address_key(address: str) -> str:
    """Stands for an address in what is stored, and means nothing without the secret key."""
    return salted_hmac("korchma.address", address, algorithm="sha256").hexdigest()[:16]


@dataclass(frozen=True)
class Rate:
    name: str
    times: int
    seconds: int
    #: For what is counted at every move or request, which should not wait for Redis.
    in_each_process: bool = False

    def spend(self, who: object, uses: int = 1) -> None:
        """Count them, or refuse them."""
        self._refuse_above(self.count(who, uses))

    def check(self, who: object) -> None:
        """Refuse if one more use would be too many, without counting it."""
        self._refuse_above(self.count(who, 0) + 1)

    def is_spent(self, who: object) -> bool:
        return self.count(who, 0) >= self.times

    def count(self, who: object, more: int) -> int:
        """The total so far. The window opens with the first use, and lasts `seconds`."""
        if not settings.KORCHMA_RATE_LIMITS:
            return 0
        key = hashlib.sha256(str(who).encode(errors="replace")).hexdigest()[:24]
        count = in_this_process.count if self.in_each_process else count_everywhere
        return count(self.name, key, self.seconds, more)

    def _refuse_above(self, used: int) -> None:
        if used > self.times:
            message = (
                _("Too many at once. Try again in %(seconds)d s.")
                if self.seconds < 60
                else _("Too many at once. Try again in %(minutes)d min.")
            )
            wait = {"seconds": self.seconds, "minutes": self.seconds // 60}
            raise RateLimited(message % wait, retry_after=self.seconds)


class Ration(Rate):
    """An address's share of the disk or the processor, however many players it makes.

    It is counted by `address_key`. The server's own work has no address, and is not counted.
    """

    def count(self, who: object, more: int) -> int:
        return super().count(who, more) if who else 0

    def charge(self, uses: int = 1) -> None:
        """To whoever sent the request that is being answered. The last use may overdraw it."""
        self.check(current_address.get())
        self.count(current_address.get(), uses)

    @contextmanager
    def timing(self, address: str) -> Iterator[None]:
        """Counts this thread's time on the processor, in microseconds."""
        if not settings.KORCHMA_RATE_LIMITS:
            yield
            return
        began = time.thread_time_ns()
        try:
            yield
        finally:
            self.count(address, (time.thread_time_ns() - began) // 1000)


# By address.
NEW_PLAYERS = Rate("players", 100, 600)
FAILED_LOGINS_BY_ADDRESS = Rate("logins", 50, 900)
#: Of moves as they are stored, at 1 to 4 KB each: people's, and bots'.
MOVE_BYTES = Ration("moves", 64 * _MB, _HOUR, in_each_process=True)
BOT_BYTES = Ration("bots", 32 * _MB, _HOUR)
ROOMS = Ration("rooms of an address", 600, _HOUR)
CUPS = Ration("cups of an address", 20, _HOUR)
#: Sessions, and requests that are answered 201: players, seats, messages and all the rest.
THINGS_MADE = Ration("things", 6000, _HOUR)
#: Of maps, editions, their drafts and rooms' copies.
STORED_BYTES = Ration("stored", 16 * _MB, _HOUR)
#: Of answers that are kept for a request that comes again.
RECEIPT_BYTES = Ration("receipts", 16 * _MB, _HOUR)
#: Of the maps and editions that wait in the queue to be tried by bots.
JOB_BYTES = Ration("jobs", 16 * _MB, _HOUR)
#: Of Records as they are stored, with the state after each move.
RECORD_BYTES = Ration("records", 32 * _MB, _HOUR)
#: Microseconds of the processor: for moves and sockets; for all other requests; for background
#: jobs; for bots. Play has its own, so that a busy editor costs nobody a game.
PLAYING = Ration("playing", 30_000_000, 120, in_each_process=True)
ANSWERING = Ration("answering", 30_000_000, 120, in_each_process=True)
WORKING = Ration("working", 900_000_000, _HOUR)
THINKING = Ration("thinking", 600_000_000, _HOUR)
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
