"""The heroes' names and the cards' texts, for the rules page and the browser."""

from functools import cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from duels.editions.file import MAX_BYTES
from duels.rules import Effect, When, reader
from duels.rules.cards import EFFECTS, HALF, LARGEST_NUMBER, LEFT_OUT_PICTURE, PICTURES, is_left_out
from games.base.nouns import Noun
from games.rules.ruleset import Json

HEROES = {
    "elien": Noun("Elien", "m", "Элиен, Элиена, Элиену, Элиена, Элиеном"),
    "gaet": Noun("Gaet", "f", "Гаэт, Гаэт, Гаэт, Гаэт, Гаэт"),
    "shet": Noun(
        "Shet oks Lagin",
        "m",
        "Шэт окс Лагин, Шэта окс Лагина, Шэту окс Лагину, Шэта окс Лагина, Шэтом окс Лагином",
    ),
    "urain": Noun("Urain", "m", "Урайн, Урайна, Урайну, Урайна, Урайном"),
    "askutakhe": Noun("Askutakhe", "m", "Аскутахэ, Аскутахэ, Аскутахэ, Аскутахэ, Аскутахэ"),
    "gerfegest": Noun(
        "Gerfegest", "m", "Герфегест, Герфегеста, Герфегесту, Герфегеста, Герфегестом"
    ),
    "levorgo": Noun("Levorgo", "m", "Леворго, Леворго, Леворго, Леворго, Леворго"),
    "oira": Noun("Oira", "f", "Ойра, Ойры, Ойре, Ойру, Ойрой"),
    "tara": Noun("Tara", "f", "Тара, Тары, Таре, Тару, Тарой"),
}


def card_text(effect: Effect, amount: int = 0) -> str:
    """What a card does."""
    terms = EFFECTS[effect]
    text = (amount == HALF and terms.text_at_half) or terms.text
    return _(text).format(amount=amount, **_counted(amount))


def card_words(edition: Json) -> Json:
    """The face of each of an edition's cards, by its id."""
    return {card["id"]: _face(card) for card in edition["deck"]}


def catalogue() -> Json:
    """All that a card can be made of, for the editor."""
    return _catalogue_in(get_language())


@cache
def _catalogue_in(_language: str) -> Json:
    """It words a thousand amounts."""
    return {
        "effects": list(map(_in_the_editor, EFFECTS)),
        "left_out": {"title": _("Something else"), **_left_out()},
        "pictures": [{"id": id, "name": _(name)} for id, name in PICTURES.items()],
        "limits": {
            "edition_name": reader.LONGEST_EDITION_NAME,
            "name": reader.LONGEST_NAME,
            "text": reader.LONGEST_TEXT,
            "damage_rows": reader.MOST_ROWS,
            "number": LARGEST_NUMBER,
            "kinds": reader.MOST_KINDS,
            "fewest_cards": reader.FEWEST_CARDS,
            "cards": reader.MOST_CARDS,
            "bytes": MAX_BYTES,
        },
    }


def words() -> Json:
    language, who = get_language(), _who()
    faces = {"sword": _("Sword"), "magic": _("Magic"), "arrow": _("Arrow"), "card": _("Card")}
    return {
        "nouns": {
            hero: noun.told_in(language) | {"who": who[hero]} for hero, noun in HEROES.items()
        },
        "faces": faces,
    }


def _in_the_editor(effect: Effect) -> Json:
    terms, amount = EFFECTS[effect], EFFECTS[effect].amount
    return {
        "id": effect,
        "title": _(terms.title),
        **_wording(effect, amount.usual if amount else 0),
        "texts": [card_text(effect, n) for n in (range(1, amount.most + 1) if amount else [0])],
        "amount": amount
        and {"least": 1, "most": amount.most, "usual": amount.usual, "label": _(amount.label)},
    }


def _wording(effect: Effect, amount: int) -> Json:
    terms = EFFECTS[effect]
    when = {"moment": terms.moment, "when": _moments()[terms.moment]}
    return {"text": card_text(effect, amount), "picture": terms.picture, **when}


def _face(card: Json) -> Json:
    face = {"name": _in_either(card["name"]), "amount": card.get("amount")}
    if is_left_out(card):
        face |= {**_left_out(), "left_out": True}
    else:
        face |= _wording(card["effect"], card.get("amount", 0))
    if "picture" in card:
        face["picture"] = card["picture"]
    if card.get("text"):
        face["printed"] = _in_either(card["text"])
    return face


def _in_either(wording: dict[str, str]) -> str:
    return wording.get(get_language() or "en") or next(iter(wording.values()))


def _left_out() -> Json:
    return {
        "text": _("Korchma lacks this effect, so the card is left out of the deck."),
        "moment": "none",
        "when": _("Not in the deck"),
        "picture": LEFT_OUT_PICTURE,
    }


def _counted(amount: int) -> dict[str, str]:
    """Each noun has its forms after 1, 2 and 5, in the accusative."""
    if get_language() == "ru":
        nouns = {"life": ("Жизнь", "Жизни", "Жизней"), "cards": ("карту", "карты", "карт")}
    else:
        nouns = {"life": ("Life", "Life", "Life"), "cards": ("card", "cards", "cards")}
    last = 0 if 10 < amount % 100 < 20 else amount % 10
    form = 0 if last == 1 else 1 if last in (2, 3, 4) else 2
    return {noun: f"{amount}\N{NO-BREAK SPACE}{forms[form]}" for noun, forms in nouns.items()}


def _who() -> dict[str, str]:
    return {
        "elien": _("A Starborn warrior-mage"),
        "gaet": _("Frail, and deadly with a sword"),
        "shet": _("A Starborn commander"),
        "urain": _("The dark Starborn"),
        "askutakhe": _("A flying being of Urain's host"),
        "gerfegest": _("Last of a house of assassins"),
        "levorgo": _("A mage, keeper of the Diorkh"),
        "oira": _("Tara's twin"),
        "tara": _("Oira's twin"),
    }


def _moments() -> dict[When, str]:
    return {
        When.READY: _("Before a roll"),
        When.MISS: _("After your miss"),
        When.STRIKE: _("With your strike"),
        When.DEFENCE: _("Against a strike"),
        When.ANSWER: _("Against a card"),
    }
