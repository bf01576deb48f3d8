"""Where a player's notices go, and what has been told already. docs/notices.md describes them."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from games.models.clubs import Club
from games.models.players import LINK_LIFE, Player
from games.models.rooms import UNDER_WAY, Room

LONGEST_ENDPOINT = 2000
_TELEGRAM_CODE_LIFE = timedelta(hours=1)
_FAILING_KEPT = timedelta(days=30)


class Device(models.Model):
    """A browser's push subscription, or a Telegram chat."""

    class Way(models.TextChoices):
        PUSH = "push"
        TELEGRAM = "telegram"

    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    way = models.CharField(max_length=8, choices=Way)
    #: The subscription's endpoint, or the chat's id.
    address = models.CharField(max_length=LONGEST_ENDPOINT, unique=True)
    #: The subscription's `p256dh` and `auth`.
    keys = models.JSONField(default=dict)
    #: Also kept in the session that subscribed, whose own key changes with the password.
    browser = models.CharField(max_length=16, blank=True)
    label = models.CharField(max_length=64, blank=True)
    language = models.CharField(max_length=8)
    #: The site's address as its player knew it, for a server that has none of its own.
    origin = models.CharField(max_length=300)
    created = models.DateTimeField(default=timezone.now)
    #: Whether its player has agreed that this chat's links sign them in. Null until they say.
    signs_in = models.BooleanField(null=True)

    sent_at = models.DateTimeField(null=True)
    #: Since when no notice has been taken, and how many tries that has been.
    failing_since = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    #: Its service is left alone until then.
    retry_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.way} of {self.player_id}"

    @property
    def is_private_chat(self) -> bool:
        """A group's or a channel's id is negative."""
        return self.way == self.Way.TELEGRAM and not self.address.startswith("-")

    @classmethod
    def expired(cls) -> models.QuerySet["Device"]:
        long_ago = timezone.now() - _FAILING_KEPT
        return cls.objects.filter(failing_since__lt=long_ago, failures__gte=100)


class SeatCode(models.Model):
    """In a link that was sent to a chat, it signs that chat's player in. Only its hash is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    device = models.ForeignKey(Device, models.CASCADE, related_name="seat_codes")
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"code for {self.device_id}"

    @classmethod
    def expired(cls) -> models.QuerySet["SeatCode"]:
        return cls.objects.filter(created__lt=timezone.now() - LINK_LIFE)


class RemovedBrowser(models.Model):
    """Its player ended its notices from elsewhere, so it may not renew them by itself."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="removed_browsers")
    browser = models.CharField(max_length=16)

    def __str__(self) -> str:
        return f"browser of {self.player_id}"


class Told(models.Model):
    """The last notice of one subject that a device was sent about a room."""

    device = models.ForeignKey(Device, models.CASCADE, related_name="told", db_index=False)
    #: With a constraint, storing one would wait for a move, which may be waiting for its job.
    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_constraint=False)
    subject = models.CharField(max_length=8)
    #: The room's move or the seat that it was about.
    about = models.PositiveBigIntegerField()
    time = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["device", "room", "subject"], name="told_once")
        ]

    def __str__(self) -> str:
        return f"{self.subject} in {self.room_id}"

    @classmethod
    def expired(cls) -> models.QuerySet["Told"]:
        return cls.objects.exclude(room__status__in=UNDER_WAY)


class QuietHours(models.Model):
    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    start = models.TimeField()
    end = models.TimeField()
    #: A name such as Europe/Moscow, or an offset such as UTC+03:00.
    zone = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"{self.start} to {self.end} in {self.zone}"


class TelegramCode(models.Model):
    """The chat that sends it to the bot becomes its player's. Only its hash is kept."""

    digest = models.CharField(max_length=64, primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="telegram_codes")
    language = models.CharField(max_length=8)
    origin = models.CharField(max_length=300)
    created = models.DateTimeField(default=timezone.now)
    #: For the chat's `Device`. One that says yes is as good as a link that signs in.
    signs_in = models.BooleanField(null=True)

    def __str__(self) -> str:
        return f"code of {self.player_id}"

    @classmethod
    def expired(cls) -> models.QuerySet["TelegramCode"]:
        now = timezone.now()
        strong = models.Q(signs_in=True, created__lt=now - LINK_LIFE)
        return cls.objects.filter(strong | models.Q(created__lt=now - _TELEGRAM_CODE_LIFE))


class TelegramBot(models.Model):
    """What Telegram last said that a token's bot is called, for when it cannot be asked."""

    fingerprint = models.CharField(max_length=16, primary_key=True)
    username = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.username


class TelegramAccount(models.Model):
    """A person in Telegram who is or was this player. It outlasts `/stop`, so that a ban does."""

    user = models.BigIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="telegram_accounts")
    #: The player was made for it and has not turned it away, so it comes back as them.
    is_key = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "player"], name="one_account")]

    def __str__(self) -> str:
        return f"Telegram account of {self.player_id}"


class ClubGroup(models.Model):
    """A club's Telegram group. It has no `chat` until a group has sent the bot its code."""

    club = models.OneToOneField(Club, models.CASCADE, related_name="group")
    chat = models.BigIntegerField(null=True, unique=True)
    title = models.CharField(max_length=64, blank=True)
    #: The hash of the code, and the organiser who asked for it.
    digest = models.CharField(max_length=64, db_index=True)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    language = models.CharField(max_length=8)
    origin = models.CharField(max_length=300)

    tells_rounds = models.BooleanField(default=True)
    tells_champions = models.BooleanField(default=True)
    tells_days = models.BooleanField(default=True)
    #: The last command's message, so that one which comes twice is obeyed once.
    last_heard = models.BigIntegerField(default=0)
    #: Nothing is sent before then, and so many tries in a row have failed.
    next_at = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"group of {self.club_id}"

    @classmethod
    def expired(cls) -> models.QuerySet["ClubGroup"]:
        return cls.objects.filter(chat=None, created__lt=timezone.now() - _TELEGRAM_CODE_LIFE)


class TableMessage(models.Model):
    """A group's message about a table, for as long as it may change."""

    group = models.ForeignKey(ClubGroup, models.CASCADE, related_name="tables")
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="+")
    #: Telegram's number for it and what it says, once it is sent.
    number = models.BigIntegerField(null=True)
    text = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"message about {self.room_id}"
