"""Who is in a room, who asks to come in, and what they say."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.players import Player
from games.models.rooms import Room

LONGEST_MESSAGE = 500


class Message(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="messages", verbose_name=_("room"))
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="messages", verbose_name=_("player")
    )
    text = models.CharField(_("text"), max_length=LONGEST_MESSAGE, blank=True)
    #: A quick reaction, which each reader sees in their own language.
    reaction = models.CharField(_("reaction"), max_length=16, blank=True)
    spectator = models.BooleanField()
    time = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = _("message"), _("messages")

    def __str__(self) -> str:
        return self.text or self.reaction


class Knock(models.Model):
    """A latecomer's request to join a running game."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="knocks", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="knocks")
    character = models.CharField(max_length=32)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_knock")]

    def __str__(self) -> str:
        return f"{self.player_id} at {self.room_id}"


class Exclusion(models.Model):
    """Someone whom the host removed. They stay out until the host allows them back."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="exclusions", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="exclusions")

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_exclusion")]

    def __str__(self) -> str:
        return f"{self.player_id} out of {self.room_id}"


class Departure(models.Model):
    """When a socket of the host or a seated player last closed. A program may never have one."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="departures", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="departures")
    time = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="one_departure")]

    def __str__(self) -> str:
        return f"{self.player_id} left {self.room_id}"


class Presence(models.Model):
    """Whose sockets one process holds in one room. A lease: it lapses if the process dies."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="presences", db_index=False)
    process = models.CharField(max_length=16)
    players = models.JSONField()
    #: Those of them whose pages are all out of sight, as in a background tab.
    hidden = models.JSONField(default=list)
    strangers = models.PositiveIntegerField()
    expires = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "process"], name="one_lease")]

    def __str__(self) -> str:
        return f"{self.process} in {self.room_id}"


class Pulse(models.Model):
    """One row: when any process was last running. A gap is time that counts against nobody."""

    time = models.DateTimeField()

    def __str__(self) -> str:
        return self.time.isoformat()
