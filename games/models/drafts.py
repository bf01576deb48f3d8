"""Unsaved work in an editor, kept here because a browser may erase its own copy."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from games.models.players import Player

#: As long as a guest's cookie lasts.
_KEPT = timedelta(days=366)


class Draft(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="drafts", db_index=False)
    #: Which editor's it is.
    kind = models.CharField(max_length=16)
    key = models.CharField(max_length=32)
    #: Counted by the browser, so that a request which comes late changes nothing.
    version = models.PositiveIntegerField()
    #: JSON. Once it is saved or discarded this is empty, and other browsers drop their copies.
    work = models.TextField(blank=True)
    updated = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "kind", "key"], name="one_draft")]
        indexes = [models.Index(fields=["updated"], name="drafts_by_age")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"

    @classmethod
    def expired(cls) -> "models.QuerySet[Draft]":
        return cls.objects.filter(updated__lt=timezone.now() - _KEPT)
