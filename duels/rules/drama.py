"""How much a duel's moves matter. Nothing here looks at the deck or into a hand."""

from abc import abstractmethod

from duels.rules.dice import Face, score
from duels.rules.edition import Edition
from duels.rules.odds import odds_of
from duels.rules.state import Duel
from duels.rules.strike import strike_damage
from games.rules.drama import (
    GREAT,
    NOTABLE,
    STAGED,
    Dramatic,
    HeldThrow,
    Highlight,
    PublicOdds,
    highlight,
)
from games.rules.ruleset import Action, Event

#: The least damage of a solid blow, and of a mighty one.
_SOLID, _MIGHTY = 3, 7
#: A kill that is further off than this many Successes is not spoken of.
_NEAR = 3


class DuelDrama(Dramatic[Duel]):
    edition: Edition

    @abstractmethod
    def actions(self, state: Duel) -> list[Action]: ...

    def highlights(self, events: list[Event]) -> list[Highlight]:
        fatal = any(event["type"] == "life" and not event["life"] for event in events)
        weighed = ((index, _weigh(event, fatal=fatal)) for index, event in enumerate(events))
        return [highlight(index, *found) for index, found in weighed if found]

    def held_throws(self, state: Duel, events: list[Event]) -> list[HeldThrow]:
        """One that risks a mighty blow, or after which a strike could kill."""
        places = [index for index, event in enumerate(events) if event["type"] == "die"]
        if not places:
            return []
        last, verdict = events[places[-1]], events[places[-1] + 1]
        seat, held = verdict["seat"], verdict["successes"] - verdict.get("gained", 0)
        rival = state.duelists[1 - seat]
        at_stake, raised = (
            strike_damage(self.edition, each, None, rival.air_bell) for each in (held, held + 1)
        )
        if at_stake < _MIGHTY and raised < rival.life:
            return []
        others = state.faces[: last["index"]] + state.faces[last["index"] + 1 :]
        sides = self.edition.dice_of(state.duelists[seat].hero)[last["index"]]
        scoring = [str(face) for face in Face if face in sides and score((*others, face))]
        needs = {
            "at_stake": at_stake,
            "raises_to": raised,
            "chance": verdict["chance"],
            "die": last["index"],
            "faces": scoring,
            "certain": len(scoring) == len(set(sides)),
        }
        kind = "for_the_kill" if raised >= rival.life else "high_stakes"
        return [HeldThrow(first=places[0], last=places[-1], seat=seat, kind=kind, needs=needs)]

    def public_odds(self, state: Duel) -> list[PublicOdds]:
        actions = [action for action in self.actions(state) if "card" not in action]
        if state.to_act is None or not actions:
            return []
        odds = [odds_of(self.edition, state, action) for action in actions]
        if actions[0]["type"] == "roll":
            odds[0]["to_kill"] = self._successes_to_kill(state)
        return [PublicOdds(seat=state.to_act, actions=actions, odds=odds)]

    def _successes_to_kill(self, duel: Duel) -> int | None:
        """How many more a strike with no card would need."""
        for more in range(_NEAR + 1):
            damage = strike_damage(
                self.edition, duel.successes + more, None, duel.defender.air_bell
            )
            if damage >= duel.defender.life:
                return more
        return None


def _weigh(event: Event, *, fatal: bool) -> tuple[str, int, int] | None:
    """Its kind, whose it is and its weight. In a `fatal` move, only the fall counts."""
    match event:
        case {"type": "life", "life": 0, "seat": fallen}:
            return "killing_blow", 1 - fallen, STAGED
        case _ if fatal:
            return None
        case {"type": "victory", "seat": seat}:
            return "victory", seat, GREAT
        case {"type": "hit", "seat": seat, "damage": damage} if damage >= _SOLID:
            return _blow(seat, damage)
        case {"type": "life", "card": str(), "seat": hurt, "amount": amount} if -amount >= _SOLID:
            return _blow(1 - hurt, -amount)
        case {"type": "forfeit", "seat": seat, "damage": damage} if damage >= _MIGHTY:
            return "costly_miss", seat, GREAT
        case {"type": "score", "card": str(), "seat": seat, "damage": damage} if damage >= _MIGHTY:
            return "rescue", seat, NOTABLE
    return None


def _blow(seat: int, damage: int) -> tuple[str, int, int]:
    return ("mighty_blow", seat, GREAT) if damage >= _MIGHTY else ("solid_blow", seat, NOTABLE)
