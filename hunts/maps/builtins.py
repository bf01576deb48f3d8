"""The maps that come with Korchma, kept as files in the format that players upload."""

import json
from pathlib import Path

from games.rules.ruleset import Json

STANDARD = "standard"
FOLDER = Path(__file__).parent / "builtin"


def builtin_maps() -> dict[str, Json]:
    """Each map's `{name, rows}` by its id, the standard one first."""
    files = sorted(FOLDER.glob("*.json"), key=lambda file: (file.stem != STANDARD, file.stem))
    return {file.stem: json.loads(file.read_bytes()) for file in files}
