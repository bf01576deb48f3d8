"""The edition files. Each function gives checked JSON, ready for a duel's `setup`."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from duels.rules import EditionError, read_edition
from games.rules.ruleset import Json

FOLDER = Path(__file__).parent
DEFAULT_FILE = FOLDER / "korchma-1.json"


def default_edition() -> Json:
    """The edition that new duels are played with."""
    return load_edition(DEFAULT_FILE)


def load_edition(path: Path) -> Json:
    """Raises EditionError, with the file's name before each defect."""
    defects: list[str] = []

    def note_repeats(pairs: list[tuple[str, Any]]) -> Json:
        # JSON readers keep the last of two equal keys and say nothing.
        keys = Counter(key for key, _ in pairs)
        defects.extend(f'"{key}" is given twice' for key, count in keys.items() if count > 1)
        return dict(pairs)

    try:
        data: Json = json.loads(path.read_text("utf-8-sig"), object_pairs_hook=note_repeats)
        read_edition(data)
    except OSError as error:
        defects.append(f"cannot be read: {error.strerror}")
    except UnicodeDecodeError:
        defects.append("is not UTF-8 text")
    except EditionError as error:
        defects += error.defects
    except (ValueError, RecursionError) as error:
        defects.append(f"is not JSON: {error}")
    if defects:
        raise EditionError([f"{path.name}: {defect}" for defect in defects])
    return data


def load_editions(folder: Path = FOLDER) -> dict[str, Json]:
    """Every edition by its id. Raises EditionError with the defects of all the files."""
    editions: dict[str, Json] = {}
    defects: list[str] = []
    for path in sorted(folder.glob("*.json")):
        try:
            edition = load_edition(path)
        except EditionError as error:
            defects += error.defects
            continue
        if edition["id"] in editions:
            defects.append(f"{path.name}: id: another file is already {edition['id']}")
        editions[edition["id"]] = edition
    if defects:
        raise EditionError(defects)
    return editions
