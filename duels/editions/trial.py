"""Bots try an edition: whether its duels end, and how they go. Nothing here is solved."""

import json
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, islice

from duels.bots.plain import StrikeAt
from duels.bots.planning import PlanningBot
from duels.rules import LIFE, Duel, DuelRules, Edition, Face
from duels.rules.cards import is_left_out
from duels.rules.dice import roll_odds
from duels.rules.stopping import best_stop
from games.rules.playout import Played, play_out
from games.rules.ruleset import Bot, Json

_PAIRINGS = list(combinations(LIFE, 2))
#: Ten for each pairing.
TRIAL_DUELS = 360
#: A duel is given up after so many turns, or moves. One of `korchma-1` takes about 30 turns.
ENDLESS_TURNS, _ENDLESS_MOVES = 500, 4000


def try_edition(edition: Json, first: int, count: int, seconds: float = 2) -> Json:
    """So many duels from that number on, or fewer once they have taken those seconds of CPU.

    A duel goes by its number alone, so batches of any size add up to the same figures.
    """
    rules, started = _rules(edition), time.thread_time()
    bot = PlanningBot(rules.edition)
    trial: Json = {
        "duels": 0,
        "unfinished": 0,
        "turns": 0,
        "longest": 0,
        "heroes": {hero: {"duels": 0, "wins": 0} for hero in LIFE},
        "cards": {card: {"drawn": 0, "played": 0} for card in rules.edition.cards},
    }
    for number in range(first, first + count):
        _count(trial, _duel(rules, _PAIRINGS[number % len(_PAIRINGS)], (bot, bot), number))
        if time.thread_time() - started > seconds:
            break
    return trial


def add_trials(one: Json, other: Json) -> Json:
    def added(key: str) -> object:
        if isinstance(one[key], dict):
            return add_trials(one[key], other[key])
        return one[key] + other[key]

    total = {key: added(key) for key in one}
    if isinstance(one.get("longest"), int):
        total["longest"] = max(one["longest"], other["longest"])
    return total


def unplayed(trial: Json) -> list[str]:
    return [card for card, times in trial["cards"].items() if not times["played"]]


def duels_end(edition: Json) -> bool:
    """Whether the heroes who are slowest to finish each other do so, at one stop or another.

    Any dice can score and any strike deals damage, so only cards can hold a duel up.
    """
    # An editor asks at every pause in typing, and no wording changes the answer.
    deck = [
        {key: card[key] for key in card.keys() - {"text", "picture"}} | {"name": {"en": "card"}}
        for card in edition["deck"]
        if not is_left_out(card)
    ]
    return _duels_end(json.dumps(edition | {"id": "any", "name": "", "deck": deck}, sort_keys=True))


@lru_cache(maxsize=64)
def _duels_end(written: str) -> bool:
    rules = _rules(json.loads(written))
    read = rules.edition

    def ends(heroes: tuple[str, ...], stops: list[int]) -> bool:
        *_, last = _duel(rules, heroes, [StrikeAt(read, stop) for stop in stops], sum(stops))
        return last.state.winner is not None

    def tries(heroes: tuple[str, ...]) -> Iterator[bool]:
        stops = [best_stop(read, hero) for hero in heroes]
        yield ends(heroes, stops)
        # A heavier blow can get past guards that stop every light one.
        yield ends(heroes, [stop + 1 for stop in stops])
        yield ends(heroes, [_lethal_stop(read)] * 2)

    return all(any(tries(heroes)) for heroes in _slowest_pairings(read))


def _lethal_stop(edition: Edition) -> int:
    """The fewest Successes that take any hero's whole Life, or else as much as can be taken."""
    enough = min(edition.damage[-1], max(LIFE.values()))
    return 1 + sum(row < enough for row in edition.damage)


def _slowest_pairings(edition: Edition) -> list[tuple[str, ...]]:
    """The two heroes who draw the most cards, and the two who score the least."""
    draws = {hero: edition.hero_dice[hero].count(Face.CARD) for hero in LIFE}
    scores = {hero: roll_odds(edition.dice_of(hero)).score for hero in LIFE}
    drawing = sorted(LIFE, key=lambda hero: (-draws[hero], scores[hero], -LIFE[hero]))
    missing = sorted(LIFE, key=lambda hero: (scores[hero], -draws[hero], -LIFE[hero]))
    return sorted({tuple(sorted(order[:2])) for order in (drawing, missing)})


def _rules(edition: Json) -> DuelRules:
    return DuelRules({"first": "coin"}, {"edition": edition})


def _duel(
    rules: DuelRules, heroes: Sequence[str], bots: Sequence[Bot], seed: int
) -> Iterator[Played[Duel]]:
    for move in islice(play_out(rules, heroes, bots, seed), _ENDLESS_MOVES):
        yield move
        if move.state.turn_number > ENDLESS_TURNS:
            return


def _count(trial: Json, moves: Iterator[Played[Duel]]) -> None:
    for move in moves:
        for event in move.events:
            if event["type"] in ("draw", "play"):
                trial["cards"][event["card"]]["drawn" if event["type"] == "draw" else "played"] += 1
    end = move.state
    trial["duels"] += 1
    if end.winner is None:
        trial["unfinished"] += 1
        return
    trial["turns"] += end.turn_number
    trial["longest"] = max(trial["longest"], end.turn_number)
    for seat, duelist in enumerate(end.duelists):
        trial["heroes"][duelist.hero]["duels"] += 1
        trial["heroes"][duelist.hero]["wins"] += seat == end.winner
