"""Error pages, and the same errors as JSON under /api."""

import sys

from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.api.plumbing import blocked_cookies, refusal_response
from games.base.refusals import (
    Forbidden,
    NotFound,
    RefusalError,
    ServerError,
    Unavailable,
    Unreadable,
)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(request, NotFound(_("There is nothing at this address. Check the link.")))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    outdated = Forbidden(_("That page was out of date. Go back and reload it."))
    return refused(request, blocked_cookies(request) or outdated)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        message = _(
            "This Korchma does not know itself by that address. Its host should start it "
            "with --share for a home network, or set KORCHMA_URL to this address."
        )
        return refused_plainly(request, Unreadable(message))
    return refused_plainly(request, Unreadable(_("The request could not be read.")))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return refused_plainly(request, Unavailable())
    return refused_plainly(
        request, ServerError(_("Something went wrong on our side. Your games are safe."))
    )


def refused(request: HttpRequest, refusal: RefusalError) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refusal_response(refusal)
    return render(request, "games/error.html", {"refusal": refusal}, status=refusal.status)


def refused_plainly(request: HttpRequest, refusal: RefusalError) -> HttpResponse:
    """Without the session or the host, since either may be what failed."""
    if request.path.startswith("/api/"):
        return refusal_response(refusal)
    page = render_to_string("games/error.html", {"refusal": refusal})
    return HttpResponse(page, status=refusal.status)
