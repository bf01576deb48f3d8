"""What a card does, found by playing it under the rules themselves."""

from collections.abc import Iterable
from typing import NamedTuple

from duels.rules import HAND_LIMIT, LIFE, Card, Duel, Duelist, Edition, Phase
from duels.rules.dice import Faces, Roll
from duels.rules.effects import announce, resolve
from duels.rules.hindrances import unmet_need
from duels.rules.offers import ways_to_play
from duels.rules.pieces import Pieces
from duels.rules.state import Play

_STURDIEST = max(LIFE, key=LIFE.__getitem__)
MOST_LIFE = LIFE[_STURDIEST]


class Change(NamedTuple):
    """All that the look ahead follows of a card that throws no dice."""

    healed: int = 0
    harm: int = 0
    air_bell: str | None = None
    #: The cards that its player gets, and those that the opponent loses.
    draws: int = 0
    strips: int = 0
    again: bool = False
    successes: int = 0
    strikes: bool = False

    @property
    def is_aside(self) -> bool:
        """Whether it changes anything apart from the course of this turn."""
        return bool(self.healed or self.harm or self.air_bell or self.strips or self.again)


class _Picks:
    def __init__(self, places: Iterable[int]) -> None:
        self._places = iter(places)

    def die(self) -> int:
        return 1

    def pick(self, outcomes: int) -> int:
        return next(self._places, 0)


def announced(edition: Edition, duel: Duel, play: Play) -> Pieces:
    table = Pieces(edition, duel)
    announce(table, play)
    return table


def resolved(edition: Edition, duel: Duel, picks: Iterable[int] = ()) -> Duel:
    """Once the pending card has done its work, before any turn or strike ends by itself."""
    table = Pieces(edition, duel)
    resolve(table, _Picks(picks))
    return table.step().state


def change_by(edition: Edition, card: Card, missed: Faces | None = None) -> Change:
    """Played at its best with one Success, by a hero who has all Life to regain and all to take."""
    handful = (card.id,) * HAND_LIMIT
    before = Duel(
        (Duelist(_STURDIEST, 1, (card.id,)), Duelist(_STURDIEST, MOST_LIFE, handful)),
        deck=handful,
        phase=Phase.MISS if missed else Phase.READY,
        successes=1,
        roll=Roll(0, (1,) * len(missed), missed) if missed else None,
    )
    if unmet_need(edition, before, card):
        return Change()
    plays = (Play.of(0, action) for action in ways_to_play(card, before.faces))
    ways = (resolved(edition, announced(edition, before, play).step().state) for play in plays)
    after = max(ways, key=lambda duel: duel.successes)
    return Change(
        healed=after.attacker.life - 1,
        harm=MOST_LIFE - after.defender.life,
        air_bell=after.attacker.air_bell,
        draws=len(after.attacker.hand),
        strips=HAND_LIMIT - len(after.defender.hand),
        again=bool(after.again),
        successes=max(after.successes - 1, 0),
        strikes=after.phase is Phase.DEFENCE,
    )
