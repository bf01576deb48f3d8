"""Unsaved work in the editors."""

from typing import Annotated

from django.http import HttpResponse
from ninja import Router
from pydantic import Field
from typing_extensions import TypedDict

from games.api.plumbing import PlayerRequest, answer
from games.base.fields import Count, DraftKey
from games.base.parsing import Form, read_form, read_json
from games.rules.ruleset import Json
from games.services import drafts

router = Router(tags=["drafts"])
_Kind = Annotated[str, Field(pattern="^[a-z]{1,16}$")]


class DraftForm(Form):
    version: Count
    work: Json | None


class Drafts(TypedDict):
    drafts: list[drafts.KeptDraft]


_BODY = {"application/json": {"schema": DraftForm.model_json_schema()}}


@router.get("/drafts/unsaved/{kind}", response={200: Drafts})
def list_drafts(request: PlayerRequest, kind: _Kind) -> HttpResponse:
    """Your own, for the `kind` `map` or `edition`."""
    return answer({"drafts": drafts.drafts_of(request.auth.id, kind)})


@router.put(
    "/drafts/unsaved/{kind}/{key}",
    response={204: None},
    openapi_extra={"requestBody": {"required": True, "content": _BODY}},
)
def keep_draft(request: PlayerRequest, kind: _Kind, key: DraftKey) -> HttpResponse:
    """An older `version` changes nothing. A `work` of null drops that version.

    `key` is up to 32 of `a-z`, `0-9` and `-`.
    """
    # Read here, since a draft may be larger than other forms.
    form = read_form(DraftForm, read_json(request.body, drafts.LARGEST_DRAFT))
    drafts.keep_draft(player=request.auth, kind=kind, key=key, **dict(form))
    return HttpResponse(status=204)
