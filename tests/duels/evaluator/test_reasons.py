"""The reason that a review gives for one choice's beating another."""

from dataclasses import replace

import pytest

from duels.evaluator.reasons import reason_for
from games.rules.evaluation import Option
from tests.duels.more_cards import WITH_VETO as RULES
from tests.duels.more_cards import moves
from tests.duels.rulebook import (
    PASS,
    ROLL,
    STRIKE,
    TRADE,
    card,
    duel_of,
    elien,
    gaet,
    missed,
    strike_with,
)

RUN = duel_of(elien("kutakh", "honey", life=9), successes=2)
MISS = replace(
    missed(elien("honey"), successes=2),
    duelists=(elien("second_birth", "casket", "everonoths"), gaet()),
)


def struck(*hand, life=22):
    return moves(
        RULES, duel_of(elien("kutakh"), gaet(*hand, life=life), successes=2), strike_with("kutakh")
    )[0]


@pytest.mark.parametrize(
    ("duel", "best", "taken", "reason"),
    [
        (RUN, ROLL, STRIKE, {"code": "push", "now": 3, "next": 7}),
        (RUN, STRIKE, ROLL, {"code": "bank", "miss": pytest.approx(1 - 468 / 1296)}),
        (RUN, TRADE, ROLL, {"code": "trade"}),
        (RUN, STRIKE, TRADE, {"code": "no_trade"}),
        (RUN, strike_with("kutakh"), STRIKE, {"code": "sharpens"}),
        (RUN, STRIKE, strike_with("kutakh"), {"code": "keep"}),
        (RUN, card("honey"), ROLL, {"code": "now"}),
        (duel_of(elien(), gaet(life=3), successes=2), STRIKE, ROLL, {"code": "lethal"}),
        (duel_of(elien(), gaet(air_bell=True), successes=1), STRIKE, ROLL, {"code": "break_guard"}),
        (MISS, card("second_birth"), PASS, {"code": "second_chance"}),
        (MISS, card("casket"), PASS, {"code": "keeps"}),
        (MISS, card("everonoths"), PASS, {"code": "salvages"}),
        (struck("sands"), card("sands"), PASS, {"code": "softens"}),
        (struck("sands", life=5), card("sands"), PASS, {"code": "saves"}),
        (
            moves(RULES, duel_of(elien("bolt"), gaet("veto")), card("bolt"))[0],
            card("veto"),
            PASS,
            {"code": "cancels", "card": "bolt"},
        ),
    ],
)
def test_a_reason(duel, best, taken, reason):
    actions, odds = RULES.actions(duel), RULES.odds(duel)
    options = (Option(each, odds[actions.index(each)]) for each in (taken, best))
    shown = RULES.show_state(duel, frozenset({duel.to_act}))
    assert reason_for(RULES.edition, shown, *options) == reason
