"""Reads an edition from its JSON, and lists every defect in it at once."""

import re
from collections.abc import Callable, Collection
from itertools import compress, pairwise
from typing import Any, NamedTuple

from duels.rules.cards import EFFECTS, LARGEST_NUMBER, PICTURES, Card, Effect, is_left_out
from duels.rules.defects import EditionDefect, EditionError, FieldPath
from duels.rules.dice import SIDES, Die, Face
from duels.rules.edition import PRINTED_DAMAGE, Edition
from duels.rules.heroes import LIFE
from games.rules.plain_text import flaws_in, shown
from games.rules.ruleset import Json

ID = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
LANGUAGES = ("en", "ru")
#: One for each duelist at the start.
FEWEST_CARDS = 2
#: An edition can come in an uploaded Record, and each move keeps the whole deck.
MOST_CARDS = 200
LONGEST_EDITION_NAME, LONGEST_TEXT = 60, 240
#: These hold only for what players save. An installed file is bounded by its size alone.
LONGEST_NAME, MOST_ROWS, MOST_KINDS = 40, 20, 60
#: Checking stops at this many.
MOST_DEFECTS = 100
_NOT_TEXT = re.compile(r"[\0\ud800-\udfff]")


def read_edition(data: Any, *, players_own: bool = False) -> Edition:
    """Raises EditionError."""
    defects = _Defects(players_own)
    defects.check_edition(data)
    if defects.found:
        raise EditionError(defects.found)
    return Edition(
        id=data["id"],
        damage=tuple(data["damage"]),
        common_die=read_die(data["common_die"]),
        hero_dice={hero: read_die(data["hero_dice"][hero]) for hero in LIFE},
        cards={card["id"]: _card(card) for card in data["deck"] if not is_left_out(card)},
    )


def quoted(value: Any) -> str:
    return f'"{shown(value)}"' if isinstance(value, str) else shown(value)


def read_die(sides: Json) -> Die:
    return tuple(face for face in Face for _ in range(sides.get(face, 0)))


def _card(entry: Json) -> Card:
    return Card(entry["id"], entry["copies"], Effect(entry["effect"]), entry.get("amount", 0))


class _Field(NamedTuple):
    """A place in the file, for people and for programs."""

    entry: str
    path: FieldPath

    def __truediv__(self, key: str | int) -> "_Field":
        entry = f"{self.entry}[{key}]" if isinstance(key, int) else f"{self.entry}.{key}"
        return _Field(entry if self.path else str(key), (*self.path, key))

    def about(self, key: str | int) -> "_Field":
        """Told of this entry, though it is that key which must change."""
        return self._replace(path=(*self.path, key))


class _Defects:
    def __init__(self, players_own: bool) -> None:
        self.players_own = players_own
        self.found: list[EditionDefect] = []

    def note(self, at: _Field, kind: str, **values: object) -> None:
        self.found.append(EditionDefect(kind, at.entry, at.path, values=values))
        if len(self.found) == MOST_DEFECTS:
            raise EditionError(self.found)

    def expect(self, holds: bool, at: _Field, kind: str, value: Any, **values: object) -> bool:
        if not holds:
            self.note(at, kind, value=quoted(value), **values)
        return holds

    def fields(
        self, at: _Field, value: Any, required: Collection[str], optional: Collection[str] = ()
    ) -> Json:
        """The known fields that are there, so that checking can go on with those."""
        if not self.expect(isinstance(value, dict), at, "not_an_object", value):
            return {}
        known = [*required, *optional]
        for key in required:
            if key not in value:
                self.note(at.about(key), "missing", key=quoted(key))
        for key in value:
            if key not in known:
                self.note(at, "unknown_key", key=quoted(key), known=", ".join(known))
        return {key: value[key] for key in known if key in value}

    def check_number(self, at: _Field, value: Any, least: int, most: int = LARGEST_NUMBER) -> bool:
        fits = type(value) is int and least <= value <= most
        return self.expect(fits, at, "bad_number", value, least=least, most=most)

    def check_id(self, at: _Field, value: Any) -> bool:
        fits = isinstance(value, str) and ID.fullmatch(value) is not None
        return self.expect(fits, at, "bad_id", value)

    def check_text(self, at: _Field, text: Any, longest: int = LONGEST_EDITION_NAME) -> None:
        flaws = flaws_in(text, longest) if isinstance(text, str) else ["control"]
        if self.expect("control" not in flaws, at, "bad_text", text) and "long" in flaws:
            self.note(at, "too_long", most=longest, count=len(text))

    def check_title(self, at: _Field, name: Any, longest: int = LONGEST_EDITION_NAME) -> None:
        """A name that shows nothing may have been played with, but is not saved again."""
        unseen = self.players_own and isinstance(name, str) and "blank" in flaws_in(name, longest)
        if self.expect(not unseen, at, "bad_name", name):
            self.check_text(at, name, longest)

    def check_edition(self, data: Any) -> None:
        required: dict[str, Callable[[_Field, Any], object]] = {
            "id": self.check_id,
            "damage": self.check_damage,
            "common_die": self.check_common_die,
            "hero_dice": self.check_hero_dice,
            "deck": self.check_deck,
        }
        at, checks = _Field("edition", ()), required | {"name": self.check_title}
        for key, value in self.fields(at, data, required, ("name",)).items():
            checks[key](at / key, value)

    def check_damage(self, at: _Field, rows: Any) -> None:
        if not self.expect(isinstance(rows, list), at, "not_a_list", rows):
            return
        if self.players_own and len(rows) > MOST_ROWS:
            self.note(at, "many_rows", most=MOST_ROWS)
        numbers = [self.check_number(at / place, row, 1) for place, row in enumerate(rows)]
        printed = len(PRINTED_DAMAGE)
        if all(numbers[:printed]) and tuple(rows[:printed]) != PRINTED_DAMAGE:
            self.note(at, "damage_start")
        for before, place in pairwise(compress(range(len(rows)), numbers)):
            if rows[place] < rows[before]:
                self.note(at.about(place), "damage_falls")
                break

    def check_die(self, at: _Field, die: Any) -> bool:
        before = len(self.found)
        for face, sides in self.fields(at, die, (), list(Face)).items():
            self.check_number(at / str(face), sides, 0, SIDES)
        if len(self.found) == before and sum(die.values()) != SIDES:
            self.note(at, "sides", count=sum(die.values()), sides=SIDES)
        return len(self.found) == before

    def check_common_die(self, at: _Field, die: Any) -> None:
        # Any three common dice can score. With two faces they can miss, whatever the hero's shows.
        if self.check_die(at, die) and self.players_own and SIDES in die.values():
            self.note(at, "never_misses")

    def check_hero_dice(self, at: _Field, dice: Any) -> None:
        for hero, die in self.fields(at, dice, LIFE).items():
            self.check_die(at / hero, die)

    def check_deck(self, at: _Field, deck: Any) -> None:
        if not self.expect(isinstance(deck, list), at, "not_a_list", deck):
            return
        if len(deck) > MOST_CARDS:
            self.note(at, "many_cards", most=MOST_CARDS)
            return
        if self.players_own and len(deck) > MOST_KINDS:
            self.note(at, "many_kinds", most=MOST_KINDS)
        seen, copies = set(), []
        for place, card in enumerate(deck):
            here = at / place
            if isinstance(card, dict) and "id" in card and self.check_id(here / "id", card["id"]):
                here = here._replace(entry=f"{at.entry}.{card['id']}")
                if card["id"] in seen:
                    self.note(here.about("id"), "listed_twice")
                seen.add(card["id"])
            copies.append(self.check_card(here, card))
        if None not in copies and sum(filter(None, copies)) < FEWEST_CARDS:
            self.note(at, "few_cards", least=FEWEST_CARDS)
        if sum(filter(None, copies)) > MOST_CARDS:
            self.note(at, "many_cards", most=MOST_CARDS)

    def check_card(self, at: _Field, value: Any) -> int | None:
        """Gives the copies that it puts in play, if they can be told."""
        optional = ("amount", "text", "picture")
        card = self.fields(at, value, ("id", "name", "copies", "effect"), optional)
        if "name" in card:
            self.check_name(at / "name", card["name"])
        if "text" in card:
            for language, text in self.fields(at / "text", card["text"], (), LANGUAGES).items():
                self.check_text(at / "text" / language, text, LONGEST_TEXT)
        if "picture" in card:
            known, picture = list(PICTURES), card["picture"]
            self.expect(
                picture in known, at / "picture", "bad_picture", picture, known=", ".join(known)
            )
        counted = "copies" in card and self.check_number(at / "copies", card["copies"], 1)
        if "effect" in card and self.check_effect(at, card) and counted:
            return 0 if is_left_out(card) else int(card["copies"])
        return None

    def check_name(self, at: _Field, names: Any) -> None:
        if names == {}:
            self.note(at, "no_name")
        for language, name in self.fields(at, names, (), LANGUAGES).items():
            written = isinstance(name, str) and bool(name.strip()) and not _NOT_TEXT.search(name)
            if self.expect(written, at / language, "bad_name", name) and self.players_own:
                self.check_title(at / language, name, LONGEST_NAME)

    def check_effect(self, at: _Field, card: Json) -> bool:
        """An unknown word is an effect that we lack if the card has a text, and else a slip."""
        effect = card["effect"]
        if not is_left_out(card):
            self.check_amount(at, card)
            return True
        if "amount" in card:
            self.check_number(at / "amount", card["amount"], 1)
        if isinstance(effect, str) and card.get("text"):
            self.check_text(at / "effect", effect, LONGEST_NAME)
            return True
        known = ", ".join(Effect)
        return self.expect(effect is None, at / "effect", "bad_effect", effect, known=known)

    def check_amount(self, at: _Field, card: Json) -> None:
        effect = card["effect"]
        if (amount := EFFECTS[effect].amount) is None:
            if "amount" in card:
                self.note(at.about("amount"), "needless_amount", effect=effect)
        elif "amount" in card:
            self.check_number(at / "amount", card["amount"], 1, amount.most)
        else:
            self.note(at.about("amount"), "no_amount", effect=effect, meaning=amount.meaning)
