"""What the API and the sockets send of clubs and cups. docs/api.md explains the fields."""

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


class Club(TypedDict):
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
    #: An organiser removed the viewer, who can look in but not join.
    removed: bool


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
    place: int
    player: int | None
    name: str
    seed: int
    played: int
    won: int
    points: int


class MatchSide(TypedDict):
    seed: int
    came: bool
    #: They need not say “I am here” for its next game.
    here: bool
    wins: int
    place: int | None
    #: What it gave them in a league, once it is decided.
    points: int | None


class CupMatch(TypedDict):
    id: int
    #: The latest of its `rooms`.
    room: str | None
    rooms: list[str]
    #: That room's status, or None if it has none.
    status: str | None
    #: Those of its rooms in which a game began.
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
    club: str
    club_name: str
    #: The club's.
    invite: str
    hours: float
    best_of: int
    options: Json
    most: int
    winner: int | None
    #: The champion's, even if they have deleted their account.
    champion_seed: int | None
    entrants: list[CupEntrant]
    standings: list[CupLine]
    rounds: list[list[CupMatch]]
    #: For each round that is still to open, how many matches it should have.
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
