"""The scratch pad on which one move is worked out."""

from typing import Any

from msgspec.structs import replace

from games.rules.chance import Chance
from games.rules.ruleset import Event
from hunts.rules.country import Country
from hunts.rules.foes import Foe
from hunts.rules.hunter import Hunter
from hunts.rules.state import Choice, Encounter, HouseRules, HuntState


class Turn:
    """One seat's part in one move: the state so far, and the events that led to it."""

    def __init__(
        self, state: HuntState, seat: int, country: Country, house: HouseRules, chance: Chance
    ) -> None:
        self.state = replace(state, encounter=None)
        self.seat = seat
        self.country = country
        self.house = house
        self.events: list[Event] = []
        self._chance = chance

    @property
    def hunter(self) -> Hunter:
        hunter = self.state.hunters[self.seat]
        assert hunter is not None
        return hunter

    @property
    def alive(self) -> bool:
        return self.state.hunters[self.seat] is not None

    def place(self, hunter: Hunter | None) -> None:
        hunters = list(self.state.hunters)
        hunters[self.seat] = hunter
        self.state = replace(self.state, hunters=tuple(hunters))

    def mark(self, **changes: Any) -> None:
        self.place(replace(self.hunter, **changes))

    def tell(self, kind: str, /, **details: Any) -> None:
        # The role is in each event so that any page of the log can be told without the others.
        self.events.append({"type": kind, "seat": self.seat, "role": self.hunter.role, **details})

    def roll(self, purpose: str, **details: Any) -> int:
        value = self._chance.die()
        self.tell("die", value=value, purpose=purpose, **details)
        if scene := self.state.scene:
            showing = (*scene.dice, {"value": value, "purpose": purpose, **details})
            self.state = replace(self.state, scene=scene._replace(dice=showing))
        return value

    def show(self, met: str) -> None:
        if scene := self.state.scene:
            self.state = replace(self.state, scene=scene._replace(met=met))

    def ask(self, choice: Choice, foe: Foe | None = None, *, captor: bool = False) -> None:
        self.state = replace(self.state, encounter=Encounter(choice, foe, captor))

    def change(self, figure: str, by: int, cause: str) -> None:
        """Change Life, Strength, Agility or points within its bounds. The hunter may fall."""
        before = getattr(self.hunter, figure)
        self.place(self.hunter.changed(figure, by))
        now = getattr(self.hunter, figure)
        self.tell("changed", figure=figure, by=now - before, now=now, cause=cause)
        if self.hunter.fallen:
            self.free_unicorn()
            self.tell("fell", at=self.hunter.at, figure=figure, cause=cause)
            self.place(None)

    def free_unicorn(self) -> None:
        if self.hunter.unicorn:
            self.mark(unicorn=False)
            self.tell("unicorn_fled")

    def lose_maiden(self, cause: str) -> None:
        if self.hunter.maiden:
            self.mark(maiden=False)
            self.tell("maiden_lost", cause=cause)
            self.free_unicorn()

    def gain_maiden(self) -> None:
        self.lose_maiden("another_maiden")
        self.mark(maiden=True)
        self.tell("maiden_joined")

    def send_to_city(self, cause: str) -> None:
        self.mark(at=self.country.city)
        self.tell("sent_to_city", to=self.country.city, cause=cause)
