from dataclasses import replace

import pytest

from duels.rules import Phase
from games.rules.ruleset import IllegalActionError
from tests.duels.rulebook import (
    A_MISS,
    FOUR_SWORDS,
    PASS,
    ROLL,
    RULES,
    STRIKE,
    THREE_SWORDS,
    TRADE,
    card,
    discard,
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

FOUR_CARDS = dict.fromkeys("abcd", (1, "steal", None))
FULL_HAND = ("honey", "sands", "sands")


def test_the_rules_own_example():
    duel = play(duel_of(elien("honey"), gaet("sands")), ROLL, "sword sword magic sword")
    assert (duel.successes, shown(duel)["damage"]) == (1, 1)
    duel = play(duel, ROLL, "magic magic magic sword")
    assert (duel.successes, shown(duel)["damage"]) == (2, 3)
    duel = play(play(duel, ROLL, "sword arrow arrow sword"), PASS)
    assert (duel.successes, shown(duel)["damage"], duel.to_act, lives(duel)) == (0, 0, 1, (32, 22))


def test_the_start_is_a_coin_a_shuffle_and_a_card_each():
    chance = WrittenChance(picks=[1, 0, 2, 0])  # the coin; then abcd, dbca, dbca, bdca
    duel, events = rules_for(edition(FOUR_CARDS)).start(["elien", "gaet"], chance)
    chance.assert_spent()
    assert duel == duel_of(elien("b"), gaet("d"), deck=("c", "a"), turn=1)
    assert kinds(events) == ["coin", "shuffle", "draw", "draw", "turn"]


@pytest.mark.parametrize("first", [0, 1])
def test_an_agreed_first_turn_tosses_no_coin(first):
    rules = rules_for(edition(FOUR_CARDS), first=first, clock="live")
    duel, events = rules.start(["elien", "gaet"], WrittenChance(picks=[3, 2, 1]))
    assert (duel.to_act, kinds(events)[0]) == (first, "shuffle")


@pytest.mark.parametrize("first", [2, True, "0", None, 1.0])
def test_the_first_turn_is_a_coin_or_a_seat(first):
    with pytest.raises(ValueError, match="first must be"):
        rules_for(edition(), first=first)


@pytest.mark.parametrize(
    "heroes", [["tara", "tara"], ["tara"], ["tara", "nobody"], ["tara", "oira", "oira"]]
)
def test_a_duel_takes_two_different_heroes(heroes):
    with pytest.raises(ValueError, match="two different heroes"):
        RULES.start(heroes, WrittenChance())


def test_a_turn_opens_with_a_roll():
    assert offered(duel_of()) == [ROLL]


def test_a_die_runs_through_swords_magic_arrows_and_cards():
    assert RULES.edition.hero_dice["askutakhe"] == (
        ("sword", "sword", "magic", "arrow", "card", "card")
    )


def test_a_roll_is_three_common_dice_and_then_the_heros():
    duel, events = RULES.play(duel_of(), ROLL, WrittenChance([4, 5, 6, 5]))
    assert events[:4] == [
        {"type": "die", "seat": 0, "index": index, "value": value, "face": face}
        for index, (value, face) in enumerate(
            [(4, "magic"), (5, "arrow"), (6, "card"), (5, "magic")]
        )
    ]
    assert [die["value"] for die in shown(duel)["dice"]] == [4, 5, 6, 5]


@pytest.mark.parametrize("face", ["sword", "magic", "arrow", "card"])
def test_three_alike_of_any_face_are_one_success_and_four_are_two(face):
    duel, other = duel_of(hero("askutakhe")), "magic" if face == "sword" else "sword"
    assert play(duel, ROLL, f"{face} {other} {face} {face}").successes == 1
    assert play(duel, ROLL, f"{face} {face} {face} {face}").successes == 2


def test_a_score_tells_which_dice_match_and_what_its_chance_was():
    duel, events = step(duel_of(successes=1), ROLL, THREE_SWORDS)
    assert events[-1] == {
        **{"type": "score", "seat": 0, "gained": 1, "successes": 2, "damage": 3},
        **{"face": "sword", "dice": [0, 1, 3], "chance": 468 / 1296, "card": None},
    }
    assert [die["matches"] for die in shown(duel)["dice"]] == [True, True, False, True]


def test_a_miss_with_no_card_forfeits_the_successes_and_ends_the_turn():
    duel, events = step(duel_of(successes=3), ROLL, A_MISS)
    assert (duel.successes, duel.turn, duel.turn_number, lives(duel)) == (0, 1, 2, (32, 22))
    assert kinds(events[4:]) == ["miss", "forfeit", "turn"]
    assert (events[4]["successes"], events[4]["damage"]) == (3, 7)
    assert shown(duel)["rolled_by"] == 0


def test_after_a_miss_any_card_at_all_gets_the_attacker_asked():
    duel = missed(elien("sands"), successes=2)
    assert (duel.to_act, duel.successes, offered(duel)) == (0, 2, [PASS])


@pytest.mark.parametrize(("successes", "life"), [(1, 31), (2, 29), (3, 25), (6, 7), (9, 0)])
def test_a_strike_deals_the_tables_damage(successes, life):
    assert lives(play(duel_of(gaet(), elien(), successes=successes), STRIKE)) == (22, life)


def test_a_strike_ends_the_turn():
    duel, events = step(duel_of(successes=2), STRIKE)
    assert (duel.to_act, duel.successes) == (1, 0)
    assert events == [
        {"type": "strike", "seat": 0, "target": 1, "successes": 2, "damage": 3, "card": None},
        {"type": "hit", "seat": 0, "target": 1, "damage": 3},
        {"type": "life", "seat": 1, "amount": -3, "life": 19, "card": None},
        {"type": "turn", "seat": 1, "number": 2},
    ]


def test_a_defender_with_any_card_sees_the_strike_before_it_lands():
    duel = duel_of(elien("sword_of_ellat"), gaet("honey"), successes=2)
    duel = play(duel, strike_with("sword_of_ellat"))
    assert (duel.to_act, offered(duel), lives(duel)) == (1, [PASS], (32, 22))
    assert shown(duel)["strike"] == {"card": "sword_of_ellat", "damage": 5}
    assert lives(play(duel, PASS)) == (32, 17)


@pytest.mark.parametrize(
    ("dice", "hand"),
    [
        ("card card card sword", ("bat", "sign", "kutakh")),
        ("card card magic sword", ("bat", "sign")),
    ],
)
def test_each_card_face_draws_a_card_hit_or_miss(dice, hand):
    duel = play(duel_of(), ROLL, dice)
    assert (duel.attacker.hand, duel.to_act) == (hand, 0)


def test_a_card_drawn_by_a_miss_can_be_played_on_it():
    duel = play(duel_of(deck=("second_birth",)), ROLL, "card sword magic sword")
    assert card("second_birth") in offered(duel)


@pytest.mark.parametrize(
    ("dice", "phase"), [("card card sword sword", "miss"), ("card card card sword", "ready")]
)
def test_the_excess_is_discarded_first_and_one_card_at_a_time(dice, phase):
    duel = play(duel_of(elien(*FULL_HAND[-(5 - dice.count("card")) :])), ROLL, dice)
    assert shown(duel)["phase"] == "discard"
    assert offered(duel) == [discard(name) for name in dict.fromkeys(duel.attacker.hand)]
    duel = play(duel, discard("sands"))
    assert shown(duel)["phase"] == "discard"
    duel = play(duel, discard("bat"))
    assert (shown(duel)["phase"], shown(duel)["discard"]) == (phase, ["sands", "bat"])


def test_a_trade_takes_two_successes():
    assert offered(duel_of(successes=1)) == [ROLL, STRIKE]
    assert offered(duel_of(successes=2)) == [ROLL, STRIKE, TRADE]


def test_a_trade_gives_one_card_for_all_the_successes_and_ends_the_turn():
    duel = play(duel_of(successes=4), TRADE)
    assert (duel.duelists, duel.to_act, duel.successes) == ((elien("bat"), gaet()), 1, 0)


def test_a_trade_into_a_full_hand_ends_after_the_discard():
    duel = play(duel_of(elien(*FULL_HAND), successes=2), TRADE)
    assert (duel.to_act, shown(duel)["phase"]) == (0, "discard")
    assert play(duel, discard("honey")).to_act == 1


def test_the_discards_are_shuffled_only_when_a_card_must_be_drawn_from_an_empty_deck():
    duel = play(duel_of(deck=("bat",), discard=("sign", "honey")), ROLL, "sword sword card sword")
    assert (duel.deck, duel.discard) == ((), ("sign", "honey"))
    duel = play(duel, ROLL, "sword sword card sword", picks=[0])
    assert (duel.attacker.hand, duel.deck, duel.discard) == (("bat", "honey"), ("sign",), ())


def test_with_both_piles_empty_nothing_is_drawn():
    duel, events = step(duel_of(deck=()), ROLL, "card card sword sword")
    assert (duel.duelists[0].hand, kinds(events[4:])) == ((), ["miss", "turn"])


def test_at_no_life_the_duel_is_over():
    duel, events = step(duel_of(elien(), gaet(life=2), successes=3), STRIKE)
    assert (lives(duel), RULES.winner(duel), RULES.to_act(duel)) == ((32, 0), 0, None)
    assert (events[-2]["amount"], events[-1], offered(duel)) == (
        -2,
        {"type": "victory", "seat": 0},
        [],
    )


@pytest.mark.parametrize("seat", [0, 1])
def test_resigning_loses_on_anyones_turn(seat):
    duel, events = RULES.resign(duel_of(elien(*FULL_HAND, "bat")), seat)
    assert (duel.winner, shown(duel)["phase"], kinds(events)) == (
        (1 - seat, "over", ["resign", "victory"])
    )
    with pytest.raises(IllegalActionError):
        RULES.resign(duel, 1 - seat)


@pytest.mark.parametrize(
    "action",
    [
        {},
        ROLL,
        STRIKE,
        PASS | {"card": "diorkh"},
        card("diorkh"),
        card("diorkh", die=4),
        card("diorkh", die=True),
        card("second_birth"),
        discard("diorkh"),
    ],
)
def test_only_what_is_on_offer_can_be_played(action):
    with pytest.raises(IllegalActionError):
        RULES.play(missed(elien("diorkh"), successes=1), action, WrittenChance())


def test_nothing_can_be_played_once_the_duel_is_over():
    with pytest.raises(IllegalActionError):
        play(replace(duel_of(), phase=Phase.OVER, winner=0), ROLL, FOUR_SWORDS)
