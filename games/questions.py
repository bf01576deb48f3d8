"""What a bot is asked when a room falls due."""

from games.rules.thinking import Question
from games.table import read_table

STAND_IN_LEVEL = "strong"


def question_for(room_id: str) -> tuple[int, Question] | None:
    table = read_table(room_id)
    room, rules = table.room, table.rules
    if room.to_act is None:
        return None
    state = table.state()
    return room.seq, Question(
        make_rules=table.game.rulesets[room.rules],
        make_bot=table.game.make_bot,
        level=table.seats[room.to_act].bot or STAND_IN_LEVEL,
        options=room.options,
        setup=room.setup,
        seat=room.to_act,
        shown=rules.show_state(state, frozenset({room.to_act})),
        actions=rules.actions(state),
    )
