"""A day's hunt as one viewer is shown it."""

from datetime import date

from django.http import HttpRequest
from django.utils.translation import gettext as _
from typing_extensions import TypedDict

from games.base.refusals import NotFound
from games.clubs.access import find_club, require_reader
from games.players.identity import best_origin, viewer_of
from games.rooms import shapes
from games.rooms.namesakes import marked, marks_among
from games.rooms.projection import iso
from games.rules.ruleset import Json
from games.services.days import end_of, today
from hunts.daily import ranking
from hunts.daily.country import role_on
from hunts.daily.tries import options_on
from hunts.services.maps import require_map

#: Lines in a day's ranking.
MOST_RANKED = 100


class Named(shapes.Marked):
    player: int
    name: str


class Ranked(Named):
    #: Null for a hunt that was given up.
    cost: float | None
    turns: int | None
    grade: int | None
    room: str | None


class WeekLine(Named):
    days: int
    cost: float


class Yours(TypedDict):
    room: str
    status: str
    finished: bool
    cost: float | None
    turns: int | None
    grade: int | None
    place: int | None


class Day(TypedDict):
    date: str
    today: str
    ends: str
    #: Of its page, as friends can reach it.
    address: str
    map: Json
    character: str
    options: Json
    ranking: list[Ranked]
    #: How many are ranked, with those beyond the list.
    players: int
    yours: Yours | None
    run: int
    week: list[WeekLine] | None


def show_day(
    request: HttpRequest, day: date | None, club: str | None = None, invite: str = ""
) -> Day:
    viewer, now = viewer_of(request), today()
    day = day or now
    if day > now:
        raise NotFound(_("That day has not come yet."))
    if club:
        require_reader(find_club(club), viewer, invite)
    options, own = options_on(day), ranking.own_try(day, viewer)
    ranked, drawn = ranking.ranking_on(day, club), require_map(options["map"])
    week = ranking.week_to(day, club) if club else []
    names = {each.player: each.name for each in ranked[:MOST_RANKED]}
    marks = marks_among(names | {each.player: each.name for each in week})
    spoils = day == now if own is None else not own.over

    def named(line: ranking.Try | ranking.Week) -> Named:
        mark = marked(marks.get(line.player), program=line.program)
        return {"player": line.player, "name": line.name, **mark}

    return {
        "date": str(day),
        "today": str(now),
        "ends": iso(end_of(day)),
        "address": f"{best_origin(request)}/daily?date={day}",
        "map": {"id": drawn.id, "name": drawn.name, "rows": drawn.rows},
        "character": role_on(day),
        "options": options,
        "ranking": [
            {
                **named(each),
                "cost": each.cost,
                "turns": each.turns,
                "grade": each.grade,
                "room": None if spoils else each.room,
            }
            for each in ranked[:MOST_RANKED]
        ],
        "players": len(ranked),
        "yours": own and _yours(own, ranked),
        "run": ranking.run_of(viewer, now),
        "week": [{**named(each), "days": each.days, "cost": each.cost} for each in week]
        if club
        else None,
    }


def show_offer(viewer: int | None) -> Json:
    """For the lobby."""
    now = today()
    own = ranking.own_try(now, viewer)
    return {"yours": own and _yours(own, []), "run": ranking.run_of(viewer, now)}


def _yours(own: ranking.Try, ranked: list[ranking.Try]) -> Yours:
    return {
        "room": own.room,
        "status": own.status,
        "finished": own.finished,
        "cost": own.cost,
        "turns": own.turns,
        "grade": own.grade,
        "place": ranked.index(own) + 1 if own in ranked else None,
    }
