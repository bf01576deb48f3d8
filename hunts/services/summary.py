"""A finished hunt in figures: trails, trophies, and Life and points over time."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from games.models import Move
from games.rules.ruleset import Json
from games.rules.timeline import thinned
from hunts.rules import Rules


def summarise_hunt(rules: Rules[Any], moves: Iterable[Move]) -> Json:
    trails: dict[int, list[list[str]]] = defaultdict(list)
    trophies: dict[int, list[str]] = defaultdict(list)
    timeline = []
    for move in moves:
        for event in move.events:
            kind, seat = event["type"], event["seat"]
            if kind in ("set_out", "sent_to_city"):
                trails[seat].append([rules.country.city])
            elif kind == "walked":
                trails[seat][-1].append(event["to"])
            elif kind == "trophy":
                trophies[seat].append(event["foe"])
        hunters = move.state["hunters"]
        figures = {
            key: [each[key] if each else 0 for each in hunters] for key in ("life", "points")
        }
        timeline.append({"seq": move.seq, **figures})
    return {
        "timeline": thinned(timeline),
        "seats": [{"trails": trails[seat], "trophies": trophies[seat]} for seat in sorted(trails)],
    }
