"""What the table and the editor are told of a card."""

import re
from pathlib import Path

import pytest
from django.utils import translation

from duels.rules import Effect
from duels.rules.cards import PICTURES
from duels.rules.sight import PUBLIC_FACTS
from duels.words import card_text, card_words, catalogue
from games.catalogue import get_game
from tests.duels.rulebook import edition

STATIC = Path(__file__).parents[2] / "static/duels"


@pytest.mark.parametrize(
    ("language", "effect", "amount", "words"),
    [
        ("ru", Effect.HEAL, 2, "Верните себе 2 Жизни."),
        ("ru", Effect.HEAL, 12, "12 Жизней"),
        ("ru", Effect.HEAL, 50, "50 Жизней"),
        ("ru", Effect.SHOOT_ARROWS, 1, "отнимает 1 Жизнь"),
        ("ru", Effect.DRAIN, 50, "половину"),
        ("ru", Effect.DRAIN, 30, "30%"),
        ("en", Effect.REFLECT, 50, "half the damage"),
    ],
)
def test_a_cards_text(language, effect, amount, words):
    with translation.override(language):
        assert words in card_text(effect, amount).replace("\N{NO-BREAK SPACE}", " ")


def test_a_room_words_the_cards_of_its_own_edition():
    setup = {"edition": edition({"mead": (2, "heal", 5)})}
    with translation.override("ru"):
        cards = get_game("duel").setup_words(setup)["cards"]
    assert cards == {
        "mead": {
            "name": "mead",
            "text": "Верните себе 5\N{NO-BREAK SPACE}Жизней.",
            "amount": 5,
            "moment": "ready",
            "when": "Перед броском",
            "picture": "honey",
        }
    }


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
    assert [picture["id"] for picture in listed["pictures"]] == list(PICTURES)
    assert {*PICTURES, "back"} == set(drawn), "PICTURES must match static/duels/art/cards.svg"


def test_the_story_tells_every_event_in_both_languages():
    for language in ("en", "ru"):
        story = (STATIC / f"text/story-{language}.js").read_text()
        untold = set(PUBLIC_FACTS) - set(re.findall(r"^  (\w+)[:(]", story, re.M))
        assert untold == {"die"}, f"Word the event in static/duels/text/story-{language}.js"
