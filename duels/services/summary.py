"""A finished duel in figures: Life over time, the longest run, the costliest miss and luck."""

from collections import defaultdict
from collections.abc import Iterable

from duels.rules import Edition, Effect
from games.models import Move
from games.rules.figures import Luck, thinned
from games.rules.ruleset import Json

HARDEST_HITS = 3
_NOTABLE = ("score", "gain", "forfeit", "hit", "victory")


def summarise_duel(moves: Iterable[Move], edition: Edition | None = None) -> Json:
    """Given the edition, a card that deals damage counts among the hardest hits."""
    cards = edition.cards.values() if edition else ()
    blows = {card.id for card in cards if card.effect is Effect.DEAL_DAMAGE}
    luck = [Luck(), Luck()]
    timeline: list[Json] = []
    moments: dict[str, list[Json]] = defaultdict(list)
    for move in moves:
        for event in move.events:
            kind = event["type"]
            if kind in ("score", "miss"):
                luck[event["seat"]].add(event["chance"], won=kind == "score")
            if kind in _NOTABLE:
                moments[kind].append({"seq": move.seq, "event": event})
            elif kind == "life" and event["card"] in blows:
                moments["hit"].append({"seq": move.seq, "event": event})
        timeline.append({"seq": move.seq, "life": [one["life"] for one in move.state["duelists"]]})
    # The last blow's move is listed already, as the victory.
    won = {victory["seq"] for victory in moments["victory"]}
    hits = [hit for hit in moments["hit"] if _damage(hit) and hit["seq"] not in won]
    hits = sorted(hits, key=_damage, reverse=True)[:HARDEST_HITS]
    return {
        "timeline": thinned(timeline),
        "longest_run": _greatest(moments["score"] + moments["gain"], "successes"),
        "costliest_miss": _greatest(moments["forfeit"], "damage"),
        "turning_points": sorted([*hits, *moments["victory"]], key=lambda moment: moment["seq"]),
        "seats": [{"luck": each.as_json()} for each in luck],
    }


def _damage(hit: Json) -> int:
    event = hit["event"]
    return int(event["damage"] if event["type"] == "hit" else -event["amount"])


def _greatest(moments: list[Json], figure: str) -> Json | None:
    return max(moments, key=lambda moment: moment["event"][figure], default=None)
