"""A game's big moments, found without sending its every position."""

from games.models import Move
from games.rooms import shapes
from games.rooms.table import Table
from games.rules.drama import Dramatic

#: One request looks through this many.
_MOVES_SEARCHED = 1000


def highlights_after(table: Table, after: int) -> shapes.Highlights:
    room = table.room
    until = min(after + _MOVES_SEARCHED, room.seq)
    found: list[shapes.GameHighlight] = []
    if after < until and isinstance(rules := table.rules, Dramatic):
        moves = Move.objects.filter(room_id=room.id, seq__gt=after, seq__lte=until)
        for seq, events in moves.order_by("seq").values_list("seq", "events"):
            shown = rules.show_events(events, frozenset())
            found += [{"seq": seq, **each} for each in rules.highlights(shown)]
    return {"highlights": found, "until": until, "more": until < room.seq}
