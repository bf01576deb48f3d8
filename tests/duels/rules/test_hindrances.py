"""Every card that is of no use says why, to its holder alone."""

import pytest

from tests.duels.rulebook import BOTH, RULES, STRIKE, duel_of, elien, gaet, missed, play, shown
from tests.duels.rules.test_properties import random_duel

FUTILE = {"at_the_top", "still_a_miss", "absorbed", "too_weak", "still_lethal", "last_life"}


def struck(defender, successes, attacker=None):
    return play(duel_of(attacker, defender, successes=successes), STRIKE)


@pytest.mark.parametrize(
    ("duel", "reason"),
    [
        (duel_of(elien("diorkh")), "only_miss"),
        (duel_of(elien("sands")), "only_defence"),
        (missed(elien("honey", life=5)), "only_ready"),
        (missed(elien("kutakh"), successes=1), "only_strike"),
        (duel_of(elien("honey")), "unhurt"),
        (duel_of(elien("air_bell", air_bell=True)), "shielded"),
        (duel_of(elien("bat")), "nothing_to_take"),
        (duel_of(elien("kutakh")), "no_success"),
        (missed(elien("everonoths")), "no_success"),
        (missed(elien("singing_weapon")), "no_magic"),
        (missed(elien("arrows_of_alash"), "sword magic magic sword"), "no_arrow"),
        (struck(gaet("sands", air_bell=True), 2), "harmless"),
        (duel_of(elien("sign"), successes=7), "at_the_top"),
        (missed(elien("singing_weapon"), "magic arrow arrow sword"), "still_a_miss"),
        (missed(elien("diorkh"), "card magic arrow sword"), "still_a_miss"),
        (duel_of(elien("kutakh"), gaet(air_bell=True), successes=1), "absorbed"),
        (duel_of(elien("kutakh"), gaet(air_bell=True), successes=2), ""),
        (missed(elien("everonoths"), defender=gaet(air_bell=True), successes=2), "absorbed"),
        (duel_of(elien("cup_of_hoomer", life=5), successes=1), "too_weak"),
        (struck(gaet("icy_waters"), 1), "too_weak"),
        (struck(gaet("icy_waters"), 2), ""),
        (struck(gaet("icy_waters"), 2, elien(life=1)), "last_life"),
        (struck(gaet("icy_waters", life=3), 2), "still_lethal"),
        (struck(gaet("sands", life=1), 2), "still_lethal"),
        (struck(gaet("sands", life=2), 2), ""),
    ],
)
def test_the_reason(duel, reason):
    asked = shown(duel, BOTH)["duelists"][duel.to_act]
    assert asked["hindrances"].get(asked["hand"][0], "") == reason
    assert [one["hindrances"] for one in shown(duel)["duelists"]] == [None, None]


def test_a_card_is_on_offer_unless_it_has_a_reason_that_bars_it():
    met = set()
    for seed in range(20):
        for duel, _ in random_duel(RULES, ["levorgo", "tara"], seed):
            if duel.to_act is None:
                continue
            offered = {action.get("card") for action in RULES.actions(duel)}
            for seat, one in enumerate(shown(duel, BOTH)["duelists"]):
                barred = {card for card, why in one["hindrances"].items() if why not in FUTILE}
                hand = set(one["hand"])
                assert barred == (hand - offered if seat == duel.to_act else hand)
                met.update(one["hindrances"].values())
    assert met & FUTILE
    assert met - FUTILE
