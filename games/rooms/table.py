"""A room with its seats and its rules: what services and projections work on."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter
from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from msgspec.json import decode, encode

from games.base import rows
from games.base.refusals import NotFound
from games.base.transactions import read_with_batch
from games.catalogue import Game, get_game
from games.models import Move, Room, Seat
from games.models.ids import ID_PATTERN
from games.models.packed import unpack
from games.models.setups import content_of
from games.rules.orders import OrdersRules
from games.rules.ruleset import Ruleset

_HAS_DEVICE = (
    ("has_device", "EXISTS(SELECT 1 FROM games_device WHERE player_id = games_seat.player_id)"),
)
_STATE = (
    (
        "stored_state",
        "(SELECT state FROM games_move WHERE room_id = games_room.id AND seq = games_room.seq)",
    ),
)


@dataclass
class Table:
    room: Room
    seats: list[Seat]
    #: The seated players who have a device for notices, as `read_table` found them.
    reachable: frozenset[int | None] = frozenset()
    #: The stored state after a move, by its number, where that came with the room.
    states: dict[int, bytes | str | None] = field(default_factory=dict)

    @property
    def game(self) -> Game:
        return get_game(self.room.game)

    @cached_property
    def rules(self) -> Ruleset[Any]:
        room = self.room
        return _rules_of(room.game, room.rules, encode(room.options), room.stored_setup_id)

    @property
    def orders_rules(self) -> OrdersRules | None:
        """None unless players can leave standing orders in this room."""
        return self.game.orders if self.room.options["clock"] == "daily" else None

    @property
    def people(self) -> set[int]:
        return {seat.player_id for seat in self.seats if seat.player_id}

    @property
    def own_seats(self) -> list[Seat]:
        """Those in which people play for themselves, and not a bot or a friend at their screen."""
        own: list[Seat] = []
        for seat in (each for each in self.seats if not (each.bot or each.name)):
            # A friend may have no name. Their seat is then one that is held beside an earlier one.
            earlier = (each for each in own if seat.player_id and each.player_id == seat.player_id)
            if all(each.until is not None and each.until < seat.since for each in earlier):
                own.append(seat)
        return own

    @property
    def contested(self) -> bool:
        """Two people face each other. From the start on, the room's policy says what follows."""
        return self.game.head_to_head and len(self.people) == 2

    @property
    def party(self) -> set[int]:
        """The seated people and the host."""
        return self.people | ({self.room.host_id} if self.room.host_id else set())

    def seats_of(self, player_id: int | None) -> list[int]:
        if not player_id:
            return []
        return [seat.index for seat in self.seats if seat.player_id == player_id]

    def seat(self, index: int) -> Seat:
        if not 0 <= index < len(self.seats):
            raise NotFound(_("This room has no seat %(seat)d.") % {"seat": index})
        return self.seats[index]

    def move(self, seq: int) -> Move:
        if not 1 <= seq <= self.room.seq:
            raise NotFound(_("This room has no move %(seq)d.") % {"seq": seq})
        return rows.select(Move, room_id=self.room.id, seq=seq)[0]

    def state(self) -> Any:
        """As the rules hold it, after the last move."""
        if stored := self.states.get(self.room.seq):
            return self.rules.load(unpack(stored))
        unneeded = ("time", "action", "events")
        [last] = rows.select(Move, without=unneeded, room_id=self.room.id, seq=self.room.seq)
        return self.rules.load(last.state)

    def last_move(self) -> Move | None:
        return self.move(self.room.seq) if self.room.seq else None


def read_table(room_id: str, *, lock: bool = False) -> Table:
    if lock and (table := read_with_batch(room_id, _read_tables)):
        return table
    is_id = re.fullmatch(ID_PATTERN, room_id)
    found = is_id and rows.select(Room, lock=lock, also=_STATE if lock else (), id=room_id)
    if not found:
        raise NotFound(_("There is no such room. Check the link."))
    return _table_of(found[0], rows.select(Seat, also=_HAS_DEVICE, room_id=room_id))


def _read_tables(room_ids: Collection[str]) -> dict[str, Table]:
    seats: dict[str, list[Seat]] = {room_id: [] for room_id in room_ids}
    for seat in rows.select_among(Seat, "room_id", room_ids, also=_HAS_DEVICE):
        seats[seat.room_id].append(seat)
    rooms = rows.select_among(Room, "id", room_ids, also=_STATE)
    return {room.id: _table_of(room, seats[room.id]) for room in rooms}


def _table_of(room: Room, seats: list[Seat]) -> Table:
    reachable = frozenset([seat.player_id for seat in seats if vars(seat)["has_device"]])
    states = {room.seq: vars(room).get("stored_state")}
    return Table(room, sorted(seats, key=attrgetter("index")), reachable, states)


@lru_cache(maxsize=128)
def _rules_of(game: str, version: int, options: bytes, setup_id: str) -> Ruleset[Any]:
    """Rooms with the same game, options and setup share their rules."""
    return get_game(game).rulesets[version](decode(options), content_of(setup_id))
