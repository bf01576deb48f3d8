from typing import Any

from django.db import migrations

import games.models.packed


def as_bytes(apps: Any, schema_editor: Any) -> None:
    """PostgreSQL has no cast of its own for this. The states stay plain JSON."""
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute(
            "ALTER TABLE games_move ALTER state TYPE bytea USING convert_to(state::text, 'UTF8')"
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0021_club_groups")]

    operations = [
        migrations.RunPython(as_bytes),
        migrations.AlterField("move", "state", games.models.packed.PackedJSON()),
    ]
