"""Duels and duelists. `services.keep_duel` keeps them true after every move.

They hold only what a spectator may see. Hands and the deck's order are in the moves alone.
"""

from django.db import models

from duels.rules import HAND_LIMIT
from games.models import Room, Seat

#: A roll can draw four cards into a full hand before any is discarded.
MOST_CARDS_HELD = HAND_LIMIT + 4


class Duel(models.Model):
    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="duel")
    edition = models.CharField(max_length=40)
    turn_number = models.PositiveIntegerField()
    successes = models.PositiveIntegerField()
    deck = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return self.room_id


class Duelist(models.Model):
    duel = models.ForeignKey(Duel, models.CASCADE, related_name="duelists", db_index=False)
    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="duelist")
    hero = models.CharField(max_length=16)
    starting_life = models.PositiveSmallIntegerField()
    life = models.PositiveSmallIntegerField()
    cards = models.PositiveSmallIntegerField()
    air_bell = models.BooleanField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["duel", "hero"], name="different_heroes"),
            models.CheckConstraint(
                condition=models.Q(life__lte=models.F("starting_life")), name="life_within_start"
            ),
            models.CheckConstraint(
                condition=models.Q(cards__lte=MOST_CARDS_HELD), name="hand_within_limit"
            ),
        ]

    def __str__(self) -> str:
        return self.hero
