from collections.abc import Callable
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.api.plumbing import refusal_response
from games.base import limits
from games.base.refusals import RateLimited, WrongMethod
from games.players.addresses import address_of
from games.web.errors import refused_plainly

View = Callable[[HttpRequest], HttpResponse]


def explain_wrong_method(get_response: View) -> View:
    """Ninja answers this one refusal in plain text."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code != WrongMethod.status or not request.path.startswith("/api/"):
            return response
        explained = refusal_response(WrongMethod(f"Allow: {response['Allow']}"))
        explained["Allow"] = response["Allow"]
        return explained

    return middleware


def ration_by_address(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        address = limits.address_key(address_of(request))
        posts = request.method == "POST"
        moves = posts and request.path.endswith("/moves")
        processor = limits.PLAYING if moves else limits.ANSWERING
        try:
            if request.path != "/healthz":
                processor.check(address)
            if posts and not moves:
                limits.THINGS_MADE.check(address)
        except RateLimited as refusal:
            return refused_plainly(request, refusal)
        token = limits.current_address.set(address)
        try:
            with processor.timing(address):
                response = get_response(request)
        finally:
            limits.current_address.reset(token)
        if response.status_code == HTTPStatus.CREATED:
            limits.THINGS_MADE.count(address, 1)
        return response

    return middleware


def renew_session(get_response: View) -> View:
    """A guest stays known for a year after their last visit, not their first."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.accessed and request.user.is_authenticated:
            today = timezone.now().date().isoformat()
            if request.session.get("seen") != today:
                request.session["seen"] = today
        return response

    return middleware
