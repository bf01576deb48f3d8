"""The hunt's own pages: its rules, the maps and the hall of hunters."""

from collections import Counter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.base.parsing import read_form
from games.base.refusals import NotFound, RefusalError
from games.catalogue import get_game
from games.players.identity import viewer_of
from games.players.profiles import player_for
from games.rooms.namesakes import marks_among
from games.rules.ruleset import Json
from games.services.drafts import drafts_of
from games.web.errors import refused
from hunts.api import show_library, show_map
from hunts.daily.api import Asked
from hunts.daily.showing import show_day
from hunts.maps.builtins import STANDARD, builtin_maps
from hunts.maps.file import read_map
from hunts.models import Hunter
from hunts.rules.contests import chance_by_lead
from hunts.rules.foes import FOES, Foe
from hunts.rules.gifts import GIFTS, GIFTS_WITH_RENOWN, Gift
from hunts.rules.hunter import BUILDS, POINTS_TO_CAPTURE, Role
from hunts.rules.state import HouseRules
from hunts.rules.terrain import CRIES, SPELLS, TABLES
from hunts.rules.warming import schedule
from hunts.services.hall import best_hunters
from hunts.services.map_files import refusing_bad_maps
from hunts.services.maps import require_map
from hunts.words import NOUNS, builtin_map_names, die_results, words

Fate = Hunter.Fate


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "hunts/rules.html", {"page": builtin_maps()[STANDARD], **_rulebook()})


@require_safe
@never_cache
def daily(request: HttpRequest) -> HttpResponse:
    try:
        asked = read_form(Asked, request.GET.dict())
        return render(request, "hunts/daily.html", {"page": show_day(request, asked.date)})
    except RefusalError as refusal:
        return refused(request, refusal)


@require_safe
@never_cache
def maps(request: HttpRequest) -> HttpResponse:
    viewer = viewer_of(request)
    page = {**show_library(viewer, 0), "drafts": drafts_of(viewer, "map")}
    return render(request, "hunts/maps.html", {"page": page})


@require_safe
def sheet(request: HttpRequest, map_id: str) -> HttpResponse:
    try:
        drawn = require_map(map_id)
    except NotFound as refusal:
        return refused(request, refusal)
    name = builtin_map_names().get(drawn.name, drawn.name)
    return render(
        request, "hunts/sheet.html", {"page": show_map(drawn), "name": name, **_rulebook()}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def unsaved_sheet(request: HttpRequest) -> HttpResponse:
    """Of the map in the editor, which posts it as a `file`."""
    if request.method != "POST":
        return redirect("/maps")
    try:
        with refusing_bad_maps():
            drawn = read_map(request.POST.get("file", "").encode())
    except RefusalError as refusal:
        return refused(request, refusal)
    context = {"page": drawn, "name": drawn["name"], **_rulebook()}
    return render(request, "hunts/sheet.html", context)


@require_safe
@never_cache
def hall(request: HttpRequest, player_id: int | None = None) -> HttpResponse:
    player = player_id and player_for(viewer_of(request), player_id)
    own = player_id is not None and player_id == viewer_of(request)
    wings: dict[str, tuple[str, ...]] = {
        "victors": (Fate.UNICORN, Fate.POINTS),
        "fallen": (Fate.FELL,),
        "others": (Fate.SURVIVED, Fate.RESIGNED),
    }
    names = words()
    found = best_hunters(wings, player_id=player_id, own=own)
    players = (each.seat.player for hunters in found.values() for each in hunters)
    marks = marks_among({each.id: each.name for each in players if each})
    context = {wing: [_plaque(each, names, marks) for each in found[wing]] for wing in wings}
    return render(request, "hunts/hall.html", {"player": player, **context})


def _plaque(hunter: Hunter, names: Json, marks: dict[int, str]) -> Json:
    trophies = Counter(trophy.foe for trophy in hunter.trophies.all())
    return {
        "hunter": hunter,
        "mark": marks.get(hunter.seat.player_id or 0),
        "role": names[hunter.role]["name"],
        # A table's cell also says what it costs, after a colon.
        "felled_by": hunter.felled_by and names[hunter.felled_by]["name"].partition(":")[0],
        "trophies": [
            {"id": foe, "name": names[foe]["name"], "count": trophies[foe]}
            for foe in sorted(FOES, key=lambda foe: -FOES[foe].points)
            if trophies[foe]
        ],
    }


def _rulebook() -> Json:
    names, results = words(), die_results()

    def named(key: str) -> Json:
        return {"id": key, "name": names[key]["name"], "pictured": key in NOUNS}

    def gifts(by_role: dict[Role, Gift]) -> list[Json]:
        return [
            named(role) | gift._asdict() | {"cheaper": gift.points_to_capture != POINTS_TO_CAPTURE}
            for role, gift in by_role.items()
        ]

    return {
        "roles": [named(role) | build._asdict() for role, build in BUILDS.items()],
        "gifts": gifts(GIFTS),
        "renowned_gifts": gifts(GIFTS_WITH_RENOWN),
        "renown": get_game("hunt").describe()["renown"],
        "warming": schedule(HouseRules()),
        "terrains": [
            named(terrain) | {"table": [named(met) for met in table]}
            for terrain, table in TABLES.items()
        ],
        "foes": [named(foe) | nature._asdict() for foe, nature in FOES.items()],
        "cries": [{"name": results[cry]} for cry in CRIES],
        "spells": [{"name": results[spell]} for spell in SPELLS],
        "example": [
            named(Foe.BOAR) | {"die": 4, "strength": FOES[Foe.BOAR].strength},
            named(Role.KNIGHT) | {"die": 3, "strength": BUILDS[Role.KNIGHT].strength},
        ],
        "leads": [
            (f"{lead:+}".replace("-", "−") if lead else "0", round(100 * chance_by_lead(lead)))
            for lead in range(-5, 6)
        ],
    }
