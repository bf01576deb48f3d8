"""What a card does, found by playing it under the rules themselves."""

from typing import NamedTuple

from duels.rules import LIFE, Card, Duel, Duelist, Edition, Phase
from duels.rules.dice import Faces, Roll
from duels.rules.effects import play_card
from duels.rules.hindrances import unmet_need
from duels.rules.table import Table
from games.rules.ruleset import Action

_STURDIEST = max(LIFE, key=LIFE.__getitem__)
MOST_LIFE = LIFE[_STURDIEST]


class Change(NamedTuple):
    """All that the look ahead follows of a card that throws no dice."""

    healed: int = 0
    harm: int = 0
    air_bell: str | None = None
    steals: bool = False
    successes: int = 0
    strikes: bool = False

    @property
    def is_aside(self) -> bool:
        """Whether it changes anything apart from the course of this turn."""
        return bool(self.healed or self.harm or self.air_bell or self.steals)


class _FirstOutcome:
    def die(self) -> int:
        return 1

    def pick(self, outcomes: int) -> int:
        return 0


def after_card(edition: Edition, duel: Duel, action: Action) -> Duel:
    """The duel once that card has done its work, before any turn or strike ends by itself."""
    assert duel.to_act is not None
    table = Table(edition, duel)
    play_card(table, duel.to_act, action, _FirstOutcome())
    return table.step().state


def change_by(edition: Edition, card: Card, missed: Faces | None = None) -> Change:
    """Played with one Success, by a hero who has all Life to regain and all to take."""
    before = Duel(
        (Duelist(_STURDIEST, 1, (card.id,)), Duelist(_STURDIEST, MOST_LIFE, (card.id,))),
        deck=(),
        phase=Phase.MISS if missed else Phase.READY,
        successes=1,
        roll=Roll(0, (1,) * len(missed), missed) if missed else None,
    )
    if unmet_need(edition, before, card):
        return Change()
    after = after_card(edition, before, {"type": "play", "card": card.id})
    return Change(
        healed=after.attacker.life - 1,
        harm=MOST_LIFE - after.defender.life,
        air_bell=after.attacker.air_bell,
        steals=not after.defender.hand,
        successes=max(after.successes - 1, 0),
        strikes=after.phase is Phase.DEFENCE,
    )
