"""Standing orders for a duelist's defence."""

from typing import Annotated

from pydantic import ConfigDict, Field

from games.base.parsing import Form
from games.rules.ruleset import Action, Json

_Damage = Annotated[int, Field(ge=1, le=1000)]


class DefenceOrders(Form):
    """A strike's damage is what would land with no defence card.

    With no `defend_from` only a card that saves a life is spent, with no `ask_from` no strike
    waits for the player, and without `allow_cards` each card does.
    """

    model_config = ConfigDict(extra="forbid")

    #: A card is spent on a strike of this much or more. One that saves a life always is.
    defend_from: _Damage | None = None
    #: A strike of this much or more is left to the player.
    ask_from: _Damage | None = None
    #: Where a card can be cancelled: let each stand, unless cancelling it decides the duel.
    allow_cards: bool = False


class Defence:
    """Whether orders answer depends only on them and on what a spectator sees."""

    form = DefenceOrders

    def cover(self, orders: Json, seat: int, public: Json) -> bool:
        if public["phase"] == "answer":
            return bool(orders["allow_cards"])
        return public["phase"] == "defence" and not _reaches(public["damage"], orders["ask_from"])

    def answer(self, orders: Json, public: Json, actions: list[Action], odds: list[Json]) -> Action:
        passing = actions.index({"type": "pass"})

        def worth(index: int) -> tuple[tuple[bool, int], bool]:
            # The pass wins a tie, so a card that would change nothing is kept.
            return _worth(orders, public, odds[index], odds[passing]), index == passing

        return actions[max(range(len(actions)), key=worth)]


def _worth(orders: Json, public: Json, odds: Json, of_passing: Json) -> tuple[bool, int]:
    """Whether the duel goes on or is won, and then the difference made between the two Lives."""
    lethal = odds.get("lethal", False)
    if public["phase"] == "answer":
        striking = public["pending"]["seat"] != public["turn"]
        return lethal == striking, 0
    if lethal or not (of_passing["lethal"] or _reaches(public["damage"], orders["defend_from"])):
        return not lethal, 0
    return True, odds.get("returns", 0) - odds.get("regains", 0) - odds["damage"]


def _reaches(damage: int, least: int | None) -> bool:
    return least is not None and damage >= least
