from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.RenameField("seat", "recorded_name", "name"),
        migrations.AddField("seat", "rating_change", models.SmallIntegerField(null=True)),
    ]
