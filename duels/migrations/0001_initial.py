import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Duel",
            fields=[
                (
                    "room",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="duel",
                        serialize=False,
                        to="games.room",
                    ),
                ),
                ("edition", models.CharField(max_length=40)),
                ("turn_number", models.PositiveIntegerField()),
                ("successes", models.PositiveIntegerField()),
                ("deck", models.PositiveSmallIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Duelist",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="duelist",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                ("hero", models.CharField(max_length=16)),
                ("starting_life", models.PositiveSmallIntegerField()),
                ("life", models.PositiveSmallIntegerField()),
                ("cards", models.PositiveSmallIntegerField()),
                ("air_bell", models.BooleanField()),
                (
                    "duel",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="duelists",
                        to="duels.duel",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("duel", "hero"), name="different_heroes"),
                    models.CheckConstraint(
                        condition=models.Q(("life__lte", models.F("starting_life"))),
                        name="life_within_start",
                    ),
                    models.CheckConstraint(
                        condition=models.Q(("cards__lte", 7)), name="hand_within_limit"
                    ),
                ],
            },
        ),
    ]
