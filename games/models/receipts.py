"""What a request was answered, for whoever sends it again."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

_KEPT = timedelta(days=1)


class Receipt(models.Model):
    #: A digest of its player and its Idempotency-Key.
    id = models.CharField(primary_key=True, max_length=64)
    #: A digest of its path and its body.
    request = models.CharField(max_length=64)
    #: Null until it is answered.
    status = models.PositiveSmallIntegerField(null=True)
    #: It may hold a token, so it is sealed with the key, which only its sender has.
    answer = models.BinaryField(default=b"")
    made = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.id

    @classmethod
    def expired(cls) -> models.QuerySet["Receipt"]:
        return cls.objects.filter(made__lt=timezone.now() - _KEPT)
