import pytest

from tests.duels.rulebook import (
    A_MISS,
    CARDS,
    FOUR_SWORDS,
    PASS,
    ROLL,
    RULES,
    STRIKE,
    card,
    duel_of,
    edition,
    elien,
    gaet,
    hero,
    kinds,
    lives,
    missed,
    offered,
    play,
    rules_for,
    shown,
    step,
    strike_with,
)
from tests.support.written import WrittenChance

MOMENTS = {
    "ready": {"honey", "air_bell", "bat", "sign"},
    "miss": {"diorkh", "second_birth", "singing_weapon", "arrows_of_alash", "everonoths"},
    "strike": {"sword_of_ellat", "kutakh", "cup_of_hoomer"},
    "defence": {"sands", "icy_waters"},
}


def struck(attacker, defender, successes, strike_card=None, defence=None):
    duel = duel_of(attacker, defender, successes=successes)
    duel = play(duel, strike_with(strike_card) if strike_card else STRIKE)
    return play(duel, card(defence)) if defence else duel


@pytest.mark.parametrize("name", CARDS)
def test_a_card_is_offered_at_its_own_moment_and_no_other(name):
    holder, other = elien(name, life=20), gaet("honey")
    ready = offered(duel_of(holder, other, successes=1))
    offers = {
        "ready": [action for action in ready if action["type"] == "play"],
        "strike": [action for action in ready if action["type"] == "strike"],
        "miss": offered(missed(holder, "sword magic arrow sword", other, successes=1)),
        "defence": offered(struck(other, holder, 2)),
    }
    at = [moment for moment in offers if any("card" in action for action in offers[moment])]
    assert at == [moment for moment in MOMENTS if name in MOMENTS[moment]]


def test_two_copies_are_offered_once_and_played_one_at_a_time():
    duel = duel_of(elien("honey", "honey", life=20))
    assert offered(duel) == [ROLL, card("honey")]
    duel = play(duel, card("honey"))
    assert (duel.attacker.hand, duel.discard, duel.to_act) == (("honey",), ("honey",), 0)


@pytest.mark.parametrize(("before", "after"), [(20, 22), (31, 32)])
def test_honey_regains_two_life_up_to_the_starting_life(before, after):
    assert play(duel_of(elien("honey", life=before)), card("honey")).attacker.life == after


@pytest.mark.parametrize(
    "holder", [elien("honey"), elien("air_bell", air_bell=True), elien("bat"), elien("sign")]
)
def test_a_ready_card_is_not_offered_when_it_could_do_nothing(holder):
    assert offered(duel_of(holder, gaet())) == [ROLL]


def test_an_air_bell_lies_before_its_owner_in_no_hand_or_pile():
    duel = play(duel_of(elien("air_bell")), card("air_bell"))
    assert (duel.attacker, duel.discard) == (elien(air_bell=True), ())
    assert shown(duel)["duelists"][0]["air_bell"] == "air_bell"


@pytest.mark.parametrize(("successes", "life"), [(1, 22), (2, 22), (3, 18)])
def test_an_air_bell_takes_three_off_the_next_strike_however_light(successes, life):
    duel = struck(elien(), gaet(air_bell=True), successes)
    assert (duel.duelists[1], duel.discard) == (gaet(life=life), ("air_bell",))


def test_the_bat_takes_a_random_card_that_only_the_two_duelists_learn():
    duel, events = step(duel_of(elien("bat"), gaet("sands", "sign")), card("bat"), picks=[1])
    assert duel.duelists == (elien("sign"), gaet("sands"))
    seen = [RULES.show_events(events, frozenset(sight))[-1] for sight in ({0}, {1}, ())]
    assert [event["card"] for event in seen] == ["sign", "sign", None]


def test_the_sign_gains_a_success():
    duel = play(duel_of(elien("sign"), successes=2), card("sign"))
    assert (duel.successes, duel.to_act, shown(duel)["damage"]) == (3, 0, 7)


def test_the_diorkh_rolls_one_chosen_die_again():
    duel = missed(elien("diorkh"), "sword arrow arrow sword", successes=1)
    assert offered(duel) == [PASS, *(card("diorkh", die=die) for die in range(4))]
    duel, events = step(duel, card("diorkh", die=2), "sword")
    assert (duel.faces, duel.successes) == (("sword", "arrow", "sword", "sword"), 2)
    assert (kinds(events), events[-1]["chance"]) == (["play", "die", "score"], 1 / 2)
    assert ROLL in offered(duel)


def test_the_diorkh_rolls_the_heros_die_as_the_heros():
    duel = missed(gaet("diorkh"), "sword sword magic arrow", elien())
    assert RULES.play(duel, card("diorkh", die=3), WrittenChance([4])).state.successes == 1


def test_second_birth_rolls_all_four_again():
    duel = play(missed(elien("second_birth"), successes=1), card("second_birth"), FOUR_SWORDS)
    assert (duel.successes, duel.to_act) == (3, 0)


@pytest.mark.parametrize(
    ("action", "dice"),
    [(card("diorkh", die=0), "card"), (card("second_birth"), "card card card sword")],
)
def test_changed_dice_draw_no_cards(action, dice):
    assert "draw" not in kinds(step(missed(elien(action["card"])), action, dice).events)


def test_after_another_miss_the_attacker_is_asked_while_any_card_is_left():
    duel = missed(elien("second_birth", "second_birth"), successes=2)
    duel = play(duel, card("second_birth"), A_MISS)
    assert (duel.to_act, duel.successes) == (0, 2)
    duel = play(duel, card("second_birth"), A_MISS)
    assert (duel.to_act, duel.successes) == (1, 0)


@pytest.mark.parametrize(
    ("dice", "successes"),
    [
        ("sword magic magic sword", 2),
        ("magic magic arrow sword", 1),
        ("magic arrow arrow sword", 0),
    ],
)
def test_the_singing_weapon_turns_every_magic_to_a_sword(dice, successes):
    duel, events = step(missed(elien("singing_weapon"), dice), card("singing_weapon"))
    assert (list(duel.faces), duel.successes) == (dice.replace("magic", "sword").split(), successes)
    assert "die" not in kinds(events)


def test_a_turned_sword_stays_one_for_the_diorkh():
    duel = missed(elien("singing_weapon", "diorkh"), "magic arrow arrow sword")
    duel = play(play(duel, card("singing_weapon")), card("diorkh", die=1), "sword")
    assert duel.successes == 1


@pytest.mark.parametrize(
    ("name", "dice"),
    [
        ("singing_weapon", "sword arrow arrow sword"),
        ("arrows_of_alash", "sword magic magic sword"),
        ("everonoths", A_MISS),
    ],
)
def test_a_miss_card_is_not_offered_without_what_it_works_on(name, dice):
    assert offered(missed(elien(name), dice)) == [PASS]


def test_the_arrows_take_a_life_each_and_are_not_a_strike():
    duel = missed(elien("arrows_of_alash", "honey"), A_MISS, gaet("sands", air_bell=True), 2)
    duel = play(duel, card("arrows_of_alash"))
    assert duel.defender == gaet("sands", life=20, air_bell=True)
    assert (duel.to_act, duel.successes, offered(duel)) == (0, 2, [PASS])


def test_the_arrows_can_win_the_duel():
    duel = missed(elien("arrows_of_alash"), A_MISS, gaet(life=1))
    duel, events = step(duel, card("arrows_of_alash"))
    assert (duel.winner, lives(duel), kinds(events)) == (0, (32, 0), ["play", "life", "victory"])


def test_the_everonoths_strike_after_all_with_no_strike_card():
    duel = missed(elien("everonoths", "kutakh"), A_MISS, gaet("sands"), successes=3)
    assert offered(duel) == [PASS, card("everonoths")]
    duel = play(duel, card("everonoths"))
    assert (duel.to_act, shown(duel)["strike"]) == (1, {"card": None, "damage": 7})
    assert lives(play(duel, card("sands"))) == (32, 17)


def test_the_sword_of_ellat_adds_two():
    assert lives(struck(elien("sword_of_ellat"), gaet(), 1, "sword_of_ellat")) == (32, 19)


@pytest.mark.parametrize(("successes", "damage"), [(1, 2), (2, 6), (3, 13)])
def test_kutakh_adds_the_tables_damage_again_but_no_more_than_six(successes, damage):
    assert lives(struck(elien("kutakh"), gaet(), successes, "kutakh")) == (32, 22 - damage)


@pytest.mark.parametrize(("before", "after"), [(10, 13), (31, 32)])
def test_the_cup_regains_half_the_damage_rounded_down(before, after):
    duel = struck(elien("cup_of_hoomer", life=before), gaet(), 3, "cup_of_hoomer")
    assert lives(duel) == (after, 15)


def test_the_cup_is_offered_only_to_the_hurt():
    assert offered(duel_of(elien("cup_of_hoomer"), successes=1)) == [ROLL, STRIKE]


def test_the_duel_ends_before_the_cup_is_drunk():
    duel = struck(elien("cup_of_hoomer", life=10), gaet(life=7), 3, "cup_of_hoomer")
    assert lives(duel) == (10, 0)


@pytest.mark.parametrize(("successes", "life"), [(1, 22), (3, 17)])
def test_the_sands_take_two_off_and_never_heal(successes, life):
    assert lives(struck(elien(), gaet("sands"), successes, defence="sands")) == (32, life)


def test_a_strike_meets_one_defence_card_at_most():
    duel = struck(elien(), gaet("sands", "sands"), 3, defence="sands")
    assert (duel.attacker, offered(duel)) == (gaet("sands", life=17), [ROLL])


def test_no_defence_is_offered_when_no_damage_would_land():
    duel = struck(elien(), gaet("sands", "icy_waters", air_bell=True), 2)
    assert (duel.to_act, offered(duel)) == (1, [PASS])


@pytest.mark.parametrize(
    ("before", "after"), [((32, 22), (29, 15)), ((2, 22), (1, 15)), ((32, 7), (32, 0))]
)
def test_the_icy_waters_return_half_if_you_survive_but_never_the_last_life(before, after):
    duel = struck(elien(life=before[0]), gaet("icy_waters", life=before[1]), 3, None, "icy_waters")
    assert lives(duel) == after


def test_kutakh_doubles_the_table_before_the_air_bell_and_the_sands():
    duel = struck(elien("kutakh"), gaet("sands", air_bell=True), 2, "kutakh", "sands")
    assert lives(duel) == (32, 22 - (3 + 3 - 3 - 2))


def test_the_cup_counts_only_the_damage_that_lands():
    attacker, defender = elien("cup_of_hoomer", life=10), gaet("sands", air_bell=True)
    assert lives(struck(attacker, defender, 3, "cup_of_hoomer", "sands")) == (11, 20)


@pytest.mark.parametrize(("before", "after"), [(1, 1), (31, 29)])
def test_the_cup_comes_before_the_icy_waters(before, after):
    attacker = elien("cup_of_hoomer", life=before)
    duel = struck(attacker, gaet("icy_waters"), 3, "cup_of_hoomer", "icy_waters")
    assert lives(duel) == (after, 15)


def test_another_edition_makes_new_cards_of_the_same_effects():
    rules = rules_for(edition({"mead": (4, "heal", 5)}))
    duel = duel_of(hero("tara", "mead", life=10), deck=())
    assert rules.play(duel, card("mead"), WrittenChance()).state.attacker.life == 15
