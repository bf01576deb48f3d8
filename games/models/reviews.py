"""What an evaluator has made of a game. All but the verdicts can be worked out again."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from games.models.rooms import Room, Seat

_KEPT_FOR = timedelta(days=90)


class Judged(models.Model):
    #: The evaluator's version, and its unit.
    version = models.PositiveSmallIntegerField()
    unit = models.CharField(max_length=8)
    made = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        abstract = True


class Perishable(Judged):
    class Meta:
        abstract = True

    @classmethod
    def expired(cls) -> models.QuerySet["Perishable"]:
        return cls._default_manager.filter(made__lt=timezone.now() - _KEPT_FOR)


class StandingsPage(Perishable):
    """The standings after up to a page of moves in a row."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="standings", db_index=False)
    number = models.PositiveIntegerField()
    standings = models.JSONField()
    moves = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="one_page")]

    def __str__(self) -> str:
        return f"page {self.number} of {self.room_id}"


class Review(Perishable):
    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="review")
    #: JSON, kept as text since it is only ever sent on.
    text = models.TextField()

    def __str__(self) -> str:
        return self.room_id


class Verdict(Judged):
    """How well a person played one game, for their profile."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="verdict")
    #: Those that they made themselves, and what they cost in all.
    decisions = models.PositiveIntegerField()
    cost = models.FloatField()
    #: Games on one map under the same house rules share it.
    subject = models.CharField(max_length=32)
    #: For a lone player who won with no bot's help.
    turns = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return f"{self.cost} in {self.decisions}"
