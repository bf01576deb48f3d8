from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from games.jobs import claims
from games.jobs.runner import run
from games.models import Credential, Job, Player
from games.services.tidying import order_tidying
from hunts.models import Survey
from tests.games.helpers import Browser


def tidy():
    order_tidying()
    while job := claims.claim_next(heavy=True) or claims.claim_next(heavy=False):
        run(job)


def ago(**time):
    return timezone.now() - timedelta(**time)


def test_old_surveys_and_finished_jobs_go(db):
    Survey.objects.bulk_create(Survey(digest=n, updated=ago(days=31)) for n in range(150))
    Survey.objects.create(digest="fresh", updated=ago(days=29))
    for stage in ("done", "failed", "running"):
        Job.objects.create(kind="old", arguments={}, heavy=True, stage=stage, ended_at=ago(hours=2))
    tidy()
    assert [survey.digest for survey in Survey.objects.all()] == ["fresh"]
    assert [job.stage for job in Job.objects.filter(kind="old")] == ["running"]


def test_only_guests_who_own_nothing_and_cannot_return_go(guest):
    names = ["lost", "old link", "new", "host", "mapmaker", "password", "code", "link"]
    browsers = {name: Browser(name) for name in names}
    browsers["host"].call("POST", "/rooms", {"game": "hunt"})
    browsers["mapmaker"].call("POST", "/maps", {"name": "M", "rows": [["city", "brush"]]})
    players = {player.name: player for player in Player.objects.all()}
    players["password"].set_password("a long password")
    players["password"].save()
    for name, kind, age in [
        ("code", "recovery", 99),
        ("link", "device", 0),
        ("old link", "device", 1),
    ]:
        Credential.objects.create(
            player=players[name], kind=kind, digest=name, created=ago(days=age)
        )
    Session.objects.update(expire_date=ago(days=1))
    Browser("session")
    guest("token")
    Player.objects.exclude(name="new").update(joined=ago(days=31))
    tidy()
    assert {player.name for player in Player.objects.all()} == {*names[2:], "session", "token"}
