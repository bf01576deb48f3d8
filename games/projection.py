"""A room as one viewer may see it. All that leaves the server about a game is built here."""

from collections.abc import Mapping
from datetime import datetime
from functools import cached_property
from typing import Any

from games import shapes
from games.models import Knock, Move, Player, Seat, Status
from games.rules.chance import commitment_to
from games.rules.ruleset import Sight
from games.table import Table

Names = Mapping[int, str]


class Moment:
    """A table after one move (or before the first), ready to be shown to several viewers."""

    def __init__(
        self, table: Table, move: Move | None, *, past: bool = False, state: Any = None
    ) -> None:
        self.table = table
        self.move = move
        self.current = not past and (move.seq if move else 0) == table.room.seq
        self.state = table.rules.load(move.state) if move and state is None else state

    def as_move(self, viewer: int | None) -> shapes.Move:
        move = self.move
        assert move is not None
        return {
            "seat": move.seat,
            "by": move.by,
            "time": iso(move.time),
            "action": move.action,
            "events": self.table.rules.show_events(move.events, self._sight(viewer)),
            **self._position(viewer),
        }

    def as_room(self, viewer: int | None) -> shapes.Room:
        room = self.table.room
        return {
            **show_heading(self.table, self._names, viewer),
            "rules": room.rules,
            "setup": room.setup,
            "commitment": commitment_to(bytes.fromhex(room.secret)),
            "knocks": self._knocks,
            "rematch": room.rematch_id,
            "imported": room.imported,
            **self._position(viewer),
        }

    def _sight(self, viewer: int | None) -> Sight:
        if self.table.room.over:
            return frozenset(range(len(self.table.seats)))
        return frozenset(self.table.seats_of(viewer))

    def _position(self, viewer: int | None) -> shapes.Position:
        room, rules, state = self.table.room, self.table.rules, self.state
        position: shapes.Position = {
            "seq": self.move.seq if self.move else 0,
            "status": room.status,
            "to_act": room.to_act,
            "winner": room.winner,
            "state": rules.show_state(state, self._sight(viewer)) if self.move else None,
            "actions": [],
            "odds": [],
            "asked_at": None,
            "deadline": None,
        }
        if not self.current:
            position["to_act"], position["winner"] = rules.to_act(state), rules.winner(state)
            position["status"] = Status.FINISHED if position["to_act"] is None else Status.PLAYING
        elif room.to_act is not None and room.paused_at is None:
            seat = self.table.seats[room.to_act]
            position["asked_at"] = iso(room.asked_at)
            if room.due_at and not (seat.bot or seat.stand_in):
                position["deadline"] = iso(room.due_at)
            if viewer is not None and seat.player_id == viewer:
                position["actions"] = rules.actions(state)
                position["odds"] = rules.odds(state) if room.options["odds"] else []
        return position

    @cached_property
    def _names(self) -> Names:
        return names_at([self.table])

    @cached_property
    def _knocks(self) -> list[shapes.Knock]:
        if self.table.room.status != Status.PLAYING or not self.table.game.takes_latecomers:
            return []
        knocks = Knock.objects.filter(room_id=self.table.room.id).select_related("player")
        return [
            {"player": knock.player_id, "name": knock.player.name, "character": knock.character}
            for knock in knocks
        ]


def names_at(tables: list[Table]) -> Names:
    ids = {each for table in tables for each in (*table.people, table.room.host_id) if each}
    return dict(Player.objects.filter(id__in=ids).values_list("id", "name"))


def show_heading(table: Table, names: Names, viewer: int | None) -> shapes.Heading:
    room = table.room
    return {
        "id": room.id,
        "game": room.game,
        "visibility": room.visibility,
        "options": room.options,
        "host": {"id": room.host_id, "name": names.get(room.host_id, "")} if room.host_id else None,
        "seats": [show_seat(seat, names) for seat in table.seats],
        "you": table.seats_of(viewer),
        "paused": room.paused_at is not None,
    }


def show_seat(seat: Seat, names: Names) -> shapes.Seat:
    unnamed = f"{seat.bot.capitalize()} bot" if seat.bot else ""
    return {
        "seat": seat.index,
        "name": seat.name or names.get(seat.player_id or 0) or unnamed,
        "character": seat.character,
        "salt": seat.salt,
        "bot": seat.bot or None,
        "player": seat.player_id,
        "expected": seat.expected,
        "stand_in": seat.stand_in,
        "resigned": seat.resigned,
    }


def iso(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
