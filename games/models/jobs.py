"""Work that waits to be done in the background."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

_KEPT = timedelta(hours=1)


class Haste(models.IntegerChoices):
    """The order in which heavy jobs are taken."""

    SHORT = 0
    #: Someone is looking at a page that waits for it.
    LONG = 1
    #: Long too, and the game goes on without it.
    AHEAD = 2


class Job(models.Model):
    class Stage(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    #: The name of a `games.jobs.Kind`.
    kind = models.CharField(max_length=100)
    arguments = models.JSONField()
    #: Asking twice for one kind and key makes one job.
    key = models.CharField(max_length=100, blank=True)
    #: Whose share it takes: a player's id or an address, or empty for the server's own work.
    asker = models.CharField(max_length=64, blank=True)
    #: The key of the address to whose ration its time counts.
    asked_from = models.CharField(max_length=16, blank=True)
    haste = models.PositiveSmallIntegerField(choices=Haste, default=Haste.SHORT)
    language = models.CharField(max_length=8)
    heavy = models.BooleanField()
    #: It needs a file that only its asker's process has, and ends with that process.
    local = models.BooleanField(default=False)

    stage = models.CharField(max_length=8, choices=Stage, default=Stage.WAITING)
    due_at = models.DateTimeField(default=timezone.now)
    tries = models.PositiveSmallIntegerField(default=0)
    #: The process that runs it, or that must. A lease: it lapses if the process dies.
    process = models.CharField(max_length=16, blank=True)
    held_until = models.DateTimeField(null=True)
    #: When its last try ended, and how long all its tries took.
    ended_at = models.DateTimeField(null=True)
    seconds = models.FloatField(default=0)
    result = models.JSONField(null=True)
    #: The refusal that ended it, if one did.
    refusal = models.JSONField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "key"],
                condition=models.Q(stage="waiting") & ~models.Q(key=""),
                name="one_waiting_job",
            )
        ]
        indexes = [
            models.Index(fields=["stage", "due_at"], name="jobs_due"),
            models.Index(fields=["asker", "stage"], name="jobs_by_asker"),
            models.Index(fields=["key", "kind"], name="jobs_by_key"),
            models.Index(fields=["held_until"], name="jobs_held"),
            models.Index(fields=["ended_at"], name="jobs_ended"),
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.stage}"

    @classmethod
    def expired(cls) -> models.QuerySet["Job"]:
        return cls.objects.filter(stage__in=ENDED, ended_at__lt=timezone.now() - _KEPT)


UNFINISHED = (Job.Stage.WAITING, Job.Stage.RUNNING)
ENDED = (Job.Stage.DONE, Job.Stage.FAILED)
