"""Choosing a language, for the pages and for the notices alike."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.i18n import set_language

from games.models import Player
from games.services import devices


def choose_language(request: HttpRequest) -> HttpResponse:
    response = set_language(request)
    chosen = response.cookies.get(settings.LANGUAGE_COOKIE_NAME)
    if chosen and chosen.value in dict(settings.LANGUAGES) and isinstance(request.user, Player):
        devices.set_language(player=request.user, language=chosen.value)
    return response
