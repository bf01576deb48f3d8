"""Keeping a player's unsaved work. Only its editor understands it, and only they can read it."""

import json

from django.utils import timezone
from django.utils.translation import gettext as _
from typing_extensions import TypedDict

from games.base import limits
from games.models import Player
from games.models.drafts import Draft
from games.rules.ruleset import Json
from games.services.locking import writing_as

MOST_DRAFTS = 40
#: Room for the largest edition twice: as it is being edited, and as it was saved.
LARGEST_DRAFT = 320 * 1024
#: Traces of drafts that were saved or discarded, for each player.
_MOST_DROPPED = 100
#: What a row takes besides its work.
_ROW_BYTES = 256


class KeptDraft(TypedDict):
    key: str
    version: int
    #: Null if it has been saved or discarded.
    work: Json | None


def drafts_of(player_id: int | None, kind: str) -> list[KeptDraft]:
    kept = Draft.objects.filter(player_id=player_id, kind=kind) if player_id else []
    return [
        {"key": each.key, "version": each.version, "work": json.loads(each.work or "null")}
        for each in kept
    ]


def keep_draft(*, player: Player, kind: str, key: str, version: int, work: Json | None) -> None:
    """An older version changes nothing. With no `work`, that version is dropped for good."""
    text = "" if work is None else json.dumps(work, ensure_ascii=False, separators=(",", ":"))
    with writing_as(player):
        own = Draft.objects.filter(player=player)
        draft = own.filter(kind=kind, key=key).first()
        if draft and (version, not text) <= (draft.version, not draft.work):
            return
        if text and not (draft and draft.work):
            message = _("You have %(most)d unsaved drafts. Save or discard one first.")
            limits.check_count(own.exclude(work="").count(), MOST_DRAFTS, message)
        growth = len(text.encode()) - (len(draft.work.encode()) if draft else -_ROW_BYTES)
        if growth > 0:
            limits.STORED_BYTES.charge(growth)
        draft = draft or Draft(player=player, kind=kind, key=key)
        draft.version, draft.work, draft.updated = version, text, timezone.now()
        draft.save()
        if not text:
            dropped = own.filter(work="").order_by("-updated").values_list("id", flat=True)
            own.filter(id__in=list(dropped[_MOST_DROPPED:])).delete()
