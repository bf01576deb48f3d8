"""What a bot is asked when a room falls due."""

from django.utils import timezone

from games.models.rooms import Timeout
from games.rooms.decisions import due_by_orders, first_due
from games.rooms.table import Table
from games.rules import solutions
from games.rules.thinking import Question
from games.rules.turns import facing

STAND_IN_LEVEL = "strong"


def question_for(table: Table) -> Question | None:
    room, rules = table.room, table.rules
    if room.to_act is None:
        return None
    due = first_due(room, table.seats)
    seat = due[1] if due else room.to_act
    state = facing(rules, table.state(), seat)
    # In a cup's match the answer is not used, so a forfeit should not wait for a strong one.
    stand_in = "easy" if room.timeout == Timeout.FORFEIT else STAND_IN_LEVEL
    return Question(
        make_rules=table.game.rulesets[room.rules],
        make_bot=table.game.make_bot,
        level=table.seats[seat].bot or stand_in,
        options=room.options,
        setup=room.setup,
        seat=seat,
        shown=rules.show_state(state, frozenset({seat})),
        actions=rules.actions(state),
        solutions=solutions.kept_in(),
        by_orders=due_by_orders(room, table.seats, timezone.now()) is not None,
    )
