from typing import Any

from django.db import migrations, models


def find_former_bots(apps: Any, _editor: object) -> None:
    """Earlier releases kept no trace but the moves. Browsers salt a seat, and bots do not."""
    seats, moves = (apps.get_model("games", each).objects for each in ("Seat", "Move"))
    for seat in list(seats.filter(room__game="hunt", bot="", salt="", since=0)):
        made = moves.filter(room=seat.room_id, seat=seat.index).order_by("seq")
        own = made.exclude(by="bot").values_list("seq", flat=True).first()
        if last := (made.filter(seq__lt=own) if own else made).values_list("seq", flat=True).last():
            seats.filter(id=seat.id).update(bot_until=last)


class Migration(migrations.Migration):
    dependencies = [("games", "0011_true_results")]
    operations = [
        migrations.AddField("seat", "bot_until", models.PositiveIntegerField(default=0)),
        migrations.AddField("seat", "former_bot", models.CharField(blank=True, max_length=8)),
        migrations.RunPython(find_former_bots, migrations.RunPython.noop),
    ]
