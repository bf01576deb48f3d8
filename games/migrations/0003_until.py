from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0002_seats")]

    operations = [
        migrations.RemoveField("seat", "resigned"),
        migrations.AddField("seat", "until", models.PositiveIntegerField(null=True)),
    ]
