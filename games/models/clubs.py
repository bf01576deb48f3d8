"""Clubs, their members and scores, and their cups."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.ids import unguessable_id
from games.models.players import Player
from games.models.setups import WithSetup

LONGEST_TITLE = 60


class Club(models.Model):
    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id)
    name = models.CharField(_("name"), max_length=LONGEST_TITLE)
    #: The secret part of its link.
    invite = models.CharField(max_length=16, default=unguessable_id)
    #: Those whom an organiser removed. The present link does not let them back in.
    removed = models.ManyToManyField(Player, related_name="+")
    season = models.PositiveIntegerField(default=1)
    season_began = models.DateTimeField(default=timezone.now)
    created = models.DateTimeField(_("created"), default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("club"), _("clubs")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/clubs/{self.id}"


class Member(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    organiser = models.BooleanField(default=False)
    #: They asked to be told of new tables and cups.
    notify = models.BooleanField(default=False)
    #: A lease, renewed while they have one of the club's pages open.
    here_until = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="one_membership")]

    def __str__(self) -> str:
        return f"{self.player_id} in {self.club_id}"


class SeasonScore(models.Model):
    """Kept as games end, like a Rivalry, so that a club's page never counts old games."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="scores", db_index=False)
    season = models.PositiveIntegerField()
    game = models.CharField(max_length=16)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    played = models.PositiveIntegerField(default=0)
    won = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "season", "game", "player"], name="one_score")
        ]
        indexes = [
            models.Index(
                fields=["club", "season", "game", "-won", "played", "player"], name="season_table"
            )
        ]

    def __str__(self) -> str:
        return f"{self.won} of {self.played}"


class Rivalry(models.Model):
    """How one member has done against another, in all seasons. Each of the two has a row."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="rivalries", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    rival = models.ForeignKey(Player, models.CASCADE, related_name="+")
    game = models.CharField(max_length=16)
    won = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["club", "player", "rival", "game"], name="one_rivalry")
        ]

    def __str__(self) -> str:
        return f"{self.won} to {self.lost}"


class Cup(WithSetup):
    class Format(models.TextChoices):
        KNOCKOUT = "knockout"
        LEAGUE = "league"

    class Stage(models.TextChoices):
        OPEN = "open"
        PLAYING = "playing"
        FINISHED = "finished"

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id)
    club = models.ForeignKey(Club, models.CASCADE, related_name="cups", db_index=False)
    name = models.CharField(max_length=LONGEST_TITLE)
    format = models.CharField(max_length=8, choices=Format)
    #: The time for a round.
    hours = models.FloatField()
    best_of = models.PositiveSmallIntegerField(default=1)

    # What each of its rooms is opened with. A map may be changed or deleted meanwhile.
    game = models.CharField(max_length=16)
    rules = models.PositiveSmallIntegerField()
    options = models.JSONField()

    status = models.CharField(max_length=8, choices=Stage, default=Stage.OPEN)
    #: How many rounds have been opened.
    round = models.PositiveSmallIntegerField(default=0)
    champion = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    finished = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["club", "status", "-finished"], name="cups_by_club")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/cups/{self.id}"


class Entrant(models.Model):
    class Withdrawal(models.TextChoices):
        OWN = "own"
        ORGANISER = "organiser"

    cup = models.ForeignKey(Cup, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    character = models.CharField(max_length=32)
    #: From 1, given at the start.
    seed = models.PositiveSmallIntegerField(default=0)
    withdrawn = models.CharField(max_length=10, choices=Withdrawal, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cup", "player"], name="one_entry")]

    def __str__(self) -> str:
        return f"seed {self.seed}"


class Match(models.Model):
    """A pair or a table in one round. It has a room for each of its games."""

    cup = models.ForeignKey(Cup, models.CASCADE, related_name="matches", db_index=False)
    #: From 1.
    round = models.PositiveSmallIntegerField()
    index = models.PositiveSmallIntegerField()
    #: How many of its players go on in a knockout.
    places = models.PositiveSmallIntegerField(default=1)
    deadline = models.DateTimeField()
    #: The hours that an organiser has added.
    extended = models.FloatField(default=0)
    #: A `games.clubs.placing.Outcome`, once it is decided.
    outcome = models.CharField(max_length=10, blank=True)
    decided_by = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    #: When it must next be looked at: at its deadline, or at once if something has happened.
    due_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["cup", "round", "index"], name="one_match")]
        indexes = [
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="matches_due"
            )
        ]

    def __str__(self) -> str:
        return f"match {self.index} of round {self.round}"


class Side(models.Model):
    """One entrant's part in a match. It changes only under the lock of the match's room."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides", db_index=False)
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="sides")
    #: When they last came for the present game, and the seconds that they waited before that.
    came_at = models.DateTimeField(null=True)
    waited = models.FloatField(default=0)
    #: They sat in one of its games.
    played = models.BooleanField(default=False)
    wins = models.PositiveSmallIntegerField(default=0)
    #: From 1, once the match is decided. None for whoever takes nothing from it.
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "entrant"], name="one_side")]

    def __str__(self) -> str:
        return f"{self.entrant_id} in {self.match_id}"

    @property
    def came(self) -> bool:
        """For any of its games."""
        return self.played or self.came_at is not None
