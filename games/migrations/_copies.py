"""For the games' own migrations. Like them, it never changes once it is released."""

import hashlib
import json
from typing import Any


def name_copies(apps: Any, game: str, option: str, private: set[str]) -> None:
    """Rooms and cups that showed a private work's id name their copy of it instead."""
    setups = apps.get_model("games", "Setup").objects
    rooms = apps.get_model("games", "Room").objects.filter(game=game, imported=False)
    for rows in (rooms, apps.get_model("games", "Cup").objects.filter(game=game)):
        for row_id, options, setup_id in list(rows.values_list("id", "options", "stored_setup")):
            if options.get(option) not in private:
                continue
            content = setups.get(id=setup_id).content
            if "id" in content[option]:
                content[option]["id"] = "copy"
            text = json.dumps(content, sort_keys=True)
            digest = hashlib.sha256(text.encode()).hexdigest()[:24]
            setups.get_or_create(id=digest, defaults={"content": content})
            options[option] = f"copy-{digest}"
            rows.filter(id=row_id).update(options=options, stored_setup=digest)
