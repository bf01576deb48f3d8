"""The strong bot's quicker plan, which needs no solution: a race to the opponent's last Life.

It goes by both Lives, each hero's damage a turn and a fixed worth for each card kept. It does not
count cards, or guess at the other hand.
"""

from collections.abc import Callable
from functools import lru_cache
from math import inf, sqrt, tanh
from random import Random

from duels.bots.plan import Armoury, Hand, Plan
from duels.bots.view import RESCUES, View
from duels.bots.worth import hand_worth, without, worth
from duels.rules import HAND_LIMIT, LIFE, Duelist, Edition, Effect, When
from games.rules.ruleset import Action, Json

#: The damage that a race is longer than the Life left: the last strike overshoots.
OVERSHOOT = 5
#: How quickly a lead in turns becomes a sure win.
SURENESS = 0.6
PLANS_KEPT = 64


class PlanningBot:
    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self._armoury: Callable[[str], Armoury] = lru_cache(lambda hero: Armoury(edition, hero))
        self._pace = lru_cache(self._work_out_pace)
        self._plan = lru_cache(PLANS_KEPT)(self._make_plan)

    def choose(self, seat: int, shown: Json, actions: list[Action], rng: Random) -> Action:
        if len(actions) == 1:
            return actions[0]
        view = View(self.edition, seat, shown)
        if view.phase == "answer":
            return actions[-1] if self._cancels(view, actions[-1]["card"]) else actions[0]
        if view.phase == "defence":
            return max(actions, key=lambda answer: self._rate_defence(view, answer))
        for action in actions:
            if self._is_due(view, action):
                return action
        plan = self._plan(view.me.hero, view.me.life, view.foe)
        hand = tuple(sorted(view.me.hand))
        if view.phase == "discard":
            return max(actions, key=lambda each: self._rate_kept(view, plan, hand, each["card"]))
        if view.phase == "miss":
            return self._after_miss(view, plan, hand, actions)
        if finish := view.finishing_strike(actions):
            return finish
        if not view.successes:
            return {"type": "roll"}
        return max(actions, key=lambda action: self._rate_ready(view, plan, hand, action))

    def _work_out_pace(self, hero: str) -> float:
        """The damage that a turn of this hero's is worth, with the cards that it draws."""
        endless = Duelist(hero, life=10_000)
        return Plan(self._armoury(hero), 0, endless, float, inf).roll(0, ())

    def _make_plan(self, hero: str, life: int, foe: Duelist) -> Plan:
        pace, turns_left = self._pace(hero), (life + OVERSHOOT) / self._pace(foe.hero)

        def chance_to_win(gained: float) -> float:
            turns_needed = max(foe.life + OVERSHOOT - gained, 1) / pace
            lead = turns_left - turns_needed - 0.5  # the opponent moves next
            return (1 + tanh(SURENESS * lead / sqrt(turns_left + turns_needed))) / 2

        return Plan(self._armoury(hero), LIFE[hero] - life, foe, chance_to_win, victory=1)

    def _cost(self, view: View, card: str | None) -> float:
        hand = view.me.hand
        return hand_worth(self.edition, hand) - hand_worth(self.edition, without(hand, card))

    def _is_due(self, view: View, action: Action) -> bool:
        """Whether this is a card that leaves the dice alone, and would gain nothing by waiting."""
        if action["type"] != "play":
            return False
        card = self.edition.cards[action["card"]]
        match card.effect:
            case Effect.HEAL:
                enough = min(card.amount, view.me.life)
                return view.me.wounds >= enough or len(view.me.hand) == HAND_LIMIT
            case Effect.SHOOT_ARROWS:
                return view.volley(card) >= min(self._cost(view, card.id), view.foe.life)
        return card.moment is When.READY and card.effect is not Effect.GAIN_SUCCESS

    def _cancels(self, view: View, cancel: str) -> bool:
        """A card that could save a run counts for half of that run, if that is more."""
        run = view.shown["damage"] / 2 if view.shown["resumes"] == "miss" else 0
        threat = max(worth(view.pending), run)
        return view.cancelling_decides() or threat >= worth(self.edition.cards[cancel])

    def _rate_defence(self, view: View, answer: Action) -> tuple[bool, float]:
        survives, gained = view.defended(answer)
        return survives, gained - self._cost(view, answer.get("card"))

    def _rate_kept(self, view: View, plan: Plan, hand: Hand, discarded: str) -> float:
        kept = without(hand, discarded)
        if view.shown["resumes"] != "miss":
            return plan.best(view.successes, kept) if view.successes else plan.end(kept)
        odds = view.best_rescues()
        value = plan.missed(view.successes, kept, odds)
        for card in (self.edition.cards[each] for each in kept):
            if card.effect is Effect.SHOOT_ARROWS and (volley := view.volley(card)):
                if volley >= view.foe.life:
                    return plan.victory
                rest = plan.missed(view.successes, without(kept, card.id), odds)
                value = max(value, rest + plan.prospect(volley) - plan.prospect(0))
        return value

    def _rate_ready(self, view: View, plan: Plan, hand: Hand, action: Action) -> float:
        card = action.get("card")
        if action["type"] == "roll" and view.successes < plan.top:
            return plan.roll(view.successes, hand)
        if action["type"] == "strike":
            return plan.strike(view.successes, without(hand, card), card)
        if view.effect(action) is Effect.GAIN_SUCCESS:
            gained = self.edition.cards[action["card"]].amount
            return plan.best(view.successes + gained, without(hand, card))
        return -inf

    def _after_miss(self, view: View, plan: Plan, hand: Hand, actions: list[Action]) -> Action:
        best_odds = view.best_rescues()
        rated = [(plan.end(hand), {"type": "pass"})]
        for action in actions:
            if view.effect(action) is Effect.STRIKE_AFTER_ALL:
                rest = without(hand, action["card"])
                rated.append((plan.strike(view.successes, rest, None), action))
            elif view.effect(action) is Effect.KEEP_SUCCESSES:
                rated.append((plan.best(view.successes, without(hand, action["card"])), action))
            elif view.effect(action) in RESCUES and (odds := view.odds(action)).score:
                rest = without(hand, action["card"])
                failed = plan.missed(view.successes, rest, best_odds)
                rated.append((plan.throw(view.successes, rest, odds, failed), action))
        return max(rated, key=lambda rating: rating[0])[1]
