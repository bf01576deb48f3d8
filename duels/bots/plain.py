"""Bots that play each card as soon as it helps, and differ only in when they strike."""

from abc import ABC, abstractmethod
from random import Random

from duels.bots.view import RESCUES, View
from duels.bots.worth import cheapest
from duels.rules import Edition, Effect
from games.rules.ruleset import Action, Json

#: The chance that the easy bot rolls on, by the Successes that it holds.
NERVE = {1: 0.5, 2: 0.25}


class PlainBot(ABC):
    def __init__(self, edition: Edition) -> None:
        self.edition = edition

    @abstractmethod
    def strikes(self, successes: int, rng: Random) -> bool:
        """Whether to stop at this many."""

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        view = View(self.edition, seat, shown)
        # Passing is offered first, so it wins a tie with a card that would not help.
        match view.phase:
            case "discard":
                return cheapest(self.edition, actions)
            case "answer":
                return actions[-1]
            case "defence":
                return max(actions, key=view.defended)
            case "miss":
                return max(actions, key=lambda action: _urgency(view, action))
        if plays := [action for action in actions if action["type"] == "play"]:
            return plays[0]
        if finish := view.finishing_strike(actions):
            return finish
        if view.successes and self.strikes(view.successes, rng):
            return max((action for action in actions if action["type"] == "strike"), key=view.swing)
        return {"type": "roll"}


class StrikeAt(PlainBot):
    """The yardstick for the strong bot."""

    def __init__(self, edition: Edition, successes: int) -> None:
        super().__init__(edition)
        self.enough = successes

    def strikes(self, successes: int, rng: Random) -> bool:
        return successes >= self.enough


class EasyBot(PlainBot):
    def strikes(self, successes: int, rng: Random) -> bool:
        return rng.random() >= NERVE.get(successes, 0)


def _urgency(view: View, action: Action) -> float:
    """Arrows before the dice change, then the likeliest rescue, and saving the run last."""
    effect = view.effect(action)
    if effect is Effect.SHOOT_ARROWS:
        return 2
    if effect in RESCUES:
        return view.odds(action).score
    return 0.001 if effect in (Effect.STRIKE_AFTER_ALL, Effect.KEEP_SUCCESSES) else 0
