"""What happens on a hex: its table, and everything there that is not a foe."""

from fractions import Fraction
from functools import cache

from msgspec.structs import replace

from hunts.rules.contests import fight, meet_foe
from hunts.rules.foes import Foe
from hunts.rules.hunter import DOG_BONUS, Hunter
from hunts.rules.renown import POINTS_FOR_TRACKS, renown_for
from hunts.rules.state import Choice, HouseRules, Scene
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
from hunts.rules.turn import Turn


def walk(turn: Turn, to: str) -> None:
    go(turn, to)
    terrain = turn.country.terrain[to]
    if terrain in THRESHOLDS:
        turn.ask(Choice.THRESHOLD)
    elif terrain is not Terrain.CITY:
        explore(turn)


def go(turn: Turn, to: str) -> None:
    """There, without meeting anything."""
    country, whence = turn.country, turn.hunter.at
    way = {"from": whence, "to": to}
    if to != whence and to not in country.neighbours[whence]:
        way["via"] = next(by for by in country.neighbours[whence] if to in country.neighbours[by])
    turn.tell("walked", **way, terrain=country.terrain[to])
    turn.mark(at=to)
    turn.state = replace(turn.state, scene=Scene(turn.seat, country.terrain[to]))


def explore(turn: Turn) -> None:
    terrain = turn.country.terrain[turn.hunter.at]
    met = TABLES[terrain][turn.roll("terrain") - 1]
    turn.tell("met", what=met, terrain=terrain)
    turn.show(met)
    match met:
        case Foe():
            meet_foe(turn, met)
        case Find.THORNS | Find.BOG:
            turn.state = replace(turn.state, delayed=turn.state.delayed | {turn.seat})
        case Find.DROWNING | Find.WHIRLPOOL:
            _go_under(turn, met)
        case Find.SNAKE:
            _tread_on_snake(turn)
        case Find.SORCERER:
            _meet_sorcerer(turn)
        case Find.MAIDEN:
            turn.ask(Choice.CRY)
        case Find.TRACKS:
            _follow_tracks(turn)
        case _ if met in CHANGES:
            turn.change(*CHANGES[met], met)


def answer_cry(turn: Turn) -> None:
    source = CRIES[turn.roll("cry") - 1]
    turn.tell("answered", what=source)
    match source:
        case Foe():
            turn.show(source)
            turn.ask(Choice.ATTACKED, source, captor=True)
        case Cry.LOST:
            if _even(turn.roll("search")):
                turn.gain_maiden()
            else:
                turn.tell("maiden_not_found")
        case Cry.WITCH:
            turn.show(source)
            turn.send_to_city(source)
        case Cry.MIMICRY:
            turn.show(Foe.LEUCROTTA)
            fight(turn, Foe.LEUCROTTA)


def chance_to_track(hunter: Hunter, house: HouseRules) -> Fraction:
    return _chance_to_reach(house.tracking - tracking_bonus(hunter, house))


def tracking_bonus(hunter: Hunter, house: HouseRules) -> int:
    return DOG_BONUS * hunter.dog + renown_for(hunter.points) * house.renown


@cache
def _chance_to_reach(needed: int) -> Fraction:
    return Fraction(sum(a + b >= needed for a in range(1, 7) for b in range(1, 7)), 36)


def _follow_tracks(turn: Turn) -> None:
    if turn.state.cold:
        turn.tell("tracks_cold")
    elif _finds_unicorn(turn):
        turn.show("unicorn")
        if turn.hunter.can_capture:
            turn.mark(unicorn=True)
            turn.tell("unicorn_captured")
            return
        turn.tell("unicorn_left")
    if turn.house.renown:
        turn.change("points", POINTS_FOR_TRACKS, Find.TRACKS)


def _finds_unicorn(turn: Turn) -> bool:
    hunter, house = turn.hunter, turn.house
    total = turn.roll("tracking") + turn.roll("tracking") + tracking_bonus(hunter, house)
    found, chance = total >= house.tracking, float(chance_to_track(hunter, house))
    renown = {"renown": renown_for(hunter.points)} if house.renown else {}
    turn.tell("tracking", total=total, needed=house.tracking, won=found, chance=chance, **renown)
    return found


def _go_under(turn: Turn, water: Find) -> None:
    turn.change("life", -1, water)
    if turn.alive and turn.hunter.maiden:
        if _even(turn.roll("water")):
            turn.lose_maiden("water")
        else:
            turn.tell("maiden_kept")


def _tread_on_snake(turn: Turn) -> None:
    if _even(turn.roll("snake")):
        turn.change("life", -1, Find.SNAKE)
    else:
        turn.tell("snake_missed")


def _meet_sorcerer(turn: Turn) -> None:
    spell = SPELLS[turn.roll("sorcerer") - 1]
    if spell is Spell.BANISHMENT:
        turn.send_to_city(Find.SORCERER)
    elif spell is not Spell.THEFT:
        turn.change(*CHANGES[Find(spell)], Find.SORCERER)
    elif turn.hunter.maiden:
        turn.lose_maiden(Find.SORCERER)
    else:
        turn.change("life", -1, Find.SORCERER)


def _even(die: int) -> bool:
    return die % 2 == 0
