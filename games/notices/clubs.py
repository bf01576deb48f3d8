"""What is told of clubs and cups."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from games.catalogue import get_game
from games.models import Player, Room, Seat, Status
from games.models.clubs import Club, Cup, Match, Member
from games.models.notices import Device
from games.notices.delivery import tell
from games.notices.topics import Later, Notice, topic
from games.table import Table

#: A reminder comes when a quarter of a round is left, or this much if that is less.
_LAST_CALL = timedelta(hours=1)


def tell_of_table(club: Club, table: Table) -> None:
    room = table.room
    tell(_table_opened, _who_asked(club.id, room.host_id), {"room_id": room.id}, key=room.id)


def tell_of_cup(cup: Cup, organiser: Player) -> None:
    tell(_cup_announced, _who_asked(cup.club_id, organiser.id), {"cup_id": cup.id}, key=cup.id)


def tell_of_match(table: Table, match: Match) -> None:
    about = {"room_id": table.room.id}
    tell(_match_ready, table.people, about, key=table.room.id)
    if (reminder := _reminder_at(match)) > timezone.now():
        tell(_deadline_near, table.people, about, key=table.room.id, due_at=reminder)


def tell_of_arrival(table: Table, seat: Seat) -> None:
    awaited = {each.player_id for each in table.seats if each.expected and each.player_id}
    about = {"room_id": table.room.id, "seat_id": seat.id}
    tell(_opponent_here, awaited, about, key=table.room.id)


def tell_of_champion(cup: Cup) -> None:
    entrants = cup.entrants.filter(withdrawn="").values_list("player_id", flat=True)
    tell(_cup_won, [each for each in entrants if each], {"cup_id": cup.id}, key=cup.id)


@topic(lasts=timedelta(hours=1))
def _table_opened(to: Device, *, room_id: str) -> Notice | None:
    rooms = Room.objects.filter(status=Status.WAITING, club__members__player_id=to.player_id)
    room = rooms.filter(id=room_id).exclude(seats__player_id=to.player_id).first()
    if not (room and room.club and room.host):
        return None
    names = {"name": room.host.name, "game": get_game(room.game).title}
    return _about(room, room.club.name, _("%(name)s has opened a table: %(game)s.") % names)


@topic()
def _cup_announced(to: Device, *, cup_id: str) -> Notice | None:
    cups = Cup.objects.filter(status=Cup.Stage.OPEN, club__members__player_id=to.player_id)
    cup = cups.filter(id=cup_id).exclude(entrants__player_id=to.player_id).first()
    if cup is None:
        return None
    body = _("A new cup is open for entries: %(cup)s.") % {"cup": cup.name}
    return Notice(title=cup.club.name, body=body, path=cup.get_absolute_url())


@topic()
def _match_ready(to: Device, *, room_id: str) -> Notice | None:
    room = _room_awaiting(to, room_id)
    if not (room and room.match):
        return None
    others = room.seats.exclude(player_id=to.player_id).exclude(player=None)
    names = ", ".join(others.values_list("player__name", flat=True))
    body = _("Your match is ready. You play: %(names)s.") % {"names": names}
    return _about(room, room.match.cup.name, body)


@topic(lasts=timedelta(days=31))
def _deadline_near(to: Device, *, room_id: str) -> Notice | Later | None:
    room = _room_awaiting(to, room_id)
    if not (room and room.match):
        return None
    if (reminder := _reminder_at(room.match)) > timezone.now():
        return Later(reminder)
    return _about(room, room.match.cup.name, _("The deadline of your match is near."))


@topic(lasts=timedelta(hours=1))
def _opponent_here(to: Device, *, room_id: str, seat_id: int) -> Notice | None:
    room, seat = _room_awaiting(to, room_id), Seat.objects.filter(id=seat_id).first()
    if not (room and room.match and seat and seat.player):
        return None
    body = _("%(name)s is at the table, and waits for you.") % {"name": seat.player.name}
    return _about(room, room.match.cup.name, body)


@topic()
def _cup_won(to: Device, *, cup_id: str) -> Notice | None:
    cup = Cup.objects.filter(id=cup_id).first()
    if not (cup and cup.champion):
        return None
    body = _("The champion is %(name)s!") % {"name": cup.champion.name}
    return Notice(title=cup.name, body=body, path=cup.get_absolute_url())


def _who_asked(club_id: str, but: int | None) -> list[int]:
    asking = Member.objects.filter(club_id=club_id, notify=True).exclude(player_id=but or 0)
    return list(asking.values_list("player_id", flat=True))


def _room_awaiting(to: Device, room_id: str) -> Room | None:
    waiting = Room.objects.filter(id=room_id, status=Status.WAITING)
    return waiting.filter(seats__player_id=to.player_id, seats__expected=True).first()


def _reminder_at(match: Match) -> datetime:
    return match.deadline - min(_LAST_CALL, timedelta(hours=match.cup.hours / 4))


def _about(room: Room, title: str, body: str) -> Notice:
    return Notice(title=title, body=body, path=room.get_absolute_url(), room_id=room.id)
