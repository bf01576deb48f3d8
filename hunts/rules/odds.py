"""What each choice risks, exactly."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache, lru_cache

from games.rules.ruleset import Action, Json
from hunts.rules.contests import chance_to_win
from hunts.rules.country import Country
from hunts.rules.foes import FOES, Foe
from hunts.rules.hunter import FULL_LIFE, HEALING_PRICE, PRICE_OF_PASSING_BY, Contest, Hunter, Role
from hunts.rules.outcomes import Ending, Outcomes, forecast_of
from hunts.rules.stakes import alike, losses
from hunts.rules.state import Encounter, HouseRules
from hunts.rules.terrain import TABLES, Find, Terrain
from hunts.rules.weighing import best_worth, endings_by

SIXTH = Fraction(1, 6)
_FIGURES = frozenset({"life", "strength", "agility"})
_STAKES = ("points", "life", "dog", "maiden", "unicorn")
#: Strength, Agility, whether there are points, the Dog, the Maiden and the Unicorn.
_Bearing = tuple[int, int, int, bool, bool, bool]


def odds_of(
    action: Action, hunter: Hunter, encounter: Encounter | None, country: Country, house: HouseRules
) -> Json:
    foe = encounter and encounter.foe
    match action["type"]:
        case "walk" | "enter":
            terrain = country.terrain[action.get("to", hunter.at)]
            return _prospects(_bearing_on_harm(hunter), terrain, house).copy()
        case "fight" | "flee" | "answer" as answer if encounter:
            return _risks(answer, alike(hunter), encounter, house).copy()
        case "take_points" if foe:
            return {"points": FOES[foe].points}
        case "pass_by":
            return {"cost": min(hunter.points, PRICE_OF_PASSING_BY)}
        case "pay":
            return {"cost": hunter.ransom}
        case "heal":
            return {"cost": HEALING_PRICE}
    return {}


def chance_of_harm(hunter: Hunter, terrain: Terrain, house: HouseRules) -> Fraction:
    """Of losing Life, Strength or Agility on that table, taking the safest choice each time."""
    return _harm(_bearing_on_harm(hunter), terrain, house)


@lru_cache(maxsize=4096)
def _harm(sheet: _Bearing, terrain: Terrain, house: HouseRules) -> Fraction:
    hunter = Hunter(Role.KNIGHT, "", FULL_LIFE, *sheet)

    def unharmed(ending: Ending) -> Fraction:
        return Fraction(_FIGURES.isdisjoint(losses(hunter, ending)))

    return 1 - best_worth(forecast_of(hunter, house).exploring(terrain), unharmed)


def harm_by_terrain(hunter: Hunter, house: HouseRules) -> dict[str, float]:
    """To four places. Only what bears on it goes into the cache's key."""
    return dict(_harm_by_terrain(_bearing_on_harm(hunter), house))


def _bearing_on_harm(hunter: Hunter) -> _Bearing:
    figures = (hunter.strength, hunter.agility, min(hunter.points, 1))
    return *figures, hunter.dog, hunter.maiden, hunter.unicorn


@lru_cache(maxsize=1024)
def _harm_by_terrain(sheet: _Bearing, house: HouseRules) -> dict[str, float]:
    return {each: round(float(_harm(sheet, each, house)), 4) for each in TABLES}


def chance_of_tracks(terrain: Terrain) -> Fraction:
    return SIXTH * TABLES.get(terrain, ()).count(Find.TRACKS)


@cache
def chance_to_find(terrain: Terrain, ways: int, out_of: int) -> float:
    """Of Tracks there, and then of a tracking that succeeds in so many ways."""
    return float(chance_of_tracks(terrain) * ways / out_of)


@lru_cache(maxsize=4096)
def _prospects(sheet: _Bearing, terrain: Terrain, house: HouseRules) -> Json:
    return {"harm": float(_harm(sheet, terrain, house)), "tracks": float(chance_of_tracks(terrain))}


@lru_cache(maxsize=4096)
def _risks(answer: str, hunter: Hunter, encounter: Encounter, house: HouseRules) -> Json:
    if (foe := encounter.foe) is None:
        return _odds_of_a_cry(hunter, house)
    if answer == "fight":
        win = chance_to_win(hunter, foe, Contest.FIGHT)
        return {"win": float(win), "points": FOES[foe].points, **_stakes(hunter, foe, house)}
    escape = chance_to_win(hunter, foe, Contest.FLIGHT)
    flight = forecast_of(hunter, house).facing(encounter, Terrain.FIELD)["flee"]
    defeat = _chance_if_fighting(flight, lambda ending: ending.beaten)
    return {"win": float(escape), "defeat": float(defeat), **_stakes(hunter, foe, house)}


def _odds_of_a_cry(hunter: Hunter, house: HouseRules) -> Json:
    answer = forecast_of(hunter, house).cry["answer"]

    def chance(holds: Callable[[Ending], bool]) -> float:
        return float(_chance_if_fighting(answer, holds))

    return {
        "win": chance(lambda ending: ending.rescued),
        "defeat": chance(lambda ending: ending.beaten),
        "harm": chance(lambda ending: "life" in losses(hunter, ending)),
        "fatal": chance(lambda ending: ending.hunter is None) > 0,
        "sent_to_city": chance(lambda ending: ending.sent_home),
        "risks_unicorn": chance(lambda ending: "unicorn" in losses(hunter, ending)) > 0,
    }


def _chance_if_fighting(outcomes: Outcomes, holds: Callable[[Ending], bool]) -> Fraction:
    """Any captor is fought, and a beaten Wild Dog is tamed."""
    endings = endings_by(outcomes, lambda options: options.get("fight") or options["tame"])
    return sum((chance for chance, ending in endings if holds(ending)), Fraction(0))


def _stakes(hunter: Hunter, foe: Foe, house: HouseRules) -> Json:
    defeat = forecast_of(hunter, house).defeat(foe)
    lost = losses(hunter, defeat)
    return {"stakes": [name for name in _STAKES if name in lost], "fatal": defeat.hunter is None}
