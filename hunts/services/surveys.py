"""Finding out how a map plays."""

import statistics
import time
from collections import Counter
from typing import Any, NotRequired

from typing_extensions import TypedDict

from games import jobs
from games.rules.ruleset import Json
from games.services.playtests import Playtests, digest_of, play_more
from hunts.maps.survey import survey_hunt, survey_lengths
from hunts.models import Survey
from hunts.rules.country import Rows
from hunts.rules.hunter import Role

_SURVEYS = Playtests(Survey, "hunts")
HUNTS = 120
BATCH = 12
#: Enough for a median, when only the length is asked for.
_TIMED_HUNTS = 24
#: A batch is killed after so many seconds. On a busy computer, one hunt can take a minute.
_LONGEST_BATCH = 300
#: It begins no new hunt after so many seconds, so that slow maps take turns with the rest.
_TURN = 2


class Findings(TypedDict):
    done: int
    total: int
    #: The median, with all the hunters' turns added up.
    turns: int | None
    wins: dict[str, float]
    #: The median that people would take, if a number of seats was given.
    minutes: NotRequired[float | None]


def survey_map(
    *,
    rows: Rows,
    tracking: int,
    asker: int | str | None = None,
    house_rules: Json | None = None,
    seats: int | None = None,
) -> Findings:
    """What is known so far. Ask again until `done` reaches `total`.

    `asker` is a player's id or an address, and `house_rules` are a room's other options.
    With `seats`, so many easy bots play, to tell its length in `minutes` and nothing of its wins.
    """
    further = [house_rules or {}, seats] if house_rules or seats else []
    digest = digest_of([rows, tracking, *further])
    hunts = _SURVEYS.so_far(digest) or []
    if len(hunts) < _total_for(seats):
        options = {**(house_rules or {}), "tracking": tracking}
        play_more(_play_batch, digest, {"rows": rows, "options": options, "seats": seats}, asker)
    winners = Counter(hunt[1] for hunt in hunts if hunt[1])
    findings: Findings = {
        "done": len(hunts),
        "total": _total_for(seats),
        "turns": round(statistics.median(hunt[0] for hunt in hunts)) if hunts else None,
        "wins": {role: winners[role] / max(1, winners.total()) for role in Role},
    }
    if seats:
        findings["minutes"] = statistics.median(hunt[2] for hunt in hunts) if hunts else None
    return findings


def _total_for(seats: int | None) -> int:
    return _TIMED_HUNTS if seats else HUNTS


@jobs.job(name="survey", seconds=_LONGEST_BATCH, keep=_SURVEYS.keep, most_each=8)
def _play_batch(digest: str, rows: Rows, options: Json, seats: int | None) -> list[Any]:
    hunts, began = _SURVEYS.so_far(digest) or [], time.monotonic()
    last = min(_total_for(seats), len(hunts) + BATCH)
    while len(hunts) < last and time.monotonic() - began < _TURN:
        if seats:
            # Each role goes first once in every three seeds of a call.
            lengths = survey_lengths(rows, options, seats, range(len(hunts), len(hunts) + 3))
            hunts += [(length.turns, None, length.minutes) for length in lengths]
        else:
            hunts.append(survey_hunt(rows, options, len(hunts)))
    return hunts
