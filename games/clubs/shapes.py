"""What the API and the sockets send of clubs and cups. Docstrings are shown at /api/v1/docs."""

from typing_extensions import TypedDict

from games.rooms.shapes import Listing, Marked, Person
from games.rules.ruleset import Json


class ClubHeading(TypedDict):
    id: str
    name: str
    members: int


class ClubMember(Person):
    organiser: bool
    here: bool


class SeasonLine(Person):
    played: int
    won: int


class Season(TypedDict):
    number: int
    #: By game, best first.
    tables: dict[str, list[SeasonLine]]


class Rival(Person):
    game: str
    won: int
    lost: int


class CupHeading(TypedDict):
    id: str
    name: str
    game: str
    format: str
    status: str
    round: int
    champion: Person | None
    finished: str | None


class PastGames(TypedDict):
    rooms: list[Listing]
    next: str | None


class PastCups(TypedDict):
    cups: list[CupHeading]
    more: bool


class Group(TypedDict):
    """A Telegram group, and if it is told of cups' `rounds` and `champions`, and the `daily`."""

    title: str
    rounds: bool
    champions: bool
    daily: bool


class Club(TypedDict):
    """`can` names what the viewer may do.

    `season`, `past_games` and `past_cups` have their first eight rows, and their own routes have
    the rest. `removed` is true for a viewer whom an organiser removed.
    """

    id: str
    name: str
    invite: str
    members: list[ClubMember]
    tables: list[Listing]
    cups: list[CupHeading]
    past_cups: PastCups
    past_games: PastGames
    season: Season
    season_began: str
    can: list[str]
    #: Whether the viewer asked to be told of new tables and cups.
    notify: bool
    removed: bool
    #: Null if it has none, and for a viewer who is no member.
    group: Group | None


class CupEntrant(Marked):
    #: None once their account is deleted.
    player: int | None
    name: str
    character: str
    seed: int | None
    withdrawn: str | None
    #: Withdrawn, or knocked out.
    out: bool


class CupLine(TypedDict):
    """`played` counts only matches with a game. `player` is null for a deleted account."""

    place: int
    player: int | None
    name: str
    seed: int
    played: int
    won: int
    points: int


class MatchSide(TypedDict):
    """A decided match gives a side its `place`, and in a league its `points`.

    A side that is `here` need not say so again for its next game.
    """

    seed: int
    came: bool
    here: bool
    wins: int
    place: int | None
    points: int | None


class CupMatch(TypedDict):
    """`players` and `sides` are in the order of their seeds, and `places` of them go on.

    `room` is the latest of its `rooms`, and `games` are those in which a game began. A bye has
    none. `outcome` is null while it is open, and then `played`, `bye`, `walkover`, `withdrawal`,
    `apart`, `nobody`, `organiser` or `closed`.
    """

    id: int
    room: str | None
    rooms: list[str]
    #: That room's status, or None if it has none.
    status: str | None
    games: list[str]
    players: list[int | None]
    sides: list[MatchSide]
    places: int
    winner: int | None
    deadline: str
    extended: float
    outcome: str | None
    decided_by: Person | None


class Cup(CupHeading):
    """`status` is `open`, `playing` or `finished`. A finished cup may have no `winner`.

    `rounds` are those that have opened, and `rounds_ahead` has the number of matches in each of the
    others. `standings` has everyone, best first, once it has started. `champion_seed` outlives the
    champion's account, and `invite` is the club's.
    """

    club: str
    club_name: str
    invite: str
    hours: float
    best_of: int
    options: Json
    most: int
    winner: int | None
    champion_seed: int | None
    entrants: list[CupEntrant]
    standings: list[CupLine]
    rounds: list[list[CupMatch]]
    rounds_ahead: list[int]
    can: list[str]
    removed: bool


class Call(TypedDict):
    """An undecided match's room, in which a player has a seat."""

    room: str
    cup: str
    #: The cup's.
    name: str
    status: str
    clock: str
    deadline: str
    #: They have said “I am here”.
    here: bool
    #: They have not, and someone else has.
    awaited: bool
