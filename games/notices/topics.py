"""What can be told. A topic works its words out at the last moment, so they are never stale."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import NamedTuple

from games.jobs.names import Names, path_of


class Memo(NamedTuple):
    """What to remember of a notice about a room, as a `Told`."""

    subject: str
    about: int


@dataclass(frozen=True)
class Notice:
    """Plain text. A device shows only the latest notice with each `path`."""

    title: str
    body: str
    path: str
    #: It is dropped if its player is looking at this room.
    room_id: str | None = None
    #: Instead it waits until they stop looking, for as long as it holds.
    stands: bool = False
    #: Since when it has been so, if that is not when it was first to be told.
    since: datetime | None = None
    #: When it is of no more use, so that a phone which was off is not handed it.
    until: datetime | None = None
    #: With one, the topic is asked again once this is sent, and may have more to tell.
    memo: Memo | None = None


class Later(NamedTuple):
    """Nothing yet, and the topic wants to be asked again."""

    time: datetime


_Wording = Callable[..., Notice | Later | None]


@dataclass(frozen=True)
class Topic:
    name: str
    word: _Wording
    lasts: timedelta | None
    in_quiet_hours: bool


TOPICS = Names[Topic]()


def topic(
    *, name: str = "", lasts: timedelta | None = timedelta(days=1), in_quiet_hours: bool = False
) -> Callable[[_Wording], Topic]:
    """Makes a topic from a module's function, which is given a device and `tell`'s arguments.

    It is called before each try, in the device's language, and returns None if the notice has gone
    out of date. One that is still unsent after `lasts` is dropped. It is stored under its `name`,
    or else its dotted path.
    """

    def make(word: _Wording) -> Topic:
        made = Topic(name or path_of(word), word, lasts, in_quiet_hours)
        return TOPICS.add(made.name, made)

    return make
