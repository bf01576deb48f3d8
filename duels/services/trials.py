"""Finding out how an edition plays."""

from typing_extensions import TypedDict

from duels.editions.trial import TRIAL_DUELS, add_trials, try_edition, unplayed
from duels.models import Trial
from duels.services.edition_files import without
from games import jobs
from games.rules.ruleset import Json
from games.services.playtests import Playtests, digest_of, play_more

_TRIALS = Playtests(Trial, "totals")
#: Seconds of one batch, so that progress shows and slow editions take turns with the rest.
_TURN = 1.5


class TrialFindings(TypedDict):
    done: int
    total: int
    #: The mean of those that finished.
    turns: float | None
    #: Duels that were given up as too long.
    unfinished: int
    #: Each hero's share of its own duels.
    wins: dict[str, float]
    #: The ids of the cards that no bot has played.
    unplayed: list[str]


def try_out(*, edition: Json, asker: int | str) -> TrialFindings:
    """What is known so far. Ask again until `done` reaches `total`."""
    digest = digest_of(without(edition, "name", "text", "picture"))
    totals = _TRIALS.so_far(digest) or {"duels": 0, "unfinished": 0, "heroes": {}}
    if totals["duels"] < TRIAL_DUELS:
        play_more(_play_batch, digest, {"edition": edition}, asker)
    finished = totals["duels"] - totals["unfinished"]
    return {
        "done": totals["duels"],
        "total": TRIAL_DUELS,
        "turns": totals["turns"] / finished if finished else None,
        "unfinished": totals["unfinished"],
        "wins": {
            hero: each["wins"] / each["duels"]
            for hero, each in totals["heroes"].items()
            if each["duels"]
        },
        "unplayed": unplayed(totals) if totals["duels"] else [],
    }


@jobs.job(name="trial", seconds=120, keep=_TRIALS.keep, most_each=4)
def _play_batch(digest: str, edition: Json) -> Json:
    before = _TRIALS.so_far(digest)
    done = before["duels"] if before else 0
    more = try_edition(edition, done, TRIAL_DUELS - done, _TURN)
    return add_trials(before, more) if before else more
