"""Keeping a hunt's models in step with its moves, inside each move's transaction."""

from django.db.models import QuerySet

from games.base import rows
from games.models import Move, Room, Seat
from games.rules.ruleset import Event, Json
from hunts.models import Hunt, Hunter, Map, Trophy
from hunts.rules.state import HuntState, sheet_of

Fate = Hunter.Fate


def keep_hunt(
    room: Room, seats: list[Seat], move: Move, before: HuntState | None, after: HuntState
) -> None:
    if before is None:
        Hunt.objects.create(room=room, map=Map.objects.filter(id=room.options["map"]).first())
    elif after.round != before.round:
        rows.update(Hunt, {"round": after.round}, room_id=room.id)
    for event in move.events:
        if event["type"] == "trophy":
            Trophy.objects.create(hunter=_living(seats[event["seat"]]).get(), foe=event["foe"])
        elif event["type"] in ("fell", "resigned"):
            _bury(seats[event["seat"]], event, move.seq)
    earlier = dict(enumerate(before.hunters)) if before else {}
    # The Unicorn's new leader is last, since the table never lets two have it.
    leader = after.leader
    for seat, hunter in sorted(enumerate(after.hunters), key=lambda each: each[0] == leader):
        was = earlier.get(seat)
        if hunter and not was:
            Hunter.objects.create(
                hunt_id=room.id, seat=seats[seat], first_seq=move.seq, **sheet_of(hunter)
            )
        elif hunter and was and hunter != was:
            changes = dict(sheet_of(hunter).items() - sheet_of(was).items())
            rows.update(Hunter, changes, seat_id=seats[seat].id, fate=Fate.HUNTING)
    if (winner := room.winner) is not None:
        fate = Fate.UNICORN if move.events[-1]["reason"] == "unicorn" else Fate.POINTS
        _living(seats[winner]).update(fate=fate, last_seq=move.seq)


def close_hunt(room: Room) -> None:
    living = Hunter.objects.filter(hunt_id=room.id, last_seq=None)
    living.update(fate=Fate.SURVIVED, last_seq=room.seq)


def _living(seat: Seat) -> QuerySet[Hunter]:
    return Hunter.objects.filter(seat=seat, last_seq=None)


def _bury(seat: Seat, event: Event, seq: int) -> None:
    """The points stay, for the hall. The companions are gone."""
    end: Json = {"fate": Fate.RESIGNED}
    if event["type"] == "fell":
        end = {
            "fate": Fate.FELL,
            "felled_by": event["cause"],
            "at": event["at"],
            event["figure"]: 0,
        }
    _living(seat).update(**end, last_seq=seq, dog=False, maiden=False, unicorn=False)
