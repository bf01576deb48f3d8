"""The games on offer. Each game's app registers one `Game` when Django starts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, Literal

from django.utils.translation import gettext as _
from pydantic import ConfigDict

from games.base.parsing import Form
from games.base.refusals import Invalid
from games.models import Move, Room, Seat
from games.rules.evaluation import Solver
from games.rules.orders import OrdersRules
from games.rules.ruleset import Bot, Json, Ruleset, Step

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

BotLevel = Literal["easy", "strong"]


class RoomOptions(Form):
    """The options that every game has. A game adds its own."""

    model_config = ConfigDict(extra="forbid")

    clock: Literal["none", "quick", "live", "daily"] = "none"
    odds: bool = True


class Game:
    """The defaults suit a game with no setup, options, models or pages of its own."""

    id: str
    #: Its app, which is also its folder under `static/` and `templates/`.
    app: str
    title: "StrOrPromise"
    characters: tuple[str, ...]
    min_seats: int
    max_seats: int
    options: type[RoomOptions] = RoomOptions
    #: Of a table that is opened with no form, as from a club's group. The form begins with these.
    usual_options: Mapping[str, Any] = {}
    #: The option that names a player's work, which the setup holds under the same name.
    work_option = ""
    #: By version. A room is played and verified under the one that it began with.
    rulesets: Mapping[int, Callable[[Json, Json], Ruleset[Any]]]
    #: A plain function, since it is sent to another process.
    make_bot: Callable[[str, Any], Bot]
    #: Without one, a game has no standings and no review.
    solver: Solver | None = None
    #: With these, a player in a daily game can leave standing orders.
    orders: OrdersRules | None = None
    #: The module behind `korchma simulate`.
    simulation: str = ""
    #: The module with its pages' `urlpatterns`.
    urls: str | None = None
    #: A router with more of the API, as a dotted path.
    api: str | None = None
    #: Its pages besides the rules, as (path, title): for the site, and under a profile.
    pages: Sequence[tuple[str, "StrOrPromise"]] = ()
    player_pages: Sequence[tuple[str, "StrOrPromise"]] = ()
    characters_are_unique = False
    takes_latecomers = False
    #: A contest between two people: it is rated, and its players are equals.
    head_to_head = False
    #: What `merit` measures, as a sentence for a cup's page.
    merit_rule: "StrOrPromise" = ""

    def rules_for(self, options: Json) -> int:
        """The version under which a new room with these options plays."""
        return max(self.rulesets)

    def terms_in(self, options: Json) -> Json:
        """Its own options, with those that an older room lacks. Like games have the same."""
        return self.options(**options).model_dump(exclude=set(RoomOptions.model_fields))

    def setup(self, options: Json) -> Json:
        """What never changes in a new room."""
        return {}

    def is_private(self, work_id: str) -> bool:
        """Whether that is the id of a player's unpublished work."""
        return False

    def outline(self, setup: Json) -> Json:
        """As much of a setup as a list of rooms needs."""
        return setup

    def read_setup(self, setup: Json) -> Json:
        """Check a setup that came in a Record."""
        return {}

    def is_forged(self, setup: Json) -> bool:
        """It goes by the name of a setup that never changes, and differs from it."""
        return False

    def may_be_rated(self, setup: Json) -> bool:
        """Not with components of a player's own making."""
        return True

    def keep(self, room: Room, seats: list[Seat], move: Move, before: Any, after: Any) -> None:
        """Bring the game's own models up to this move. `before` is None at the start."""

    def close(self, room: Room) -> None:
        """Close what the game's own models hold open, however the room has ended."""

    def options_ahead(self) -> list[Json]:
        """Of rooms that are to be solved before they are played, the likeliest first."""
        return []

    def offer(self, viewer: int | None) -> Json | None:
        """What its client shows in the lobby, beside its own button."""
        return None

    def day_ranking(self, day: date, club_id: str) -> list[tuple[str, int | None]]:
        """If it has a game of the day: that club's players, best first, with their grades of 5."""
        return []

    def describe(self) -> Json:
        """Its characters and tables, for `GET /games`."""
        return {"characters": [{"id": character} for character in self.characters]}

    def words(self) -> Json:
        """The names of its things in the active language, for the browser."""
        return {"nouns": {character: {"name": character} for character in self.characters}}

    def setup_words(self, setup: Json) -> Json:
        """The same for the things that one room's setup brings."""
        return {}

    def summarise(self, rules: Any, moves: Iterable[Move]) -> Json:
        """The story of a finished game in figures."""
        return {}

    def merit(self, state: Any, seat: int) -> tuple[int, ...]:
        """By which a cup places those who did not win. More is better."""
        return ()

    def join(self, rules: Any, state: Any, character: str) -> Step[Any]:
        """Only for a game that takes latecomers."""
        raise NotImplementedError


_games: dict[str, Game] = {}


def register(game: Game) -> None:
    _games[game.id] = game


def find_game(game_id: str) -> Game | None:
    return _games.get(game_id)


def get_game(game_id: str) -> Game:
    return _games[game_id]


def all_games() -> list[Game]:
    return list(_games.values())


def require_game(game: str) -> Game:
    if found := find_game(game):
        return found
    known = ", ".join(each.id for each in all_games())
    message = _("There is no game “%(game)s”. The games are: %(known)s.")
    raise Invalid(message % {"game": game[:40], "known": known})
