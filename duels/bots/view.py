"""The shown state, read back into the game's own terms."""

from functools import cached_property, lru_cache

from duels.rules import Card, Duelist, Edition, Effect, Face
from duels.rules.dice import (
    ALL_FOUR,
    Die,
    Faces,
    Odds,
    magic_to_swords,
    reroll_odds,
    roll_odds,
    settled_odds,
)
from duels.rules.strike import drained, reflected, strike_damage
from games.rules.ruleset import Action, Json

#: The effects that give missed dice another chance to score.
RESCUES = (Effect.REROLL_ONE, Effect.REROLL_ALL, Effect.MAGIC_TO_SWORDS)


def rescue_odds(effect: Effect, dice: tuple[Die, ...], faces: Faces, index: int) -> Odds:
    if effect is Effect.REROLL_ONE:
        return reroll_odds(dice, faces, index)
    if effect is Effect.REROLL_ALL:
        return roll_odds(dice)
    return settled_odds(magic_to_swords(faces))


@lru_cache(maxsize=4096)
def best_rescue(effect: Effect, dice: tuple[Die, ...], faces: Faces) -> Odds:
    """With the best choice of die, where there is one."""
    choices = (rescue_odds(effect, dice, faces, index) for index in ALL_FOUR)
    return max(choices, key=lambda odds: odds.score)


class View:
    def __init__(self, edition: Edition, seat: int, shown: Json) -> None:
        self.edition = edition
        self.shown = shown
        self.phase: str = shown["phase"]
        self.successes: int = shown["successes"]
        mine, theirs = shown["duelists"][seat], shown["duelists"][1 - seat]
        self.me = Duelist(mine["hero"], mine["life"], tuple(mine["hand"]), mine["air_bell"])
        self.foe = Duelist(theirs["hero"], theirs["life"], (), theirs["air_bell"])

    def effect(self, action: Action) -> Effect | None:
        return self.edition.cards[action["card"]].effect if "card" in action else None

    @cached_property
    def faces(self) -> Faces:
        return tuple(Face(die["face"]) for die in self.shown["dice"])

    def odds(self, action: Action) -> Odds:
        """Of playing one of the rescues on the dice showing."""
        effect, dice = self.edition.cards[action["card"]].effect, self.edition.dice_of(self.me.hero)
        return rescue_odds(effect, dice, self.faces, action.get("die", 0))

    def best_rescues(self) -> dict[Effect, Odds]:
        dice = self.edition.dice_of(self.me.hero)
        return {effect: best_rescue(effect, dice, self.faces) for effect in RESCUES}

    def volley(self, card: Card) -> int:
        """The Life that this card would take for the arrows showing."""
        return card.amount * self.faces.count(Face.ARROW)

    def damage(self, strike: Action) -> int:
        return strike_damage(self.edition, self.successes, strike.get("card"), self.foe.air_bell)

    def swing(self, strike: Action) -> int:
        """The Life that a strike takes and regains."""
        damage = self.damage(strike)
        return damage + drained(self.edition, strike.get("card"), damage, self.me.wounds)

    def finishing_strike(self, actions: list[Action]) -> Action | None:
        """The heaviest strike, in case of a defence, if it can end the duel."""
        strikes = [action for action in actions if action["type"] == "strike"]
        heaviest = max(strikes, key=self.damage, default=None)
        return heaviest if heaviest and self.damage(heaviest) >= self.foe.life else None

    def defended(self, answer: Action) -> tuple[bool, int]:
        """Whether this answer survives the pending strike, and the Life it saves or returns."""
        strike, card = self.shown["strike"], answer.get("card")
        damage = strike_damage(self.edition, self.successes, strike["card"], self.me.air_bell, card)
        returned = reflected(self.edition, card, damage, self.foe.life)
        return damage < self.me.life, strike["damage"] - damage + returned
