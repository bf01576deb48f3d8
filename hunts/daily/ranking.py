"""Who chose best on a day, or over a week, and a player's run of days.

A try's cost is the turns that one of its decisions lost on average, against the best choice. So
neither the dice nor the hunt's length bear on it.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from statistics import fmean
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, QuerySet
from django.db.models.functions import Greatest

from games.models import Seat
from games.models.clubs import Member
from games.models.rooms import UNDER_WAY
from hunts.models import Hunt

#: The most that a try may cost for five stars, for four, and so on.
_GRADES = (0.02, 0.06, 0.15, 0.4)
_WEEK = 7


class Try(NamedTuple):
    player: int
    name: str
    program: bool
    day: date
    room: str
    status: str
    #: The Unicorn was brought home.
    finished: bool
    #: Both are None for a try that is unfinished, or not reviewed yet.
    cost: float | None
    turns: int | None

    @property
    def over(self) -> bool:
        return self.status not in UNDER_WAY

    @property
    def grade(self) -> int | None:
        """From 1 to 5."""
        return None if self.cost is None else 1 + len(_GRADES) - bisect_left(_GRADES, self.cost)


class Week(NamedTuple):
    player: int
    name: str
    program: bool
    days: int
    cost: float


def own_try(day: date, player: int | None) -> Try | None:
    rooms = hunts_of(player, day, day).values("room_id")
    return next(_tries(day, day, _seats().filter(room_id__in=rooms)), None)


def ranking_on(day: date, club: str | None = None) -> list[Try]:
    """Tries that are over, best first. One that was given up is below every finished one."""
    tries = _tries(day, day, _seats(club))
    over = (each for each in tries if each.cost is not None or (each.over and not each.finished))
    return sorted(over, key=lambda each: (each.cost is None, each.cost))


def week_to(day: date, club: str) -> list[Week]:
    """Of the seven days that end with that one: most finished days first, and then least cost."""
    costs: dict[tuple[int, str, bool], list[float]] = defaultdict(list)
    for each in _tries(day - timedelta(days=_WEEK - 1), day, _seats(club)):
        if each.cost is not None:
            costs[each.player, each.name, each.program].append(each.cost)
    weeks = (Week(*who, len(own), round(fmean(own), 4)) for who, own in costs.items())
    return sorted(weeks, key=lambda each: (-each.days, each.cost))


def run_of(player: int | None, today: date) -> int:
    """Days in a row with a finished hunt. Today's may be still to come."""
    run = span = 1
    # Further back only while the run reaches so far.
    while run >= span:
        span *= _WEEK
        won = hunts_of(player, today - timedelta(days=span), today).filter(room__winner=0)
        days = set(won.values_list("day", flat=True))
        last, run = today if today in days else today - timedelta(days=1), 0
        while last - timedelta(days=run) in days:
            run += 1
    return run


def hunts_of(player: int | None, first: date, last: date) -> QuerySet[Hunt]:
    """Their tries on those days. With a join, SQLite would go through all their games."""
    own = Seat.objects.filter(room_id=OuterRef("room_id"), index=0, player_id=player or 0)
    return Hunt.objects.filter(Exists(own), day__range=(first, last))


def _seats(club: str | None = None) -> QuerySet[Seat]:
    seats = Seat.objects.filter(player__is_active=True)
    # With a join, SQLite would go through every game that each member has played.
    of_the_club = Exists(Member.objects.filter(club_id=club, player_id=OuterRef("player_id")))
    return seats.filter(of_the_club) if club else seats


def _tries(first: date, last: date, seats: QuerySet[Seat]) -> Iterator[Try]:
    """In the order that they began."""
    for *own, winner, cost, turns in (
        seats.filter(room__hunt__day__range=(first, last))
        .order_by("room__created")
        .annotate(cost=F("verdict__cost") / Greatest("verdict__decisions", 1))
        .values_list(
            *("player_id", "player__name", "player__is_program", "room__hunt__day", "room_id"),
            *("room__status", "room__winner", "cost", "verdict__turns"),
        )
    ):
        judged = (round(cost, 4), turns) if turns else (None, None)
        yield Try._make((*own, winner is not None, *judged))
