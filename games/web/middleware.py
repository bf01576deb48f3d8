from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.api.plumbing import refusal_response
from games.refusals import WrongMethod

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
