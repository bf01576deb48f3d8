from games.jobs import claims
from games.jobs.runner import run
from games.models import Job


def test_a_job_whose_kind_is_gone_is_run_like_any_other_and_fails_once(db, caplog):
    Job.objects.create(kind="games.gone.work", arguments={"room_id": "x"}, heavy=False)
    job = claims.claim_next(heavy=False)
    # The runner asks this before it starts a job.
    assert claims.kind_of(job).seconds > 0
    run(job)
    assert Job.objects.get().stage == Job.Stage.FAILED
    assert "games.gone.work failed for good" in caplog.text
