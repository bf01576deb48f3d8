"""A player's edition file, or its defects in the reader's language."""

import json
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _
from typing_extensions import TypedDict

from duels.editions.own import read_draft, read_own_edition
from duels.rules import EditionError
from duels.rules.defects import EditionDefect
from duels.rules.reader import ID
from games.base.refusals import Invalid, TooLarge
from games.rules.ruleset import Json

#: The keys of a file besides its id and name.
COMPONENTS = ("damage", "common_die", "hero_dice", "deck")
_DEFECTS_TOLD = 20

_LOOK_ALIKES = str.maketrans("авекмнорстух", "abekmhopctyx")


class ToldDefect(TypedDict):
    """`path` leads to its field, `reason` is worded to stand there, and `message` names it."""

    kind: str
    #: As `["deck", 3, "copies"]`. Empty for the file as a whole.
    path: list[str | int]
    reason: str
    message: str


class Reading(NamedTuple):
    #: Tidied, however wrong. Empty if the file holds no JSON object.
    draft: Json
    #: Checked, and with a name. None if there are defects.
    edition: Json | None
    defects: list[ToldDefect]


def check_file(data: bytes, built_in: Mapping[str, Json]) -> Reading:
    taken = {_bare(name) for file in built_in.values() for name in (file["id"], file.get("name"))}
    draft: Json = {}
    defects: list[ToldDefect] = []
    try:
        draft = read_draft(data)
        if _bare(draft.get("name")) in taken - {""}:
            reason = _("a built-in edition has this name; choose another")
            defects.append(
                ToldDefect(
                    kind="name_taken", path=["name"], reason=reason, message=f"name: {reason}"
                )
            )
        # A saved edition takes its row's id, whatever its file said.
        edition = read_own_edition(data, "draft")
    except EditionError as error:
        defects += map(_told, error.found)
    if defects:
        return Reading(draft, None, defects)
    return Reading(draft, {"name": _name_from(draft["id"], taken)} | edition, [])


def read_upload(data: bytes, built_in: Mapping[str, Json]) -> Json:
    _draft, edition, defects = check_file(data, built_in)
    if edition is None:
        message = "; ".join(each["message"] for each in defects[:_DEFECTS_TOLD])
        too_large = any(each["kind"] == "too_large" for each in defects)
        told = _("The edition is broken: %(defect)s") % {"defect": message}
        raise (TooLarge if too_large else Invalid)(told, problems=defects)
    return edition


def as_file(edition: object) -> bytes:
    return json.dumps(edition, ensure_ascii=False, separators=(",", ":")).encode()


def without(edition: Json, *keys: str) -> Json:
    """Its components, with those keys left off its cards."""
    deck = [{key: card[key] for key in card if key not in keys} for card in edition["deck"]]
    return {key: edition[key] for key in COMPONENTS} | {"deck": deck}


def _told(defect: EditionDefect) -> ToldDefect:
    # The file's own sentences name its keys and words, which the editor's fields do not show.
    in_a_form = {
        "bad_number": _("enter a whole number from %(least)d to %(most)d"),
        "no_amount": _("enter this effect's amount"),
        "bad_effect": _("Korchma has no effect %(value)s; choose one from the list"),
    }
    sentence = in_a_form.get(defect.kind)
    reason = sentence % defect.values if sentence else defect.sentence(_)
    return ToldDefect(kind=defect.kind, path=[*defect.path], reason=reason, message=defect.told(_))


def _name_from(file_id: object, taken: set[str]) -> str:
    """For a file that has none."""
    if isinstance(file_id, str) and ID.fullmatch(file_id) and _bare(file_id) not in taken:
        return file_id
    return _("My edition")


def _bare(name: object) -> str:
    """Only what tells two names apart at a glance."""
    letters = unicodedata.normalize("NFKC", name[:200]).casefold() if isinstance(name, str) else ""
    return "".join(filter(str.isalnum, letters)).translate(_LOOK_ALIKES)
