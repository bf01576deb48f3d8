import hashlib
import json
from typing import Any

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


def store_each_once(apps: Any, _editor: object) -> None:
    setups = apps.get_model("games", "Setup").objects
    for name in ("Room", "Cup"):
        rows, last = apps.get_model("games", name).objects, ""
        while page := list(rows.filter(id__gt=last).order_by("id").values_list("id", "setup")[:50]):
            for last, content in page:
                text = json.dumps(content, sort_keys=True)
                digest = hashlib.sha256(text.encode()).hexdigest()[:24]
                if not setups.filter(id=digest).exists():
                    setups.create(id=digest, content=content)
                rows.filter(id=last).update(stored_setup=digest)


class Migration(migrations.Migration):
    dependencies = [("games", "0013_links_that_sign_in")]

    operations = [
        migrations.CreateModel(
            name="Setup",
            fields=[
                ("id", models.CharField(max_length=24, primary_key=True, serialize=False)),
                ("content", models.JSONField()),
                ("used", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        *(
            migrations.AddField(
                model_name=name,
                name="stored_setup",
                field=models.ForeignKey(
                    null=True,
                    on_delete=django.db.models.deletion.PROTECT,
                    related_name="%(class)ss",
                    to="games.setup",
                ),
            )
            for name in ("room", "cup")
        ),
        migrations.RunPython(store_each_once),
        # PostgreSQL builds no index on a table whose keys are yet to be checked.
        migrations.RunPython(lambda _apps, editor: editor.connection.check_constraints()),
    ]
