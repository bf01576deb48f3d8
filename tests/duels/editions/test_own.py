"""What a player saves: its tidying, its limits, its defects' places and its trial by bots."""

import json

import pytest

from duels.editions import default_edition, read_edition_file
from duels.editions.own import chance_to_score, read_draft, read_own_edition
from duels.editions.trial import add_trials, try_edition, unplayed
from duels.rules import LIFE, EditionError, read_edition
from tests.duels.rulebook import CARDS, edition, sides

BOLT = {
    "id": "bolt",
    "copies": 2,
    "effect": "deal_damage",
    "amount": 2,
    "name": {"ru": "Молния йети"},
    "text": {"ru": "Гром!\nСоперник теряет две Жизни."},
    "picture": "torn_card",
}


def with_cards(*cards, **changes):
    return edition(deck=list(cards), **changes)


def written(data):
    return json.dumps(data, ensure_ascii=False, indent=1)


def read(data):
    return read_own_edition(written(data).encode())


def defects_of(data):
    with pytest.raises(EditionError) as refusal:
        read(data)
    return [(defect.kind, *defect.path) for defect in refusal.value.found]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    text = written(with_cards(BOLT)).replace("\n", line_end)
    assert read_own_edition(text.encode(encoding)) == with_cards(BOLT)


@pytest.mark.parametrize(("name", "code_page"), [("Café", "cp1252"), ("Мёд", "cp1251")])
def test_a_code_page_is_not_guessed(name, code_page):
    text = written(with_cards({**BOLT, "name": {"en": name}, "text": {}}))
    with pytest.raises(EditionError, match="saved as UTF-8"):
        read_own_edition(text.encode(code_page))


def test_a_card_as_people_type_it_reads_like_a_clean_one():
    typed = {
        "ID": "Bolt ",
        "Copies": "2",
        "EFFECT": "Deal damage",
        " amount": 2.0,
        "Name": " Молния  и\N{COMBINING BREVE}ети",
        "Text": {"EN": "", "RU": "Гром! \r\nСоперник теряет две Жизни.\r\n"},
        "Picture": "TORN-CARD",
    }
    shouted = json.loads(written(with_cards()).upper()) | {"DECK": [typed]}
    assert read(shouted) == read_edition_file(written(shouted).encode()) == with_cards(BOLT)
    assert defects_of(with_cards(BOLT | {"Copies": 3})) == [("repeated_key",)]


def test_missing_ids_are_made_up_and_unknown_keys_are_dropped():
    data = with_cards(BOLT | {"id": ""}, BOLT | {"id": "card-1"}, owner="Ann")
    del data["id"]
    saved = read_own_edition(written(data).encode(), "x7")
    assert saved == with_cards(BOLT | {"id": "card-2"}, BOLT | {"id": "card-1"}, id="x7")
    assert read_draft(b'{"Deck": [5, {"Copies": "many"}]}')["deck"][1]["copies"] == "many"


@pytest.mark.parametrize("effect", [None, "Swap heroes"])
def test_a_card_whose_effect_we_lack_is_kept_and_left_out_of_the_deck(effect):
    odd = BOLT | {"id": "odd", "effect": effect, "copies": 100}
    saved = read(with_cards(odd, BOLT))
    assert (saved["deck"][0], read_edition(saved).deck()) == (odd, ["bolt", "bolt"])
    assert defects_of(with_cards(odd)) == [("few_cards", "deck")]


def test_every_defect_is_listed_with_the_path_of_its_field():
    data = with_cards(
        BOLT | {"name": {"en": " "}, "picture": "../x", "text": {"en": "x" * 241, "ru": "\0"}},
        BOLT | {"name": {"ru": "я" * 41}, "effect": "draw_cards", "amount": 4},
        {"id": "slip", "name": {"en": "\u202eevil"}, "effect": "hael"},
        {"id": "c", "name": "C", "effect": "heal", "copies": 1},
        name="x" * 61,
        damage=[1, 3, 0, 9, *[8] * 17],
        common_die=sides(6, 0, 0, 0),
    )
    data["hero_dice"]["tara"] = {"sword": 7}
    assert defects_of(data) == [
        ("many_rows", "damage"),
        ("bad_number", "damage", 2),
        ("damage_falls", "damage", 4),
        ("never_misses", "common_die"),
        ("bad_number", "hero_dice", "tara", "sword"),
        ("no_name", "deck", 0, "name"),
        ("too_long", "deck", 0, "text", "en"),
        ("bad_text", "deck", 0, "text", "ru"),
        ("bad_picture", "deck", 0, "picture"),
        ("listed_twice", "deck", 1, "id"),
        ("too_long", "deck", 1, "name", "ru"),
        ("bad_number", "deck", 1, "amount"),
        ("missing", "deck", 2, "copies"),
        ("bad_text", "deck", 2, "name", "en"),
        ("bad_effect", "deck", 2, "effect"),
        ("no_amount", "deck", 3, "amount"),
        ("too_long", "name"),
    ]


@pytest.mark.parametrize("strange", [None, True, -1, 1.5, "", "?", [], [[]], {}, {"en": []}])
def test_a_strange_value_in_any_field_is_a_defect_or_nothing(strange):
    small = with_cards(BOLT, common_die=sides(6, 0, 0, 0))
    for key in BOLT:
        assert defects_of(small | {"deck": [BOLT | {key: strange}]})
    for key in ("id", "name", "damage", "hero_dice", "deck"):
        assert defects_of(small | {key: strange})


@pytest.mark.parametrize("effect", ["heal", "shield"])
def test_an_edition_whose_cards_undo_every_strike_is_refused_but_still_replays(effect):
    data = edition({"cure": (30, effect, 30)}, damage=[1, 3], common_die=sides(2, 1, 1, 2))
    assert defects_of(data) == [("never_ends", "deck")]
    assert read_edition_file(written(data).encode()) == data


@pytest.mark.parametrize(
    "data",
    [
        default_edition(),
        edition({"cure": (30, "heal", 30)}, damage=[1, 3, 40]),
        edition({"sign": (2, "gain_success", 1)}, damage=[1, 3], common_die=sides(2, 2, 1, 1)),
        edition({"scrolls": (2, "draw_cards", 3), "glass": (2, "extra_turn", None)}),
    ],
    ids=["built in", "a blow that no healing outlasts", "slow", "cards that could loop"],
)
def test_an_edition_whose_duels_end_is_accepted(data):
    assert read(data) == data


def test_an_installed_file_may_pass_a_players_limits():
    data = edition({f"c{n}": (1, "block", 1) for n in range(61)}, damage=[1, *range(3, 40)])
    data["deck"][0]["name"]["en"] = "x" * 500
    assert read_edition_file(written(data).encode()) == data
    assert [kind for kind, *_ in defects_of(data)] == ["many_rows", "many_kinds", "too_long"]


def test_a_dies_chance_to_score_is_that_of_the_rules():
    assert chance_to_score(sides(3, 1, 1, 1), {"sword": 3, "magic": 2, "arrow": 1}) == 468 / 1296


def test_the_batches_of_a_trial_add_up_and_name_the_unplayed_cards():
    no_arrows = dict.fromkeys(LIFE, sides(4, 1, 0, 1))
    cards = {name: CARDS[name] for name in ("diorkh", "arrows_of_alash")}
    data = edition(cards, common_die=sides(4, 1, 0, 1), hero_dice=no_arrows)
    whole = try_edition(data, 0, 9, seconds=60)
    assert add_trials(try_edition(data, 0, 1, 60), try_edition(data, 1, 8, 60)) == whole
    assert sum(hero["wins"] for hero in whole["heroes"].values()) == whole["duels"] == 9
    assert whole["heroes"]["elien"]["duels"] == 8
    assert 1 < whole["longest"] < whole["turns"]
    assert unplayed(whole) == ["arrows_of_alash"]


def test_a_trial_gives_up_an_endless_duel_and_keeps_to_its_time():
    data = edition({"cure": (30, "heal", 30)}, damage=[1, 3], common_die=sides(2, 1, 1, 2))
    trial = try_edition(data, 0, 1000, seconds=0)
    assert (trial["duels"], trial["unfinished"], trial["turns"]) == (1, 1, 0)
