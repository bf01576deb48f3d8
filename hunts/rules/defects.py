"""Why a map is refused, as data that can be told in any language."""

from collections.abc import Callable
from dataclasses import dataclass

from games.rules.defects import FILE_SENTENCES, Defect, DefectsError
from games.rules.plain_text import translatable as _

_HEXES_NAMED = 12

_SENTENCES = FILE_SENTENCES | {
    "not_a_map": _("A map is an object with a “name” and “rows”, not %(value)s."),
    "no_name": _("The map has no name."),
    "long_name": _("The name is too long: the limit is %(longest)d characters."),
    "bad_name": _("The name must be plain text, and it holds %(value)s."),
    "no_rows": _("The map has no “rows”."),
    "bad_row": _("The row at %(hexes)s must be a list, not %(value)s."),
    "too_many_rows": _("There are %(value)s rows, and the limit is %(side)d: see %(hexes)s."),
    "too_many_columns": _("There are %(value)s columns, and the limit is %(side)d: see %(hexes)s."),
    "unknown_terrain": _("Unknown terrain “%(value)s” at %(hexes)s."),
    "no_city": _("The map has no City."),
    "many_cities": _("There is more than one City: %(hexes)s."),
    "cut_off": _("Cut off from the City: %(hexes)s."),
    "no_tracks": _("Tracks cannot be found anywhere. Add a Forest, for instance."),
}


@dataclass(frozen=True)
class MapDefect(Defect):
    SENTENCES = _SENTENCES

    #: For a row, its first. For a row that is too long, the one after Z, as in AA3.
    hexes: tuple[str, ...] = ()

    def told(self, translate: Callable[[str], str]) -> str:
        named = ", ".join(self.hexes[:_HEXES_NAMED]) + "…" * (len(self.hexes) > _HEXES_NAMED)
        return self.sentence(translate, hexes=named)


class MapError(DefectsError[MapDefect]):
    pass
