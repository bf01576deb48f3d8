"""What standing orders do in an edition where a card can be cancelled."""

import pytest

from duels.services.orders import Defence, DefenceOrders
from tests.duels.rulebook import (
    CARDS,
    PASS,
    SPECTATOR,
    STRIKE,
    card,
    duel_of,
    edition,
    elien,
    gaet,
    rules_for,
    strike_with,
)
from tests.support.written import WrittenChance

RULES = rules_for(edition(CARDS | {"veto": (2, "cancel", None), "bolt": (1, "deal_damage", 3)}))


def ordered(duel, *actions, **terms):
    """The answer to the decision that these actions lead to, or None if its player is asked."""
    for action in actions:
        duel = RULES.play(duel, action, WrittenChance([], ())).state
    orders, public = DefenceOrders(**terms).model_dump(), RULES.show_state(duel, SPECTATOR)
    if not Defence().cover(orders, duel.to_act, public):
        return None
    return Defence().answer(orders, public, RULES.actions(duel), RULES.odds(duel))


@pytest.mark.parametrize(("life", "answer"), [(4, PASS), (3, card("veto"))])
def test_a_card_is_allowed_unless_it_would_kill(life, answer):
    duel = duel_of(elien("bolt"), gaet("veto", life=life))
    assert ordered(duel, card("bolt"), allow_cards=True) == answer
    assert ordered(duel, card("bolt")) is None


@pytest.mark.parametrize(("life", "answer"), [(8, PASS), (7, card("veto")), (5, PASS)])
def test_a_defence_is_cancelled_only_if_that_wins(life, answer):
    duel = duel_of(elien("veto"), gaet("sands", life=life), successes=3)
    assert ordered(duel, STRIKE, card("sands"), allow_cards=True) == answer


def test_a_strikes_card_is_cancelled_when_that_is_the_best_defence():
    duel = duel_of(elien("kutakh"), gaet("sands", "veto"), successes=3)
    assert ordered(duel, strike_with("kutakh"), defend_from=13) == card("veto")
    assert ordered(duel, strike_with("kutakh"), defend_from=14) == PASS
