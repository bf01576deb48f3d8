"""What a player has told the server to do for them in a slow game."""

from django.db import models

from games.models.players import Player
from games.models.rooms import Seat


class StandingOrders(models.Model):
    """Nobody but their player is shown them, or told that they changed."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="orders")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    #: As the game's `OrdersRules.form` has them.
    terms = models.JSONField()

    def __str__(self) -> str:
        return f"orders for seat {self.seat_id}"

    @classmethod
    def expired(cls) -> "models.QuerySet[StandingOrders]":
        return cls.objects.filter(seat__playing=False)
