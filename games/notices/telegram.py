"""Calling Telegram's Bot API."""

import hashlib
import json
import re
from http import HTTPStatus
from typing import Any, NamedTuple

from django.conf import settings

from games.base.transactions import writing
from games.models.notices import Device, TelegramBot
from games.notices import links
from games.notices.network import PATIENCE, GoneError, TryLaterError, UndeliveredError, post
from games.notices.topics import Notice
from games.rules.ruleset import Json

#: Words that Telegram would turn into a link, a mention, a command or a telephone number.
_LINKABLE = re.compile(r"\S*(?:[@#$/]\w|\w\.\w|\+\d|\d{5})\S*")
#: Telegram drops those beyond a hundred.
_MOST_ENTITIES = 90


class Button(NamedTuple):
    label: str
    #: What the bot is sent when it is pressed.
    data: str


class BadTokenError(TryLaterError):
    """Notices wait, since the operator can mend it."""


class MovedError(UndeliveredError):
    """The group has become a supergroup, which has another id."""

    def __init__(self, chat: int) -> None:
        super().__init__("the group has moved")
        self.chat = chat


def is_set_up() -> bool:
    return bool(settings.KORCHMA_TELEGRAM_TOKEN)


def fingerprint() -> str:
    """Tells one bot's stored things from another's, without storing its token."""
    return hashlib.sha256(settings.KORCHMA_TELEGRAM_TOKEN.encode()).hexdigest()[:16]


def bot_name() -> str | None:
    bot = TelegramBot.objects.filter(fingerprint=fingerprint()).first()
    return bot.username if bot else None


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
        moved_to = int(answer.get("parameters", {}).get("migrate_to_chat_id", 0))
    except (ValueError, LookupError, TypeError, AttributeError):
        # A proxy's or a provider's page says nothing about the token or the chat.
        raise TryLaterError(f"an answer ({status}) that is not Telegram's") from None
    if moved_to:
        raise MovedError(moved_to)
    cause = f"Telegram answered {status}, {description}"
    if status == HTTPStatus.CONFLICT:
        cause += ". Another program or a webhook uses this bot: give Korchma one of its own"
    if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
        raise BadTokenError(f"{cause}, so it does not know this token")
    if status == HTTPStatus.FORBIDDEN or "chat not found" in description:
        raise GoneError(cause)
    if status == HTTPStatus.BAD_REQUEST:
        raise UndeliveredError(cause)
    raise TryLaterError(cause, pause)


def send(device: Device, notice: Notice) -> None:
    words = f"{notice.title}\n{notice.body}"
    try:
        say_with_link(device, words, notice.path)
    except MovedError as moved:
        if follow_group(int(device.address), moved.chat):
            device.address = str(moved.chat)
            say_with_link(device, words, notice.path)


def follow_group(old: int, new: int) -> bool:
    """False if there is nothing to move, as when the supergroup has been linked since."""
    with writing():
        group = Device.objects.filter(address=str(old))
        if Device.objects.filter(address=str(new)).exists():
            group.delete()
        return bool(group.update(address=str(new), signs_in=None))


def say_with_link(device: Device, words: str, path: str) -> None:
    """A message whose link signs in cannot be forwarded or copied."""
    code = links.issue_seat_code(device)
    link = links.address_for(device, f"{path}#seat={code}" if code else path)
    say(int(device.address), words, f"\n{link}", protected=bool(code))


def say(
    chat: int,
    words: str,
    own: str = "",
    *,
    protected: bool = False,
    button: Button | None = None,
    editing: int | None = None,
) -> int:
    """`words` may hold names, and stay text. Korchma's `own` follow them, with links that work.

    Returns the message's number. One that it is `editing` loses any button that is not given again.
    """
    message: Json = {"chat_id": chat, "text": words + own, "entities": _as_code(words)}
    message["link_preview_options"] = {"is_disabled": True}
    if protected:
        message["protect_content"] = True
    if button:
        key = {"text": button.label, "callback_data": button.data}
        message["reply_markup"] = {"inline_keyboard": [[key]]}
    if editing is not None and _edit({**message, "message_id": editing}):
        return editing
    return int(call("sendMessage", message)["message_id"])


def _edit(message: Json) -> bool:
    """False if it must be sent afresh: only a new message learns that its group has moved."""
    try:
        call("editMessageText", message)
    except UndeliveredError as error:
        if type(error) is not UndeliveredError or "message to edit not found" in str(error):
            raise
        # If so, the same edit was made just before a kill.
        return "message is not modified" in str(error)
    return True


def _as_code(words: str) -> list[Json]:
    """Telegram looks for nothing inside an entity of code."""
    spans = [found.span() for found in _LINKABLE.finditer(words)]
    if len(spans) > _MOST_ENTITIES:
        spans = [(spans[0][0], spans[-1][1])]
    return [
        {"type": "code", "offset": _length(words[:start]), "length": _length(words[start:end])}
        for start, end in spans
    ]


def _length(text: str) -> int:
    """Telegram counts in units of UTF-16."""
    return len(text.encode("utf-16-le")) // 2
