"""The library of editions: the built-in files, and what players have saved."""

from functools import cache

from django.utils.translation import gettext_lazy as _

from duels.editions import load_editions
from duels.models import Edition
from duels.services.edition_files import COMPONENTS, as_file, read_upload, without
from games.base.refusals import Forbidden
from games.models import Player
from games.rules.ruleset import Json
from games.services.library import Library
from games.services.setups import copy_named

MOST_EDITIONS = 100
editions = cache(load_editions)
_SAVED = Library(
    model=Edition,
    missing=_("There is no edition “%(id)s”."),
    not_yours=_("Only its owner can change an edition. Save a copy instead."),
    stale=_("This edition has been saved elsewhere since you saw it. Look at it again first."),
    full=_("You have %(most)d editions. Delete one first."),
    bulky=("components",),
)


def require_edition(edition_id: str) -> Edition:
    """A built-in one or a room's copy comes unsaved, with no owner."""
    if file := editions().get(edition_id):
        return Edition(id=edition_id, **_fields_of({"name": edition_id} | file))
    if copy := copy_named(edition_id, "duel"):
        return Edition(id=edition_id, **_fields_of(copy["edition"]))
    return _SAVED.require(edition_id)


def is_private_edition(edition_id: str) -> bool:
    return _SAVED.is_private(edition_id)


def list_editions(viewer: int | None, page: int) -> tuple[list[Edition], bool]:
    """Built-in editions and the viewer's own, then a page of published ones, and if more follow."""
    own, published, more = _SAVED.shelves(viewer, page)
    built_in = [] if page else [require_edition(each) for each in editions()]
    return built_in + own + published, more


def file_of(edition: Edition) -> Json:
    """As a duel's setup holds it."""
    return editions().get(edition.id) or {
        "id": edition.id,
        "name": edition.name,
        **{key: edition.components[key] for key in COMPONENTS},
    }


def add_edition(*, player: Player, data: bytes, draft: str | None = None) -> Edition:
    fields = _fields_of(read_upload(data, editions()))
    return _SAVED.add(player, fields, most=MOST_EDITIONS, draft=draft)


def change_edition(
    *, player: Player, edition_id: str, changes: Json, revision: int | None = None
) -> Edition:
    """`changes` holds any of a file's keys but `id`, and `published`."""
    seen = _require_own(player, edition_id, revision)
    edited = dict(changes)
    fields = {"published": edited.pop("published")} if "published" in edited else {}
    if edited:
        # Checking can take a second, so it comes before the lock.
        fields |= _fields_of(read_upload(as_file(file_of(seen) | edited), editions()))
        revision = seen.revision
    return _SAVED.change(player, edition_id, revision, lambda _own: fields)


def delete_edition(*, player: Player, edition_id: str, revision: int | None = None) -> None:
    _require_own(player, edition_id, revision)
    _SAVED.delete(player, edition_id, revision)


def _require_own(player: Player, edition_id: str, revision: int | None) -> Edition:
    if edition_id in editions():
        raise Forbidden(str(_SAVED.not_yours))
    return _SAVED.require_own(player, edition_id, revision)


def _fields_of(file: Json) -> Json:
    components = {key: file[key] for key in COMPONENTS}
    return {
        "name": file["name"],
        "components": components,
        "outline": without(file, "name", "text"),
    }
