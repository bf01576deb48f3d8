"""All that may come of one turn, as a tree of chances and choices.

The rules roll one die at a time, and playing every die through them would take seconds. This is
the same game with the dice summed up; the tests hold the two together.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from hunts.rules.contests import chance_to_win, toll_of
from hunts.rules.encounters import chance_to_track
from hunts.rules.foes import CAPTORS, FOES, Foe
from hunts.rules.hunter import FULL_LIFE, PRICE_OF_PASSING_BY, Contest, Hunter, Role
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


class Fate(NamedTuple):
    """How a turn ends. The hunter is None after a fall."""

    hunter: Hunter | None
    sent_home: bool = False
    delayed: bool = False


#: A fate, a list of chances, or a choice by the type of its action.
Prospect: TypeAlias = "Fate | list[tuple[float, Prospect]] | dict[str, Prospect]"
Worth = Callable[[Fate], float]


def expected(prospect: Prospect, worth: Worth) -> float:
    """Taking the best of every choice on the way."""
    # Branches are shared: a failed flight is the same fight, and most misses the same fate.
    known: dict[int, float] = {}

    def value(node: Prospect) -> float:
        if id(node) not in known:
            if isinstance(node, Fate):
                known[id(node)] = worth(node)
            elif isinstance(node, dict):
                known[id(node)] = max(map(value, node.values()))
            else:
                known[id(node)] = sum([chance * value(branch) for chance, branch in node])
        return known[id(node)]

    return value(prospect)


def fates(prospect: Prospect, worth: Worth, chance: float = 1) -> Iterator[tuple[float, Fate]]:
    """Where those best choices lead, and how often."""
    if isinstance(prospect, Fate):
        yield chance, prospect
    elif isinstance(prospect, dict):
        best = max(prospect.values(), key=lambda option: expected(option, worth))
        yield from fates(best, worth, chance)
    else:
        for part, branch in prospect:
            yield from fates(branch, worth, chance * part)


@lru_cache(maxsize=512)
def outlook_of(hunter: Hunter, house: HouseRules) -> "Outlook":
    return Outlook(hunter, house)


class Outlook:
    """The prospects of one sheet, supposing that no rival leads the Unicorn."""

    def __init__(self, hunter: Hunter, house: HouseRules) -> None:
        self.hunter, self.house = hunter, house
        self.unchanged = Fate(hunter)
        self._meetings: dict[Foe | Find, Prospect] = {}

    def arriving(self, terrain: Terrain) -> Prospect:
        if terrain in THRESHOLDS:
            return self.facing(Encounter(Choice.THRESHOLD), terrain)
        return self.unchanged if terrain is Terrain.CITY else self._table(terrain)

    def facing(self, encounter: Encounter, terrain: Terrain) -> dict[str, Prospect]:
        if encounter.choice is Choice.THRESHOLD:
            return {"enter": self._table(terrain), "pass_by": self._passing_by()}
        if encounter.foe is None:
            return self._cry()
        if encounter.choice is Choice.TAMING:
            return self._taming()
        if encounter.choice is Choice.CAUGHT_UP:
            return self._caught_up(encounter.foe)
        return self._attacked(encounter.foe, captor=encounter.captor)

    def _table(self, terrain: Terrain) -> Prospect:
        for met in TABLES[terrain]:
            if met not in self._meetings:
                self._meetings[met] = self._meeting(met)
        return [(1 / 6, self._meetings[met]) for met in TABLES[terrain]]

    def _meeting(self, met: Foe | Find) -> Prospect:
        hunter = self.hunter
        match met:
            case Foe():
                return self._foe(met)
            case Find.THORNS | Find.BOG:
                return Fate(hunter, delayed=True)
            case Find.DROWNING | Find.WHIRLPOOL:
                soaked = _changed(hunter, "life", -1)
                return _either(1 / 2, _fate(_without_maiden(soaked)), _fate(soaked))
            case Find.SNAKE:
                return _either(1 / 2, _fate(_changed(hunter, "life", -1)), self.unchanged)
            case Find.SORCERER:
                return [(1 / 6, self._spell(spell)) for spell in SPELLS]
            case Find.MAIDEN:
                return self._cry()
            case Find.TRACKS if hunter.can_capture:
                found = float(chance_to_track(hunter, self.house))
                return _either(found, Fate(replace(hunter, unicorn=True)), self.unchanged)
        return _fate(_changed(hunter, *CHANGES[met])) if met in CHANGES else self.unchanged

    def _spell(self, spell: Spell) -> Fate:
        hunter = self.hunter
        if spell is Spell.BANISHMENT:
            return Fate(hunter, sent_home=True)
        if spell is Spell.THEFT:
            return _fate(_without_maiden(hunter) if hunter.maiden else _changed(hunter, "life", -1))
        return _fate(_changed(hunter, *CHANGES[Find(spell)]))

    def _cry(self) -> dict[str, Prospect]:
        sources: dict[Foe | Cry, Prospect] = {
            **{captor: self._attacked(captor, captor=True) for captor in CAPTORS},
            Cry.LOST: _either(1 / 2, Fate(_with_maiden(self.hunter)), self.unchanged),
            Cry.WITCH: Fate(self.hunter, sent_home=True),
            Cry.MIMICRY: self._fight(Foe.LEUCROTTA),
        }
        return {"answer": [(1 / 6, sources[each]) for each in CRIES], "pass_by": self._passing_by()}

    def _passing_by(self) -> Fate:
        return Fate(_changed(self.hunter, "points", -PRICE_OF_PASSING_BY))

    def _foe(self, foe: Foe) -> Prospect:
        caught = 0 if FOES[foe].flies else self._chance(foe, Contest.CHASE)
        chase = _either(caught, self._caught_up(foe), self.unchanged)
        return _either(FOES[foe].runs_on / 6, chase, self._attacked(foe))

    def _caught_up(self, foe: Foe) -> dict[str, Prospect]:
        return {"fight": self._fight(foe), "let_go": self.unchanged}

    def _attacked(self, foe: Foe, *, captor: bool = False) -> dict[str, Prospect]:
        fight = self._fight(foe, captor=captor)
        flight = _either(self._chance(foe, Contest.FLIGHT), self.unchanged, fight)
        options = {"fight": fight, "flee": flight}
        if foe is Foe.ROBBER and self.hunter.points:
            options["pay"] = Fate(_changed(self.hunter, "points", -self.hunter.ransom))
        return options

    def _fight(self, foe: Foe, *, captor: bool = False) -> Prospect:
        hunter = self.hunter
        victory: Prospect
        if foe is Foe.WILD_DOG and hunter.role is Role.RANGER and not hunter.dog:
            victory = self._taming()
        else:
            richer = _changed(hunter, "points", FOES[foe].points)
            victory = Fate(_with_maiden(richer) if captor else richer)
        return _either(self._chance(foe, Contest.FIGHT), victory, self._defeat(foe))

    def _taming(self) -> dict[str, Prospect]:
        return {
            "tame": Fate(replace(self.hunter, dog=True)),
            "take_points": Fate(_changed(self.hunter, "points", FOES[Foe.WILD_DOG].points)),
        }

    def _defeat(self, foe: Foe) -> Fate:
        hunter = self.hunter
        match toll_of(hunter, foe, dog_takes_wound=self.house.dog_takes_wound):
            case "points":
                hunter = replace(hunter, points=0)
            case "dog":
                hunter = replace(hunter, dog=False)
            case _:
                hunter = replace(hunter, life=hunter.life - 1, dog=False, unicorn=False)
        return _fate(_without_maiden(hunter) if foe in CAPTORS else hunter)

    def _chance(self, foe: Foe, contest: Contest) -> float:
        return float(chance_to_win(self.hunter, foe, contest))


def _either(chance: float, then: Prospect, otherwise: Prospect) -> Prospect:
    if chance in (0, 1):
        return then if chance else otherwise
    return [(chance, then), (1 - chance, otherwise)]


def _fate(hunter: Hunter) -> Fate:
    return Fate(None if hunter.fallen else hunter)


def _changed(hunter: Hunter, figure: str, by: int) -> Hunter:
    now = max(0, getattr(hunter, figure) + by)
    change: dict[str, Any] = {figure: min(now, FULL_LIFE) if figure == "life" else now}
    return replace(hunter, **change)


def _without_maiden(hunter: Hunter) -> Hunter:
    return replace(hunter, maiden=False, unicorn=False) if hunter.maiden else hunter


def _with_maiden(hunter: Hunter) -> Hunter:
    return replace(_without_maiden(hunter), maiden=True)
