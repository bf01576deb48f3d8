import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0014_setups")]

    operations = [
        *(migrations.RemoveField(model_name=name, name="setup") for name in ("room", "cup")),
        *(
            migrations.AlterField(
                model_name=name,
                name="stored_setup",
                field=models.ForeignKey(
                    on_delete=django.db.models.deletion.PROTECT,
                    related_name="%(class)ss",
                    to="games.setup",
                ),
            )
            for name in ("room", "cup")
        ),
        migrations.AddField(
            model_name="room", name="opened_from", field=models.CharField(blank=True, max_length=16)
        ),
        migrations.AddField(
            model_name="job", name="asked_from", field=models.CharField(blank=True, max_length=16)
        ),
        migrations.AddField(
            model_name="job",
            name="haste",
            field=models.PositiveSmallIntegerField(
                choices=[(0, "Short"), (1, "Long"), (2, "Ahead")], default=0
            ),
        ),
        migrations.AddField(
            model_name="player", name="leaving", field=models.BooleanField(default=False)
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("id", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("request", models.CharField(max_length=64)),
                ("status", models.PositiveSmallIntegerField(null=True)),
                ("answer", models.BinaryField(default=b"")),
                ("made", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
    ]
