"""A finished hunt in figures: trails, trophies, turning points and luck."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from games.models import Move
from games.rules.figures import Luck, thinned
from games.rules.ruleset import Json
from hunts.rules import Rules
from hunts.rules.foes import FOES

TURNING_POINTS = (
    "unicorn_captured",
    "unicorn_fled",
    "unicorn_left",
    "fell",
    "resigned",
    "tied",
    "ended",
)
#: A trophy worth this much is a turning point too.
GREAT_TROPHY = 7
MOST_TURNING_POINTS = 16


def summarise_hunt(rules: Rules[Any], moves: Iterable[Move]) -> Json:
    trails: dict[int, list[list[str]]] = defaultdict(list)
    trophies: dict[int, list[str]] = defaultdict(list)
    luck: dict[int, Luck] = defaultdict(Luck)
    timeline, turning_points = [], []
    for move in moves:
        for event in move.events:
            kind, seat = event["type"], event["seat"]
            if kind in ("set_out", "sent_to_city"):
                trails[seat].append([rules.country.city])
            elif kind == "walked":
                trails[seat][-1].append(event["to"])
            elif kind == "trophy":
                trophies[seat].append(event["foe"])
            elif kind in ("contest", "tracking"):
                luck[seat].add(event["chance"], won=event["won"])
            great = kind == "trophy" and FOES[event["foe"]].points >= GREAT_TROPHY
            if great or kind in TURNING_POINTS:
                turning_points.append({"seq": move.seq, "event": event})
        hunters = move.state["hunters"]
        figures = {
            key: [each[key] if each else 0 for each in hunters] for key in ("life", "points")
        }
        timeline.append({"seq": move.seq, **figures})
    return {
        "timeline": thinned(timeline),
        "turning_points": turning_points[-MOST_TURNING_POINTS:],
        "seats": [
            {"trails": trails[seat], "trophies": trophies[seat], "luck": luck[seat].as_json()}
            for seat in sorted(trails)
        ],
    }
