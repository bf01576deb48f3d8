"""A room as one viewer may see it. All that leaves the server about a game is built here."""

from datetime import datetime
from functools import lru_cache
from itertools import chain
from typing import Any

from django.utils.functional import cached_property

from games.models import Knock, Move, Player, Room, Seat, Status, Visibility
from games.models.clubs import Match, Side
from games.rooms import shapes
from games.rooms.bot_names import bot_name
from games.rooms.decisions import asked_at, awaited_seats, decisions_in, due_at, first_to_act
from games.rooms.evening import evening_at
from games.rooms.namesakes import are_alike, marked, marks_among
from games.rooms.permissions import PATIENCE, Permissions
from games.rooms.places import places_at
from games.rooms.table import Table
from games.rules.chance import commitment_to
from games.rules.drama import Dramatic
from games.rules.ruleset import Sight
from games.rules.turns import facing, waiting_seats


class Names(dict[int, str]):
    """By player."""

    programs: set[int]


class Moment:
    """A table after one move (or before the first), ready to be shown to several viewers."""

    #: What its move took in the database, if it has just been made.
    stored_bytes = 0

    def __init__(
        self, table: Table, move: Move | None, *, past: bool = False, state: Any = None
    ) -> None:
        self.table = table
        self.move = move
        self.current = not past and (move.seq if move else 0) == table.room.seq
        self.state = table.rules.load(move.state) if move and state is None else state

    def as_move(self, viewer: int | None) -> shapes.Move:
        assert self.move is not None
        own = self.table.seats_of(viewer)
        events = self.table.rules.show_events(self.move.events, self._sight(own))
        return {**self._telling, "events": events, **self._situation, **self._outlook(own)}

    def as_room(self, viewer: int | None) -> shapes.Room:
        room, permissions = self.table.room, self._permissions
        by_seat = [permissions.can(viewer, s) if self.current else [] for s in self.table.seats]
        can = chain(permissions.can(viewer) if self.current else [], *by_seat)
        changes_at = permissions.next_change(viewer) if self.current else None
        marks = marks_among(permissions.excluded)
        return {
            **show_heading(self.table, self._names, viewer),
            "rules": room.rules,
            "setup": room.setup,
            "commitment": commitment_to(bytes.fromhex(room.secret)),
            "knocks": self._knocks,
            "rematch": room.rematch_id if viewer in self.table.party else self._rematch_for_anyone,
            "club": room.club_id,
            "match": self._match,
            "imported": room.imported,
            "rated": room.rated,
            "hides_standing": room.hides_standing,
            "ending": room.ending or None,
            "places": self._places,
            "evening": self._evening,
            "can": list(dict.fromkeys(can)),
            "can_by_seat": by_seat,
            "can_changes_at": iso(changes_at) if changes_at else None,
            "excluded": [
                {"id": player, "name": name, **marked(marks.get(player))}
                for player, name in permissions.excluded.items()
                if viewer in (player, room.host_id) and viewer is not None
            ],
            **self._situation,
            **self._outlook(self.table.seats_of(viewer)),
        }

    @property
    def room_audiences(self) -> set[int]:
        """The players to whom the Room may look otherwise than to a spectator."""
        return self.table.party | self._permissions.excluded.keys()

    def _sight(self, own: list[int]) -> Sight:
        return frozenset(range(len(self.table.seats)) if self.table.room.over else own)

    def _outlook(self, own: list[int]) -> shapes.Outlook:
        """From those seats."""
        rules, to_act = self.table.rules, first_to_act(own, self._waiting)
        state = self.state if to_act is None else facing(rules, self.state, to_act)
        decision = None if to_act is None else self._decisions.get(to_act)
        asked = decision is not None and to_act in own
        return {
            "to_act": to_act,
            "state": rules.show_state(state, self._sight(own)) if self.move else None,
            "actions": rules.actions(state) if asked else [],
            "odds": rules.odds(state) if asked and self.table.room.options["odds"] else [],
            "asked_at": decision["asked_at"] if decision else None,
            "deadline": decision["deadline"] if decision else None,
        }

    @cached_property
    def _situation(self) -> shapes.Situation:
        room, rules, waiting = self.table.room, self.table.rules, self._waiting
        status, winner = room.status, room.winner
        if not self.current:
            status = Status.PLAYING if waiting else Status.FINISHED
            winner = rules.winner(self.state)
        shown = waiting and (room.options["odds"] or room.over)
        return {
            "seq": self.move.seq if self.move else 0,
            "status": status,
            "waiting": waiting,
            "decisions": list(self._decisions.values()),
            "winner": winner,
            "public_odds": (
                rules.public_odds(self.state) if shown and isinstance(rules, Dramatic) else []
            ),
        }

    @cached_property
    def _telling(self) -> shapes.Telling:
        move, rules, highlights, held_throws = self.move, self.table.rules, [], []
        assert move is not None
        if isinstance(rules, Dramatic):
            events = rules.show_events(move.events, frozenset())
            highlights = rules.highlights(events)
            held_throws = rules.held_throws(self.state, events)
        return {
            "seat": move.seat,
            "by": move.by,
            "time": iso(move.time),
            "action": move.action,
            "highlights": highlights,
            "held_throws": held_throws,
        }

    @cached_property
    def _waiting(self) -> list[int]:
        if self.current:
            return awaited_seats(self.table.room)
        return waiting_seats(self.table.rules, self.state)

    @cached_property
    def _decisions(self) -> dict[int, shapes.Decision]:
        room, shown = self.table.room, {}
        for each in decisions_in(room) if self.current and room.paused_at is None else ():
            seat = self.table.seats[each.seat]
            since, by_person = asked_at(room, each), not (seat.bot or seat.stand_in)
            deadline = due_at(room, seat, each) if by_person else None
            shown[each.seat] = shapes.Decision(
                seat=each.seat,
                asked_at=iso(since),
                deadline=iso(deadline) if deadline else None,
                patience_ends=iso(since + PATIENCE) if by_person and not deadline else None,
            )
        return shown

    @cached_property
    def _match(self) -> shapes.MatchHeading | None:
        room = self.table.room
        if room.match_id is None:
            return None
        matches = Match.objects.filter(id=room.match_id).order_by("-rooms__created")
        found = matches.values_list("cup_id", "cup__name", "deadline", "outcome", "rooms").first()
        if found is None:
            return None
        cup, name, deadline, outcome, latest = found
        return {
            "cup": cup,
            "name": name,
            "deadline": iso(deadline),
            "decided": bool(outcome),
            "outcome": outcome or None,
            "winner": _first_in(room.match_id) if outcome else None,
            "next": None if latest == room.id else latest,
            "warned": [seat.index for seat in self.table.seats if seat.missed and seat.playing],
        }

    @cached_property
    def _places(self) -> list[int] | None:
        finished = self.current and self.move and self.table.room.status == Status.FINISHED
        return places_at(self.table, self.state) if finished else None

    @cached_property
    def _evening(self) -> shapes.Evening | None:
        between_games = self.current and self.table.room.status in (Status.WAITING, Status.FINISHED)
        return evening_at(self.table) if between_games else None

    @cached_property
    def _rematch_for_anyone(self) -> str | None:
        """Anyone can find a public room, so it must not give away a private one's id."""
        room = self.table.room
        if room.rematch_id and room.visibility == Visibility.PUBLIC:
            listed = Room.objects.filter(id=room.rematch_id, visibility=Visibility.PUBLIC)
            return room.rematch_id if listed.exists() else None
        return room.rematch_id

    @cached_property
    def _permissions(self) -> Permissions:
        return Permissions(self.table)

    @cached_property
    def _names(self) -> Names:
        return names_at([self.table])

    @cached_property
    def _knocks(self) -> list[shapes.Knock]:
        if self.table.room.status != Status.PLAYING or not self.table.game.takes_latecomers:
            return []
        knocks = Knock.objects.filter(room_id=self.table.room.id).select_related("player")
        asking = {knock.player_id: knock.player.name for knock in knocks}
        marks = marks_among({**self._names, **asking})
        return [
            {
                "player": knock.player_id,
                "name": knock.player.name,
                "character": knock.character,
                **marked(marks.get(knock.player_id), program=knock.player.is_program),
            }
            for knock in knocks
        ]


def _first_in(match_id: int) -> shapes.Person | None:
    sides = Side.objects.filter(match=match_id, entrant__player__isnull=False)
    rows = list(sides.values_list("entrant__player_id", "entrant__player__name", "place"))
    marks = marks_among({player: name for player, name, _place in rows})
    for player, name, place in rows:
        if place == 1:
            return {"id": player, "name": name, **marked(marks.get(player))}
    return None


def names_at(tables: list[Table]) -> Names:
    ids = {each for table in tables for each in table.party}
    rows = Player.objects.filter(id__in=ids).values_list("id", "name", "is_program")
    names = Names((player, name) for player, name, _program in rows)
    names.programs = {player for player, _name, program in rows if program}
    return names


def show_heading(table: Table, names: Names, viewer: int | None) -> shapes.Heading:
    room = table.room
    return {
        "id": room.id,
        "game": room.game,
        "visibility": room.visibility,
        "options": room.options,
        "host": {"id": room.host_id, "name": names.get(room.host_id, "")} if room.host_id else None,
        "seats": _show_seats(table, names),
        "you": table.seats_of(viewer),
        "paused": room.paused_at is not None,
    }


def _show_seats(table: Table, names: Names) -> list[shapes.Seat]:
    """A namesake is marked with their profile's number or, if they have none, their seat's."""
    seats = [show_seat(seat, names) for seat in table.seats]
    own = {seat.index: seat.player_id for seat in table.own_seats if seat.player_id}
    marks = marks_among({player: names.get(player, "") for player in own.values()})
    for index, seat in enumerate(seats):
        if level := seat["bot"]:
            seat["name"] = bot_name(level, index)
        elif index in own:
            program = own[index] in names.programs
            seats[index] = {**seat, **marked(marks.get(own[index]), program=program)}
        elif seat["name"] and sum(are_alike(seat["name"], each["name"]) for each in seats) > 1:
            seat["mark"] = str(index + 1)
    return seats


def show_seat(seat: Seat, names: Names) -> shapes.Seat:
    unnamed = f"{seat.bot.capitalize()} bot" if seat.bot else ""
    return {
        "id": seat.id,
        "seat": seat.index,
        "name": seat.name or names.get(seat.player_id or 0) or unnamed,
        "character": seat.character,
        "salt": seat.salt,
        "bot": seat.bot or None,
        "player": seat.player_id,
        "expected": seat.expected,
        "stand_in": seat.stand_in,
        "resigned": seat.resigned,
        "former_bot": _show_former_bot(seat) if seat.bot_until else None,
    }


def _show_former_bot(seat: Seat) -> shapes.FormerBot:
    name = bot_name(seat.former_bot, seat.index) if seat.former_bot else ""
    return {"bot": seat.former_bot or None, "name": name, "until": seat.bot_until}


@lru_cache(maxsize=64)
def iso(time: datetime) -> str:
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")
