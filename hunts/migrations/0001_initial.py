import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import games.models.rooms


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Hunt",
            fields=[
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="hunt",
                        serialize=False,
                        to="games.room",
                    ),
                ),
                ("round", models.PositiveIntegerField(default=1)),
            ],
        ),
        migrations.CreateModel(
            name="Survey",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("hunts", models.JSONField(default=list)),
                ("claimed_until", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Hunter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("role", models.CharField(max_length=8)),
                ("at", models.CharField(max_length=3)),
                ("life", models.PositiveSmallIntegerField()),
                ("strength", models.PositiveIntegerField()),
                ("agility", models.PositiveIntegerField()),
                ("points", models.PositiveIntegerField()),
                ("dog", models.BooleanField()),
                ("maiden", models.BooleanField()),
                ("unicorn", models.BooleanField()),
                (
                    "fate",
                    models.CharField(
                        choices=[
                            ("hunting", "Hunting"),
                            ("fell", "Fell"),
                            ("resigned", "Resigned"),
                            ("unicorn", "Unicorn"),
                            ("points", "Points"),
                            ("survived", "Survived"),
                        ],
                        default="hunting",
                        max_length=8,
                    ),
                ),
                ("felled_by", models.CharField(blank=True, max_length=16)),
                ("first_seq", models.PositiveIntegerField()),
                ("last_seq", models.PositiveIntegerField(null=True)),
                (
                    "hunt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hunters",
                        to="hunts.hunt",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hunters",
                        to="games.seat",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Map",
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
                ("rows", models.JSONField()),
                ("published", models.BooleanField(default=False, verbose_name="published")),
                (
                    "updated",
                    models.DateTimeField(default=django.utils.timezone.now, verbose_name="updated"),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="maps",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="owner",
                    ),
                ),
            ],
            options={
                "verbose_name": "map",
                "verbose_name_plural": "maps",
            },
        ),
        migrations.AddField(
            model_name="hunt",
            name="map",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="hunts",
                to="hunts.map",
            ),
        ),
        migrations.CreateModel(
            name="Trophy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("foe", models.CharField(max_length=16)),
                (
                    "hunter",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="trophies",
                        to="hunts.hunter",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="hunter",
            index=models.Index(fields=["fate", "-points"], name="hall_of_hunters"),
        ),
        migrations.AddConstraint(
            model_name="hunter",
            constraint=models.CheckConstraint(
                condition=models.Q(("life__lte", 4)), name="life_is_capped"
            ),
        ),
        migrations.AddConstraint(
            model_name="hunter",
            constraint=models.UniqueConstraint(
                condition=models.Q(("last_seq", None)),
                fields=("seat",),
                name="one_hunter_to_a_seat",
            ),
        ),
        migrations.AddConstraint(
            model_name="hunter",
            constraint=models.UniqueConstraint(
                condition=models.Q(("unicorn", True)), fields=("hunt",), name="one_unicorn"
            ),
        ),
        migrations.AddIndex(
            model_name="map",
            index=models.Index(fields=["published", "-updated"], name="map_library"),
        ),
    ]
