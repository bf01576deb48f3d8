"""Rooms, their seats and the log of their moves."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.clubs import Club, Match
from games.models.ids import unguessable_id
from games.models.packed import PackedJSON
from games.models.players import LONGEST_NAME, Player
from games.models.setups import WithSetup

#: From when the last person sat down. A table that waits is closed after three.
_UNBEGUN_KEPT = timedelta(days=4)


class Status(models.TextChoices):
    WAITING = "waiting", _("waiting")
    PLAYING = "playing", _("playing")
    FINISHED = "finished", _("finished")
    ABANDONED = "abandoned", _("abandoned")


UNDER_WAY = (Status.WAITING, Status.PLAYING)


class Visibility(models.TextChoices):
    PUBLIC = "public", _("public")
    PRIVATE = "private", _("private")


class Ending(models.TextChoices):
    """Why a room is over."""

    PLAYED = "played"
    CANCELLED = "cancelled"
    #: Its host left, and no person was there to take the role.
    DESERTED = "deserted"
    IDLE = "idle"
    ENDLESS = "endless"
    OPERATOR = "operator"
    #: A cup's match that was decided with no game.
    WALKOVER = "walkover"
    #: A cup's game that an organiser decided, or that all but its `winner` have left.
    AWARDED = "awarded"


class Manager(models.TextChoices):
    HOST = "host"
    #: Its players are equals: any of them ends a pause, and nobody cancels.
    PLAYERS = "players"
    #: A match: it has no host, its seats are kept, and it starts by itself.
    CUP = "cup"
    #: One player's ranked try: nobody helps, and its standing is hidden until it ends.
    TRIAL = "trial"


class Timeout(models.TextChoices):
    """What follows when a person does not decide."""

    #: A bot decides when the clock runs out.
    BOT = "bot"
    #: After a short wait, the others may hand the seat to a bot.
    OFFER = "offer"
    #: The same, but someone who is connected gets a long wait.
    PATIENT_OFFER = "patient_offer"
    #: No bot ever decides. The clock is wound again once, and then the seat resigns.
    FORFEIT = "forfeit"


class Room(WithSetup):
    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id)
    game = models.CharField(_("game"), max_length=16)
    rules = models.PositiveSmallIntegerField()
    visibility = models.CharField(_("visibility"), max_length=8, choices=Visibility)
    options = models.JSONField()
    host = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        related_name="hosted",
        db_index=False,
        verbose_name=_("host"),
    )
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    #: It stays so when the room before it is gone. A rematch's link lets no newcomer in.
    is_rematch = models.BooleanField(default=False, db_default=False)
    #: The key of the address that opened it, to whose rations its bots count.
    opened_from = models.CharField(max_length=16, blank=True)
    #: Uploaded as a Record, not played here.
    imported = models.BooleanField(default=False)
    club = models.ForeignKey(Club, models.SET_NULL, null=True, related_name="rooms", db_index=False)
    match = models.ForeignKey(
        Match, models.SET_NULL, null=True, related_name="rooms", db_index=False
    )

    #: A club's, or the rematch of one. It holds even if the club is deleted before the start.
    never_rated = models.BooleanField(default=False)

    # Its policy, which is settled at the start. `games.rooms.permissions` reads it.
    rated = models.BooleanField(default=False)
    manager = models.CharField(max_length=8, choices=Manager, default=Manager.HOST)
    timeout = models.CharField(max_length=16, choices=Timeout, default=Timeout.OFFER)

    secret = models.CharField(max_length=64)
    #: The salts of the seats at the start, joined by commas.
    salts = models.TextField(blank=True)
    dice_drawn = models.PositiveIntegerField(default=0)
    cards_drawn = models.PositiveIntegerField(default=0)

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    seq = models.PositiveIntegerField(_("moves"), default=0)
    #: Counts the changes that are not moves, so that sockets can put them in order.
    revision = models.PositiveIntegerField(default=0)
    #: The first of the seats that have a decision.
    to_act = models.PositiveSmallIntegerField(null=True)
    #: Each of those as a `games.rooms.decisions.Decision`.
    decisions = models.JSONField(default=list)
    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    winner = models.PositiveSmallIntegerField(null=True)
    #: A bot has decided for a person at least once.
    stood_in = models.BooleanField(default=False)

    created = models.DateTimeField(_("created"), default=timezone.now)
    #: Since when the room has waited for what comes next, not counting pauses and downtime.
    asked_at = models.DateTimeField(default=timezone.now)
    paused_at = models.DateTimeField(null=True)
    #: The move at which a player ended the host's pause. There is no other until the next move.
    overruled = models.PositiveIntegerField(null=True)
    #: When a bot or the clock acts next.
    due_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name, verbose_name_plural = _("room"), _("rooms")
        constraints = [
            models.CheckConstraint(
                condition=models.Q(status=Status.PLAYING, to_act__isnull=False)
                | (~models.Q(status=Status.PLAYING) & models.Q(to_act__isnull=True)),
                name="someone_acts_exactly_while_playing",
            ),
            models.CheckConstraint(
                condition=models.Q(winner__isnull=True) | models.Q(status=Status.FINISHED),
                name="only_a_finished_game_has_a_winner",
            ),
        ]
        indexes = [
            models.Index(fields=["status", "visibility", "-created"], name="rooms_by_status"),
            models.Index(fields=["host", "status"], name="rooms_by_host"),
            models.Index(fields=["visibility", "-created"], name="rooms_by_age"),
            models.Index(
                fields=["host", "-created"],
                condition=models.Q(imported=True),
                name="rooms_uploaded",
            ),
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="rooms_due"
            ),
            models.Index(
                fields=["club", "status", "-created", "-id"],
                condition=models.Q(club__isnull=False),
                name="rooms_by_club",
            ),
            models.Index(
                fields=["match"], condition=models.Q(match__isnull=False), name="rooms_by_match"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    def get_absolute_url(self) -> str:
        return f"/rooms/{self.id}"

    @classmethod
    def expired(cls) -> models.QuerySet["Room"]:
        """Closed tables that never began. A cup still shows those of its matches."""
        unbegun = cls.objects.filter(status=Status.ABANDONED, seq=0, match=None, imported=False)
        forgotten = models.Q(asked_at__lt=timezone.now() - _UNBEGUN_KEPT)
        return unbegun.filter(forgotten | models.Q(host__is_active=False))

    @property
    def hides_standing(self) -> bool:
        return not self.over and (self.manager == Manager.TRIAL or not self.options["odds"])

    @property
    def over(self) -> bool:
        return self.status not in UNDER_WAY


class Seat(models.Model):
    room = models.ForeignKey(Room, models.CASCADE, related_name="seats", db_index=False)
    index = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    #: From an imported Record, or of a friend at its player's screen. Most go by their player's.
    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    character = models.CharField(max_length=32)
    salt = models.CharField(max_length=64, blank=True)
    #: A bot's level; empty for a person.
    bot = models.CharField(max_length=8, blank=True)
    #: Carried over into a rematch, and its player has not come yet.
    expected = models.BooleanField(default=False)
    #: Its player was a member of the room's club at the start.
    member = models.BooleanField(default=False)
    #: The move with which a latecomer joined.
    since = models.PositiveIntegerField(default=0)
    #: The last move before a latecomer took the seat over from a bot, and its level if known.
    bot_until = models.PositiveIntegerField(default=0)
    former_bot = models.CharField(max_length=8, blank=True)
    #: A bot plays for the seat's player until they take it back.
    stand_in = models.BooleanField(default=False)
    #: How many decisions in a row the clock has made.
    missed = models.PositiveSmallIntegerField(default=0)
    #: The move with which it resigned.
    until = models.PositiveIntegerField(null=True)
    #: What a rated game did to its player's figure.
    rating_change = models.SmallIntegerField(null=True)
    #: Until it resigns or the room is over. It lets a lobby find a player's games by an index.
    playing = models.BooleanField(default=True)

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["room", "index"], name="one_to_a_seat"),
            models.CheckConstraint(
                condition=models.Q(bot="") | models.Q(player__isnull=True),
                name="a_bot_is_no_player",
            ),
        ]
        indexes = [
            models.Index(fields=["player"], condition=models.Q(playing=True), name="seats_playing")
        ]

    def __str__(self) -> str:
        return f"seat {self.index}"

    @property
    def resigned(self) -> bool:
        return self.until is not None


class Move(models.Model):
    """Never changed once written. It keeps the state after it, so a replay is a look-up."""

    class By(models.TextChoices):
        PLAYER = "player"
        BOT = "bot"
        CLOCK = "clock"

    room = models.ForeignKey(Room, models.CASCADE, related_name="moves", db_index=False)
    seq = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    by = models.CharField(max_length=8, choices=By)
    time = models.DateTimeField()
    action = models.JSONField()
    events = models.JSONField()
    state = PackedJSON()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "seq"], name="one_move_per_seq")]

    def __str__(self) -> str:
        return f"move {self.seq}"
