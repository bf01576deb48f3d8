"""The edition files. Each function gives checked JSON, ready for a duel's `setup`."""

from pathlib import Path

from duels.rules import EditionError, read_edition
from duels.rules.defects import Defect
from duels.rules.reader import MOST_DEFECTS, quoted
from games.rules.json_reader import JsonError, read_document
from games.rules.ruleset import Json

MAX_BYTES = 256 * 1024
#: An edition is four deep.
_MAX_DEPTH = 16
FOLDER = Path(__file__).parent
DEFAULT_FILE = FOLDER / "korchma-1.json"


def default_edition() -> Json:
    """The edition that new duels are played with."""
    return load_edition(DEFAULT_FILE)


def read_edition_file(data: bytes) -> Json:
    """Raises EditionError."""
    try:
        parsed, repeats = read_document(data, limit=MAX_BYTES, deepest=_MAX_DEPTH)
    except JsonError as error:
        values = {"line": error.line, "column": error.column, "kilobytes": MAX_BYTES // 1024}
        raise EditionError([Defect(error.flaw, values=values)]) from None
    defects = [
        Defect("repeated_key", values={"key": quoted(key)}) for _, key in repeats[:MOST_DEFECTS]
    ]
    try:
        read_edition(parsed)
    except EditionError as error:
        defects += error.found
    if defects:
        raise EditionError(defects[:MOST_DEFECTS])
    return dict(parsed)


def load_edition(path: Path) -> Json:
    """Raises EditionError, with the file's name before each defect."""
    try:
        with path.open("rb") as file:
            return read_edition_file(file.read(MAX_BYTES + 1))
    except OSError as error:
        defects = [Defect("unreadable", values={"why": error.strerror})]
    except EditionError as error:
        defects = error.found
    raise EditionError([defect._replace(file=path.name) for defect in defects])


def load_editions(folder: Path = FOLDER) -> dict[str, Json]:
    """Every edition by its id. Raises EditionError with the defects of all the files."""
    editions: dict[str, Json] = {}
    defects: list[Defect] = []
    for path in sorted(folder.glob("*.json")):
        try:
            edition = load_edition(path)
        except EditionError as error:
            defects += error.found
            continue
        if edition["id"] in editions:
            defects.append(Defect("id_taken", "id", {"id": edition["id"]}, path.name))
        editions[edition["id"]] = edition
    if defects:
        raise EditionError(defects)
    return editions
