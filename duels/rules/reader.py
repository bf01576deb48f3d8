"""Reads an edition from its JSON, and lists every defect in it at once."""

import json
import re
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

from duels.rules.cards import EFFECTS, Card, Effect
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


class EditionError(ValueError):
    """Each defect starts with the entry that has it."""

    def __init__(self, defects: Sequence[str]) -> None:
        super().__init__(defects)
        self.defects = list(defects)

    def __str__(self) -> str:
        return "\n".join(self.defects)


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


def _die(sides: Json) -> Die:
    return tuple(face for face in Face for _ in range(sides.get(face, 0)))


def _card(entry: Json) -> Card:
    return Card(entry["id"], entry["copies"], Effect(entry["effect"]), entry.get("amount", 0))


class _Defects:
    def __init__(self) -> None:
        self.found: list[str] = []

    def note(self, entry: str, defect: str) -> None:
        self.found.append(f"{entry}: {defect}")

    def expect(self, holds: bool, entry: str, expected: str, value: Any) -> bool:
        if not holds:
            self.note(entry, f"expected {expected}, not {json.dumps(value, ensure_ascii=False)}")
        return holds

    def fields(
        self, entry: str, value: Any, required: Collection[str], optional: Collection[str] = ()
    ) -> Json:
        """The known fields that are there, so that checking can go on with those."""
        if not self.expect(isinstance(value, dict), entry, "an object", value):
            return {}
        known = [*required, *optional]
        for key in required:
            if key not in value:
                self.note(entry, f'"{key}" is missing')
        for key in value:
            if key not in known:
                self.note(entry, f'"{key}" is not one of {", ".join(known)}')
        return {key: value[key] for key in known if key in value}

    def check_number(self, entry: str, value: Any, least: int, most: int = LARGEST_NUMBER) -> bool:
        fits = type(value) is int and least <= value <= most
        return self.expect(fits, entry, f"a whole number from {least} to {most}", value)

    def check_id(self, entry: str, value: Any) -> bool:
        fits = isinstance(value, str) and ID.fullmatch(value) is not None
        return self.expect(fits, entry, "up to 40 of a-z, 0-9, _ and -", value)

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
        if not self.expect(isinstance(rows, list), entry, "a list", rows):
            return
        numbers = [self.check_number(f"{entry}[{at}]", row, 1) for at, row in enumerate(rows)]
        if tuple(rows[: len(PRINTED_DAMAGE)]) != PRINTED_DAMAGE:
            self.note(entry, "must start with 1 and 3, as the printed rules do")
        if all(numbers) and any(more < fewer for fewer, more in pairwise(rows)):
            self.note(entry, "more Successes must not deal less")

    def check_die(self, entry: str, die: Any) -> None:
        before = len(self.found)
        for face, sides in self.fields(entry, die, (), list(Face)).items():
            self.check_number(f"{entry}.{face}", sides, 0, SIDES)
        if len(self.found) == before and sum(die.values()) != SIDES:
            self.note(entry, f"has {sum(die.values())} sides, not {SIDES}")

    def check_hero_dice(self, entry: str, dice: Any) -> None:
        for hero, die in self.fields(entry, dice, LIFE).items():
            self.check_die(f"{entry}.{hero}", die)

    def check_deck(self, entry: str, deck: Any) -> None:
        if not self.expect(isinstance(deck, list), entry, "a list", deck):
            return
        before = len(self.found)
        seen = set()
        for at, card in enumerate(deck):
            name = f"{entry}[{at}]"
            if isinstance(card, dict) and "id" in card and self.check_id(f"{name}.id", card["id"]):
                name = f"{entry}.{card['id']}"
                if name in seen:
                    self.note(name, "is listed twice")
                seen.add(name)
            self.check_card(name, card)
        if len(self.found) == before and sum(card["copies"] for card in deck) < FEWEST_CARDS:
            self.note(entry, f"needs at least {FEWEST_CARDS} cards, one for each duelist")
        if len(self.found) == before and sum(card["copies"] for card in deck) > MOST_CARDS:
            self.note(entry, f"may hold at most {MOST_CARDS} cards")

    def check_card(self, entry: str, value: Any) -> None:
        card = self.fields(entry, value, ("id", "name", "copies", "effect"), ("amount",))
        if "name" in card:
            for language, name in self.fields(f"{entry}.name", card["name"], LANGUAGES).items():
                written = isinstance(name, str) and bool(name.strip())
                self.expect(written, f"{entry}.name.{language}", "a name", name)
        if "copies" in card:
            self.check_number(f"{entry}.copies", card["copies"], 1)
        if "effect" in card:
            self.check_effect(entry, card)

    def check_effect(self, entry: str, card: Json) -> None:
        effect = card["effect"]
        known = effect in list(Effect)
        if not self.expect(known, f"{entry}.effect", f"one of {', '.join(Effect)}", effect):
            return
        _, meaning = EFFECTS[effect]
        if meaning is None:
            if "amount" in card:
                self.note(entry, f'{effect} takes no "amount"')
        elif "amount" in card:
            self.check_number(f"{entry}.amount", card["amount"], 1)
        else:
            self.note(entry, f'{effect} needs an "amount": {meaning}')
