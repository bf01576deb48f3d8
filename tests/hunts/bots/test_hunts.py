"""Whole hunts between bots."""

from statistics import mean, median

import pytest

from hunts.bots import make_bot
from hunts.bots.plain import ReferenceHunter
from hunts.maps.builtins import builtin_maps
from hunts.maps.generator import generate
from hunts.maps.survey import play_hunt, seat_order, survey_hunt
from hunts.rules.hunter import Role
from tests.hunts.rulebook import rows_of, rules_on

MAPS = {id_: each["rows"] for id_, each in builtin_maps().items()} | {
    "largest": [[cell or "thicket" for cell in row] for row in generate(3, "huge", 4)],
    "smallest": rows_of("city cave"),
    "maidenless": rows_of("city field swamp swamp"),
    "far": [["city", *["meadow"] * 25], *[["meadow"] * 26] * 4, [*["meadow"] * 14, "forest"]],
}


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("name", MAPS)
def test_bots_finish_hunts(name, level):
    rules = rules_on(MAPS[name], tracking=9 if name == "far" else 11)
    bots = [make_bot(level, rules)] * 3
    assert play_hunt(rules, list(Role), bots, seed=1).role


@pytest.mark.slow
def test_strong_needs_a_quarter_fewer_turns_than_the_reference_hunter():
    rules = rules_on(MAPS["standard"])

    def turns(bot_for):
        hunts = [(role, f"{role}:{number}") for role in Role for number in range(12)]
        return mean(play_hunt(rules, [role], [bot_for(role)], seed).turns for role, seed in hunts)

    strong = turns(lambda role: make_bot("strong", rules))
    assert strong <= 0.75 * turns(lambda role: ReferenceHunter(rules, [role]))


@pytest.mark.slow
@pytest.mark.parametrize(("tracking", "usual"), [(11, 72), (9, 23)])
def test_a_cautious_amazon_takes_about_as_long_as_the_rules_expect(tracking, usual):
    rules = rules_on(MAPS["standard"], tracking=tracking)
    bots = [ReferenceHunter(rules, [Role.AMAZON])]
    turns = [play_hunt(rules, [Role.AMAZON], bots, seed).turns for seed in range(100)]
    assert median(turns) == pytest.approx(usual, rel=0.3)


@pytest.mark.slow
def test_with_a_round_limit_strong_outscores_a_bot_that_only_hunts():
    limited = rules_on(MAPS["standard"], rounds=15)
    bots = [make_bot("strong", rules_on(MAPS["standard"])), make_bot("strong", limited)]
    roles = [Role.KNIGHT, Role.RANGER]
    winners = [play_hunt(limited, roles, bots, seed).role for seed in range(30)]
    assert winners.count(Role.RANGER) > winners.count(Role.KNIGHT)


def test_a_survey_is_repeatable_and_any_role_can_win():
    outcomes = [survey_hunt(MAPS["grove"], {"tracking": 9}, seed) for seed in range(20)]
    assert outcomes[5] == survey_hunt(MAPS["grove"], {"tracking": 9, "map": "grove"}, 5)
    assert {outcome.role for outcome in outcomes} == set(Role)


def test_each_role_goes_first_in_turn():
    assert [seat_order(seed)[0] for seed in range(4)] == ["knight", "ranger", "amazon", "knight"]
    assert sorted(seat_order(2)) == sorted(Role)


def test_a_survey_gives_up_at_its_cap():
    assert survey_hunt(rows_of("city field field field forest"), {}, 1, cap=12) == (12, None)


def test_turns_are_counted_for_every_seat_missed_or_not():
    outcomes = [survey_hunt(MAPS["maidenless"], {"rounds": 3}, seed) for seed in range(10)]
    assert {outcome.turns for outcome in outcomes} == {9}
