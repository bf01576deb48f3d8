"""A hunt between two moves, and its form as JSON."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import NamedTuple, Self

from games.rules.ruleset import Event, Json
from hunts.rules.foes import Foe
from hunts.rules.hunter import Hunter, Role

PRINTED_TRACKING = 11
SHORT_TRACKING = 9
MAX_SEATS = 6

_SHEET = tuple(field.name for field in fields(Hunter))


class HouseRules(NamedTuple):
    tracking: int = PRINTED_TRACKING
    dog_takes_wound: bool = False
    rounds: int | None = None


class Choice(StrEnum):
    """The points in an encounter at which the hunter is asked."""

    THRESHOLD = "threshold"
    CRY = "cry"
    ATTACKED = "attacked"
    CAUGHT_UP = "caught_up"
    TAMING = "taming"


class Encounter(NamedTuple):
    choice: Choice
    foe: Foe | None = None
    #: The foe holds a Maiden.
    captor: bool = False


class Scene(NamedTuple):
    """What the table shows of the latest walk: who walked, what they met, and the dice."""

    seat: int
    terrain: str
    met: str | None = None
    dice: tuple[Event, ...] = ()


@dataclass(frozen=True, slots=True)
class HuntState:
    hunters: tuple[Hunter | None, ...]
    #: Whose turn it is; None once the hunt is over.
    turn: int | None = 0
    round: int = 1
    encounter: Encounter | None = None
    #: Seats that miss their next turn.
    delayed: frozenset[int] = frozenset()
    resigned: frozenset[int] = frozenset()
    winner: int | None = None
    scene: Scene | None = None

    def to_json(self) -> Json:
        return {
            "hunters": [hunter and sheet_of(hunter) for hunter in self.hunters],
            "turn": self.turn,
            "round": self.round,
            "encounter": self.encounter and self.encounter._asdict(),
            "delayed": sorted(self.delayed),
            "resigned": sorted(self.resigned),
            "winner": self.winner,
            "scene": self.scene and self.scene._asdict() | {"dice": list(self.scene.dice)},
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        met, scene = data["encounter"], data["scene"]
        return cls(
            hunters=tuple(sheet and hunter_from(sheet) for sheet in data["hunters"]),
            turn=data["turn"],
            round=data["round"],
            encounter=met
            and Encounter(Choice(met["choice"]), met["foe"] and Foe(met["foe"]), met["captor"]),
            delayed=frozenset(data["delayed"]),
            resigned=frozenset(data["resigned"]),
            winner=data["winner"],
            scene=scene and Scene(**scene | {"dice": tuple(scene["dice"])}),
        )


def sheet_of(hunter: Hunter) -> Json:
    return {name: getattr(hunter, name) for name in _SHEET}


def hunter_from(sheet: Json) -> Hunter:
    return Hunter(Role(sheet["role"]), *(sheet[name] for name in _SHEET[1:]))
