"""The owner's routes, and the link that makes an owner."""

from typing import Annotated, Literal

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import Router
from pydantic import Field
from typing_extensions import TypedDict

from games.api import players
from games.api.plumbing import PlayerAuth, PlayerRequest, answer, require_csrf
from games.api.rooms import RoomPage
from games.base.fields import Count
from games.base.parsing import Form
from games.base.qr import invite_qr_image, qr_image
from games.base.refusals import Forbidden
from games.models import Player, Tavern
from games.owner import links, people
from games.owner.rooms import find_rooms
from games.owner.state import TavernState, read_state
from games.players.addresses import address_of
from games.players.identity import best_origin
from games.rooms import forms, shapes
from games.services import rooms, tavern


def require_owner(player: Player | None) -> None:
    if not (player and player.is_owner):
        raise Forbidden(_("Only the tavern's owner can do that."))


class OwnerAuth(PlayerAuth):
    def __call__(self, request: HttpRequest) -> Player:
        require_owner(player := super().__call__(request))
        return player


router = Router(tags=["owner"], auth=OwnerAuth())
_Search = Annotated[str, Field(max_length=300)]


class ClaimForm(forms.CodeForm):
    #: For a visitor who is no player yet.
    name: str = ""
    #: The id of an owner to come back as.
    owner: Count | None = None


class DoorForm(Form):
    door: Literal["open", "friends"]


class DayForm(Form):
    time_zone: str | None = None
    day_begins: Annotated[int, Field(ge=0, le=23)] | None = None


class TavernDay(TypedDict):
    time_zone: str
    day_begins: int


class OwnerLink(TypedDict):
    #: Null if the link is wrong, used or too old.
    owners: list[shapes.Person] | None


class Address(TypedDict):
    url: str
    qr: str


class Entrance(TypedDict):
    """The door is `fixed` while KORCHMA_DOOR is set."""

    door: str
    fixed: bool
    invite: Address


_ENTRANCE, _PATRON = {200: Entrance}, {200: people.Patron}


@router.post("/session/owner-link", auth=None, response={200: OwnerLink})
def read_owner_link(request: HttpRequest, form: forms.CodeForm) -> HttpResponse:
    """Whether a link from `korchma owner` is good, and as whom one may come back by it."""
    require_csrf(request)
    good = links.is_owner_link(form.code)
    return answer({"owners": list(map(people.show_person, links.owners())) if good else None})


@router.post("/session/owner", auth=None, response=players.ME)
def become_owner(request: HttpRequest, form: ClaimForm) -> HttpResponse:
    """Uses that link up. This browser's player becomes an owner, or a new one with that `name`."""
    require_csrf(request)
    visitor = request.user if isinstance(request.user, Player) else None
    owner = links.claim(
        code=form.code,
        visitor=visitor,
        name=form.name,
        owner_id=form.owner,
        address=address_of(request),
    )
    return players.sign_in_by_link(request, owner)


@router.get("/owner", response={200: TavernState})
def read_tavern_state(request: PlayerRequest) -> HttpResponse:
    """How the tavern is doing. Only an owner reaches any route under `/owner`."""
    return answer(read_state(request.auth))


@router.get("/owner/door", response=_ENTRANCE)
def read_door(request: PlayerRequest) -> HttpResponse:
    return answer(show_entrance(request))


@router.put("/owner/door", response=_ENTRANCE)
def choose_door(request: PlayerRequest, form: DoorForm) -> HttpResponse:
    if settings.KORCHMA_DOOR:
        raise Forbidden(_("KORCHMA_DOOR is set on the server, so the door stays as it is."))
    tavern.choose_door(form.door)
    return answer(show_entrance(request))


@router.post("/owner/invite", response=_ENTRANCE)
def renew_tavern_invite(request: PlayerRequest) -> HttpResponse:
    """The old one lets nobody in from now on."""
    tavern.renew_invite()
    return answer(show_entrance(request))


@router.patch("/owner/day", response={200: TavernDay})
def set_tavern_day(request: PlayerRequest, form: DayForm) -> HttpResponse:
    """The hour at which a new day begins, in a zone such as `Europe/Moscow`."""
    return answer(show_day(tavern.set_day(**form.model_dump())))


@router.get("/owner/players", response={200: people.PatronPage})
def find_players(request: PlayerRequest, q: _Search = "", offset: forms.Offset = 0) -> HttpResponse:
    """Those whose nickname or username holds `q`, the newest first."""
    return answer(people.find_players(q, offset))


@router.post("/owner/players/{player}/link", response={201: Address})
def make_return_link(request: PlayerRequest, player: Count) -> HttpResponse:
    """Signs them in once, within an hour, and they are told. Never for an owner or an operator."""
    code = people.issue_return_code(player_id=player)
    url = f"{best_origin(request)}/account#{code}"
    return answer({"url": url, "qr": qr_image(url)}, 201)


@router.put("/owner/players/{player}/ban", response=_PATRON)
def ban_player(request: PlayerRequest, player: Count) -> HttpResponse:
    """It takes down their waiting tables, messages and published works, and renews invites."""
    return answer(people.set_banned(player_id=player, banned=True))


@router.delete("/owner/players/{player}/ban", response=_PATRON)
def lift_ban(request: PlayerRequest, player: Count) -> HttpResponse:
    return answer(people.set_banned(player_id=player, banned=False))


@router.get("/owner/rooms", response={200: RoomPage})
def find_any_rooms(
    request: PlayerRequest, q: _Search = "", cursor: forms.Cursor = ""
) -> HttpResponse:
    """Private ones too. `q` is a room's link or id, or part of the name of someone there."""
    page, following = find_rooms(q, cursor)
    return answer({"rooms": page, "next": following})


@router.post("/owner/rooms/{room_id}/close", response=players.NOTHING)
def close_any_room(request: PlayerRequest, room_id: str) -> HttpResponse:
    rooms.close_room(room_id=room_id)
    return HttpResponse(status=204)


@router.delete("/owner/rooms/{room_id}", response=players.NOTHING)
def delete_any_room(request: PlayerRequest, room_id: str) -> HttpResponse:
    """With its moves and its chat. The scores that it gave stay. A cup's game is refused."""
    rooms.delete_room(room_id=room_id)
    return HttpResponse(status=204)


def show_entrance(request: HttpRequest) -> Entrance:
    url = f"{best_origin(request)}/?invite={tavern.current_invite()}"
    return {
        "door": tavern.current_door(),
        "fixed": bool(settings.KORCHMA_DOOR),
        "invite": {"url": url, "qr": invite_qr_image(url)},
    }


def show_day(stored: Tavern) -> TavernDay:
    return {"time_zone": stored.time_zone, "day_begins": stored.day_begins}
