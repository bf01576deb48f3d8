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
    turnings,
    with_face,
)
from duels.rules.strike import drained, reflected, strike_damage, uncancelled
from games.rules.ruleset import Action, Json

#: The effects that give missed dice another chance to score.
RESCUES = (Effect.REROLL_ONE, Effect.REROLL_ALL, Effect.MAGIC_TO_SWORDS, Effect.TURN_DIE)


def rescue_odds(
    effect: Effect, dice: tuple[Die, ...], faces: Faces, index: int, face: Face = Face.SWORD
) -> Odds:
    if effect is Effect.TURN_DIE:
        return settled_odds(with_face(faces, index, face))
    if effect is Effect.REROLL_ONE:
        return reroll_odds(dice, faces, index)
    if effect is Effect.REROLL_ALL:
        return roll_odds(dice)
    return settled_odds(magic_to_swords(faces))


@lru_cache(maxsize=4096)
def best_rescue(effect: Effect, dice: tuple[Die, ...], faces: Faces) -> Odds:
    """With the best choice of die and face, where there is one."""
    ways = turnings(faces) if effect is Effect.TURN_DIE else [(at, Face.SWORD) for at in ALL_FOUR]
    choices = (rescue_odds(effect, dice, faces, *way) for way in ways)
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
        face = Face(action.get("face", Face.SWORD))
        return rescue_odds(effect, dice, self.faces, action.get("die", 0), face)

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
        struck_with = uncancelled(self.edition, strike["card"], card)
        damage = strike_damage(self.edition, self.successes, struck_with, self.me.air_bell, card)
        returned = reflected(self.edition, card, damage, self.foe.life)
        if strike["card"] and not struck_with:
            returned = drained(self.edition, strike["card"], strike["damage"], self.foe.wounds)
        return damage < self.me.life, strike["damage"] - damage + returned

    @cached_property
    def pending(self) -> Card:
        return self.edition.cards[self.shown["pending"]["card"]]

    def cancelling_decides(self) -> bool:
        """Whether the pending card would end the duel, or keep a strike from ending it."""
        card, strike = self.pending, self.shown["strike"]
        match card.effect:
            case Effect.DEAL_DAMAGE:
                return card.amount >= self.me.life
            case Effect.SHOOT_ARROWS:
                return self.volley(card) >= self.me.life
            case Effect.STRIKE_AFTER_ALL | Effect.KEEP_SUCCESSES:
                return bool(self.shown["damage"] >= self.me.life)
            case Effect.BLOCK:
                return bool(strike["damage"] >= self.foe.life)
        return False
