"""Reads an edition from its JSON, and lists every defect in it at once."""

import json
import re
from collections.abc import Collection
from itertools import pairwise
from typing import Any

from duels.rules.cards import EFFECTS, Card, Effect
from duels.rules.defects import Defect
from duels.rules.defects import EditionError as EditionError
from duels.rules.dice import SIDES, Die, Face
from duels.rules.edition import PRINTED_DAMAGE, Edition
from duels.rules.heroes import LIFE
from games.rules.ruleset import Json

ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
LANGUAGES = ("en", "ru")
LARGEST_NUMBER = 100
#: One for each duelist at the start.
FEWEST_CARDS = 2
#: An edition can come in an uploaded Record, and each move keeps the whole deck.
MOST_CARDS = 200
#: Checking stops at this many.
MOST_DEFECTS = 100
_LONGEST_QUOTE = 40
_NOT_TEXT = re.compile(r"[\0\ud800-\udfff]")


def read_edition(data: Any) -> Edition:
    """Raises EditionError."""
    defects = _Defects()
    defects.check_edition(data)
    if defects.found:
        raise EditionError(defects.found)
    return Edition(
        id=data["id"],
        damage=tuple(data["damage"]),
        common_die=_die(data["common_die"]),
        hero_dice={hero: _die(data["hero_dice"][hero]) for hero in LIFE},
        cards={card["id"]: _card(card) for card in data["deck"]},
    )


def quoted(value: Any) -> str:
    """Short and printable, however large or strange the value."""
    if isinstance(value, list | dict) and value:
        return "[…]" if isinstance(value, list) else "{…}"
    if isinstance(value, str) and len(value) > _LONGEST_QUOTE:
        value = value[:_LONGEST_QUOTE] + "…"
    text = json.dumps(value, ensure_ascii=False)[: 7 * _LONGEST_QUOTE]
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)


def _die(sides: Json) -> Die:
    return tuple(face for face in Face for _ in range(sides.get(face, 0)))


def _card(entry: Json) -> Card:
    return Card(entry["id"], entry["copies"], Effect(entry["effect"]), entry.get("amount", 0))


class _Defects:
    def __init__(self) -> None:
        self.found: list[Defect] = []

    def note(self, entry: str, kind: str, **values: object) -> None:
        self.found.append(Defect(kind, entry, values))
        if len(self.found) == MOST_DEFECTS:
            raise EditionError(self.found)

    def expect(self, holds: bool, entry: str, kind: str, value: Any, **values: object) -> bool:
        if not holds:
            self.note(entry, kind, value=quoted(value), **values)
        return holds

    def fields(
        self, entry: str, value: Any, required: Collection[str], optional: Collection[str] = ()
    ) -> Json:
        """The known fields that are there, so that checking can go on with those."""
        if not self.expect(isinstance(value, dict), entry, "not_an_object", value):
            return {}
        known = [*required, *optional]
        for key in required:
            if key not in value:
                self.note(entry, "missing", key=quoted(key))
        for key in value:
            if key not in known:
                self.note(entry, "unknown_key", key=quoted(key), known=", ".join(known))
        return {key: value[key] for key in known if key in value}

    def check_number(self, entry: str, value: Any, least: int, most: int = LARGEST_NUMBER) -> bool:
        fits = type(value) is int and least <= value <= most
        return self.expect(fits, entry, "bad_number", value, least=least, most=most)

    def check_id(self, entry: str, value: Any) -> bool:
        fits = isinstance(value, str) and ID.fullmatch(value) is not None
        return self.expect(fits, entry, "bad_id", value)

    def check_edition(self, data: Any) -> None:
        checks = {
            "id": self.check_id,
            "damage": self.check_damage,
            "common_die": self.check_die,
            "hero_dice": self.check_hero_dice,
            "deck": self.check_deck,
        }
        for key, value in self.fields("edition", data, checks).items():
            checks[key](key, value)

    def check_damage(self, entry: str, rows: Any) -> None:
        if not self.expect(isinstance(rows, list), entry, "not_a_list", rows):
            return
        numbers = [self.check_number(f"{entry}[{at}]", row, 1) for at, row in enumerate(rows)]
        printed = len(PRINTED_DAMAGE)
        if all(numbers[:printed]) and tuple(rows[:printed]) != PRINTED_DAMAGE:
            self.note(entry, "damage_start")
        if all(numbers) and any(more < fewer for fewer, more in pairwise(rows)):
            self.note(entry, "damage_falls")

    def check_die(self, entry: str, die: Any) -> None:
        before = len(self.found)
        for face, sides in self.fields(entry, die, (), list(Face)).items():
            self.check_number(f"{entry}.{face}", sides, 0, SIDES)
        if len(self.found) == before and sum(die.values()) != SIDES:
            self.note(entry, "sides", count=sum(die.values()), sides=SIDES)

    def check_hero_dice(self, entry: str, dice: Any) -> None:
        for hero, die in self.fields(entry, dice, LIFE).items():
            self.check_die(f"{entry}.{hero}", die)

    def check_deck(self, entry: str, deck: Any) -> None:
        if not self.expect(isinstance(deck, list), entry, "not_a_list", deck):
            return
        if len(deck) > MOST_CARDS:
            self.note(entry, "many_cards", most=MOST_CARDS)
            return
        before = len(self.found)
        seen = set()
        for at, card in enumerate(deck):
            name = f"{entry}[{at}]"
            if isinstance(card, dict) and "id" in card and self.check_id(f"{name}.id", card["id"]):
                name = f"{entry}.{card['id']}"
                if name in seen:
                    self.note(name, "listed_twice")
                seen.add(name)
            self.check_card(name, card)
        if len(self.found) == before and sum(card["copies"] for card in deck) < FEWEST_CARDS:
            self.note(entry, "few_cards", least=FEWEST_CARDS)
        if len(self.found) == before and sum(card["copies"] for card in deck) > MOST_CARDS:
            self.note(entry, "many_cards", most=MOST_CARDS)

    def check_card(self, entry: str, value: Any) -> None:
        card = self.fields(entry, value, ("id", "name", "copies", "effect"), ("amount",))
        if "name" in card:
            for language, name in self.fields(f"{entry}.name", card["name"], LANGUAGES).items():
                written = (
                    isinstance(name, str) and bool(name.strip()) and not _NOT_TEXT.search(name)
                )
                self.expect(written, f"{entry}.name.{language}", "bad_name", name)
        if "copies" in card:
            self.check_number(f"{entry}.copies", card["copies"], 1)
        if "effect" in card:
            self.check_effect(entry, card)

    def check_effect(self, entry: str, card: Json) -> None:
        effect = card["effect"]
        known = effect in list(Effect)
        if not self.expect(known, f"{entry}.effect", "bad_effect", effect, known=", ".join(Effect)):
            return
        _, meaning = EFFECTS[effect]
        if meaning is None:
            if "amount" in card:
                self.note(entry, "needless_amount", effect=effect)
        elif "amount" in card:
            self.check_number(f"{entry}.amount", card["amount"], 1)
        else:
            self.note(entry, "no_amount", effect=effect, meaning=meaning)
