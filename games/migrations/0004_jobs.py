import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_settle_earlier_rooms"),
    ]

    operations = [
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("kind", models.CharField(max_length=100)),
                ("arguments", models.JSONField()),
                ("key", models.CharField(blank=True, max_length=100)),
                ("asker", models.CharField(blank=True, max_length=64)),
                ("language", models.CharField(max_length=8)),
                ("heavy", models.BooleanField()),
                ("local", models.BooleanField(default=False)),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("due_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                ("process", models.CharField(blank=True, max_length=16)),
                ("held_until", models.DateTimeField(null=True)),
                ("ended_at", models.DateTimeField(null=True)),
                ("seconds", models.FloatField(default=0)),
                ("result", models.JSONField(null=True)),
                ("refusal", models.JSONField(null=True)),
            ],
            options={
                "indexes": [
                    models.Index(fields=["stage", "due_at"], name="jobs_due"),
                    models.Index(fields=["asker", "stage"], name="jobs_by_asker"),
                    models.Index(fields=["key", "kind"], name="jobs_by_key"),
                    models.Index(fields=["held_until"], name="jobs_held"),
                    models.Index(fields=["ended_at"], name="jobs_ended"),
                ],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(
                            ("stage", "waiting"), models.Q(("key", ""), _negated=True)
                        ),
                        fields=("kind", "key"),
                        name="one_waiting_job",
                    )
                ],
            },
        ),
    ]
