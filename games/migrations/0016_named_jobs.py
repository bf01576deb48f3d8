from typing import Any

from django.db import migrations

KINDS = {
    "duels.workshop.trials._play_batch": "trial",
    "games.notices.chats._reply": "telegram_reply",
    "games.notices.chats._listen": "telegram_listen",
    "games.notices.delivery._deliver": "notice",
    "games.reviews.judging._solve": "solve",
    "games.reviews.judging._fill_standings": "standings",
    "games.reviews.judging._review": "review",
    "games.services.checking_uploads.check_upload": "check_upload",
    "games.services.importing._remove": "remove_upload",
    "games.services.tidying._remove_expired": "remove_expired",
    "games.services.tidying._find_lost_guests": "find_lost_guests",
    "games.services.tidying._remove_guests": "remove_guests",
    "games.standings._summarise": "summary",
    "hunts.services.surveys._play_batch": "survey",
}
TOPICS = {
    "games.notices.clubs._table_opened": "table_opened",
    "games.notices.clubs._cup_announced": "cup_announced",
    "games.notices.clubs._match_ready": "match_ready",
    "games.notices.clubs._deadline_near": "deadline_near",
    "games.notices.clubs._opponent_here": "opponent_here",
    "games.notices.clubs._cup_won": "cup_won",
    "games.notices.rooms._turn": "turn",
    "games.notices.rooms._began": "began",
    "games.notices.rooms._newcomer": "newcomer",
    "games.notices.rooms._rematch": "rematch",
    "games.notices.rooms._over": "over",
    "games.services.devices._test": "test",
}


def name_them(apps: Any, _editor: object) -> None:
    """Release 2 stored jobs and notices under their functions' dotted paths."""
    jobs = apps.get_model("games", "Job").objects
    for path, name in KINDS.items():
        jobs.filter(kind=path).update(kind=name)
    for job in list(jobs.filter(kind="notice", stage__in=("waiting", "running"))):
        job.arguments["topic"] = TOPICS.get(job.arguments["topic"], job.arguments["topic"])
        job.save(update_fields=["arguments"])


class Migration(migrations.Migration):
    dependencies = [("games", "0015_rations")]
    operations = [migrations.RunPython(name_them)]
