"""The heroes' names and the cards' texts, for the rules page and the browser."""

from collections.abc import Iterable

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from duels.editions.file import MAX_BYTES
from duels.rules import Effect, When, reader
from duels.rules.cards import EFFECTS, PICTURES, is_left_out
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
HALF = 50
#: The amount that a new card starts with.
_USUAL_AMOUNTS = {
    Effect.GAIN_SUCCESS: 1,
    Effect.SHOOT_ARROWS: 1,
    Effect.FORCE_DISCARD: 1,
    Effect.DOUBLE_DAMAGE: 6,
    Effect.DRAIN: HALF,
    Effect.REFLECT: HALF,
}


def card_text(effect: Effect, amount: int = 0) -> str:
    """What a card does."""
    return _card_texts(effect, [amount])[0]


def card_words(edition: Json) -> Json:
    """The face of each of an edition's cards, by its id."""
    return {card["id"]: _face(card) for card in edition["deck"]}


def catalogue() -> Json:
    """All that a card can be made of, for the editor."""
    moments = _moments()
    effects = []
    for effect, (title, counts) in _titles().items():
        most, usual = reader.largest_amount(effect), _USUAL_AMOUNTS.get(effect, 2)
        effects.append(
            {
                "id": effect,
                "title": title,
                "text": card_text(effect, usual),
                "texts": _card_texts(effect, range(1, most + 1) if counts else [0]),
                "moment": (moment := EFFECTS[effect][0]),
                "when": moments[moment],
                "picture": PICTURES[effect],
                "amount": counts and {"least": 1, "most": most, "usual": usual, "label": counts},
            }
        )
    return {
        "effects": effects,
        "left_out": {"title": _("Something else"), **_left_out()},
        "pictures": [{"id": id, "name": name} for id, name in _picture_names().items()],
        "limits": {
            "edition_name": reader.LONGEST_EDITION_NAME,
            "name": reader.LONGEST_NAME,
            "text": reader.LONGEST_TEXT,
            "damage_rows": reader.MOST_ROWS,
            "number": reader.LARGEST_NUMBER,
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


def _face(card: Json) -> Json:
    face = {"name": _in_either(card["name"]), "amount": card.get("amount")}
    if is_left_out(card):
        face |= {**_left_out(), "left_out": True}
    else:
        effect = card["effect"]
        moment = EFFECTS[effect][0]
        face |= {"text": card_text(effect, card.get("amount", 0)), "picture": PICTURES[effect]}
        face |= {"moment": moment, "when": _moments()[moment]}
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
        "picture": PICTURES[None],
    }


def _card_texts(effect: Effect, amounts: Iterable[int]) -> list[str]:
    text, half = _effects()[effect], _halves().get(effect)
    return [
        (half if half and amount == HALF else text).format(amount=amount, **_counted(amount))
        for amount in amounts
    ]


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


def _effects() -> dict[Effect, str]:
    """`{amount}` is the card's own number, and `{life}` and `{cards}` count by it."""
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
        Effect.DEAL_DAMAGE: _("Your opponent loses {life}."),
        Effect.DRAW_CARDS: _("Draw {cards}. Once a turn."),
        Effect.FORCE_DISCARD: _("Your opponent discards {cards} at random."),
        Effect.SEE_HAND: _("Look at your opponent's hand."),
        Effect.SKIP_TURN: _("Your opponent misses a turn, but never two in a row."),
        Effect.EXTRA_TURN: _("Take an extra turn, but never two in a row."),
        Effect.TURN_DIE: _("Turn one die to any face."),
        Effect.KEEP_SUCCESSES: _("Keep your Successes, and roll on or strike."),
        Effect.CANCEL: _("Cancel the card that your opponent has just played."),
    }


def _halves() -> dict[Effect, str]:
    """What these say instead when their share is a half."""
    return {
        Effect.DRAIN: _("Heal by half the damage that lands."),
        Effect.REFLECT: _("If you survive, the attacker takes half the damage too."),
    }


def _titles() -> dict[Effect, tuple[str, str | None]]:
    """Each effect in a list to choose from, and what its amount counts."""
    return {
        Effect.DEAL_DAMAGE: (_("Deal damage"), _("Damage")),
        Effect.HEAL: (_("Regain Life"), _("Life")),
        Effect.SHIELD: (_("Raise a guard"), _("Damage stopped")),
        Effect.DRAW_CARDS: (_("Draw cards"), _("Cards")),
        Effect.STEAL: (_("Steal a card"), None),
        Effect.FORCE_DISCARD: (_("Make them discard"), _("Cards")),
        Effect.SEE_HAND: (_("Look at their hand"), None),
        Effect.SKIP_TURN: (_("They miss a turn"), None),
        Effect.EXTRA_TURN: (_("Take an extra turn"), None),
        Effect.GAIN_SUCCESS: (_("Gain Successes"), _("Successes")),
        Effect.REROLL_ONE: (_("Roll one die again"), None),
        Effect.REROLL_ALL: (_("Roll all dice again"), None),
        Effect.TURN_DIE: (_("Turn a die to any face"), None),
        Effect.MAGIC_TO_SWORDS: (_("Turn magic to swords"), None),
        Effect.SHOOT_ARROWS: (_("Shoot the arrows"), _("Damage for each arrow")),
        Effect.KEEP_SUCCESSES: (_("Keep Successes after a miss"), None),
        Effect.STRIKE_AFTER_ALL: (_("Strike after a miss"), None),
        Effect.ADD_DAMAGE: (_("Strengthen a strike"), _("Damage added")),
        Effect.DOUBLE_DAMAGE: (_("Double a strike"), _("Most damage added")),
        Effect.DRAIN: (_("Heal by a strike"), _("Percent of the damage")),
        Effect.BLOCK: (_("Soften a strike"), _("Damage stopped")),
        Effect.REFLECT: (_("Return a strike"), _("Percent of the damage")),
        Effect.CANCEL: (_("Cancel a card"), None),
    }


def _picture_names() -> dict[str, str]:
    return {
        "honey": _("Jug of honey"),
        "air_bell": _("Bell"),
        "bat": _("Bat"),
        "sign": _("Fiery sign"),
        "diorkh": _("Crystal"),
        "second_birth": _("Firebird"),
        "singing_weapon": _("Singing blade"),
        "arrows_of_alash": _("Three arrows"),
        "everonoths": _("Sea king"),
        "sword_of_ellat": _("Great sword"),
        "kutakh": _("Bird warrior"),
        "cup_of_hoomer": _("Cup"),
        "sands": _("Sands"),
        "icy_waters": _("Icy waters"),
        "lightning": _("Lightning"),
        "scrolls": _("Scrolls"),
        "whirlwind": _("Whirlwind"),
        "eye": _("Eye"),
        "fetters": _("Fetters"),
        "hourglass": _("Hourglass"),
        "turned_die": _("Turning die"),
        "casket": _("Casket"),
        "torn_card": _("Torn card"),
        "quill": _("Quill"),
    }
