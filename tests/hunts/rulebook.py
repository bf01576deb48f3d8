"""Small hunts on boards drawn as text, played with written dice."""

from msgspec import Struct, field
from msgspec.structs import replace

from games.rules.turns import facing, waiting_seats
from hunts.rules import Rules, rules_for
from hunts.rules.hunter import Hunter, Role
from hunts.rules.state import HuntState
from tests.support.written import WrittenChance

HEAL, ENTER, PASS_BY, ANSWER, FIGHT, FLEE, LET_GO, PAY, TAME, TAKE_POINTS = (
    {"type": kind}
    for kind in (
        *("heal", "enter", "pass_by", "answer", "fight"),
        *("flee", "let_go", "pay", "tame", "take_points"),
    )
)
#: The dice of a contest, the foe's first, that go one way unless the lead is 5 or more.
WIN, LOSE = [1, 6], [6, 1]

#: A terrain and a die on which each thing is met.
HAUNTS = {
    "deer": ("field", 3),
    "wolf": ("field", 4),
    "wild_dog": ("field", 2),
    "boar": ("forest", 1),
    "lizard": ("swamp", 3),
    "leopard": ("forest", 3),
    "bear": ("forest", 2),
    "lion": ("forest", 4),
    "tiger": ("thicket", 1),
    "leucrotta": ("wasteland", 2),
    "griffin": ("wasteland", 3),
    "dragon": ("wasteland", 4),
    "robber": ("field", 6),
    "black_hunter": ("thicket", 5),
    "snake": ("field", 5),
    "sorcerer": ("wasteland", 5),
    "maiden": ("forest", 5),
    "tracks": ("forest", 6),
}


def _role(role, strength, agility):
    return lambda **changes: replace(Hunter(role, "A1", 4, strength, agility), **changes)


knight = _role(Role.KNIGHT, strength=5, agility=2)
ranger = _role(Role.RANGER, strength=3, agility=4)
amazon = _role(Role.AMAZON, strength=3, agility=3)


def walk(to):
    return {"type": "walk", "to": to}


def new_hunter(role):
    return {"type": "new_hunter", "role": role}


def rows_of(board):
    """A line for each row, and a dot where there is no hex."""
    lines = board.strip().splitlines()
    return [[None if word == "." else word for word in line.split()] for line in lines]


def rules_on(board, **options):
    rows = rows_of(board) if isinstance(board, str) else board
    return rules_for(options, {"map": {"name": "Test", "rows": rows}})


class Hunt(Struct, frozen=True):
    rules: Rules
    state: HuntState
    #: Of the latest move.
    events: list = field(default_factory=list)

    @property
    def hunters(self):
        return self.state.hunters

    @property
    def hunter(self):
        return self.state.hunters[0]

    @property
    def to_act(self):
        return self.rules.to_act(self.state)

    @property
    def waiting(self):
        return waiting_seats(self.rules, self.state)

    @property
    def shown(self):
        return self.rules.show_state(self.state, frozenset())

    @property
    def winner(self):
        return self.rules.winner(self.state)

    @property
    def actions(self):
        return self.rules.actions(self.state)

    @property
    def offers(self):
        return {action["type"] for action in self.actions}

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def odds(self, action):
        return self.rules.odds(self.state)[self.actions.index(action)]


def hunt_on(board, *hunters, **options):
    rules = rules_on(board, **options)
    state, _ = rules.start(["amazon"] * len(hunters), WrittenChance())
    return Hunt(rules, replace(state, hunters=hunters))


def by(seat, hunt):
    """The hunt as it faces that waiting seat."""
    assert seat in hunt.waiting
    return replace(hunt, state=facing(hunt.rules, hunt.state, seat))


def in_round(number, hunt):
    return replace(hunt, state=replace(hunt.state, round=number))


def play(hunt, action, dice=()):
    chance = WrittenChance(dice)
    step = hunt.rules.play(hunt.state, action, chance)
    chance.assert_spent()
    return Hunt(hunt.rules, *step)


def resign(hunt, seat):
    return Hunt(hunt.rules, *hunt.rules.resign(hunt.state, seat))


def join(hunt, role):
    return Hunt(hunt.rules, *hunt.rules.join(hunt.state, role))


def explore(terrain, *hunters, dice, **options):
    """Seat 0 walks from the City to B1, goes in if asked, and rolls on that terrain's table."""
    hunt = hunt_on(f"city {terrain}", *hunters, **options)
    if terrain in ("hut", "cave"):
        return play(play(hunt, walk("B1")), ENTER, dice)
    return play(hunt, walk("B1"), dice)


def meet(what, *hunters, dice=(), **options):
    """Seat 0 meets `what` at B1; `dice` are those after the table's own."""
    terrain, die = HAUNTS[what]
    return explore(terrain, *hunters, dice=[die, *dice], **options)


#: The Unicorn is led from E1. A field is empty on a 1.
ROAD = "city field field field field brush forest field field field field field field"
LEADER = amazon(at="E1", unicorn=True)


def chase(*hunters, pace="together", board=ROAD, delayed=(), **options):
    """As the second round begins."""
    hunt = hunt_on(board, *hunters, pace=pace, renown=True, chase=True, **options)
    ended = replace(hunt.state, unfinished=(), delayed=frozenset(delayed))
    state, events = hunt.rules._end_turn(ended, len(hunters) - 1)
    return Hunt(hunt.rules, hunt.rules._facing_first(state), events)


def go(hunt, seat, to, dice=()):
    return play(by(seat, hunt), walk(to), dice)
