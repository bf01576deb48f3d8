from typing import Any

from django.db import migrations
from django.db.models import OuterRef, Subquery


def close(apps: Any, _editor: object) -> None:
    last = apps.get_model("games", "Room").objects.filter(id=OuterRef("hunt_id")).values("seq")
    hunters = apps.get_model("hunts", "Hunter").objects
    left_out = hunters.filter(last_seq=None, hunt__room__status="abandoned")
    left_out.update(fate="survived", last_seq=Subquery(last))


class Migration(migrations.Migration):
    dependencies = [("hunts", "0002_map_revision")]
    operations = [migrations.RunPython(close, migrations.RunPython.noop)]
