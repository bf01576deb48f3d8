"""The games on offer. Each game's app registers one `Game` when Django starts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from pydantic import ConfigDict

from games.reading import Form
from games.rules.ruleset import Bot, Json, Ruleset, Step

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from games.models import Move
    from games.table import Table

BotLevel = Literal["easy", "strong"]


class RoomOptions(Form):
    """The options that every game has. A game adds its own."""

    model_config = ConfigDict(extra="forbid")

    clock: Literal["none", "live", "daily"] = "none"
    odds: bool = True


class Game(ABC):
    id: str
    #: Its app, which is also its folder under `static/` and `templates/`.
    app: str
    title: "StrOrPromise"
    characters: tuple[str, ...]
    min_seats: int
    max_seats: int
    options: type[RoomOptions]
    #: By version. A room is played and verified under the one that it began with.
    rulesets: Mapping[int, Callable[[Json, Json], Ruleset[Any]]]
    #: A plain function, since it is sent to another process.
    make_bot: Callable[[str, Any], Bot]
    #: The module behind `korchma simulate`.
    simulation: str
    #: A router with more of the API, as a dotted path.
    api: str | None = None
    #: Its pages besides the rules, as (path, title): for the site, and under a profile.
    pages: Sequence[tuple[str, "StrOrPromise"]] = ()
    player_pages: Sequence[tuple[str, "StrOrPromise"]] = ()
    characters_are_unique = False
    takes_latecomers = False
    #: A contest between two people: it is rated, and nobody else may give up a player's seat.
    head_to_head = False

    @abstractmethod
    def setup(self, options: Json) -> Json:
        """What never changes in a new room."""

    @abstractmethod
    def read_setup(self, setup: Json) -> Json:
        """Check a setup that came in a Record."""

    def is_forged(self, setup: Json) -> bool:
        """It goes by the name of a setup that never changes, and differs from it."""
        return False

    @abstractmethod
    def keep(self, table: "Table", move: "Move", before: Any, after: Any) -> None:
        """Bring the game's own models up to this move. `before` is None at the start."""

    @abstractmethod
    def describe(self) -> Json:
        """Its characters and tables, for `GET /games`."""

    @abstractmethod
    def words(self) -> Json:
        """The names of its things in the active language, for the browser."""

    @abstractmethod
    def summarise(self, rules: Any, moves: Iterable["Move"]) -> Json:
        """The story of a finished game in figures."""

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
