"""A stored game as a Record's bytes, a few moves at a time."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.base.encoding import json_bytes
from games.base.refusals import WrongStatus
from games.models.rooms import Ending, Status
from games.rooms.projection import iso, names_at, show_seat
from games.rooms.table import Table
from games.rules.chance import commitment_to
from games.rules.ruleset import Json

FORMAT = 1
_SEAT = ("seat", "name", "character", "salt", "bot")
_MOVES_AT_ONCE = 100


def record_bytes(table: Table) -> Iterator[bytes]:
    """Each piece is one short query, so any thread may ask for the next."""
    opening = json_bytes({**_head_of(table), "moves": []}).removesuffix(b"]}")

    def pieces() -> Iterator[bytes]:
        yield opening
        for number, page in enumerate(_pages_of(table)):
            yield (b"," if number else b"") + json_bytes(page)[1:-1]
        yield b"]}"

    return pieces()


def _head_of(table: Table) -> Json:
    room = table.room
    if not room.over:
        raise WrongStatus(_("The Record is ready when the game is over."))
    # A Record holds only what follows from the rules, and a cup's award does not.
    awarded = room.ending == Ending.AWARDED
    names = names_at([table])
    seats: list[Json] = [dict(show_seat(seat, names)) for seat in table.seats]
    return {
        "format": FORMAT,
        "game": room.game,
        "rules": room.rules,
        "options": room.options,
        "setup": room.setup,
        "commitment": commitment_to(bytes.fromhex(room.secret)),
        "secret": room.secret,
        "status": Status.ABANDONED if awarded else room.status,
        "winner": None if awarded else room.winner,
        "seats": [{field: seat[field] for field in _SEAT} for seat in seats],
    }


def _pages_of(table: Table) -> Iterator[list[Json]]:
    moves = table.room.moves.order_by("seq").values("seq", "seat", "by", "time", "action", "events")
    for after in range(0, table.room.seq, _MOVES_AT_ONCE):
        page = moves.filter(seq__gt=after, seq__lte=after + _MOVES_AT_ONCE)
        yield [{**move, "time": iso(move["time"])} for move in page]
