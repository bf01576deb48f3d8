"""A map's problems, told in the reader's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _
from typing_extensions import TypedDict

from games.base.refusals import Invalid, RefusalError, TooLarge, Unreadable
from hunts.maps.defects import Fault, MapError, Problem
from hunts.maps.file import MAX_BYTES, MAX_NAME
from hunts.rules.country import MAX_SIDE

HEXES_NAMED = 12
PROBLEMS_TOLD = 20
UNREADABLE = (Fault.BAD_ENCODING, Fault.TOO_DEEP, Fault.NOT_JSON, Fault.CUT_SHORT)
_SENTENCES = {
    Fault.TOO_LARGE: _("The file is larger than %(kilobytes)d KB."),
    Fault.BAD_ENCODING: _("The file is not UTF-8 or UTF-16 text. Save it as UTF-8."),
    Fault.TOO_DEEP: _("The JSON is nested too deeply."),
    Fault.NOT_JSON: _("This is not JSON: see line %(line)d, column %(column)d."),
    Fault.CUT_SHORT: _("The JSON is cut short: its end is missing."),
    Fault.REPEATED_KEY: _("“%(value)s” is given twice."),
    Fault.NOT_A_MAP: _("A map is an object with a “name” and “rows”, not %(value)s."),
    Fault.NO_NAME: _("The map has no name."),
    Fault.LONG_NAME: _("The name is too long: the limit is %(longest)d characters."),
    Fault.BAD_NAME: _("The name must be plain text, and it holds %(value)s."),
    Fault.NO_ROWS: _("The map has no “rows”."),
    Fault.BAD_ROW: _("The row at %(hexes)s must be a list, not %(value)s."),
    Fault.TOO_MANY_ROWS: _("There are %(value)s rows, and the limit is %(side)d: see %(hexes)s."),
    Fault.TOO_MANY_COLUMNS: _(
        "There are %(value)s columns, and the limit is %(side)d: see %(hexes)s."
    ),
    Fault.UNKNOWN_TERRAIN: _("Unknown terrain “%(value)s” at %(hexes)s."),
    Fault.NO_CITY: _("The map has no City."),
    Fault.MANY_CITIES: _("There is more than one City: %(hexes)s."),
    Fault.CUT_OFF: _("Cut off from the City: %(hexes)s."),
    Fault.NO_TRACKS: _("Tracks cannot be found anywhere. Add a Forest, for instance."),
}


class ToldProblem(TypedDict):
    kind: str
    hexes: list[str]
    message: str


@contextmanager
def refusing_bad_maps() -> Iterator[None]:
    try:
        yield
    except MapError as error:
        kind = error.problems[0].kind
        refusal: type[RefusalError] = Unreadable if kind in UNREADABLE else Invalid
        told = [tell(problem) for problem in error.problems]
        message = " ".join(each["message"] for each in told[:PROBLEMS_TOLD])
        raise (TooLarge if kind is Fault.TOO_LARGE else refusal)(message, problems=told) from None


def tell(problem: Problem) -> ToldProblem:
    hexes = ", ".join(problem.hexes[:HEXES_NAMED]) + "…" * (len(problem.hexes) > HEXES_NAMED)
    limits = {"kilobytes": MAX_BYTES // 1024, "longest": MAX_NAME, "side": MAX_SIDE}
    message = _SENTENCES[problem.kind] % {**problem._asdict(), **limits, "hexes": hexes}
    return {"kind": problem.kind, "hexes": list(problem.hexes), "message": message}
