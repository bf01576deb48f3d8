"""Downloading and uploading Records."""

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from ninja import Router

from games.api.downloading import streamed
from games.api.plumbing import JSON_HEADERS, PlayerRequest, answer, file_body
from games.records.replaying import Record
from games.records.writing import record_bytes
from games.rooms import selectors, shapes
from games.rooms.table import read_table
from games.services import importing

router = Router(tags=["rooms"])

#: A longer game's Record is streamed.
_SHORT_GAME = 1000


@router.get(
    "/rooms/{room_id}/record",
    auth=None,
    response={200: Record},
    operation_id="games_api_rooms_read_record",
)
def read_record(request: HttpRequest, room_id: str) -> HttpResponseBase:
    """The whole game and its secret, once it is over."""
    table = read_table(room_id)
    pieces = record_bytes(table)
    if table.room.seq > _SHORT_GAME and isinstance(request, ASGIRequest):
        return streamed(request, pieces)
    return HttpResponse(pieces, headers=JSON_HEADERS)


@router.post(
    "/records",
    response={201: shapes.Room},
    openapi_extra=file_body("A Record file's bytes."),
    operation_id="games_api_rooms_import_record",
)
def import_record(request: PlayerRequest) -> HttpResponse:
    """Check a Record, and make an unlisted room in which to watch it."""
    table = importing.import_record(player=request.auth, data=request)
    return answer(selectors.show_room(table, request.auth.id), 201)
