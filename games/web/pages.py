"""The pages that any game shares. Each hands its script the same JSON that the API gives."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.api.players import show_me, untold_link
from games.base.refusals import NotFound
from games.catalogue import Game, all_games, get_game
from games.clubs.overview import clubs_of
from games.models import Status
from games.players import profiles
from games.players.addresses import is_safe_for_passwords
from games.players.door import admits_newcomers, newcomers_at
from games.players.identity import player_of, viewer_of
from games.reviews.selectors import progress_of
from games.rooms import selectors
from games.rooms.bot_names import translated_bot_names
from games.rooms.lobby import ShelfName, closest_game, read_shelf, rooms_waiting_for
from games.rooms.presence import presence_at
from games.rooms.projection import iso
from games.rooms.table import read_table
from games.rules.ruleset import Json
from games.services.tavern import is_for_friends
from games.web.errors import refused
from games.web.previews import invite_to, room_preview, site_preview
from games.web.scripts import import_map

#: As many as a table looks back on, so that its first drawing waits for no request.
_MOVES_IN_A_PAGE = 60
_LOBBY_SHELVES: tuple[ShelfName, ...] = ("mine", "open", "live", "played")


def tavern(request: HttpRequest) -> Json:
    """What every page's script starts from."""

    @cache
    def boot() -> Json:
        player = player_of(request)
        get_token(request)
        return {
            "me": player and {"id": player.id, "name": player.name},
            "in_a_club": player is not None and player.memberships.exists(),
            "is_owner": player is not None and player.is_owner,
            "owners_link": player and untold_link(request, player),
            "now": iso(timezone.now()),
            "bots": translated_bot_names(),
            "games": [_described(game, get_language()) for game in all_games()],
        }

    theme = request.COOKIES.get("theme")
    return {
        "boot": boot,
        "games": all_games,
        "import_map": lambda: import_map(get_language()),
        "preview": lambda: site_preview(request),
        "theme": theme if theme in ("light", "dark") else "",
    }


@cache
def _described(game: Game, _language: str) -> Json:
    return {
        "id": game.id,
        "app": game.app,
        "title": str(game.title),
        "characters": game.characters,
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "unique": game.characters_are_unique,
        "takes_latecomers": game.takes_latecomers,
        "head_to_head": game.head_to_head,
        "usual_options": game.usual_options,
        "words": game.words(),
        "tables": game.describe(),
    }


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    viewer = viewer_of(request)
    shelves: Json = {name: read_shelf(name, viewer) for name in _LOBBY_SHELVES}
    page = {**shelves, "closest": closest_game(), "clubs": clubs_of(viewer)}
    page["offers"] = {game.id: game.offer(viewer) for game in all_games()}
    return render(request, "games/lobby.html", {"page": page})


@require_safe
@never_cache
def room(request: HttpRequest, room_id: str, template: str = "games/room.html") -> HttpResponse:
    try:
        table = read_table(room_id)
    except NotFound as refusal:
        return refused(request, refusal)
    stream = request.GET.get("view") == "stream"
    viewer = viewer_of(request)
    shown = selectors.show_room(table, viewer)
    page = {
        "room": shown,
        "moves": selectors.moves_after(table, viewer, max(0, table.room.seq - _MOVES_IN_A_PAGE)),
        "turns": rooms_waiting_for(viewer) if shown["you"] else [],
        "words": table.game.setup_words(table.room.setup),
        "presence": presence_at(table),
        "invite": invite_to(request, table.room.get_absolute_url()),
        "admits_newcomers": shown["status"] == Status.WAITING and admits_newcomers(table.room.id),
        "newcomers": None if viewer else newcomers_at(table.room.id, request),
    }
    context = {"page": page, "game": table.game, "stream": stream}
    return render(request, template, context | {"preview": room_preview(request, shown)})


@require_safe
@never_cache
def records(request: HttpRequest) -> HttpResponse:
    page = {"uploads": read_shelf("uploads", viewer_of(request))}
    return render(request, "games/records.html", {"page": page})


@require_safe
@never_cache
def account(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    page = {"me": player and show_me(player), "takes_passwords": is_safe_for_passwords(request)}
    page["needs_invite"] = player is None and is_for_friends()
    return render(request, "games/account.html", {"page": page})


@require_safe
@never_cache
def profile(request: HttpRequest, player_id: int) -> HttpResponse:
    player = profiles.player_for(viewer_of(request), player_id)
    own = viewer_of(request) == player.id
    asked = request.GET.get("before", "")
    before = int(asked) if asked.isascii() and asked.isdigit() and len(asked) < 18 else None
    rooms, following = profiles.past_games(player, own=own, before=before)
    results = profiles.results_of(player, own=own)
    page = {
        "results": [each._asdict() for each in results],
        "rooms": rooms,
        "next": following,
        "progress": progress_of(player, own=own),
    }
    ratings = [(get_game(each.game), each) for each in player.ratings.all()]
    context = {"page": page, "player": player, "own": own, "ratings": ratings}
    totals = {
        "played": sum(each.played for each in results),
        "won": sum(each.won for each in results),
    }
    return render(request, "games/profile.html", context | totals)


@require_safe
def leaders(request: HttpRequest) -> HttpResponse:
    boards = [(game, profiles.leaders(game.id)) for game in all_games() if game.head_to_head]
    return render(request, "games/leaders.html", {"boards": boards})
