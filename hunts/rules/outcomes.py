"""All that can follow a step or a choice, as a tree of exact chances over the hunter's sheet.

The rules roll one die at a time, and playing every die through them would take seconds. This is
the same game with the dice summed up; the tests hold the two together. The hex does not matter
here, only its terrain.
"""

from fractions import Fraction
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from hunts.rules.contests import chance_to_win, toll_of
from hunts.rules.encounters import chance_to_track
from hunts.rules.foes import CAPTORS, FOES, Foe
from hunts.rules.hunter import PRICE_OF_PASSING_BY, Contest, Hunter, Role
from hunts.rules.renown import POINTS_FOR_TRACKS
from hunts.rules.state import Choice, Encounter, HouseRules
from hunts.rules.terrain import (
    CHANGES,
    CRIES,
    SPELLS,
    TABLES,
    THRESHOLDS,
    Cry,
    Find,
    Spell,
    Terrain,
)


class Ending(NamedTuple):
    """One way for a turn to end."""

    #: None after a fall.
    hunter: Hunter | None
    sent_home: bool = False
    delayed: bool = False
    #: A fight was lost.
    beaten: bool = False
    #: A Maiden came along, perhaps in place of another.
    rescued: bool = False
    #: The sheet as it was at the fall.
    fallen: Hunter | None = None


class Throw(NamedTuple):
    """Dice decide. Each branch happens in so many ways out of `ways`, and in at least one."""

    ways: int
    branches: tuple[tuple[int, "Outcomes"], ...]


#: The hunter decides, by the type of the action.
Options: TypeAlias = "dict[str, Outcomes]"
Outcomes: TypeAlias = "Ending | Throw | Options"


@lru_cache(maxsize=512)
def forecast_of(hunter: Hunter, house: HouseRules, *, cold: bool = False) -> "Forecast":
    return Forecast(hunter, house, cold=cold)


class Forecast:
    """The outcomes for one sheet.

    `house.tracking` is the total needed in this round, and Tracks are `cold` as the state
    says. Equal branches are one object, so a walk of the tree can work each out once.
    """

    def __init__(self, hunter: Hunter, house: HouseRules, *, cold: bool = False) -> None:
        self.hunter, self.house, self.cold = hunter, house, cold
        self.unchanged = Ending(hunter)
        self._meetings: dict[Foe | Find, Outcomes] = {}
        self._changes: dict[tuple[str, int], Ending] = {}
        self._defeats: dict[tuple[str, bool], Ending] = {}

    def arriving(self, terrain: Terrain) -> Outcomes:
        if terrain in THRESHOLDS:
            return self.facing(Encounter(Choice.THRESHOLD), terrain)
        return self.exploring(terrain)

    def exploring(self, terrain: Terrain) -> Outcomes:
        """The roll on that terrain's table."""
        if terrain is Terrain.CITY:
            return self.unchanged
        for met in TABLES[terrain]:
            if met not in self._meetings:
                self._meetings[met] = self._meeting(met)
        return _die([self._meetings[met] for met in TABLES[terrain]])

    def facing(self, encounter: Encounter, terrain: Terrain) -> Options:
        if encounter.choice is Choice.THRESHOLD:
            return {"enter": self.exploring(terrain), "pass_by": self._passing_by}
        if encounter.foe is None:
            return self.cry
        if encounter.choice is Choice.TAMING:
            return self._taming()
        if encounter.choice is Choice.CAUGHT_UP:
            return self._caught_up(self._fight(encounter.foe))
        return self._attacked(encounter.foe, captor=encounter.captor)

    @cached_property
    def cry(self) -> Options:
        sources: dict[Foe | Cry, Outcomes] = {
            **{captor: self._attacked(captor, captor=True) for captor in CAPTORS},
            Cry.LOST: _either(_HALF, _rescue(self.hunter), self.unchanged),
            Cry.WITCH: Ending(self.hunter, sent_home=True),
            Cry.MIMICRY: self._fight(Foe.LEUCROTTA),
        }
        return {"answer": _die([sources[each] for each in CRIES]), "pass_by": self._passing_by}

    def defeat(self, foe: Foe) -> Ending:
        """What a lost fight comes to, however unlikely it is."""
        key = toll_of(self.hunter, foe, dog_takes_wound=self.house.dog_takes_wound), foe in CAPTORS
        if key not in self._defeats:
            self._defeats[key] = self._defeat(*key)
        return self._defeats[key]

    def _defeat(self, toll: str, by_captor: bool) -> Ending:
        hunter = self.hunter
        match toll:
            case "points":
                hunter = replace(hunter, points=0)
            case "dog":
                hunter = replace(hunter, dog=False)
            case _:
                hunter = replace(hunter, life=hunter.life - 1, dog=False, unicorn=False)
        return _ending(_without_maiden(hunter) if by_captor else hunter, beaten=True)

    def contest(self, foe: Foe, contest: Contest, won: Outcomes, lost: Outcomes) -> Outcomes:
        """The only place where Strength and Agility bear on a chance."""
        return _either(chance_to_win(self.hunter, foe, contest), won, lost)

    def tracking(self, found: Outcomes, lost: Outcomes) -> Outcomes:
        """The only place where the total needed bears on a chance."""
        return _either(chance_to_track(self.hunter, self.house), found, lost)

    def _tracks(self) -> Outcomes:
        hunter, renown = self.hunter, self.house.renown
        without = self._change("points", POINTS_FOR_TRACKS) if renown else self.unchanged
        if self.cold or hunter.unicorn or not hunter.can_capture:
            return without
        return self.tracking(Ending(replace(hunter, unicorn=True)), without)

    def _meeting(self, met: Foe | Find) -> Outcomes:
        hunter = self.hunter
        match met:
            case Foe():
                return self._foe(met)
            case Find.THORNS | Find.BOG:
                return Ending(hunter, delayed=True)
            case Find.DROWNING | Find.WHIRLPOOL:
                soaked = hunter.changed("life", -1)
                return _either(_HALF, _ending(_without_maiden(soaked)), _ending(soaked))
            case Find.SNAKE:
                return _either(_HALF, self._change("life", -1), self.unchanged)
            case Find.SORCERER:
                return _die([self._spell(spell) for spell in SPELLS])
            case Find.MAIDEN:
                return self.cry
            case Find.TRACKS:
                return self._tracks()
        return self._change(*CHANGES[met]) if met in CHANGES else self.unchanged

    def _spell(self, spell: Spell) -> Ending:
        hunter = self.hunter
        if spell is Spell.BANISHMENT:
            return Ending(hunter, sent_home=True)
        if spell is Spell.THEFT:
            return Ending(_without_maiden(hunter)) if hunter.maiden else self._change("life", -1)
        return self._change(*CHANGES[Find(spell)])

    @cached_property
    def _passing_by(self) -> Ending:
        return self._change("points", -PRICE_OF_PASSING_BY)

    def _foe(self, foe: Foe) -> Outcomes:
        nature, attacked = FOES[foe], self._attacked(foe)
        chase: Outcomes = self.unchanged
        if not nature.flies:
            caught = self._caught_up(attacked["fight"])
            chase = self.contest(foe, Contest.CHASE, caught, self.unchanged)
        return _either(_SIXTHS[nature.runs_on], chase, attacked)

    def _caught_up(self, fight: Outcomes) -> Options:
        return {"fight": fight, "let_go": self.unchanged}

    def _attacked(self, foe: Foe, *, captor: bool = False) -> Options:
        fight = self._fight(foe, captor=captor)
        flight = self.contest(foe, Contest.FLIGHT, self.unchanged, fight)
        options = {"fight": fight, "flee": flight}
        if foe is Foe.ROBBER and self.hunter.points:
            options["pay"] = self._change("points", -self.hunter.ransom)
        return options

    def _fight(self, foe: Foe, *, captor: bool = False) -> Outcomes:
        hunter = self.hunter
        victory: Outcomes
        if foe is Foe.WILD_DOG and hunter.role is Role.RANGER and not hunter.dog:
            victory = self._taming()
        else:
            victory = richer = self._change("points", FOES[foe].points)
            if captor and richer.hunter:
                victory = _rescue(richer.hunter)
        return self.contest(foe, Contest.FIGHT, victory, self.defeat(foe))

    def _taming(self) -> Options:
        return {
            "tame": Ending(replace(self.hunter, dog=True)),
            "take_points": self._change("points", FOES[Foe.WILD_DOG].points),
        }

    def _change(self, figure: str, by: int) -> Ending:
        if (figure, by) not in self._changes:
            self._changes[figure, by] = _ending(self.hunter.changed(figure, by))
        return self._changes[figure, by]


_SIXTHS = [Fraction(ways, 6) for ways in range(7)]
_HALF = _SIXTHS[3]


def _die(faces: list[Outcomes]) -> Throw:
    return Throw(len(faces), tuple([(1, face) for face in faces]))


def _either(chance: Fraction, then: Outcomes, otherwise: Outcomes) -> Outcomes:
    hits, ways = chance.as_integer_ratio()
    if hits in (0, ways):
        return then if hits else otherwise
    return Throw(ways, ((hits, then), (ways - hits, otherwise)))


def _ending(hunter: Hunter, *, beaten: bool = False) -> Ending:
    if hunter.fallen:
        return Ending(None, beaten=beaten, fallen=hunter)
    return Ending(hunter, beaten=beaten)


def _without_maiden(hunter: Hunter) -> Hunter:
    return replace(hunter, maiden=False, unicorn=False) if hunter.maiden else hunter


def _rescue(hunter: Hunter) -> Ending:
    return Ending(replace(_without_maiden(hunter), maiden=True), rescued=True)
