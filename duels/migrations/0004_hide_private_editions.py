from typing import Any

from django.db import migrations

from games.migrations._copies import name_copies


def hide_keys(apps: Any, _editor: object) -> None:
    private = apps.get_model("duels", "Edition").objects.filter(published=False).exclude(owner=None)
    name_copies(apps, "duel", "edition", set(private.values_list("id", flat=True)))


class Migration(migrations.Migration):
    dependencies = [("duels", "0003_editions"), ("games", "0015_rations")]
    operations = [migrations.RunPython(hide_keys)]
