"""Where a player's notices go, and what has been told already. docs/notices.md describes them."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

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
