from typing import Any

from django.db import migrations


def settle(apps: Any, _editor: object) -> None:
    rooms = apps.get_model("games", "Room").objects
    for room_id, seat, seq in list(rooms.exclude(to_act=None).values_list("id", "to_act", "seq")):
        rooms.filter(id=room_id).update(decisions=[[seat, seq, 0]])
    rooms.filter(seq__gt=0).exclude(options__clock="none").update(timeout="bot")
    rooms.filter(status="finished").update(ending="played")
    rooms.filter(rematch__status="abandoned").update(rematch=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_policy_and_decisions")]
    operations = [migrations.RunPython(settle, migrations.RunPython.noop)]
