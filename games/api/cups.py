"""A club's cups."""

from typing import Annotated, Literal

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field

from games.api.clubs import readable_club
from games.api.plumbing import PlayerRequest, answer
from games.base.fields import Count
from games.base.parsing import Form
from games.clubs import cups, overview, shapes
from games.clubs.bracket import CupView
from games.players.identity import viewer_of
from games.rooms import forms
from games.rules.ruleset import Json

router = Router(tags=["cups"])
_CUP, _NEW_CUP = {200: shapes.Cup}, {201: shapes.Cup}
_Hours = Annotated[float, Field(ge=0.01, le=cups.MOST_HOURS)]


class CupForm(Form):
    name: str
    game: str
    format: Literal["knockout", "league"]
    #: The time for a round.
    hours: _Hours
    options: Json | None = None
    best_of_three: bool = False


class EntryForm(Form):
    character: str


class ExtensionForm(Form):
    hours: _Hours
    #: With it, the request is refused if another round is being played.
    round: int | None = None


class AwardForm(Form):
    player: Count


def _cup_answer(request: PlayerRequest, cup_id: str, status: int = 200) -> HttpResponse:
    return answer(CupView(cup_id).shown_to(request.auth.id), status)


@router.post("/clubs/{club_id}/cups", response=_NEW_CUP)
def announce_cup(request: PlayerRequest, club_id: str, form: CupForm) -> HttpResponse:
    """By an organiser. `hours` is the time for a round.

    Its `options` are a room's. The clock is `live` unless they say, and cannot be `none`.
    """
    cup = cups.announce_cup(
        player=request.auth,
        club_id=club_id,
        name=form.name,
        game=form.game,
        format=form.format,
        hours=form.hours,
        options=form.options or {},
        best_of=3 if form.best_of_three else 1,
    )
    return _cup_answer(request, cup.id, 201)


@router.get("/clubs/{club_id}/cups", auth=None, response={200: shapes.PastCups})
def list_past_cups(
    request: HttpRequest, club_id: str, invite: str = "", offset: forms.Offset = 0
) -> HttpResponse:
    """Those that are finished, newest first."""
    return answer(overview.past_cups(readable_club(request, club_id, invite), offset))


@router.get("/cups/{cup_id}", auth=None, response=_CUP)
def read_cup(request: HttpRequest, cup_id: str, invite: str = "") -> HttpResponse:
    """For its club's members, and whoever has the club's current `invite`."""
    return answer(CupView(cup_id).shown_to(viewer_of(request), invite))


@router.delete("/cups/{cup_id}", response={204: None})
def delete_cup(request: PlayerRequest, cup_id: str) -> HttpResponse:
    """By an organiser. Its unfinished games are called off."""
    cups.delete_cup(player=request.auth, cup_id=cup_id)
    return HttpResponse(status=204)


@router.post("/cups/{cup_id}/entrants", response=_NEW_CUP)
def enter_cup(request: PlayerRequest, cup_id: str, form: EntryForm) -> HttpResponse:
    """By a member. Entering again changes your character."""
    cups.enter_cup(player=request.auth, cup_id=cup_id, character=form.character)
    return _cup_answer(request, cup_id, 201)


@router.delete("/cups/{cup_id}/entrants/{player}", response=_CUP)
def withdraw(request: PlayerRequest, cup_id: str, player: Count) -> HttpResponse:
    """Withdraw or, as an organiser, withdraw someone. A game that has begun is resigned."""
    cups.withdraw(player=request.auth, cup_id=cup_id, leaver=player)
    return _cup_answer(request, cup_id)


@router.post("/cups/{cup_id}/start", response=_CUP)
def start_cup(request: PlayerRequest, cup_id: str) -> HttpResponse:
    """By an organiser."""
    cups.start_cup(player=request.auth, cup_id=cup_id)
    return _cup_answer(request, cup_id)


@router.post("/cups/{cup_id}/extension", response=_CUP)
def extend_round(request: PlayerRequest, cup_id: str, form: ExtensionForm) -> HttpResponse:
    """An organiser adds `hours` to the deadlines of the present round.

    With `round` it is refused if another is being played.
    """
    cups.extend_round(player=request.auth, cup_id=cup_id, hours=form.hours, number=form.round)
    return _cup_answer(request, cup_id)


@router.post("/cups/{cup_id}/matches/{match_id}/winner", response=_CUP)
def award_match(
    request: PlayerRequest, cup_id: str, match_id: Count, form: AwardForm
) -> HttpResponse:
    """An organiser decides a match that is still open. Its game is closed."""
    cups.award_match(player=request.auth, cup_id=cup_id, match_id=match_id, winner=form.player)
    return _cup_answer(request, cup_id)
