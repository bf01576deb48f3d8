"""Applying one move, the same for live play and for checking a Record."""

from collections.abc import Callable, Sequence
from typing import Any

from games.rules.chance import Chance
from games.rules.ruleset import Action, IllegalActionError, Ruleset, Step
from games.rules.turns import facing, waiting_seats

_Join = Callable[[Any, Any, str], Step[Any]]


def apply_move(
    rules: Ruleset[Any],
    state: Any,
    seat: int | None,
    action: Action,
    chance: Chance,
    *,
    characters: Sequence[str],
    join: _Join | None = None,
) -> Step[Any]:
    """Raises IllegalActionError unless that seat may do that.

    `state` is None before the start. `characters` are those of the seats in the game so far, and
    `join` is given if the game takes latecomers.
    """
    if state is None:
        if action == {"type": "start"} and seat is None:
            return rules.start(characters, chance)
    elif action.get("type") == "join":
        if join and seat == len(characters) and action.keys() == {"type", "character"}:
            return join(rules, state, action["character"])
    elif action == {"type": "resign"}:
        if seat is not None and 0 <= seat < len(characters):
            return rules.resign(state, seat)
    elif seat is not None and seat in waiting_seats(rules, state):
        return rules.play(facing(rules, state, seat), action, chance)
    raise IllegalActionError(action)
