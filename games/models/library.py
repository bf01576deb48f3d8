"""What players make and keep: maps and editions."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.models.ids import unguessable_id

LONGEST_TITLE = 60


class Work(models.Model):
    """Each kind adds its `owner` and its contents. A room plays with a copy."""

    id = models.CharField(primary_key=True, max_length=16, default=unguessable_id)
    name = models.CharField(_("title"), max_length=LONGEST_TITLE)
    published = models.BooleanField(_("published"), default=False)
    updated = models.DateTimeField(_("updated"), default=timezone.now)
    #: Counts its saves, so that a save from an older copy can be refused.
    revision = models.PositiveIntegerField(default=1)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name
