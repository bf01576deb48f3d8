"""Keeping a duel's models in step with its moves, inside each move's transaction."""

from duels import models, rules
from games import rows
from games.rules.ruleset import Json
from games.table import Table


def keep_duel(table: Table, before: rules.Duel | None, after: rules.Duel) -> None:
    room = table.room
    if before is None:
        duel = models.Duel.objects.create(
            room=room, edition=room.setup["edition"]["id"], **_columns(after)
        )
        for seat, one in zip(table.seats, after.duelists, strict=True):
            duel.duelists.create(
                seat=seat, hero=one.hero, starting_life=rules.LIFE[one.hero], **_sheet(one)
            )
        return
    if changes := _changes(_columns(before), _columns(after)):
        rows.update(models.Duel, changes, room_id=room.id)
    for seat, was, now in zip(table.seats, before.duelists, after.duelists, strict=True):
        if changes := _changes(_sheet(was), _sheet(now)):
            rows.update(models.Duelist, changes, seat_id=seat.id)


def _columns(duel: rules.Duel) -> Json:
    return {"turn_number": duel.turn_number, "successes": duel.successes, "deck": len(duel.deck)}


def _sheet(duelist: rules.Duelist) -> Json:
    return {"life": duelist.life, "cards": len(duelist.hand), "air_bell": bool(duelist.air_bell)}


def _changes(before: Json, after: Json) -> Json:
    return dict(after.items() - before.items())
