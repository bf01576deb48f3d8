"""From a file's bytes to its tidied JSON, and from that to a checked edition."""

from typing import Any

from duels.editions.tidying import tidied
from duels.rules import Edition, EditionError, read_edition
from duels.rules.defects import EditionDefect
from duels.rules.reader import MOST_DEFECTS
from games.rules.defects import DEEPEST_FILE
from games.rules.json_reader import JsonError, read_document
from games.rules.plain_text import shown

MAX_BYTES = 256 * 1024


def parse(data: bytes) -> tuple[Any, list[EditionDefect]]:
    """With a defect for each key that was given twice. Raises EditionError if it is no JSON."""
    try:
        document = read_document(data, limit=MAX_BYTES, deepest=DEEPEST_FILE)
    except JsonError as error:
        raise EditionError([EditionDefect(error.flaw, values=error.values(MAX_BYTES))]) from None
    parsed, repeats = tidied(document.value, document.repeats)
    told = repeats[:MOST_DEFECTS]
    return parsed, [EditionDefect("repeated_key", values={"value": shown(key)}) for key in told]


def check(parsed: Any, defects: list[EditionDefect], *, players_own: bool = False) -> Edition:
    """Raises EditionError, with those defects before its own."""
    try:
        edition = read_edition(parsed, players_own=players_own)
    except EditionError as error:
        raise EditionError((defects + error.found)[:MOST_DEFECTS]) from None
    if defects:
        raise EditionError(defects)
    return edition
