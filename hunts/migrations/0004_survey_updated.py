from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("hunts", "0003_close_abandoned_hunters")]

    operations = [migrations.RenameField("survey", "claimed_until", "updated")]
