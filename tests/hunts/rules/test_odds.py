"""The odds shown beside each choice, against every die played through the rules."""

import pytest
from msgspec.structs import replace

from hunts.rules.terrain import TABLES
from tests.hunts.rulebook import (
    ANSWER,
    ENTER,
    FIGHT,
    FLEE,
    HEAL,
    PASS_BY,
    PAY,
    TAKE_POINTS,
    WIN,
    amazon,
    hunt_on,
    knight,
    meet,
    play,
    ranger,
    walk,
)
from tests.hunts.rules.brute_force import best_of_turn, chance_that, outcomes

SHEETS = pytest.mark.parametrize(
    ("hunter", "options"),
    [
        (knight(), {}),
        (amazon(points=7, maiden=True, unicorn=True), {}),
        (ranger(dog=True, maiden=True, points=3), {}),
        (ranger(dog=True, unicorn=True), {"dog_takes_wound": True}),
    ],
)
ATTACKERS = pytest.mark.parametrize("foe", ["robber", "black_hunter", "dragon", "leucrotta"])


def contests(hunt):
    return {event["contest"]: event["won"] for event in hunt.told("contest")}


@SHEETS
@pytest.mark.parametrize("terrain", TABLES)
def test_the_chances_of_harm_and_of_tracks(terrain, hunter, options):
    def unharmed(after):
        figures = ("life", "strength", "agility")
        return all(getattr(after.hunter, each) >= getattr(hunter, each) for each in figures)

    hunt, action = hunt_on(f"city {terrain}", hunter, **options), walk("B1")
    odds = hunt.odds(action)
    if terrain in ("hut", "cave"):
        hunt, action = play(hunt, action), ENTER
        assert hunt.odds(ENTER) == odds
    tracks = chance_that(lambda after: after.told("met")[0]["what"] == "tracks", hunt, action)
    assert odds == {
        "harm": float(1 - best_of_turn(unharmed, hunt, action)),
        "tracks": float(tracks),
    }


@SHEETS
@ATTACKERS
def test_the_odds_of_a_flight(foe, hunter, options):
    hunt = meet(foe, hunter, **options)
    escape = chance_that(lambda after: contests(after)["flight"], hunt, FLEE)
    defeat = chance_that(lambda after: contests(after).get("fight") is False, hunt, FLEE)
    at_stake = {key: hunt.odds(FIGHT)[key] for key in ("stakes", "fatal")}
    assert hunt.odds(FLEE) == {"win": float(escape), "defeat": float(defeat), **at_stake}


@SHEETS
@ATTACKERS
def test_the_odds_the_prize_and_the_stakes_of_a_fight(foe, hunter, options):
    hunt = meet(foe, hunter, **options)
    odds = hunt.odds(FIGHT)
    assert odds["win"] == float(chance_that(lambda after: contests(after)["fight"], hunt, FIGHT))
    for after, _ in outcomes(hunt, FIGHT):
        if contests(after)["fight"]:
            assert after.hunter.points == hunter.points + odds["points"]
        else:
            held = ("points", "life", "dog", "maiden", "unicorn")
            lost = [each for each in held if getattr(after.hunter, each) < getattr(hunter, each)]
            assert odds["stakes"] == lost


@ATTACKERS
@pytest.mark.parametrize("hunter", [ranger(life=1), ranger(life=1, points=2, dog=True), ranger()])
@pytest.mark.parametrize("dog_takes_wound", [False, True])
def test_a_fight_is_fatal_when_losing_it_is_a_fall(foe, hunter, dog_takes_wound):
    hunt = meet(foe, hunter, dog_takes_wound=dog_takes_wound)
    can_fall = any(after.hunter is None for after, _ in outcomes(hunt, FIGHT))
    assert hunt.odds(FIGHT)["fatal"] == can_fall


@pytest.mark.parametrize("hunter", [knight(), ranger(points=4), amazon(unicorn=True)])
def test_the_chance_that_the_maiden_comes_along(hunter):
    hunt = meet("maiden", hunter)
    best = best_of_turn(lambda after: after.hunter.maiden, hunt, ANSWER)
    assert hunt.odds(ANSWER)["win"] == float(best)


@SHEETS
@pytest.mark.parametrize("life", [1, 4])
def test_what_answering_a_cry_risks_if_any_captor_is_fought(life, hunter, options):
    hunt = meet("maiden", replace(hunter, life=life), **options)
    ends = [
        (end, chance * then)
        for after, chance in outcomes(hunt, ANSWER)
        for end, then in (outcomes(after, FIGHT) if after.state.encounter else [(after, 1)])
    ]

    def chance_of(holds):
        return float(sum(chance for end, chance in ends if holds(end)))

    assert hunt.odds(ANSWER) == {
        "win": chance_of(lambda end: end.told("maiden_joined")),
        "defeat": chance_of(lambda end: contests(end).get("fight") is False),
        "harm": chance_of(lambda end: not end.hunter or end.hunter.life < life),
        "fatal": chance_of(lambda end: not end.hunter) > 0,
        "sent_to_city": chance_of(lambda end: end.told("sent_to_city")),
        "risks_unicorn": chance_of(lambda end: end.told("unicorn_fled")) > 0,
    }


@pytest.mark.parametrize(
    ("hunt", "action"),
    [
        (meet("maiden", knight(points=3)), PASS_BY),
        (meet("maiden", knight(points=13)), PASS_BY),
        (meet("robber", knight(points=13)), PAY),
        (hunt_on("city forest", knight(life=1, points=13)), HEAL),
    ],
)
def test_a_cost_is_what_is_then_paid(hunt, action):
    assert hunt.odds(action) == {"cost": hunt.hunter.points - play(hunt, action).hunter.points}


def test_the_points_for_an_untamed_dog():
    hunt = play(meet("wild_dog", ranger(), dice=[6]), FIGHT, dice=WIN)
    assert hunt.odds(TAKE_POINTS) == {"points": 1}


def test_the_city_holds_no_harm_and_no_tracks():
    assert hunt_on("city forest", knight(at="B1")).odds(walk("A1")) == {"harm": 0, "tracks": 0}
