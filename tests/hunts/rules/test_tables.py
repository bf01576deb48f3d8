"""The terrain tables, cell by cell, and what each cell does."""

import pytest

from tests.hunts.rulebook import (
    ENTER,
    PASS_BY,
    WIN,
    explore,
    hunt_on,
    knight,
    meet,
    play,
    ranger,
    walk,
)

PRINTED = """
    field      nothing    wild_dog   deer     wolf          snake         robber
    meadow     nothing    deer       deer     wolf          wild_dog      snake
    brush      nothing    thorns     boar     tiger         maiden        tracks
    forest     boar       bear       leopard  lion          maiden        tracks
    thicket    tiger      boar       bear     lion          black_hunter  tracks
    wasteland  robber     leucrotta  griffin  dragon        sorcerer      tracks
    mountains  leopard    maiden     tiger    griffin       bear          tracks
    swamp      bog        drowning   lizard   sorcerer      boar          tracks
    river      nothing    whirlpool  lizard   snake         deer          leucrotta
    cave       leucrotta  griffin    dragon   maiden        tracks        tracks
    hut        empty      sorcerer   robber   black_hunter  maiden        medicine
    spring     vigour     might      swiftness poison       weakness      slowness
"""
CELLS = [
    (terrain, die, what)
    for terrain, *row in map(str.split, PRINTED.strip().splitlines())
    for die, what in enumerate(row, 1)
]

ATTACK, ONWARD = {"fight", "flee"}, {"walk"}
#: The dice after the table's own, what changes for a Ranger with 1 Life lost, and what is offered.
SEQUELS = {
    **dict.fromkeys(["nothing", "empty", "thorns", "bog"], ((), {}, ONWARD)),
    **dict.fromkeys(["deer", "lizard"], (WIN, {}, {"fight", "let_go"})),
    **dict.fromkeys(
        ["wolf", "wild_dog", "boar", "leopard", "bear", "tiger", "griffin"], ([6], {}, ATTACK)
    ),
    **dict.fromkeys(["lion", "leucrotta", "dragon", "robber", "black_hunter"], ((), {}, ATTACK)),
    **dict.fromkeys(["drowning", "whirlpool", "poison"], ((), {"life": 2}, ONWARD)),
    **dict.fromkeys(["medicine", "vigour"], ((), {"life": 4}, ONWARD)),
    "might": ((), {"strength": 4}, ONWARD),
    "swiftness": ((), {"agility": 5}, ONWARD),
    "weakness": ((), {"strength": 2}, ONWARD),
    "slowness": ((), {"agility": 3}, ONWARD),
    "snake": ([2], {"life": 2}, ONWARD),
    "sorcerer": ([1], {"strength": 4}, ONWARD),
    "maiden": ((), {}, {"answer", "pass_by"}),
    "tracks": ([1, 1], {}, ONWARD),
}


@pytest.mark.parametrize(("terrain", "die", "what"), CELLS)
def test_every_cell(terrain, die, what):
    dice, changes, offers = SEQUELS[what]
    hunt = explore(terrain, ranger(life=3), dice=[die, *dice])
    assert [(met["terrain"], met["what"]) for met in hunt.told("met")] == [(terrain, what)]
    assert hunt.hunter == ranger(**{"at": "B1", "life": 3} | changes)
    assert hunt.offers == offers
    assert bool(hunt.told("turn_missed")) == (what in ("thorns", "bog"))


@pytest.mark.parametrize(
    ("terrain", "die", "before", "after"),
    [("hut", 6, 1, 4), ("hut", 6, 4, 4), ("spring", 1, 1, 3), ("spring", 1, 4, 4)],
)
def test_life_is_restored_but_never_above_4(terrain, die, before, after):
    assert explore(terrain, knight(life=before), dice=[die]).hunter.life == after


def test_strength_and_agility_have_no_ceiling():
    assert explore("spring", knight(strength=30), dice=[2]).hunter.strength == 31
    assert explore("spring", knight(agility=30), dice=[3]).hunter.agility == 31


@pytest.mark.parametrize("terrain", ["hut", "cave"])
def test_no_die_is_rolled_on_a_threshold_until_the_hunter_chooses(terrain):
    hunt = play(hunt_on(f"city {terrain}", knight(), ranger()), walk("B1"))
    assert (hunt.to_act, hunt.actions) == (0, [ENTER, PASS_BY])


@pytest.mark.parametrize("terrain", ["hut", "cave"])
@pytest.mark.parametrize(("points", "left"), [(12, 7), (5, 0), (3, 0), (0, 0)])
def test_passing_by_costs_5_points_and_only_this_turn(terrain, points, left):
    hunt = hunt_on(f"city {terrain}\nfield", knight(points=points), ranger())
    hunt = play(play(hunt, walk("B1")), PASS_BY)
    assert (hunt.hunter, hunt.to_act) == (knight(at="B1", points=left), 1)
    hunt = play(hunt, walk("A2"), dice=[1])
    assert (hunt.to_act, hunt.offers) == (0, {"walk"})


@pytest.mark.parametrize(("die", "life"), [(1, 4), (2, 3), (3, 4), (4, 3), (5, 4), (6, 3)])
def test_a_snake_bites_on_an_even_die(die, life):
    assert meet("snake", knight(), dice=[die]).hunter == knight(at="B1", life=life)


@pytest.mark.parametrize(
    ("die", "after"),
    [
        (1, knight(at="B1", life=2, strength=6)),
        (2, knight(at="B1", life=2, agility=3)),
        (3, knight(at="B1", life=4)),
        (4, knight(at="B1", life=2, strength=4)),
        (5, knight(at="B1", life=1)),
        (6, knight(at="A1", life=2)),
    ],
)
def test_the_sorcerer_casts_one_spell_with_no_fight_and_no_flight(die, after):
    hunt = meet("sorcerer", knight(life=2), ranger(), dice=[die])
    assert (hunt.hunter, hunt.to_act) == (after, 1)


def test_the_sorcerer_gives_2_life_and_no_more():
    assert meet("sorcerer", knight(life=1), dice=[3]).hunter.life == 3
    assert meet("sorcerer", knight(life=3), dice=[3]).hunter.life == 4


def test_the_sorcerer_takes_the_maiden_rather_than_life():
    assert meet("sorcerer", knight(maiden=True), dice=[5]).hunter == knight(at="B1")


@pytest.mark.parametrize("dog_takes_wound", [False, True])
@pytest.mark.parametrize(
    ("terrain", "dice"),
    [("field", [5, 2]), ("swamp", [2]), ("river", [2]), ("spring", [4]), ("swamp", [4, 5])],
    ids=["snake", "swamp", "whirlpool", "poison", "sorcery"],
)
def test_an_accident_spares_the_dog_and_the_unicorn(terrain, dice, dog_takes_wound):
    hunter = ranger(dog=True, unicorn=True)
    hunt = explore(terrain, hunter, dice=dice, dog_takes_wound=dog_takes_wound)
    assert hunt.hunter == ranger(at="B1", life=3, dog=True, unicorn=True)
