"""The Unicorn Hunt's entry in the catalogue."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from itertools import chain
from typing import Any, Literal

from django.utils.translation import gettext_lazy

from games.base.refusals import Invalid, NotFound
from games.catalogue import Game, RoomOptions
from games.models import Move, Room, Seat
from games.rules.ruleset import Json, Step
from games.services.days import today
from hunts.bots import make_bot
from hunts.daily.ranking import ranking_on
from hunts.daily.showing import show_offer
from hunts.daily.tries import options_on
from hunts.evaluator import SOLVER
from hunts.maps.builtins import STANDARD, builtin_maps
from hunts.maps.file import check_map
from hunts.options import HouseOptions
from hunts.rules import RULESETS, Rules, version_for
from hunts.rules.chase import LEADER_BONUS
from hunts.rules.foes import FOES
from hunts.rules.gifts import GIFTS, GIFTS_WITH_RENOWN
from hunts.rules.hunter import BUILDS, FULL_LIFE, POINTS_TO_CAPTURE, Hunter, Role
from hunts.rules.odds import chance_of_harm, chance_of_tracks
from hunts.rules.renown import MOST_RENOWN, POINTS_FOR_RENOWN, POINTS_FOR_TRACKS
from hunts.rules.state import MAX_SEATS, HouseRules, HuntState
from hunts.rules.terrain import TABLES, Terrain
from hunts.rules.warming import FIRST_WARM_ROUND, FIRST_WARM_ROUND_WITH_RENOWN
from hunts.services.hunts import close_hunt, keep_hunt
from hunts.services.map_files import refusing_bad_maps
from hunts.services.maps import MAPS, require_map
from hunts.services.summary import summarise_hunt
from hunts.words import builtin_map_names, words


class _Ground(RoomOptions):
    map: str = STANDARD
    tracking: Literal[11, 9] = 11


class HuntOptions(HouseOptions, _Ground):
    pass


class UnicornHunt(Game):
    id = "hunt"
    app = "hunts"
    title = gettext_lazy("Unicorn Hunt")
    characters = tuple(Role)
    min_seats, max_seats = 1, MAX_SEATS
    options = HuntOptions
    usual_options = HouseOptions(
        pace="together", even_roles=True, warming=True, renown=True, chase=True
    ).model_dump()
    work_option = "map"
    rulesets = RULESETS
    make_bot = staticmethod(make_bot)
    solver = SOLVER
    simulation = "hunts.simulation.command"
    urls = "hunts.urls"
    api = "hunts.api.router"
    player_pages = (("/hall", gettext_lazy("Hall of hunters")),)
    pages = (
        ("/daily", gettext_lazy("Hunt of the day")),
        ("/maps", gettext_lazy("Maps")),
        *player_pages,
    )
    takes_latecomers = True
    merit_rule = gettext_lazy("Hunters who did not win are placed by points, and then by Life.")

    def rules_for(self, options: Json) -> int:
        return version_for(options)

    def terms_in(self, options: Json) -> Json:
        """Without Renown, they are what they were before it, so players keep their bests."""
        terms = super().terms_in(options)
        return {key: on for key, on in terms.items() if on or key not in ("renown", "chase")}

    def setup(self, options: Json) -> Json:
        try:
            chosen = require_map(options["map"])
        except NotFound as refusal:
            raise Invalid(refusal.message) from None
        return {"map": {"name": chosen.name, "rows": chosen.rows}}

    def is_private(self, work_id: str) -> bool:
        return MAPS.is_private(work_id)

    def read_setup(self, setup: Json) -> Json:
        with refusing_bad_maps():
            return {"map": check_map(setup.get("map"), played=True)}

    def keep(self, room: Room, seats: list[Seat], move: Move, before: Any, after: Any) -> None:
        keep_hunt(room, seats, move, before, after)

    def close(self, room: Room) -> None:
        close_hunt(room)

    def options_ahead(self) -> list[Json]:
        # The form's three presets, which the one-tap games and the lesson use too.
        presets = [dict(self.usual_options), {**self.usual_options, "tracking": 9}, {}]
        standard, *others = ([each | {"map": at} for each in presets] for at in builtin_maps())
        day, morrow = (options_on(today() + timedelta(days=days)) for days in (0, 1))
        return [*standard, day, *chain.from_iterable(zip(*others, strict=True)), morrow]

    def offer(self, viewer: int | None) -> Json:
        return show_offer(viewer)

    def day_ranking(self, day: date, club_id: str) -> list[tuple[str, int | None]]:
        return [(each.name, each.grade) for each in ranking_on(day, club_id)]

    def describe(self) -> Json:
        return _tables()

    def words(self) -> Json:
        return {"nouns": words(), "maps": builtin_map_names()}

    def summarise(self, rules: Rules[Any], moves: Iterable[Move]) -> Json:
        return summarise_hunt(rules, moves)

    def merit(self, state: HuntState, seat: int) -> tuple[int, ...]:
        hunter = state.hunters[seat]
        return (hunter.points, hunter.life) if hunter else ()

    def join(self, rules: Rules[Any], state: HuntState, character: str) -> Step[HuntState]:
        return rules.join(state, character)


@cache
def _tables() -> Json:
    fresh = {role: Hunter.setting_out(role, "") for role in Role}
    return {
        "characters": [
            {
                "id": role,
                "life": FULL_LIFE,
                **BUILDS[role]._asdict(),
                "points_to_capture": POINTS_TO_CAPTURE,
                # Under even roles.
                "gift": GIFTS[role]._asdict(),
                "renowned_gift": GIFTS_WITH_RENOWN[role]._asdict(),
            }
            for role in Role
        ],
        "first_warm_round": FIRST_WARM_ROUND,
        "renown": {
            "points": POINTS_FOR_RENOWN,
            "most": MOST_RENOWN,
            "tracks": POINTS_FOR_TRACKS,
            "leader": LEADER_BONUS,
            "first_warm_round": FIRST_WARM_ROUND_WITH_RENOWN,
        },
        "foes": {foe: nature._asdict() for foe, nature in FOES.items()},
        "terrains": {
            terrain: {
                "table": TABLES.get(terrain, ()),
                "tracks": float(chance_of_tracks(terrain)),
                # For a hunter who has just set out.
                "harm": {
                    role: float(chance_of_harm(hunter, terrain, HouseRules()))
                    for role, hunter in fresh.items()
                },
            }
            for terrain in Terrain
        },
    }
