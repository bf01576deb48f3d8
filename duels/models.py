"""Players' editions, duels and duelists.

`keep_duel` keeps the last two true after every move. They hold only what a spectator may
see. Hands and the deck's order are in the moves alone.
"""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from duels.rules import HAND_LIMIT
from games.models import Player, Room, Seat
from games.models.library import Work

_TRIALS_KEPT = timedelta(days=30)
#: A roll can draw four cards into a full hand before any is discarded.
MOST_CARDS_HELD = HAND_LIMIT + 4


class Edition(Work):
    """A player's. The built-in ones are files, and are never stored."""

    owner = models.ForeignKey(
        Player, models.CASCADE, related_name="editions", verbose_name=_("owner")
    )
    #: The checked file, less its id and name.
    components = models.JSONField()
    #: The same without the cards' names and texts, which is small enough for a list.
    outline = models.JSONField()

    class Meta:
        verbose_name, verbose_name_plural = _("edition"), _("editions")
        indexes = [models.Index(fields=["published", "-updated"], name="edition_library")]


class Trial(models.Model):
    """How an edition plays, from bots' duels. Editions that play alike share one."""

    digest = models.CharField(primary_key=True, max_length=64)
    totals = models.JSONField()
    updated = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.digest

    @classmethod
    def expired(cls) -> models.QuerySet["Trial"]:
        return cls.objects.filter(updated__lt=timezone.now() - _TRIALS_KEPT)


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
