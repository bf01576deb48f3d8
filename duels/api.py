"""Editions, under /api/v1."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field
from typing_extensions import TypedDict

from duels.editions.file import MAX_BYTES
from duels.editions.own import chance_to_score
from duels.editions.sketch import sketch_of
from duels.models import Edition
from duels.rules.dice import SIDES
from duels.services import editions
from duels.services.edition_files import COMPONENTS, ToldDefect, check_file, read_upload
from duels.services.trials import TrialFindings, try_out
from games.api.plumbing import PlayerRequest, answer, file_body
from games.base.fields import Count, DraftKey
from games.base.parsing import Form, read_form, read_json
from games.players.addresses import address_of
from games.players.identity import viewer_of
from games.rooms.shapes import Person
from games.rules.ruleset import Json

router = Router(tags=["editions"])
_FILE = file_body("An edition file's bytes.")


class EditionHeading(TypedDict):
    id: str
    name: str
    #: Null if it is built in.
    owner: Person | None
    published: bool
    revision: int


class Components(TypedDict):
    damage: list[int]
    common_die: dict[str, int]
    hero_dice: dict[str, dict[str, int]]
    deck: list[Json]


class ShownEdition(EditionHeading, Components):
    pass


class ListedEdition(EditionHeading):
    #: Without the cards' names and texts.
    outline: Components


class EditionLibrary(TypedDict):
    editions: list[ListedEdition]
    more: bool


class EditionCheck(TypedDict):
    problems: list[ToldDefect]
    #: Of a roll's scoring, for each hero whose dice are whole.
    chances: dict[str, float]


class EditionReading(TypedDict):
    problems: list[ToldDefect]
    edition: Json | None


class EditionChangeForm(Form):
    """The edition's own check holds the limits, and lists every defect."""

    name: Any = None
    damage: Any = None
    common_die: Any = None
    hero_dice: Any = None
    deck: Any = None
    published: bool | None = None
    revision: Count | None = None


_CHANGES = {"application/json": {"schema": EditionChangeForm.model_json_schema()}}


@router.get("/editions", auth=None, response={200: EditionLibrary})
def list_editions(
    request: HttpRequest, page: Annotated[int, Field(ge=0, le=10_000)] = 0
) -> HttpResponse:
    """Page 0 has the built-in editions and your own. Each page has 24 that others have published.

    An `outline` is an edition's components, without the cards' names and texts.
    """
    return answer(show_library(viewer_of(request), page))


@router.post("/editions", response={201: ShownEdition}, openapi_extra=_FILE)
def add_edition(request: PlayerRequest, draft: DraftKey | None = None) -> HttpResponse:
    """Its `id` is new, whatever the file says. A refusal lists every defect in `problems`.

    A `draft` that has made an edition already is answered with that edition, unchanged.
    """
    added = editions.add_edition(player=request.auth, data=request.body, draft=draft)
    return answer(show_edition(added), 201)


@router.get("/editions/{edition_id}", auth=None, response={200: ShownEdition})
def read_edition(request: HttpRequest, edition_id: str) -> HttpResponse:
    return answer(show_edition(editions.require_edition(edition_id)))


@router.patch(
    "/editions/{edition_id}",
    response={200: ShownEdition},
    openapi_extra={"requestBody": {"required": True, "content": _CHANGES}},
)
def change_edition(request: PlayerRequest, edition_id: str) -> HttpResponse:
    """With `revision`, it is refused as `stale` if the edition has been saved since."""
    # Read here, since an edition may be larger than other forms.
    form = read_form(EditionChangeForm, read_json(request.body, MAX_BYTES))
    changes = {key: value for key, value in form if value is not None and key != "revision"}
    changed = editions.change_edition(
        player=request.auth, edition_id=edition_id, changes=changes, revision=form.revision
    )
    return answer(show_edition(changed))


@router.delete("/editions/{edition_id}", response={204: None})
def delete_edition(
    request: PlayerRequest, edition_id: str, revision: Count | None = None
) -> HttpResponse:
    editions.delete_edition(player=request.auth, edition_id=edition_id, revision=revision)
    return HttpResponse(status=204)


@router.get("/editions/{edition_id}/trial", auth=None, response={200: TrialFindings})
def try_saved_edition(request: HttpRequest, edition_id: str) -> HttpResponse:
    """How it plays. Ask again until `done` reaches `total`."""
    edition = editions.file_of(editions.require_edition(edition_id))
    return answer(try_out(edition=edition, asker=viewer_of(request) or address_of(request)))


@router.post("/drafts/edition/check", auth=None, response={200: EditionCheck}, openapi_extra=_FILE)
def check_edition_draft(request: HttpRequest) -> HttpResponse:
    """Every defect that would keep this edition from being saved, and its dice's chances."""
    draft, _edition, problems = check_file(request.body, editions.editions())
    dice = sketch_of(draft)
    chances = {
        hero: chance_to_score(dice["common_die"], die)
        for hero, die in dice["hero_dice"].items()
        if sum(die.values()) == sum(dice["common_die"].values()) == SIDES
    }
    return answer({"problems": problems, "chances": chances})


@router.post("/drafts/edition/read", auth=None, response={200: EditionReading}, openapi_extra=_FILE)
def read_edition_draft(request: HttpRequest) -> HttpResponse:
    """The edition in a file, or its defects and as much of it as can be shown. Nothing is saved."""
    draft, edition, problems = check_file(request.body, editions.editions())
    shown = edition or (sketch_of(draft) if draft.keys() & COMPONENTS else None)
    return answer({"edition": shown, "problems": problems})


@router.post("/drafts/edition/trial", response={200: TrialFindings}, openapi_extra=_FILE)
def try_edition_draft(request: PlayerRequest) -> HttpResponse:
    """How an unsaved edition plays."""
    edition = read_upload(request.body, editions.editions())
    return answer(try_out(edition=edition, asker=request.auth.id))


def show_edition(shown: Edition) -> Json:
    return editions.file_of(shown) | _heading(shown)


def show_library(viewer: int | None, page: int) -> Json:
    found, more = editions.list_editions(viewer, page)
    return {
        "editions": [_heading(each) | {"outline": each.outline} for each in found],
        "more": more,
    }


def _heading(shown: Edition) -> Json:
    return {
        "id": shown.id,
        "name": shown.name,
        "owner": {"id": shown.owner.id, "name": shown.owner.name} if shown.owner_id else None,
        "published": shown.published,
        "revision": shown.revision,
    }
