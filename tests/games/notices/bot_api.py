"""Telegram's Bot API on loopback. It follows the reference, with its own server's error texts."""

import json
import re
import threading
from datetime import timedelta

from django.utils import timezone

from tests.games.notices.stand_ins import Inbox, StandIn
from tests.support.server import PATIENCE, eventually

BOT = "korchma_test_bot"
_DEEP_LINK = rf"https://t\.me/{BOT}\?(start|startgroup)=([A-Za-z0-9_-]{{1,64}})"
_ITSELF = {"id": 4242, "is_bot": True, "first_name": "Korchma", "username": BOT}
_NO_NAME = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
_UNCHANGED = (
    "Bad Request: message is not modified: specified new message content and reply markup are "
    "exactly the same as a current content and reply markup of the message"
)
_TOO_OLD = "Bad Request: query is too old and response timeout expired or query ID is invalid"


class Chat(Inbox):
    """A person, and their private chat. An error is a status, a description, a `retry_after`."""

    def __init__(self, telegram, chat_id, language="en", name="Ann"):
        super().__init__()
        self._telegram, self.id = telegram, chat_id
        person = {"id": chat_id, "first_name": name, "username": f"ann{chat_id}"}
        self.user = {**person, "is_bot": False, "language_code": language}
        self.described = {**person, "type": "private"}
        #: The bot's messages as they stand now, by their numbers.
        self.shown, self.last_number = {}, 0

    def say(self, text):
        self.post({"from": self.user, "text": text})

    def post(self, message):
        self.last_number += 1
        whole = {"message_id": self.last_number, "chat": self.described, "date": 0, **message}
        self.last_update = {"message": whole}
        self._telegram.post_update(self.last_update)

    def follow(self, link):
        self.say(f"/start {re.fullmatch(_DEEP_LINK, link)[2]}")

    def refusal(self, *, editing=False):
        """To a message or an edit, if it is not to be taken."""
        if self.errors:
            return _refusal(*self.errors.pop(0))
        if self.id > 0 and not self.last_number:
            return _refusal(403, "Forbidden: bot can't initiate conversation with a user")
        return None


class Group(Chat):
    """The bot is no admin there, and its privacy mode is on."""

    def __init__(self, telegram, chat_id, kind="group"):
        super().__init__(telegram, chat_id)
        self.described = {"id": chat_id, "title": "Friends", "type": kind}
        #: The supergroup that it has become.
        self.successor = None
        self.has_bot, self.floods, self._times = True, 0, []

    def say(self, text, by=None, *, anonymously=False):
        """The bot hears commands alone, and those without its name only if it spoke last."""
        command = re.match(r"/\w+(@\w+)?", text)
        if command and (command[1] == f"@{BOT}" or (not command[1] and self.shown)):
            unnamed = {"from": _NO_NAME, "sender_chat": self.described} if anonymously else {}
            self.post({"from": (by or self).user, "text": text, **unnamed})

    def follow(self, link):
        self._tell_of_bot("left", "member")
        self.post({"from": self.user, "new_chat_members": [_ITSELF]})
        self.say(f"/start@{BOT} {re.fullmatch(_DEEP_LINK, link)[2]}")

    def press(self, person, number=None):
        """The button of that message, or of the last. Returns what waits for the bot's answer."""
        number = number or max(self.shown)
        query = f"{person.id}-{len(self._telegram.answers)}"
        self._telegram.answers[query] = None
        press = {"id": query, "from": person.user, "chat_instance": str(self.id)}
        press["message"] = {"message_id": number, "chat": self.described, "date": 1}
        press["data"] = self.shown[number]["button"]["callback_data"]
        self._telegram.post_update({"callback_query": press})
        return lambda: eventually(lambda: self._telegram.answers[query], "an answer")

    def remove_bot(self):
        self.has_bot = False
        self._tell_of_bot("member", "left" if self.described["type"] == "group" else "kicked")
        self.post({"from": self.user, "left_chat_member": _ITSELF})

    def _tell_of_bot(self, old, new):
        change = {"chat": self.described, "from": self.user, "date": 0}
        change["old_chat_member"] = {"user": _ITSELF, "status": old}
        change["new_chat_member"] = {"user": _ITSELF, "status": new}
        self._telegram.post_update({"my_chat_member": change})

    def become_supergroup(self):
        """The bot is told that it has joined the new one, and never that it has left the old."""
        self.successor = larger = self._telegram.group("supergroup")
        larger._tell_of_bot("left", "member")
        unnamed = {"from": _NO_NAME, "sender_chat": larger.described}
        larger.post({**unnamed, "migrate_from_chat_id": self.id})
        self.post({"from": self.user, "migrate_to_chat_id": larger.id})
        return larger

    def refusal(self, *, editing=False):
        if self.successor and editing:
            return _refusal(400, "Bad Request: message can't be edited")
        if self.successor:
            description = "Bad Request: group chat was upgraded to a supergroup chat"
            return _refusal(400, description, migrate_to_chat_id=self.successor.id)
        if not self.has_bot:
            return _refusal(
                403, f"Forbidden: bot was kicked from the {self.described['type']} chat"
            )
        now = timezone.now()
        self._times = [each for each in self._times if now - each < timedelta(minutes=1)]
        if len(self._times) >= 20:
            self.floods += 1
            return _refusal(429, "Too Many Requests: retry after 60", 60)
        self._times.append(now)
        return super().refusal()


class Telegram(StandIn):
    """`errors` answer the next requests for updates, and while it is `down` a proxy answers all."""

    token = "4242:StandIn-token_0123456789abcdefghijk"

    def __init__(self, *, longest_poll=PATIENCE):
        super().__init__()
        self.errors, self.down, self.conflicts, self.polls = [], False, 0, 0
        self.unconfirmed, self.answers, self.menus = [], {}, {}
        self._chats, self._next_id, self._longest_poll = {}, 700, longest_poll
        self._changed, self._allowed = threading.Condition(), ()
        self.variables = {
            "KORCHMA_TELEGRAM_TOKEN": self.token,
            "KORCHMA_TELEGRAM_API": f"http://{self.host}",
        }

    def chat(self, language="en", name="Ann"):
        chat = Chat(self, 5_000_000_000 + len(self._chats), language, name)
        return self._chats.setdefault(chat.id, chat)

    def group(self, kind="group"):
        chat = Group(self, -1_000_000_000_000 - len(self._chats), kind)
        return self._chats.setdefault(chat.id, chat)

    def post_update(self, update):
        with self._changed:
            if not self._allowed or update.keys() <= set(self._allowed):
                self._next_id += 1
                self.unconfirmed.append({"update_id": self._next_id, **update})
                self._changed.notify_all()

    def answer(self, path, headers, body):
        token, method = re.fullmatch(r"/bot([^/]*)/(\w+)", path).groups()
        if self.down:
            return 502, {}, [b"<html>Bad Gateway</html>"]
        if token != self.token:
            return _refusal(401, "Unauthorized")
        serve = {
            "getMe": self._me,
            "getUpdates": self._updates,
            "sendMessage": self._message,
            "editMessageText": self._edit,
            "answerCallbackQuery": self._answer_press,
            "setMyCommands": self._set_commands,
        }
        return serve[method](**json.loads(body))

    def _me(self):
        return _result(_ITSELF)

    def _updates(self, offset=0, timeout=0, allowed_updates=()):
        if self.errors:
            return _refusal(*self.errors.pop(0))
        with self._changed:
            self.polls += 1
            own, self._allowed = self.polls, allowed_updates
            self._changed.notify_all()
            self.unconfirmed = [each for each in self.unconfirmed if each["update_id"] >= offset]
            patience = min(timeout, self._longest_poll)
            self._changed.wait_for(lambda: self.unconfirmed or self.polls != own, patience)
            if self.polls != own:
                self.conflicts += 1
                return _refusal(409, "Conflict: terminated by other getUpdates request")
            return _result(self.unconfirmed[:100])

    def _message(self, chat_id, **content):
        chat, told = self._chats[chat_id], _read_message(**content)
        chat.requests += 1
        if refusal := chat.refusal():
            return refusal
        number = chat.last_number = chat.last_number + 1
        chat.shown[number] = told
        chat.received.append(told)
        while not chat.answering.wait(0.1) and not self.closing.is_set():
            pass
        return _result({"message_id": number})

    def _edit(self, chat_id, message_id, **content):
        chat, told = self._chats[chat_id], _read_message(**content)
        chat.requests += 1
        if refusal := chat.refusal(editing=True):
            return refusal
        if message_id not in chat.shown:
            return _refusal(400, "Bad Request: message to edit not found")
        if chat.shown[message_id] == told:
            return _refusal(400, _UNCHANGED)
        chat.shown[message_id] = told
        return _result({"message_id": message_id})

    def _answer_press(self, callback_query_id, text="", show_alert=False, url=""):
        assert len(text) <= 200
        if self.answers[callback_query_id]:
            return _refusal(400, _TOO_OLD)
        if url and not re.fullmatch(_DEEP_LINK, url):
            return _refusal(400, "Bad Request: URL_INVALID")
        self.answers[callback_query_id] = url or text
        return _result(True)

    def _set_commands(self, commands, scope, language_code=""):
        for each in commands:
            assert re.fullmatch("[a-z0-9_]{1,32}", each["command"])
            assert 0 < len(each["description"]) <= 256
        self.menus[scope["type"], language_code] = [each["command"] for each in commands]
        return _result(True)


def _read_message(
    text, entities=(), link_preview_options=None, protect_content=False, reply_markup=None
):
    """A `parse_mode` is a fault. So is a button with an address, which a home computer lacks."""
    units, button = text.encode("utf-16-le"), None
    assert 0 < len(units) // 2 <= 4096
    if reply_markup:
        [[button]] = reply_markup["inline_keyboard"]
        assert button.keys() == {"text", "callback_data"}
        assert 0 < len(button["callback_data"].encode()) <= 64
    code = [units[2 * each["offset"] :][: 2 * each["length"]] for each in entities[:100]]
    told = {"text": text, "title": text.splitlines()[0], "preview": link_preview_options}
    told |= {"protected": protect_content, "link": text.splitlines()[-1], "button": button}
    return {**told, "code": [each.decode("utf-16-le") for each in code]}


def _result(result):
    return 200, {}, [json.dumps({"ok": True, "result": result}).encode()]


def _refusal(status, description, retry_after=None, **parameters):
    refusal = {"ok": False, "error_code": status, "description": description}
    parameters |= {"retry_after": retry_after} if retry_after else {}
    refusal |= {"parameters": parameters} if parameters else {}
    return status, {}, [json.dumps(refusal).encode()]
