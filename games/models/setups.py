"""The map or the edition that a game is played with, stored once however many play with it."""

import hashlib
import json
from datetime import timedelta
from functools import lru_cache

from django.db import models
from django.utils import timezone

from games.rules.ruleset import Json

_KEPT_UNUSED = timedelta(minutes=10)


class Setup(models.Model):
    """Never changed: its id is the digest of its content."""

    id = models.CharField(primary_key=True, max_length=24)
    content = models.JSONField()
    #: Written by whoever is about to refer to it, so that it is not tidied away under them.
    used = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id

    @classmethod
    def expired(cls) -> models.QuerySet["Setup"]:
        unused = cls.objects.filter(rooms=None, cups=None).defer("content")
        return unused.filter(used__lt=timezone.now() - _KEPT_UNUSED)


class WithSetup(models.Model):
    stored_setup = models.ForeignKey(Setup, models.PROTECT, related_name="%(class)ss")

    class Meta:
        abstract = True

    @property
    def setup(self) -> Json:
        return content_of(self.stored_setup_id)


def digest_of(content: Json) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:24]


@lru_cache(maxsize=64)
def content_of(setup_id: str) -> Json:
    content: Json = Setup.objects.values_list("content", flat=True).get(id=setup_id)
    return content
