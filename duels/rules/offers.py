"""The actions on offer: the one list that buttons, validation and bots all go by."""

from duels.rules.cards import Card, Effect, When
from duels.rules.dice import ALL_FOUR, Faces, turnings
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

    def playable(moment: When) -> list[Card]:
        return [
            card for card in held if card.moment is moment and not unmet_need(edition, duel, card)
        ]

    def plays(moment: When) -> list[Action]:
        return [action for card in playable(moment) for action in ways_to_play(card, duel.faces)]

    if duel.pending:
        return [{"type": "pass"}, *plays(When.ANSWER)]
    if duel.phase is Phase.MISS:
        return [{"type": "pass"}, *plays(When.MISS)]
    if duel.phase is Phase.DEFENCE:
        return [{"type": "pass"}, *plays(When.DEFENCE), *plays(When.ANSWER)]
    actions: list[Action] = [{"type": "roll"}]
    if duel.successes:
        actions.append({"type": "strike"})
        actions += [{"type": "strike", "card": card.id} for card in playable(When.STRIKE)]
    if duel.successes >= FEWEST_TO_TRADE:
        actions.append({"type": "trade"})
    return actions + plays(When.READY)


def ways_to_play(card: Card, faces: Faces) -> list[Action]:
    play = {"type": "play", "card": card.id}
    if card.effect is Effect.REROLL_ONE:
        return [{**play, "die": index} for index in ALL_FOUR]
    if card.effect is Effect.TURN_DIE:
        return [{**play, "die": index, "face": str(face)} for index, face in turnings(faces)]
    return [play]
