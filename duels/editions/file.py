"""From a file's bytes to its tidied JSON, and from that to a checked edition."""

from typing import Any

from duels.editions.tidying import tidied
from duels.rules import Edition, EditionError, read_edition
from duels.rules.defects import Defect
from duels.rules.reader import MOST_DEFECTS, quoted
from games.rules.json_reader import JsonError, read_document

MAX_BYTES = 256 * 1024
#: An edition is four deep. The rest is room for whatever an unknown key holds.
_MAX_DEPTH = 20


def parse(data: bytes) -> tuple[Any, list[Defect]]:
    """With a defect for each key that was given twice. Raises EditionError if it is no JSON."""
    try:
        document = read_document(data, limit=MAX_BYTES, deepest=_MAX_DEPTH)
    except JsonError as error:
        values = {"line": error.line, "column": error.column, "kilobytes": MAX_BYTES // 1024}
        raise EditionError([Defect(error.flaw, values=values)]) from None
    parsed, repeats = tidied(document.value, document.repeats)
    told = repeats[:MOST_DEFECTS]
    return parsed, [Defect("repeated_key", values={"key": quoted(key)}) for key in told]


def check(parsed: Any, defects: list[Defect], *, players_own: bool = False) -> Edition:
    """Raises EditionError, with those defects before its own."""
    try:
        edition = read_edition(parsed, players_own=players_own)
    except EditionError as error:
        raise EditionError((defects + error.found)[:MOST_DEFECTS]) from None
    if defects:
        raise EditionError(defects)
    return edition
