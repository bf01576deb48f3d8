from typing import Any

from django.db import migrations
from django.db.models import Count, Q


def settle(apps: Any, _editor: object) -> None:
    rooms = apps.get_model("games", "Room").objects
    begun = rooms.filter(game="duel", seq__gt=0).annotate(
        people=Count("seats__player", distinct=True), changes=Count("seats__rating_change")
    )
    contested = begun.filter(Q(status="playing", people=2) | Q(changes__gt=0)).values("id")
    rooms.filter(id__in=contested).update(rated=True, manager="players")
    rooms.filter(rated=True, timeout="offer").update(timeout="patient_offer")


class Migration(migrations.Migration):
    dependencies = [("duels", "0001_initial"), ("games", "0003_settle_earlier_rooms")]
    operations = [migrations.RunPython(settle, migrations.RunPython.noop)]
