"""The rules of The Sign of Destruction, a push-your-luck dice duel for two."""

from duels.rules.cards import Card, Effect, When
from duels.rules.defects import EditionError
from duels.rules.dice import Face
from duels.rules.edition import Edition
from duels.rules.heroes import LIFE
from duels.rules.reader import read_edition
from duels.rules.ruleset import DuelRules
from duels.rules.state import HAND_LIMIT, Duel, Duelist, Phase

__all__ = [
    "HAND_LIMIT",
    "LIFE",
    "Card",
    "Duel",
    "DuelRules",
    "Duelist",
    "Edition",
    "EditionError",
    "Effect",
    "Face",
    "Phase",
    "When",
    "read_edition",
]
