"""A player's own edition, which is held to every limit and must let a duel end."""

from itertools import count

from duels.editions.file import check, parse
from duels.editions.trial import ENDLESS_TURNS, duels_end
from duels.rules import EditionError
from duels.rules.defects import EditionDefect
from duels.rules.dice import roll_odds
from duels.rules.reader import quoted, read_die
from games.rules.ruleset import Json


def read_own_edition(data: bytes, id: str | None = None) -> Json:
    """`id` replaces the file's. Raises EditionError."""
    edition, defects = _draft(data)
    edition["id"] = id or edition["id"]
    check(edition, defects, players_own=True)
    if not duels_end(edition):
        endless = EditionDefect("never_ends", "deck", ("deck",), values={"turns": ENDLESS_TURNS})
        raise EditionError([endless])
    return edition


def read_draft(data: bytes) -> Json:
    """Tidied and given its ids, but not checked. Raises EditionError if it is no JSON object."""
    return _draft(data)[0]


def _draft(data: bytes) -> tuple[Json, list[EditionDefect]]:
    parsed, defects = parse(data)
    if not isinstance(parsed, dict):
        raise EditionError(
            [EditionDefect("not_an_object", "edition", values={"value": quoted(parsed)})]
        )
    deck = parsed.get("deck")
    cards = [card for card in deck if isinstance(card, dict)] if isinstance(deck, list) else []
    taken = {card["id"] for card in cards if isinstance(card.get("id"), str)}
    free = (id for number in count(1) if (id := f"card-{number}") not in taken)
    for card in cards:
        if card.get("id") in (None, ""):
            card["id"] = next(free)
    return {"id": "mine"} | parsed, defects


def chance_to_score(common_die: Json, hero_die: Json) -> float:
    """Each die is as in a file, with six sides."""
    common = read_die(common_die)
    return roll_odds((common, common, common, read_die(hero_die))).score
