"""What the API and the sockets send. The docstrings here are shown at /api/v1/docs."""

from typing import NotRequired

from typing_extensions import TypedDict

from games.rules.drama import HeldThrow, Highlight, PublicOdds
from games.rules.ruleset import Action, Event, Json


class Marked(TypedDict, total=False):
    #: What tells them from a namesake in the same room, club or cup. Others have none.
    mark: str
    #: True for a player who came by `POST /players`. Others have none.
    program: bool


class Person(Marked):
    """Here and in other shapes, `mark` tells namesakes apart, and `program` marks a program."""

    id: int
    name: str


class FormerBot(TypedDict):
    """Who played a seat up to move `until`, before a latecomer took it over."""

    bot: str | None
    name: str
    until: int


class Seat(Marked):
    """A place at the table. `id` stays the same when `seat` moves up.

    `bot` is the level of a bot. `name` is empty if its player has deleted their account. A seat
    that a bot keeps for its player has `stand_in`, and stays in that player's `you`. In a rematch
    or a cup's match, a seat is `expected` until its player comes.
    """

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
    """When a waiting seat was asked, and when its clock runs out.

    With no clock, the others may hand the seat to a bot from `patience_ends`.
    """

    seat: int
    asked_at: str
    deadline: str | None
    patience_ends: str | None


class Situation(TypedDict):
    """What all viewers share of a position."""

    seq: int
    status: str
    waiting: list[int]
    decisions: list[Decision]
    winner: int | None
    public_odds: list[PublicOdds]


class Outlook(TypedDict):
    """The rest of it, which depends on the viewer."""

    to_act: int | None
    state: Json | None
    actions: list[Action]
    odds: list[Json]
    asked_at: str | None
    deadline: str | None


class Telling(TypedDict):
    """What all viewers are told of a move."""

    seat: int | None
    by: str
    time: str
    action: Action
    highlights: list[Highlight]
    held_throws: list[HeldThrow]


class Move(Telling, Situation, Outlook):
    """One action and all that follows, up to the next choice. Move 1 is the start, with no seat.

    `by` is `player`, `bot` or `clock`. In `highlights` and `held_throws`, `event`, `first` and
    `last` are places in `events`. A `weight` of 1 is notable, 2 is marked on the timeline, and 3
    gets a ceremony.
    """

    events: list[Event]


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
    """Of the cup's match that a room is a game of.

    `outcome` and `winner` are set once it is decided. `next` is the room of its latest game, if
    this is an earlier one. `warned` lists the seats whose clock has run out once.
    """

    cup: str
    name: str
    deadline: str
    decided: bool
    outcome: str | None
    winner: Person | None
    next: str | None
    warned: list[int]


class Evening(TypedDict):
    """The finished `games` of a table and its rematches so far, at most 100, and `wins` by seat."""

    games: int
    wins: list[int]


class Room(Heading, Situation, Outlook):
    """A table as its viewer may see it. `you` are the viewer's seats.

    `status` is `waiting`, `playing`, `finished` or `abandoned`. `setup` never changes: it holds a
    hunt's `map` or a duel's `edition`. `rules` is the version of the rules. `excluded` is shown to
    the host, and to each player in it.

    `ending` says why it is over: `played`, `cancelled`, `deserted`, `idle`, `endless`, `operator`,
    or in a cup `walkover` or `awarded`. It stays null for an unfinished game that was imported, and
    for one that was abandoned under release 1.

    `places` is null until it is finished, and then lists every seat, best first. Resigners come
    last. Ties go by seed in a cup, and by seat elsewhere. `evening` is null unless it is waiting
    or finished.

    `can` names what the viewer may do now: `sit`, `add_bot`, `start`, `allow_back`, `pause`,
    `resume`, `take_host`, `list`, `unlist`, `knock`, `admit`, `turn_away`, `leave`, `cancel`,
    `rematch` and `delete`. It also names these, and `can_by_seat` says for which seats:
    `change_seat`, `free_seat`, `resign`, `hand_over`, `take_back`, `give_seat` and `leave_orders`.
    A viewer with no name is told what any newcomer could do.
    """

    rules: int
    setup: Json
    commitment: str
    knocks: list[Knock]
    rematch: str | None
    club: str | None
    match: MatchHeading | None
    imported: bool
    rated: bool
    hides_standing: bool
    ending: str | None
    places: list[int] | None
    evening: Evening | None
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
    """A listing with enough to draw the position as a spectator sees it.

    A player's edition comes without its cards' names and texts. Equal setups have one `setup_id`.
    """

    setup: Json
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


class Message(Marked):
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
    """One number for each seat, after each move.

    `unit` is `chance` (to win, from 0 to 1) or, for a lone hunter, `turns` (still expected with
    best play, the present one included).
    """

    unit: str
    standings: list[Standing]
    more: bool
    #: Some of this page's are still being worked out.
    pending: bool


class Choice(TypedDict):
    """`worth` is its seat's standing if that action is taken, on what the seat could see then.

    In a mistake, each choice but the best has a `reason` for falling short: a `code` and its facts.
    """

    action: Action
    worth: float
    reason: NotRequired[Json]


class JudgedDecision(TypedDict):
    """A move with more than one action on offer. `cost` is how far it fell short of the best."""

    seq: int
    seat: int
    cost: float
    choices: list[Choice]


class Mistake(JudgedDecision):
    """A decision that cost more than the evaluator's `margin` of error, as its seat saw it.

    In a hunt, `ways` has for each step the hexes by which best play goes on.
    """

    action: Action
    state: Json
    odds: list[Json]
    margin: float
    ways: NotRequired[list[list[str]]]


class Habit(TypedDict):
    """One kind of mistake, made at least three times, that makes up over a tenth of `play`.

    In the duel: `keeps_cards`, `spends_cards`, `stops_early`, `rolls_on`, `trades` or
    `never_trades`. In the hunt: `strays`, `holds_back`, `takes_risks` or `stays_wounded`.
    """

    kind: str
    decisions: int
    cost: float


class Throw(TypedDict):
    """`seat` is whoever threw. `swing` is measured from the worth of the choice that threw."""

    seq: int
    seat: int
    swing: float


class SeatReview(TypedDict):
    """Why a seat ended as it did: `start + play + others + luck = end`.

    In `chance`, `start` is the first standing and `end` is 1 or 0. In `turns` they are the par and
    the turns taken. `play` is the sum of its own costs, which in `chance` is negative. `others` is
    what other seats' choices gave or took, with joining, resigning and closing the room. `luck` is
    the rest: dice, cards and the evaluator's error. Each list has the three that mattered most.
    """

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
    """`unit` is as in Standings. A lone hunt that a latecomer joined is judged in `chance`.

    `your_best` is for the player of a lone hunt: their fewest turns to a win on that map under
    those house rules. It counts only reviewed games in which no bot or friend chose for them.
    """

    unit: str
    seats: list[SeatReview]
    decisions: list[JudgedDecision]
    your_best: int | None
