"""Turning an uploaded Record into a room that can be watched."""

from datetime import UTC, datetime

from django.utils import timezone

from games import limits
from games.models import Move, Player, Room, Seat, Visibility
from games.models.players import LONGEST_NAME
from games.reading import DIRECTION_OVERRIDES
from games.records import FalseRecordError, read_record, replay, rules_of, starting_seats
from games.refusals import Invalid
from games.rules.chance import join_salts
from games.services.locking import writing
from games.table import Table


def import_record(*, player: Player, address: str, data: bytes) -> Table:
    """It is unlisted, and touches no rating, profile or hall."""
    limits.UPLOADS.spend(player.id)
    limits.RECORD_BYTES.spend(address, len(data))
    record = read_record(data)
    rules = rules_of(record)
    try:
        states = [rules.dump(state) for state in replay(record)]
    except FalseRecordError as error:
        raise Invalid(str(error), seq=error.seq) from None
    room = Room(
        game=record.game,
        rules=record.rules,
        visibility=Visibility.PRIVATE,
        options=record.options,
        setup=record.setup,
        host=player,
        imported=True,
        secret=record.secret.lower(),
        salts=join_salts(seat.salt for seat in starting_seats(record)),
        status=str(record.status),
        seq=len(states),
        winner=record.winner,
    )
    joins, resignations = (
        {move.seat: move.seq for move in record.moves if move.action["type"] == kind}
        for kind in ("join", "resign")
    )
    seats = [
        Seat(
            room=room,
            index=seat.seat,
            name=_printable(seat.name),
            character=seat.character,
            salt=seat.salt,
            bot=seat.bot or "",
            playing=False,
            since=joins.get(seat.seat, 0),
            until=resignations.get(seat.seat),
        )
        for seat in record.seats
    ]
    moves = [
        Move(room=room, time=_time(move.time), state=state, **move.model_dump(exclude={"time"}))
        for move, state in zip(record.moves, states, strict=True)
    ]
    with writing():
        room.save(force_insert=True)
        Seat.objects.bulk_create(seats)
        Move.objects.bulk_create(moves, batch_size=500)
    return Table(room, seats)


def _printable(name: str) -> str:
    return "".join(each for each in name if each not in DIRECTION_OVERRIDES)[:LONGEST_NAME]


def _time(written: str | None) -> datetime:
    """Times are no part of what a Record proves, so a missing or odd one is no fault."""
    try:
        return datetime.fromisoformat(written or "").astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return timezone.now()
