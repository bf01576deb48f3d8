"""Why a card in a hand is of no use just now. Nothing here looks at another hand's cards."""

from duels.rules.cards import Card, Effect, When
from duels.rules.dice import ALL_FOUR, Face, magic_to_swords, reroll_odds, score
from duels.rules.edition import Edition
from duels.rules.state import Duel, Phase
from duels.rules.strike import drained, reflected, strike_damage, uncancelled

_MOMENTS = {
    Phase.READY: (When.READY, When.STRIKE),
    Phase.MISS: (When.MISS,),
    Phase.DEFENCE: (When.DEFENCE, When.ANSWER),
}


def hindrances(edition: Edition, duel: Duel, seat: int) -> dict[str, str]:
    """A reason for each of that seat's cards that is not on offer, or would do nothing."""
    asked = seat == duel.to_act
    if duel.phase is Phase.OVER or (asked and duel.must_discard):
        return {}
    moments = ((When.ANSWER,) if duel.pending else _MOMENTS[duel.phase]) if asked else ()
    reasons = {}
    for held in duel.duelists[seat].hand:
        card = edition.cards[held]
        if card.moment not in moments:
            reasons[held] = f"only_{card.moment}"
        elif reason := unmet_need(edition, duel, card) or _futility(edition, duel, card):
            reasons[held] = reason
    return reasons


def unmet_need(edition: Edition, duel: Duel, card: Card) -> str | None:
    """What keeps a card from being offered at its own moment: the rulebook's "offered only if"."""
    if card.moment is When.STRIKE and not duel.successes:
        return "no_success"
    match card.effect:
        case Effect.HEAL | Effect.DRAIN if not duel.attacker.wounds:
            return "unhurt"
        case Effect.SHIELD if duel.attacker.air_bell:
            return "shielded"
        case Effect.STEAL | Effect.FORCE_DISCARD | Effect.SEE_HAND if not duel.defender.hand:
            return "nothing_to_take"
        # These two keep a turn, and a run of turns, from going on for ever.
        case Effect.DRAW_CARDS if duel.drew:
            return "drawn_already"
        case Effect.SKIP_TURN | Effect.EXTRA_TURN if duel.again or duel.extra_turn:
            return "two_in_a_row"
        case Effect.DRAW_CARDS if not duel.deck and not duel.discard:
            return "nothing_to_draw"
        case Effect.CANCEL if not duel.pending and not duel.strike_card:
            return "no_card"
        case Effect.GAIN_SUCCESS | Effect.STRIKE_AFTER_ALL | Effect.KEEP_SUCCESSES if (
            not duel.successes
        ):
            return "no_success"
        case Effect.MAGIC_TO_SWORDS if Face.MAGIC not in duel.faces:
            return "no_magic"
        case Effect.SHOOT_ARROWS if Face.ARROW not in duel.faces:
            return "no_arrow"
        case Effect.BLOCK | Effect.REFLECT if not _damage(edition, duel, duel.strike_card):
            return "harmless"
    return None


def _futility(edition: Edition, duel: Duel, card: Card) -> str | None:
    """Why a card that is on offer would change nothing."""
    match card.effect:
        case Effect.GAIN_SUCCESS if duel.successes >= len(edition.damage):
            return "at_the_top"
        case Effect.REROLL_ONE if not _one_die_could_score(edition, duel):
            return "still_a_miss"
        case Effect.MAGIC_TO_SWORDS if not score(magic_to_swords(duel.faces)):
            return "still_a_miss"
        case Effect.TURN_DIE if len(set(duel.faces)) == len(ALL_FOUR):
            return "still_a_miss"
        case Effect.SEE_HAND if len(duel.defender.seen) == len(duel.defender.hand):
            return "seen_already"
        case Effect.CANCEL if not duel.pending and not _damage(edition, duel, duel.strike_card):
            return "harmless"
        case Effect.CANCEL if not duel.pending:
            return _futile_defence(edition, duel, card)
        case Effect.STRIKE_AFTER_ALL if not _damage(edition, duel, None):
            return "absorbed"
        case Effect.ADD_DAMAGE | Effect.DOUBLE_DAMAGE | Effect.DRAIN:
            return _futile_strike(edition, duel, card)
        case Effect.BLOCK | Effect.REFLECT:
            return _futile_defence(edition, duel, card)
    return None


def _futile_strike(edition: Edition, duel: Duel, card: Card) -> str | None:
    damage = _damage(edition, duel, card.id)
    if not damage:
        return "absorbed"
    return "too_weak" if card.effect is Effect.DRAIN and not card.share_of(damage) else None


def _futile_defence(edition: Edition, duel: Duel, card: Card) -> str | None:
    damage = _damage(edition, duel, uncancelled(edition, duel.strike_card, card.id), card.id)
    if damage >= duel.defender.life:
        return "still_lethal"
    if card.effect is not Effect.REFLECT:
        return None
    if not card.share_of(damage):
        return "too_weak"
    life = duel.attacker.life + drained(edition, duel.strike_card, damage, duel.attacker.wounds)
    return None if reflected(edition, card.id, damage, life) else "last_life"


def _one_die_could_score(edition: Edition, duel: Duel) -> bool:
    dice, faces = edition.dice_of(duel.attacker.hero), duel.faces
    return any(reroll_odds(dice, faces, index).score for index in ALL_FOUR)


def _damage(edition: Edition, duel: Duel, card: str | None, defence: str | None = None) -> int:
    return strike_damage(edition, duel.successes, card, duel.defender.air_bell, defence)
