"""What the API and the sockets send. docs/api.md explains each field."""

from typing import NotRequired

from typing_extensions import TypedDict

from games.rules.drama import HeldThrow, Highlight, PublicOdds
from games.rules.ruleset import Action, Event, Json


class Marked(TypedDict, total=False):
    #: What tells them from a namesake in the same room, club or cup. Others have none.
    mark: str


class Person(Marked):
    id: int
    name: str


class FormerBot(TypedDict):
    """Who played a seat up to move `until`, before a latecomer took it over."""

    bot: str | None
    name: str
    until: int


class Seat(Marked):
    id: int
    seat: int
    name: str
    character: str
    salt: str
    bot: str | None
    player: int | None
    expected: bool
    stand_in: bool
    resigned: bool
    former_bot: FormerBot | None


class Knock(Marked):
    player: int
    name: str
    character: str


class Decision(TypedDict):
    seat: int
    asked_at: str
    deadline: str | None
    #: With no clock, the earliest time at which the others may hand the seat to a bot.
    patience_ends: str | None


class Position(TypedDict):
    seq: int
    status: str
    to_act: int | None
    waiting: list[int]
    decisions: list[Decision]
    winner: int | None
    state: Json | None
    actions: list[Action]
    odds: list[Json]
    public_odds: list[PublicOdds]
    asked_at: str | None
    deadline: str | None


class Move(Position):
    seat: int | None
    by: str
    time: str
    action: Action
    events: list[Event]
    highlights: list[Highlight]
    held_throws: list[HeldThrow]


class GameHighlight(Highlight):
    seq: int


class Highlights(TypedDict):
    highlights: list[GameHighlight]
    #: The last move that was looked through.
    until: int
    more: bool


class Heading(TypedDict):
    id: str
    game: str
    visibility: str
    options: Json
    host: Person | None
    seats: list[Seat]
    you: list[int]
    paused: bool


class MatchHeading(TypedDict):
    """Of the cup's match that a room is a game of."""

    cup: str
    name: str
    deadline: str
    decided: bool
    #: How it was decided, and who was placed first.
    outcome: str | None
    winner: Person | None
    #: The room of its latest game, if this is an earlier one.
    next: str | None
    #: The seats whose clock has run out once.
    warned: list[int]


class Room(Heading, Position):
    rules: int
    setup: Json
    commitment: str
    knocks: list[Knock]
    rematch: str | None
    club: str | None
    match: MatchHeading | None
    imported: bool
    rated: bool
    ending: str | None
    can: list[str]
    can_by_seat: list[list[str]]
    can_changes_at: str | None
    excluded: list[Person]


class Listing(Heading):
    seq: int
    status: str
    to_act: int | None
    waiting: list[int]
    winner: int | None
    created: str


class LobbyListing(Listing):
    """A listing with enough to draw the position as a spectator sees it."""

    setup: Json
    #: The same for equal setups.
    setup_id: str
    state: Json | None
    watching: int


class Shelf(TypedDict):
    rooms: list[LobbyListing]
    count: int


class Lobby(TypedDict):
    open: list[LobbyListing]
    live: list[LobbyListing]
    mine: list[LobbyListing]


class Message(TypedDict):
    id: int
    player: int
    name: str
    text: str
    reaction: str | None
    spectator: bool
    time: str


class Presence(TypedDict):
    players: list[int]
    watching: int


class Standing(TypedDict):
    seq: int
    standing: list[float]


class Standings(TypedDict):
    unit: str
    standings: list[Standing]
    more: bool
    #: Some of this page's are still being worked out.
    pending: bool


class Choice(TypedDict):
    action: Action
    worth: float


class JudgedDecision(TypedDict):
    seq: int
    seat: int
    cost: float
    choices: list[Choice]


class Mistake(JudgedDecision):
    """With the position as its seat saw it."""

    action: Action
    state: Json
    odds: list[Json]
    margin: float
    #: In a hunt, for each choice that is a step: where best play goes from there.
    ways: NotRequired[list[list[str]]]


class Habit(TypedDict):
    kind: str
    decisions: int
    cost: float


class Throw(TypedDict):
    seq: int
    #: Whoever threw.
    seat: int
    swing: float


class SeatReview(TypedDict):
    seat: int
    start: float
    play: float
    others: float
    luck: float
    end: int
    habits: list[Habit]
    mistakes: list[Mistake]
    throws: list[Throw]


class Review(TypedDict):
    unit: str
    seats: list[SeatReview]
    decisions: list[JudgedDecision]
    your_best: int | None
