"""A player's map file, or its defects in the reader's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext
from typing_extensions import TypedDict

from games.base.refusals import Invalid, TooLarge, Unreadable
from games.rules.json_reader import Flaw
from hunts.rules.defects import MapError

_DEFECTS_TOLD = 20


class ToldProblem(TypedDict):
    kind: str
    hexes: list[str]
    message: str


@contextmanager
def refusing_bad_maps() -> Iterator[None]:
    try:
        yield
    except MapError as error:
        kind, problems = error.found[0].kind, told(error)
        refusal = (
            TooLarge if kind == Flaw.TOO_LARGE else Unreadable if kind in list(Flaw) else Invalid
        )
        message = " ".join(each["message"] for each in problems[:_DEFECTS_TOLD])
        raise refusal(message, problems=problems) from None


def told(error: MapError) -> list[ToldProblem]:
    return [
        {"kind": each.kind, "hexes": list(each.hexes), "message": each.told(gettext)}
        for each in error.found
    ]
