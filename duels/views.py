"""The duel's rules page, drawn from the built-in edition."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from duels.rules import Face, read_edition
from duels.rules.dice import score
from duels.words import card_words, words
from games.catalogue import get_game

EXAMPLES = (
    (Face.SWORD, Face.SWORD, Face.MAGIC, Face.SWORD),
    (Face.MAGIC, Face.MAGIC, Face.MAGIC, Face.MAGIC),
    (Face.SWORD, Face.ARROW, Face.ARROW, Face.SWORD),
)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    tables, names = get_game("duel").describe(), words()
    edition, cards = read_edition(tables["edition"]), card_words(tables["edition"])

    def faces(die: tuple[str, ...]) -> list[tuple[str, str]]:
        return [(face, names["faces"][face]) for face in die]

    context = {
        "examples": [(faces(roll), score(roll)) for roll in EXAMPLES],
        "damage": edition.damage,
        "common_die": faces(edition.common_die),
        "heroes": [
            hero | names["nouns"][hero["id"]] | {"die": faces(hero["die"])}
            for hero in tables["characters"]
        ],
        "cards": [card | cards[card["id"]] for card in tables["edition"]["deck"]],
    }
    return render(request, "duels/rules.html", context)
