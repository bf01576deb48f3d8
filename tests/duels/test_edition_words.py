"""What the table, the editor and the summary are told of a player's own cards."""

import re
from pathlib import Path
from types import SimpleNamespace

from django.utils import translation

from duels.rules import Effect
from duels.rules.cards import PICTURES
from duels.rules.sight import PUBLIC_FACTS
from duels.services.summary import summarise_duel
from duels.words import card_words, catalogue
from tests.duels.more_cards import PLAIN, moves
from tests.duels.rulebook import card, duel_of, elien

STATIC = Path(__file__).parents[2] / "static/duels"


def test_a_card_says_what_it_really_does_beside_its_owners_text():
    own = {"id": "a", "copies": 2, "name": {"ru": "Свиток"}, "text": {"ru": "Победа!"}}
    deck = [
        own | {"effect": "draw_cards", "amount": 2, "picture": "eye"},
        own | {"id": "b", "effect": None},
    ]
    with translation.override("en"):
        drawing, lacking = card_words({"deck": deck}).values()
    assert (drawing["name"], drawing["printed"], drawing["picture"]) == ("Свиток", "Победа!", "eye")
    assert drawing["text"] == "Draw 2\N{NO-BREAK SPACE}cards. Once a turn."
    assert (lacking["left_out"], lacking["printed"]) == (True, "Победа!")
    assert "left out of the deck" in lacking["text"]


def test_the_catalogue_has_every_effect_and_every_picture_is_drawn():
    listed = catalogue()
    assert sorted(effect["id"] for effect in listed["effects"]) == sorted(Effect)
    for effect in listed["effects"]:
        assert len(set(effect["texts"])) == (effect["amount"]["most"] if effect["amount"] else 1)
    drawn = re.findall(r'<symbol id="(\w+)"', (STATIC / "art/cards.svg").read_text())
    assert [picture["id"] for picture in listed["pictures"]] == list(PICTURES.values())
    assert {*PICTURES.values(), "back"} == set(drawn)


def test_the_story_tells_every_event_in_both_languages():
    for language in ("en", "ru"):
        story = (STATIC / f"text/story-{language}.js").read_text()
        assert set(PUBLIC_FACTS) - set(re.findall(r"^  (\w+)[:(]", story, re.M)) == {"die"}


def test_a_card_that_deals_damage_is_a_turning_point():
    duel, events = moves(PLAIN, duel_of(elien("bolt")), card("bolt"))
    move = SimpleNamespace(seq=1, events=events, state=PLAIN.dump(duel))
    [point] = summarise_duel([move], PLAIN.edition)["turning_points"]
    assert (point["event"]["card"], point["event"]["amount"]) == ("bolt", -3)
