"""Why an edition is refused, as data that can be told in any language."""

from collections.abc import Callable
from dataclasses import dataclass

from games.rules.defects import FILE_SENTENCES, Defect, DefectsError
from games.rules.plain_text import translatable as _

_SENTENCES = FILE_SENTENCES | {
    # An installed file.
    "unreadable": _("cannot be read: %(why)s"),
    "id_taken": _("another file is already %(id)s"),
    # An entry's form.
    "missing": _("%(key)s is missing"),
    "unknown_key": _("%(key)s is not one of %(known)s"),
    "not_an_object": _("expected an object, not %(value)s"),
    "not_a_list": _("expected a list, not %(value)s"),
    "bad_number": _("expected a whole number from %(least)d to %(most)d, not %(value)s"),
    "bad_id": _("expected up to 40 of a-z, 0-9, _ and -, not %(value)s"),
    "bad_name": _("expected a name, not %(value)s"),
    "no_name": _("needs a name, in English or in Russian"),
    "bad_text": _("expected plain text, not %(value)s"),
    "too_long": _("may have at most %(most)d characters, and has %(count)d"),
    "bad_picture": _("expected one of %(known)s, not %(value)s"),
    "bad_effect": _("expected one of %(known)s, not %(value)s"),
    # Its meaning.
    "damage_start": _("must start with 1 and 3, as the printed rules do"),
    "damage_falls": _("more Successes must not deal less"),
    "sides": _("has %(count)d sides, not %(sides)d"),
    "listed_twice": _("is listed twice"),
    "few_cards": _("needs at least %(least)d cards, one for each duelist"),
    "many_cards": _("may hold at most %(most)d cards"),
    "needless_amount": _('%(effect)s takes no "amount"'),
    "no_amount": _('%(effect)s needs an "amount"'),
    "many_rows": _("may have at most %(most)d rows"),
    "many_kinds": _("may have at most %(most)d different cards"),
    # A duel that could go on for ever.
    "never_misses": _("needs two different faces, or no roll would miss and a turn need never end"),
    "never_ends": _(
        "heals and shields faster than strikes wound: trial duels did not end in %(turns)d turns. "
        "Weaken those cards, have fewer of them, or raise the damage"
    ),
}
#: The keys and the places in lists that lead to a field.
FieldPath = tuple[str | int, ...]


@dataclass(frozen=True)
class EditionDefect(Defect):
    SENTENCES = _SENTENCES

    #: As `deck.honey.copies`. Empty for the file as a whole.
    entry: str = ""
    #: As `("deck", 0, "copies")`. That of a missing field leads to where it should be.
    path: FieldPath = ()
    file: str = ""

    def told(self, translate: Callable[[str], str]) -> str:
        return ": ".join(filter(None, (self.file, self.entry, self.sentence(translate))))

    def __str__(self) -> str:
        meaning = self.values.get("meaning")
        return self.told(str) + (f": {meaning}" if meaning else "")


class EditionError(DefectsError[EditionDefect]):
    pass
