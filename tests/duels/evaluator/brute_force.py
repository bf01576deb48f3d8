"""A duel whose cards do nothing, solved the plain way: the check on the evaluator's own solver."""

from collections.abc import Iterator
from functools import cache
from random import Random

from duels.rules import LIFE, Duel, DuelRules, Edition, Phase
from duels.rules.dice import roll_odds
from games.rules.chance import QuickChance
from games.rules.evaluation import Evaluator
from games.rules.ruleset import Action, Json

_SETTLED = 1e-8


def with_idle_cards(edition: Json) -> Json:
    """Its arrows become magic, and its deck cards that need an arrow."""

    def die(sides: Json) -> Json:
        return sides | {"magic": sides.get("magic", 0) + sides.get("arrow", 0), "arrow": 0}

    card = edition["deck"][0] | {"copies": 12, "effect": "shoot_arrows", "amount": 1}
    dice = {hero: die(sides) for hero, sides in edition["hero_dice"].items()}
    return edition | {"common_die": die(edition["common_die"]), "hero_dice": dice, "deck": [card]}


class ExactDuel:
    """Chances are the attacker's unless a seat is named."""

    def __init__(self, edition: Edition, heroes: tuple[str, ...]) -> None:
        self._edition, self._top = edition, len(edition.damage)
        self._odds = [roll_odds(edition.dice_of(hero)) for hero in heroes]
        self._opening = cache(self._settle)

    def _settle(self, lives: tuple[int, int]) -> list[float]:
        """Each seat's chance if it begins a turn at those Lives."""
        chances, moved = [0.5, 0.5], 1.0
        while moved > _SETTLED:
            before = chances[0]
            for seat in (1, 0):
                chances[seat] = self._rolls(seat, lives, 1 - chances[1 - seat])[0]
            moved = abs(chances[0] - before)
        return chances

    def _struck(self, seat: int, lives: tuple[int, int], successes: int) -> float:
        left = lives[1 - seat] - self._edition.damage_for(successes)
        if left <= 0:
            return 1
        return 1 - self._opening((left, lives[1]) if seat else (lives[0], left))[1 - seat]

    def _rolls(self, seat: int, lives: tuple[int, int], missed: float) -> list[float]:
        """What a roll is worth with no Success, with one, and so on to the top of the table."""
        odds, rolls = self._odds[seat], []
        one = two = self._struck(seat, lives, self._top)
        for successes in range(self._top, -1, -1):
            rolls.append(odds.one * one + odds.two * two + (1 - odds.score) * missed)
            if successes:
                one, two = max(rolls[-1], self._struck(seat, lives, successes)), one
        return rolls[::-1]

    def worth(self, duel: Duel, action: Action) -> float:
        seat, lives = duel.turn, (duel.duelists[0].life, duel.duelists[1].life)
        missed = 1 - self._opening(lives)[1 - seat]
        rolled = self._rolls(seat, lives, missed)[min(duel.successes, self._top)]
        struck = self._struck(seat, lives, duel.successes) if duel.successes else 0
        if duel.phase is Phase.DEFENCE or action["type"] == "strike":
            return struck
        if action["type"] == "roll":
            return rolled
        if duel.phase is Phase.READY and action["type"] != "trade":
            return max(rolled, struck)
        return missed


def errors(rules: DuelRules, evaluator: Evaluator, seed: int) -> Iterator[float]:
    """In each worth, and in each viewer's standing, through one duel that is played at random."""
    rng, chance = Random(seed), QuickChance(seed)
    heroes = tuple(rng.sample(list(LIFE), 2))
    exact, duel = ExactDuel(rules.edition, heroes), rules.start(heroes, chance).state
    while (seat := duel.to_act) is not None:
        actions = rules.actions(duel)
        truths = [exact.worth(duel, action) for action in actions]
        worths = evaluator.worths(seat, rules.show_state(duel, frozenset({seat})), actions)
        for worth, truth in zip(worths, truths, strict=True):
            yield abs(worth[duel.turn] - truth)
        for sight in ((), (0,), (1,)):
            standing = evaluator.standing(rules.show_state(duel, frozenset(sight)))
            yield abs(standing[duel.turn] - max(truths))
        duel = rules.play(duel, rng.choice(actions), chance).state
