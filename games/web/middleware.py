"""A guest stays known for a year after their last visit, not their first."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.utils import timezone

View = Callable[[HttpRequest], HttpResponse]


def renew_session(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.session.accessed and request.user.is_authenticated:
            today = timezone.now().date().isoformat()
            if request.session.get("seen") != today:
                request.session["seen"] = today
        return response

    return middleware
