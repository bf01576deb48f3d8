"""What each choice in an encounter can cost. No chances are told, so any room may show it."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from games.rules.ruleset import Json
from hunts.rules.hunter import Hunter
from hunts.rules.outcomes import Ending, Forecast
from hunts.rules.state import Encounter, HouseRules
from hunts.rules.terrain import THRESHOLDS, Terrain
from hunts.rules.weighing import all_endings

_HOLDINGS = ("life", "points", "dog", "maiden", "unicorn", "strength", "agility")
_GONE_IN_A_FALL = ("points", "dog", "maiden", "unicorn")


def stakes_of(hunter: Hunter, encounter: Encounter, terrain: Terrain, house: HouseRules) -> Json:
    ground = terrain if terrain in THRESHOLDS else Terrain.FIELD
    stakes = _stakes(alike(hunter), encounter, ground, house)
    return {
        answer: {"may_lose": list(may_lose), "win_costs": list(win_costs), "fatal": fatal}
        for answer, may_lose, win_costs, fatal in stakes
    }


def alike(hunter: Hunter) -> Hunter:
    """With only what bears on an encounter's risks, for a cache's key."""
    return replace(hunter, at="", points=min(hunter.points, 1))


def losses(hunter: Hunter, ending: Ending) -> set[str]:
    """What the sheet has less of, apart from all that a fall then takes."""
    after = ending.hunter or ending.fallen
    return {name for name in _HOLDINGS if getattr(after, name) < getattr(hunter, name)}


@lru_cache(maxsize=4096)
def _stakes(
    hunter: Hunter, encounter: Encounter, terrain: Terrain, house: HouseRules
) -> list[tuple[str, list[str], list[str], bool]]:
    stakes = []
    for answer, outcomes in Forecast(hunter, house).facing(encounter, terrain).items():
        endings = set(all_endings(outcomes))
        # A flight or a Cave goes well with no rescue at all.
        wins = [each for each in endings if each.rescued and answer in ("fight", "answer")]
        fatal = any(each.fallen for each in endings)
        stakes.append((answer, _costs(hunter, endings), _costs(hunter, wins), fatal))
    return stakes


def _costs(hunter: Hunter, endings: Iterable[Ending]) -> list[str]:
    lost: set[str] = set()
    for ending in endings:
        lost |= losses(hunter, ending)
        if ending.fallen:
            lost |= {name for name in _GONE_IN_A_FALL if getattr(hunter, name)}
    return [name for name in _HOLDINGS if name in lost]
