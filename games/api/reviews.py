"""Standings and reviews."""

import json
from typing import Annotated

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import Field

from games.api.plumbing import JSON_HEADERS, answer
from games.base.fields import Count
from games.players.identity import viewer_of
from games.reviews import selectors
from games.reviews.highlights import highlights_after
from games.reviews.judging import MOVES_PER_PAGE
from games.rooms import shapes
from games.rooms.table import read_table
from games.rules.ruleset import Json

router = Router(tags=["reviews"])


@router.get("/rooms/{room_id}/standings", auth=None, response={200: shapes.Standings})
def list_standings(
    request: HttpRequest,
    room_id: str,
    after: Count = 0,
    limit: Annotated[int, Field(ge=1, le=MOVES_PER_PAGE)] = MOVES_PER_PAGE,
) -> HttpResponse:
    """After each move, from what a spectator sees. While `pending`, ask again for the rest.

    All are there once the review is. 403 while a room that hides its odds is playing.
    """
    return answer(selectors.standings_after(read_table(room_id), after, limit))


@router.get("/rooms/{room_id}/highlights", auth=None, response={200: shapes.Highlights})
def list_highlights(request: HttpRequest, room_id: str, after: Count = 0) -> HttpResponse:
    """The big moments of up to 1,000 moves. While `more`, ask again after `until`."""
    return answer(highlights_after(read_table(room_id), after))


@router.get("/rooms/{room_id}/review", auth=None, response={200: shapes.Review, 202: Json})
def read_review(request: HttpRequest, room_id: str) -> HttpResponse:
    """409 until the game is over, and then 202 with `Retry-After` while it is worked out."""
    table = read_table(room_id)
    text = selectors.review_text(table)
    if text is None:
        response = answer({"pending": True}, 202)
        response["Retry-After"] = "1"
        return response
    best = json.dumps(selectors.best_turns(table, viewer_of(request)))
    return HttpResponse(f'{text.removesuffix("}")},"your_best":{best}}}', headers=JSON_HEADERS)
