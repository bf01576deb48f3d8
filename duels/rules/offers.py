"""The actions on offer: the one list that buttons, validation and bots all go by."""

from duels.rules.cards import Card, Effect, Moment
from duels.rules.dice import ALL_FOUR
from duels.rules.edition import Edition
from duels.rules.hindrances import unmet_need
from duels.rules.state import FEWEST_TO_TRADE, Duel, Phase
from games.rules.ruleset import Action


def offers(edition: Edition, duel: Duel) -> list[Action]:
    if (seat := duel.to_act) is None:
        return []
    held = [edition.cards[card] for card in dict.fromkeys(duel.duelists[seat].hand)]
    if duel.must_discard:
        return [{"type": "discard", "card": card.id} for card in held]

    def playable(moment: Moment) -> list[Card]:
        due = (card for card in held if card.moment is moment)
        return [card for card in due if not unmet_need(edition, duel, card)]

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
