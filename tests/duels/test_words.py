"""A card's number is worded as its language wants it."""

import pytest
from django.utils import translation

from duels.rules import Effect
from duels.words import card_text
from games.catalogue import get_game
from tests.duels.rulebook import edition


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
