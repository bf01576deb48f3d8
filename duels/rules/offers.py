"""The actions on offer: the one list that buttons, validation and bots all go by."""

from duels.rules.cards import Card, Effect, Moment
from duels.rules.dice import ALL_FOUR, Face
from duels.rules.edition import Edition
from duels.rules.state import FEWEST_TO_TRADE, Duel, Phase
from duels.rules.strike import strike_damage
from games.rules.ruleset import Action


def offers(edition: Edition, duel: Duel) -> list[Action]:
    if (seat := duel.to_act) is None:
        return []
    held = [edition.cards[card] for card in dict.fromkeys(duel.duelists[seat].hand)]
    if duel.must_discard:
        return [{"type": "discard", "card": card.id} for card in held]

    def playable(moment: Moment) -> list[Card]:
        return [card for card in held if card.moment is moment and _applies(edition, duel, card)]

    if duel.phase is Phase.MISS:
        return [{"type": "pass"}, *_plays(playable(Moment.MISS))]
    if duel.phase is Phase.DEFENCE:
        return [{"type": "pass"}, *_plays(playable(Moment.DEFENCE))]
    actions: list[Action] = [{"type": "roll"}]
    if duel.successes:
        actions.append({"type": "strike"})
        actions += [{"type": "strike", "card": card.id} for card in playable(Moment.STRIKE)]
    if duel.successes >= FEWEST_TO_TRADE:
        actions.append({"type": "trade"})
    return actions + _plays(playable(Moment.READY))


def _plays(cards: list[Card]) -> list[Action]:
    actions: list[Action] = []
    for card in cards:
        if card.effect is Effect.REROLL_ONE:
            actions += [{"type": "play", "card": card.id, "die": index} for index in ALL_FOUR]
        else:
            actions.append({"type": "play", "card": card.id})
    return actions


def _applies(edition: Edition, duel: Duel, card: Card) -> bool:
    """The rulebook's column "offered only if"."""
    match card.effect:
        case Effect.HEAL | Effect.DRAIN:
            return duel.attacker.wounds > 0
        case Effect.SHIELD:
            return duel.attacker.air_bell is None
        case Effect.STEAL:
            return bool(duel.defender.hand)
        case Effect.GAIN_SUCCESS | Effect.STRIKE_AFTER_ALL:
            return duel.successes > 0
        case Effect.MAGIC_TO_SWORDS:
            return Face.MAGIC in duel.faces
        case Effect.SHOOT_ARROWS:
            return Face.ARROW in duel.faces
        case Effect.BLOCK | Effect.REFLECT:
            bell = duel.defender.air_bell
            return strike_damage(edition, duel.successes, duel.strike_card, bell) > 0
    return True
