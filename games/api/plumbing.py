"""Authentication, parsing and errors, the same for every route."""

import logging
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from ninja import NinjaAPI, Schema
from ninja.errors import HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema
from ninja.parser import Parser
from ninja.security import HttpBearer
from ninja.utils import check_csrf
from pydantic import TypeAdapter
from typing_extensions import TypedDict

from games.api.docs import ApiPage
from games.base import limits
from games.base.encoding import json_bytes
from games.base.parsing import ill_formed, read_json
from games.base.refusals import (
    Forbidden,
    Invalid,
    NoPlayer,
    RefusalError,
    Stale,
    TooLarge,
    Unavailable,
    Unreadable,
)
from games.models import Player
from games.players.identity import bearer_token, player_of
from games.rules.ruleset import Json

logger = logging.getLogger(__name__)

# The shapes of answers serve only the API's description, and are a quarter of a server's start.
Schema.model_config["defer_build"] = True


class Cause(TypedDict):
    code: str
    message: str


class Refusal(TypedDict):
    error: Cause


REFUSALS = (400, 401, 403, 404, 409, 413, 422, 429, 503)
#: The same address shows each viewer something else.
JSON_HEADERS = {"Content-Type": "application/json", "Cache-Control": "no-store"}


class Api(NinjaAPI):
    def get_openapi_schema(self, **how: Any) -> OpenAPISchema:
        return self._described(how.get("path_prefix") or self.get_root_path({}))

    @lru_cache(maxsize=1)  # noqa: B019
    def _described(self, path_prefix: str) -> OpenAPISchema:
        """Any route may refuse. Declared on each, that would build 400 models at every start."""
        schema = super().get_openapi_schema(path_prefix=path_prefix)
        refusal = TypeAdapter(Refusal).json_schema(ref_template="#/components/schemas/{model}")
        schema["components"]["schemas"] |= {**refusal.pop("$defs"), "Refusal": refusal}
        content = {"application/json": {"schema": {"$ref": "#/components/schemas/Refusal"}}}
        for operations in schema["paths"].values():
            for operation in operations.values():
                operation["responses"] |= {
                    status: {"description": HTTPStatus(status).phrase, "content": content}
                    for status in REFUSALS
                }
        return schema


def answer(body: object, status: int = 200) -> HttpResponse:
    return HttpResponse(json_bytes(body), status=status, headers=JSON_HEADERS)


def refusal_response(refusal: RefusalError) -> HttpResponse:
    response = answer({"error": refusal.as_json()}, refusal.status)
    if "retry_after" in refusal.details:
        response["Retry-After"] = str(refusal.details["retry_after"])
    if isinstance(refusal, NoPlayer):
        response["WWW-Authenticate"] = "Bearer"
    return response


def file_body(description: str) -> Json:
    """For a route that reads its body as a file's bytes."""
    content = {"application/json": {"schema": {"type": "object"}}}
    return {"requestBody": {"description": description, "required": True, "content": content}}


def blocked_cookies(request: HttpRequest) -> Forbidden | None:
    """Every page sets a cookie, so a browser that sends none is refusing them."""
    if request.headers.get("Cookie"):
        return None
    return Forbidden(
        _(
            "Korchma knows you by a cookie, and your browser sent none. "
            "Please allow cookies for this site, and reload the page."
        )
    )


def require_csrf(request: HttpRequest) -> None:
    if request.content_type == "multipart/form-data":
        # Kept first, or the check would use up the body in looking for its token.
        request.body  # noqa: B018
    if check_csrf(request):
        raise blocked_cookies(request) or Forbidden(
            _(
                "The CSRF check failed. Reload the page, or send a bearer token. "
                "Behind a proxy or a tunnel, the server needs KORCHMA_URL."
            )
        )


class PlayerAuth(HttpBearer):
    """A bearer token, or the session cookie with the CSRF token."""

    def __call__(self, request: HttpRequest) -> Player:
        player = player_of(request)
        if player is None:
            raise NoPlayer(_("Say who you are first: give a name, or send a valid token."))
        if bearer_token(request) is None:
            require_csrf(request)
        if request.headers.get("X-Korchma-Player", "") not in ("", str(player.id)):
            raise Stale(_("Someone else has signed in to this browser. Reload the page."))
        limits.WRITES.spend(player.id)
        return player

    def authenticate(self, request: HttpRequest, token: str) -> Player:
        return self(request)


class PlayerRequest(HttpRequest):
    auth: Player


class BodyParser(Parser):
    def parse_body(self, request: HttpRequest) -> Json:
        body = read_json(request.body)
        if not isinstance(body, dict):
            raise Invalid(_("The body must be a JSON object."))
        return body


api = Api(
    title="Korchma",
    version="1",
    description="Rooms, seats and moves. Reading needs no token; POST /players gives one.",
    auth=PlayerAuth(),
    parser=BodyParser(),
    docs=ApiPage(),
    docs_url="/docs",
    urls_namespace="api",
)


@api.exception_handler(RefusalError)
def _refused(request: HttpRequest, refusal: RefusalError) -> HttpResponse:
    return refusal_response(refusal)


@api.exception_handler(HttpError)
def _unparsed(request: HttpRequest, error: HttpError) -> HttpResponse:
    """Ninja wraps whatever the parser raises."""
    return api.on_exception(request, error.__cause__ or error.__context__)  # type: ignore[arg-type]


@api.exception_handler(RequestDataTooBig)
def _too_big(request: HttpRequest, error: RequestDataTooBig) -> HttpResponse:
    return refusal_response(TooLarge(_("That is too large to upload.")))


@api.exception_handler(ValidationError)
def _ill_formed(request: HttpRequest, error: ValidationError) -> HttpResponse:
    if not request.body and error.errors[0]["loc"][0] == "body":
        return refusal_response(Unreadable(_("It is empty, and JSON was expected.")))
    # A place starts with where it was sent and, in a body, with the view's own name for that.
    places = [{**e, "loc": e["loc"][2 if e["loc"][0] == "body" else 1 :]} for e in error.errors]
    return refusal_response(ill_formed(places))


@api.exception_handler(InterfaceError)
@api.exception_handler(OperationalError)
def _database_down(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("The database is not answering: %r", error)
    return refusal_response(Unavailable())
