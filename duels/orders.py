"""Standing orders for a duelist's defence."""

from typing import Annotated

from pydantic import ConfigDict, Field

from games.reading import Form
from games.rules.ruleset import Action, Json

_Damage = Annotated[int, Field(ge=1, le=1000)]


class DefenceOrders(Form):
    model_config = ConfigDict(extra="forbid")

    #: A card is spent on a strike of this much or more. One that saves a life always is.
    defend_from: _Damage | None = None
    #: A strike of this much or more is left to the player.
    ask_from: _Damage | None = None


class Defence:
    form = DefenceOrders

    def cover(self, orders: Json, seat: int, public: Json) -> bool:
        if public["phase"] != "defence" or public["turn"] == seat:
            return False
        return not _reaches(public["damage"], orders["ask_from"])

    def answer(self, orders: Json, actions: list[Action], odds: list[Json]) -> Action:
        passing = actions.index({"type": "pass"})
        blow = odds[passing]
        if not (blow["lethal"] or _reaches(blow["damage"], orders["defend_from"])):
            return actions[passing]
        # The pass wins a tie, so a card that would change nothing is kept.
        best = max(range(len(actions)), key=lambda index: (_outcome(odds[index]), index == passing))
        return actions[best]


def _reaches(damage: int, least: int | None) -> bool:
    return least is not None and damage >= least


def _outcome(odds: Json) -> tuple[bool, int]:
    """Living, and then the difference that it makes between the two Lives."""
    if odds["lethal"]:
        return False, 0
    return True, odds.get("returns", 0) - odds.get("regains", 0) - odds["damage"]
