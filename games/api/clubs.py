"""Clubs: their members, tables and scores."""

from django.http import HttpRequest, HttpResponse
from ninja import Router
from typing_extensions import TypedDict

from games.api.notices import TelegramLink, origin_of
from games.api.plumbing import PlayerRequest, answer
from games.base.fields import Count
from games.base.parsing import Form
from games.clubs import group, membership, overview, shapes
from games.clubs import group_bot as group_bot  # It has no route, and listens once it is imported.
from games.clubs.access import find_club, require_reader
from games.models.clubs import Club
from games.players.identity import viewer_of
from games.rooms import forms

router = Router(tags=["clubs"])
_CLUB, _NEW_CLUB = {200: shapes.Club}, {201: shapes.Club}


class InviteForm(Form):
    invite: str


class MemberForm(Form):
    organiser: bool | None = None
    notify: bool | None = None


class GroupForm(Form):
    rounds: bool | None = None
    champions: bool | None = None
    daily: bool | None = None


class Clubs(TypedDict):
    clubs: list[shapes.ClubHeading]


class Rivals(TypedDict):
    rivals: list[shapes.Rival]


def _club_answer(request: PlayerRequest, club_id: str, status: int = 200) -> HttpResponse:
    return answer(overview.ClubView(club_id).shown_to(request.auth.id), status)


def readable_club(request: HttpRequest, club_id: str, invite: str) -> Club:
    club = find_club(club_id)
    require_reader(club, viewer_of(request), invite)
    return club


@router.post("/clubs", response=_NEW_CLUB)
def found_club(request: PlayerRequest, form: forms.NameForm) -> HttpResponse:
    """Its maker is its organiser. It is in no public list."""
    club = membership.found_club(player=request.auth, name=form.name)
    return _club_answer(request, club.id, 201)


@router.get("/me/clubs", auth=None, response={200: Clubs})
def list_own_clubs(request: HttpRequest) -> HttpResponse:
    """None, for someone who has no name yet."""
    return answer({"clubs": overview.clubs_of(viewer_of(request))})


@router.get("/clubs/{club_id}", auth=None, response=_CLUB)
def read_club(request: HttpRequest, club_id: str, invite: str = "") -> HttpResponse:
    """For its members, and whoever has its current `invite`. So are all its other reads."""
    club = readable_club(request, club_id, invite)
    return answer(overview.ClubView(club.id).shown_to(viewer_of(request), invite))


@router.patch("/clubs/{club_id}", response=_CLUB)
def rename_club(request: PlayerRequest, club_id: str, form: forms.NameForm) -> HttpResponse:
    """By an organiser."""
    membership.rename_club(player=request.auth, club_id=club_id, name=form.name)
    return _club_answer(request, club_id)


@router.delete("/clubs/{club_id}", response={204: None})
def delete_club(request: PlayerRequest, club_id: str) -> HttpResponse:
    """By an organiser, with its cups and scores. Its games stay, as private ones."""
    membership.delete_club(player=request.auth, club_id=club_id)
    return HttpResponse(status=204)


@router.post("/clubs/{club_id}/invite", response=_CLUB)
def replace_invite(request: PlayerRequest, club_id: str) -> HttpResponse:
    """By an organiser. The old link stops working, and members stay."""
    membership.replace_invite(player=request.auth, club_id=club_id)
    return _club_answer(request, club_id)


@router.post("/clubs/{club_id}/group", response={201: TelegramLink})
def tie_group(request: PlayerRequest, club_id: str) -> HttpResponse:
    """By an organiser. The Telegram group that follows the link within an hour becomes the club's.

    It is spoken to in this request's language. 404 if the server has no bot, 409 if there is one.
    """
    link = group.issue_link(player=request.auth, club_id=club_id, origin=origin_of(request))
    return answer({"link": link}, 201)


@router.patch("/clubs/{club_id}/group", response=_CLUB)
def choose_group_news(request: PlayerRequest, club_id: str, form: GroupForm) -> HttpResponse:
    """By an organiser: whether it is told of cups' `rounds` and `champions`, and the `daily`."""
    group.choose_news(player=request.auth, club_id=club_id, **form.model_dump(exclude_none=True))
    return _club_answer(request, club_id)


@router.delete("/clubs/{club_id}/group", response=_CLUB)
def untie_group(request: PlayerRequest, club_id: str) -> HttpResponse:
    """By an organiser. Its tables and members stay."""
    group.untie(player=request.auth, club_id=club_id)
    return _club_answer(request, club_id)


@router.post("/clubs/{club_id}/members", response=_NEW_CLUB)
def join_club(request: PlayerRequest, club_id: str, form: InviteForm) -> HttpResponse:
    membership.join_club(player=request.auth, club_id=club_id, invite=form.invite)
    return _club_answer(request, club_id, 201)


@router.patch("/clubs/{club_id}/members/{player}", response=_CLUB)
def change_member(
    request: PlayerRequest, club_id: str, player: Count, form: MemberForm
) -> HttpResponse:
    """An organiser sets `organiser`. A member sets their own `notify`."""
    membership.change_member(
        player=request.auth,
        club_id=club_id,
        member_id=player,
        organiser=form.organiser,
        notify=form.notify,
    )
    return _club_answer(request, club_id)


@router.delete("/clubs/{club_id}/members/{player}", response={204: None})
def remove_member(request: PlayerRequest, club_id: str, player: Count) -> HttpResponse:
    """Leave or, as an organiser, remove someone."""
    membership.remove_member(player=request.auth, club_id=club_id, member_id=player)
    return HttpResponse(status=204)


@router.get("/clubs/{club_id}/members/{player}/rivals", auth=None, response={200: Rivals})
def list_rivals(
    request: HttpRequest, club_id: str, player: Count, invite: str = ""
) -> HttpResponse:
    """A member's head-to-head scores."""
    return answer({"rivals": overview.rivals_of(readable_club(request, club_id, invite), player)})


@router.post("/clubs/{club_id}/seasons", response=_NEW_CLUB)
def start_season(request: PlayerRequest, club_id: str) -> HttpResponse:
    """By an organiser."""
    membership.start_season(player=request.auth, club_id=club_id)
    return _club_answer(request, club_id, 201)


@router.get("/clubs/{club_id}/seasons/{number}", auth=None, response={200: shapes.Season})
def read_season(request: HttpRequest, club_id: str, number: int, invite: str = "") -> HttpResponse:
    """The whole of its tables."""
    return answer(overview.season_of(readable_club(request, club_id, invite), number))


@router.get("/clubs/{club_id}/games", auth=None, response={200: shapes.PastGames})
def list_past_games(
    request: HttpRequest, club_id: str, invite: str = "", cursor: forms.Cursor = ""
) -> HttpResponse:
    """Newest first. Pass `next` as the `cursor` of the following page."""
    club = readable_club(request, club_id, invite)
    return answer(overview.past_games(club, viewer_of(request), cursor))
