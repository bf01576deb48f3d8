"""A hunt between two moves, and its form as JSON."""

from enum import StrEnum
from typing import Any, NamedTuple, Self

from msgspec import Struct, convert
from msgspec.structs import asdict

from games.rules.ruleset import Event, Json
from hunts.rules.foes import Foe
from hunts.rules.hunter import Hunter

PRINTED_TRACKING = 11
SHORT_TRACKING = 9
MAX_SEATS = 6

_Hunters = tuple[Hunter | None, ...]


class HouseRules(NamedTuple):
    """Those that change what happens within a turn. Each default is the printed rule.

    `tests/hunts/test_every_house_rule.py` names all that a new one needs.
    """

    tracking: int = PRINTED_TRACKING
    dog_takes_wound: bool = False
    rounds: int | None = None
    renown: bool = False


class Variant(NamedTuple):
    """The house rules of the order of play and of setting out, which version 1 does not know."""

    pace: str = "turns"
    even_roles: bool = False
    warming: bool = False
    chase: bool = False

    @classmethod
    def of(cls, options: Json) -> Self:
        return cls(**{key: options[key] for key in cls._fields & options.keys()})

    @property
    def together(self) -> bool:
        return self.pace == "together"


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


class HuntState(Struct, frozen=True):
    hunters: _Hunters
    #: Whose turn it is; None once the hunt is over.
    turn: int | None = 0
    round: int = 1
    encounter: Encounter | None = None
    #: Seats that miss their next turn.
    delayed: frozenset[int] = frozenset()
    resigned: frozenset[int] = frozenset()
    winner: int | None = None
    scene: Scene | None = None

    @property
    def leader(self) -> int | None:
        """The seat that leads the Unicorn."""
        for seat, hunter in enumerate(self.hunters):
            if hunter and hunter.unicorn:
                return seat
        return None

    @property
    def cold(self) -> bool:
        """Whether Tracks are."""
        return self.leader is not None

    def to_json(self) -> Json:
        return {
            "hunters": [hunter and self._sheet(hunter) for hunter in self.hunters],
            "turn": self.turn,
            "round": self.round,
            "encounter": self.encounter and self.encounter._asdict(),
            "delayed": sorted(self.delayed),
            "resigned": sorted(self.resigned),
            "winner": self.winner,
            "scene": _scene_json(self.scene),
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(**_common_fields(data))

    def _sheet(self, hunter: Hunter) -> Json:
        return sheet_of(hunter)


class RoundState(HuntState, frozen=True):
    """Version 2's state. `turn` and `encounter` are those of the seat that it faces."""

    #: By seat.
    encounters: tuple[Encounter | None, ...] = ()
    #: By seat, its latest walk.
    scenes: tuple[Scene | None, ...] = ()
    #: The seats whose turn has begun and not ended, in order.
    unfinished: tuple[int, ...] = ()
    #: The seats between which a roll-off is still to be thrown.
    tied: tuple[int, ...] = ()

    def to_json(self) -> Json:
        return HuntState.to_json(self) | {
            "encounters": [each and each._asdict() for each in self.encounters],
            "scenes": [_scene_json(each) for each in self.scenes],
            "unfinished": list(self.unfinished),
            "tied": list(self.tied),
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        return cls(**_round_fields(data))

    def _sheet(self, hunter: Hunter) -> Json:
        return asdict(hunter)


class Chase(NamedTuple):
    """A round that began with the Unicorn led."""

    marked: str
    on_heels: tuple[int, ...] = ()


class ChaseState(RoundState, frozen=True):
    """Version 3's state."""

    chase: Chase | None = None
    #: The round is over, and the Unicorn's choice is still to be thrown.
    choosing: bool = False

    @property
    def cold(self) -> bool:
        return self.chase is not None or self.leader is not None

    def to_json(self) -> Json:
        chase = self.chase and self.chase._asdict() | {"on_heels": list(self.chase.on_heels)}
        return RoundState.to_json(self) | {"chase": chase, "choosing": self.choosing}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        stored = data["chase"]
        chase = stored and Chase(stored["marked"], tuple(stored["on_heels"]))
        return cls(**_round_fields(data), chase=chase, choosing=data["choosing"])


def sheet_of(hunter: Hunter) -> Json:
    """What version 1 knows of them."""
    sheet = asdict(hunter)
    del sheet["points_to_capture"]
    return sheet


def _common_fields(data: Json) -> dict[str, Any]:
    return {
        "hunters": convert(data["hunters"], _Hunters),
        "turn": data["turn"],
        "round": data["round"],
        "encounter": _encounter_from(data["encounter"]),
        "delayed": frozenset(data["delayed"]),
        "resigned": frozenset(data["resigned"]),
        "winner": data["winner"],
        "scene": _scene_from(data["scene"]),
    }


def _round_fields(data: Json) -> dict[str, Any]:
    return _common_fields(data) | {
        "encounters": tuple(map(_encounter_from, data["encounters"])),
        "scenes": tuple(map(_scene_from, data["scenes"])),
        "unfinished": tuple(data["unfinished"]),
        "tied": tuple(data["tied"]),
    }


def _encounter_from(met: Json | None) -> Encounter | None:
    if met is None:
        return None
    return Encounter(Choice(met["choice"]), met["foe"] and Foe(met["foe"]), met["captor"])


def _scene_json(scene: Scene | None) -> Json | None:
    if scene is None:
        return None
    seat, terrain, met, dice = scene
    return {"seat": seat, "terrain": terrain, "met": met, "dice": list(dice)}


def _scene_from(scene: Json | None) -> Scene | None:
    if scene is None:
        return None
    return Scene(scene["seat"], scene["terrain"], scene["met"], tuple(scene["dice"]))
