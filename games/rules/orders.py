"""What a game must offer if its players can leave standing orders."""

from typing import Protocol

from pydantic import BaseModel

from games.rules.ruleset import Action, Json


class OrdersRules(Protocol):
    @property
    def form(self) -> type[BaseModel]:
        """What a player may order."""

    def cover(self, orders: Json, seat: int, public: Json) -> bool:
        """Whether they answer that seat's decision.

        Everyone sees whether an answer comes, so this is told only a spectator's state.
        """

    def answer(self, orders: Json, public: Json, actions: list[Action], odds: list[Json]) -> Action:
        """One of `actions`, for a decision that they cover."""
