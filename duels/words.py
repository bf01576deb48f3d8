"""The heroes' names and the cards' texts, for the rules page and the browser."""

from functools import cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from duels.editions import default_edition
from duels.rules import Effect, Moment
from duels.rules.cards import EFFECTS
from games.nouns import Noun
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
HALF = 50


def card_text(effect: Effect, amount: int = 0) -> str:
    """What a card says."""
    text = (amount == HALF and _halves().get(effect)) or _effects()[effect]
    one, few, many = _lives()
    last = 0 if 10 < amount % 100 < 20 else amount % 10
    lives = one if last == 1 else few if last in (2, 3, 4) else many
    return text.format(amount=amount, life=f"{amount}\N{NO-BREAK SPACE}{lives}")


def card_words(edition: Json) -> Json:
    """The face of each of an edition's cards, by its id."""
    language, moments = get_language(), _moments()
    return {
        card["id"]: {
            "name": card["name"][language],
            "text": card_text(card["effect"], card.get("amount", 0)),
            "amount": card.get("amount"),
            "moment": (moment := EFFECTS[card["effect"]][0]),
            "when": moments[moment],
            "picture": _pictures()[card["effect"]],
        }
        for card in edition["deck"]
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


@cache
def _pictures() -> dict[str, str]:
    """Any edition's card has the picture of the built-in card with the same effect."""
    return {card["effect"]: card["id"] for card in default_edition()["deck"]}


def _lives() -> tuple[str, str, str]:
    """After 1, 2 and 5, in the accusative."""
    return ("Жизнь", "Жизни", "Жизней") if get_language() == "ru" else ("Life", "Life", "Life")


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


def _moments() -> dict[Moment, str]:
    return {
        Moment.READY: _("Before a roll"),
        Moment.MISS: _("After your miss"),
        Moment.STRIKE: _("With your strike"),
        Moment.DEFENCE: _("Against a strike"),
    }


def _effects() -> dict[Effect, str]:
    """`{amount}` is the card's own number, from the edition, and `{life}` is that much Life."""
    return {
        Effect.HEAL: _("Regain {life}."),
        Effect.SHIELD: _("The next strike on you deals {amount} less."),
        Effect.STEAL: _("Take a random card from your opponent."),
        Effect.GAIN_SUCCESS: _("If you hold a Success, gain {amount} more."),
        Effect.REROLL_ONE: _("Roll one die of your choice again."),
        Effect.REROLL_ALL: _("Roll all four dice again."),
        Effect.MAGIC_TO_SWORDS: _("Turn every magic face to a sword."),
        Effect.SHOOT_ARROWS: _("Your opponent loses {life} for each arrow showing."),
        Effect.STRIKE_AFTER_ALL: _("Strike with your Successes after all."),
        Effect.ADD_DAMAGE: _("The strike deals {amount} more."),
        Effect.DOUBLE_DAMAGE: _("Double the damage, adding at most {amount}."),
        # xgettext:no-python-format
        Effect.DRAIN: _("Heal by {amount}% of the damage that lands."),
        Effect.BLOCK: _("The strike deals {amount} less."),
        # xgettext:no-python-format
        Effect.REFLECT: _("If you survive, the attacker takes {amount}% of the damage too."),
    }


def _halves() -> dict[Effect, str]:
    """What these say instead when their share is a half."""
    return {
        Effect.DRAIN: _("Heal by half the damage that lands."),
        Effect.REFLECT: _("If you survive, the attacker takes half the damage too."),
    }
