"""Calling Telegram's Bot API."""

import hashlib
import json
import re
from http import HTTPStatus
from typing import Any

from django.conf import settings

from games.models.notices import Device
from games.notices.network import PATIENCE, GoneError, TryLaterError, UndeliveredError, post
from games.notices.topics import Notice
from games.rules.ruleset import Json

#: Words that Telegram would turn into a link, a mention, a command or a telephone number.
_LINKABLE = re.compile(r"\S*(?:[@#$/]\w|\w\.\w|\+\d|\d{5})\S*")


class BadTokenError(TryLaterError):
    """Notices wait, since the operator can mend it."""


def is_set_up() -> bool:
    return bool(settings.KORCHMA_TELEGRAM_TOKEN)


def fingerprint() -> str:
    """Tells one bot's stored things from another's, without storing its token."""
    return hashlib.sha256(settings.KORCHMA_TELEGRAM_TOKEN.encode()).hexdigest()[:16]


def call(method: str, parameters: Json, *, seconds: float = PATIENCE) -> Any:
    token = settings.KORCHMA_TELEGRAM_TOKEN
    url = f"{settings.KORCHMA_TELEGRAM_API}/bot{token}/{method}"
    status, _headers, body = post(url, json=parameters, seconds=seconds)
    try:
        answer = json.loads(body)
        if answer["ok"]:
            return answer["result"]
        description = str(answer.get("description")).replace(token, "***")[:200]
        pause = float(answer.get("parameters", {}).get("retry_after", 0))
    except (ValueError, LookupError, TypeError, AttributeError):
        # A proxy's or a provider's page says nothing about the token or the chat.
        raise TryLaterError(f"an answer ({status}) that is not Telegram's") from None
    cause = f"Telegram answered {status}, {description}"
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
        raise BadTokenError(cause)
    if status == HTTPStatus.FORBIDDEN or "chat not found" in description:
        raise GoneError(cause)
    if status == HTTPStatus.BAD_REQUEST:
        raise UndeliveredError(cause)
    raise TryLaterError(cause, pause)


def send(device: Device, notice: Notice) -> None:
    site = settings.KORCHMA_URL or settings.KORCHMA_SHARED_URL or device.origin
    say(int(device.address), f"{notice.title}\n{notice.body}", f"\n{site}{notice.path}")


def say(chat: int, words: str, own: str = "") -> None:
    """`words` may hold names, and stay text. Korchma's `own` follow them, with links that work."""
    # Telegram looks for nothing inside an entity of code.
    entities = [
        {"type": "code", "offset": _length(words[: found.start()]), "length": _length(found[0])}
        for found in _LINKABLE.finditer(words)
    ]
    message = {"chat_id": chat, "text": words + own, "entities": entities}
    call("sendMessage", {**message, "link_preview_options": {"is_disabled": True}})


def _length(text: str) -> int:
    """Telegram counts in units of UTF-16."""
    return len(text.encode("utf-16-le")) // 2
