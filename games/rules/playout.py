"""Whole games between bots, with no server."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Generic, NamedTuple

from games.rules.chance import QuickChance
from games.rules.ruleset import Action, Bot, Event, Json, Ruleset, State
from games.rules.turns import facing, waiting_seats


class Played(NamedTuple, Generic[State]):
    seat: int | None
    action: Action
    state: State
    events: list[Event]


class RandomBot:
    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        return rng.choice(actions)


def play_out(
    rules: Ruleset[State], characters: Sequence[str], bots: Sequence[Bot], seed: int | str
) -> Iterator[Played[State]]:
    """Every move of one game, the start included. The same seed gives the same game.

    Where several seats have a decision at once, each is as likely to move next.
    """
    chance, rng = QuickChance(seed), Random(f"bots:{seed}")
    arrivals = Random(f"arrivals:{seed}")
    state, events = rules.start(characters, chance)
    yield Played(None, {"type": "start"}, state, events)
    while waiting := waiting_seats(rules, state):
        seat = arrivals.choice(waiting)
        state = facing(rules, state, seat)
        shown = rules.show_state(state, frozenset({seat}))
        action = bots[seat].choose(seat, shown, rules.actions(state), rng)
        state, events = rules.play(state, action, chance)
        yield Played(seat, action, state, events)
