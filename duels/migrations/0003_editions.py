import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.rooms


class Migration(migrations.Migration):
    dependencies = [
        ("duels", "0002_rate_earlier_duels"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Trial",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("totals", models.JSONField()),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Edition",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.rooms.unguessable_id,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="title")),
                ("published", models.BooleanField(default=False, verbose_name="published")),
                (
                    "updated",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="updated"),
                ),
                ("revision", models.PositiveIntegerField(default=1)),
                ("components", models.JSONField()),
                ("outline", models.JSONField()),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="editions",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="owner",
                    ),
                ),
            ],
            options={
                "verbose_name": "edition",
                "verbose_name_plural": "editions",
                "indexes": [models.Index(fields=["published", "-updated"], name="edition_library")],
            },
        ),
    ]
