"""What each choice risks, exactly."""

from fractions import Fraction
from functools import lru_cache

from games.rules.ruleset import Action, Json
from hunts.rules.contests import chance_to_win, toll_of
from hunts.rules.country import Country
from hunts.rules.foes import CAPTORS, FOES, Foe
from hunts.rules.hunter import FULL_LIFE, HEALING_PRICE, PRICE_OF_PASSING_BY, Contest, Hunter, Role
from hunts.rules.state import Encounter, HouseRules
from hunts.rules.terrain import CHANGES, CRIES, TABLES, Cry, Find, Terrain

SIXTH = Fraction(1, 6)


def odds_of(
    action: Action, hunter: Hunter, encounter: Encounter | None, country: Country, house: HouseRules
) -> Json:
    foe = encounter and encounter.foe
    match action["type"]:
        case "walk" | "enter":
            return _prospects(hunter, country.terrain[action.get("to", hunter.at)], house)
        case "fight" if foe:
            win = chance_to_win(hunter, foe, Contest.FIGHT)
            return {"win": float(win), "points": FOES[foe].points, **_stakes(hunter, foe, house)}
        case "flee" if foe:
            escape = chance_to_win(hunter, foe, Contest.FLIGHT)
            defeat = _defeat_in_flight(hunter, foe)
            return {"win": float(escape), "defeat": float(defeat), **_stakes(hunter, foe, house)}
        case "take_points" if foe:
            return {"points": FOES[foe].points}
        case "answer":
            return {"win": float(chance_of_maiden(hunter)), **_perils_of_a_cry(hunter, house)}
        case "pass_by":
            return {"cost": min(hunter.points, PRICE_OF_PASSING_BY)}
        case "pay":
            return {"cost": hunter.ransom}
        case "heal":
            return {"cost": HEALING_PRICE}
    return {}


def chance_of_maiden(hunter: Hunter) -> Fraction:
    """That she comes along, if the hunter answers and fights any captor."""
    freed = sum(chance_to_win(hunter, captor, Contest.FIGHT) for captor in CAPTORS)
    return SIXTH * (freed + Fraction(1, 2))


@lru_cache(maxsize=4096)
def chance_of_harm(hunter: Hunter, terrain: Terrain, house: HouseRules) -> Fraction:
    """Of losing Life, Strength or Agility on that table, taking the safest choice each time."""
    return SIXTH * sum(_harm_from(met, hunter, house) for met in TABLES.get(terrain, ()))


def harm_by_terrain(hunter: Hunter, house: HouseRules) -> dict[str, float]:
    """To four places. Only what bears on it goes into the cache's key."""
    alike = (hunter.strength, hunter.agility, min(hunter.points, 1))
    return dict(_harm_by_terrain((*alike, hunter.dog, hunter.maiden, hunter.unicorn), house))


@lru_cache(maxsize=1024)
def _harm_by_terrain(
    sheet: tuple[int, int, int, bool, bool, bool], house: HouseRules
) -> dict[str, float]:
    hunter = Hunter(Role.KNIGHT, "", FULL_LIFE, *sheet)
    return {each: round(float(chance_of_harm(hunter, each, house)), 4) for each in TABLES}


def chance_of_tracks(terrain: Terrain) -> Fraction:
    return SIXTH * TABLES.get(terrain, ()).count(Find.TRACKS)


def _prospects(hunter: Hunter, terrain: Terrain, house: HouseRules) -> Json:
    harm = chance_of_harm(hunter, terrain, house)
    return {"harm": float(harm), "tracks": float(chance_of_tracks(terrain))}


def _perils_of_a_cry(hunter: Hunter, house: HouseRules) -> Json:
    """If any captor is fought. The Leucrotta must be."""
    defeats = {
        foe: SIXTH * (1 - chance_to_win(hunter, foe, Contest.FIGHT))
        for foe in (*CAPTORS, Foe.LEUCROTTA)
    }
    harm = sum(
        chance
        for foe, chance in defeats.items()
        if toll_of(hunter, foe, dog_takes_wound=house.dog_takes_wound) == "life"
    )
    return {
        "defeat": float(sum(defeats.values())),
        "harm": float(harm),
        "fatal": harm > 0 and hunter.life == 1,
        "sent_to_city": float(SIXTH * CRIES.count(Cry.WITCH)),
        "risks_unicorn": hunter.unicorn and (hunter.maiden or harm > 0),
    }


def _stakes(hunter: Hunter, foe: Foe, house: HouseRules) -> Json:
    toll = toll_of(hunter, foe, dog_takes_wound=house.dog_takes_wound)
    maiden = hunter.maiden and foe in CAPTORS
    lost = {
        "points": toll == "points",
        "life": toll == "life",
        "dog": hunter.dog and toll != "points",
        "maiden": maiden,
        "unicorn": hunter.unicorn and (maiden or toll == "life"),
    }
    stakes = [name for name, at_stake in lost.items() if at_stake]
    return {"stakes": stakes, "fatal": toll == "life" and hunter.life == 1}


def _defeat_in_flight(hunter: Hunter, foe: Foe) -> Fraction:
    caught = 1 - chance_to_win(hunter, foe, Contest.FLIGHT)
    return caught * (1 - chance_to_win(hunter, foe, Contest.FIGHT))


def _harm_from(met: Foe | Find, hunter: Hunter, house: HouseRules) -> Fraction:
    match met:
        case Foe.ROBBER if hunter.points:
            return Fraction(0)
        case Foe():
            if toll_of(hunter, met, dog_takes_wound=house.dog_takes_wound) != "life":
                return Fraction(0)
            return SIXTH * (6 - FOES[met].runs_on) * _defeat_in_flight(hunter, met)
        case Find.DROWNING | Find.WHIRLPOOL:
            return Fraction(1)
        case Find.SNAKE:
            return Fraction(1, 2)
        case Find.SORCERER:
            return SIXTH * (1 if hunter.maiden else 2)
    return Fraction(met in CHANGES and CHANGES[met][1] < 0)
