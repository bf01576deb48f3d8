"""The written-out queries make models without their constructor, and must agree with the ORM."""

from datetime import datetime

import pytest

from games.base import rows
from games.models import Move, Room, Seat
from tests.support.guests import seated


def held(row):
    fields = {each.attname: vars(row)[each.attname] for each in row._meta.concrete_fields}
    return fields, [type(value) for value in fields.values()], row._state.adding, row._state.db


@pytest.mark.parametrize(("model", "column"), [(Room, "id"), (Seat, "room_id"), (Move, "room_id")])
def test_a_row_is_what_the_orm_reads(masha, petya, model, column):
    room = seated(masha, petya, game="duel", clock="daily")
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    found = sorted(rows.select(model, **{column: room}), key=lambda row: row.pk)
    expected = model.objects.filter(**{column: room}).order_by("pk")
    assert list(map(held, found)) == list(map(held, expected)) != []


def test_a_field_that_was_left_out_is_read_when_asked_for(masha):
    room = seated(masha)
    [found] = rows.select(Room, without=("options",), id=room)
    assert found.get_deferred_fields() == {"options"}
    assert found.options == Room.objects.get(id=room).options


@pytest.mark.parametrize("written", ["2026-03-01 02:30:00+03:00", "2026-03-01 00:00:00.000120Z"])
def test_a_time_is_stored_as_the_orm_stores_it(masha, written):
    room, time = seated(masha), datetime.fromisoformat(written)
    rows.update(Room, {"asked_at": time}, id=room)
    assert Room.objects.filter(id=room, asked_at=time).exists()
    assert rows.select(Room, id=room)[0].asked_at == time
