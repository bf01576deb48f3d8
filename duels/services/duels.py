"""Keeping a duel's models in step with its moves, inside each move's transaction."""

from duels import models, rules
from games.base import rows
from games.models import Room, Seat
from games.rules.ruleset import Json


def keep_duel(room: Room, seats: list[Seat], before: rules.Duel | None, after: rules.Duel) -> None:
    if before is None:
        duel = models.Duel.objects.create(
            room=room, edition=room.setup["edition"]["id"], **_columns(after)
        )
        for seat, one in zip(seats, after.duelists, strict=True):
            duel.duelists.create(
                seat=seat, hero=one.hero, starting_life=rules.LIFE[one.hero], **_sheet(one)
            )
        return
    if (columns := _columns(after)) != _columns(before):
        rows.update(models.Duel, columns, room_id=room.id)
    for seat, was, now in zip(seats, before.duelists, after.duelists, strict=True):
        if (sheet := _sheet(now)) != _sheet(was):
            rows.update(models.Duelist, sheet, seat_id=seat.id)


def _columns(duel: rules.Duel) -> Json:
    return {"turn_number": duel.turn_number, "successes": duel.successes, "deck": len(duel.deck)}


def _sheet(duelist: rules.Duelist) -> Json:
    return {"life": duelist.life, "cards": len(duelist.hand), "air_bell": bool(duelist.air_bell)}
