"""What a game's evaluator offers: the one judgement behind strong bots, standings and reviews."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, runtime_checkable

from games.rules.ruleset import Action, Event, Json

if TYPE_CHECKING:
    from numpy.typing import NDArray

#: A chance to win, or the turns that a lone player still needs.
Unit = Literal["chance", "turns"]
#: One number for each seat.
Standing = list[float]
Solution = Mapping[str, "NDArray[Any]"]


class Option(NamedTuple):
    """An action on offer, with the odds that its player was shown."""

    action: Action
    odds: Json


class Evaluator(Protocol):
    """It is given only states as `show_state` shows them, so it knows no more than their viewer."""

    def standing(self, shown: Json) -> Standing:
        """With best play from here. In turns it counts the present one, and is 0 at the end."""

    def worths(self, seat: int, shown: Json, actions: list[Action]) -> list[Standing]:
        """For each action, every seat's standing if it is taken, before its dice are known."""

    def margin(self, shown: Json) -> float:
        """Worths there that differ by less are within the evaluator's own error."""

    def turns_taken(self, events: list[Json]) -> int:
        """How many of a lone player's turns begin in these events."""


@runtime_checkable
class Foresighted(Protocol):
    """An evaluator whose estimate of a position depends on whose move it looks ahead from."""

    def outcome(
        self, seat: int, before: Json, action: Action, events: list[Event], after: Json
    ) -> Standing:
        """The standing after a move, by the very reckoning that gave its action's worth."""

    def way_on(self, seat: int, shown: Json, action: Action) -> list[str]:
        """The places that best play makes for after that action, if it is a step."""


@runtime_checkable
class Teacher(Protocol):
    """An evaluator that knows why a choice was a mistake, and which are of one kind."""

    def habit(self, seat: int, shown: Json, taken: Action, best: Action) -> str | None:
        """The code of that kind, which the game's review has words for."""

    def reason(self, seat: int, shown: Json, taken: Option, best: Option) -> Json:
        """Why `best` is better: a `code` that the review has words for, and any facts for them."""


class Solver(Protocol):
    """How a game's evaluator is made from a room's rules. It is sent to other processes.

    Copies of one are equal, as those of a frozen dataclass are.
    """

    #: Raised with any change in what it judges, so that stored solutions, standings and
    #: reviews are worked out again.
    version: int

    def __hash__(self) -> int: ...

    def unit(self, seats: int) -> Unit: ...

    def subject(self, rules: Any) -> str:
        """All that a solution depends on. Rooms with the same subject share one."""

    def solve(self, rules: Any) -> Solution: ...

    def evaluator(self, rules: Any, solution: Solution) -> Evaluator:
        """Quick to make. The arrays are read-only, and may be mapped from a file."""


def best_of(worths: list[Standing], seat: int, unit: Unit) -> int:
    """The place of that seat's best action."""
    sign = 1 if unit == "chance" else -1
    return max(range(len(worths)), key=lambda place: sign * worths[place][seat])
