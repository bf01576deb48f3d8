"""What the bot does for a club's group: it opens tables, and brings people to them.

Only someone in the group can press Join. That opens their private chat with the bot, by a pass that
is good for them alone, and there they get their link. So the group never sees a way in.
"""

import re
from contextlib import suppress
from datetime import timedelta

from django.utils import translation
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from games import jobs
from games.base.refusals import Forbidden, NotFound, RefusalError
from games.base.transactions import writing
from games.catalogue import Game, find_game
from games.clubs import group as tying
from games.clubs.access import Removed, changing_club
from games.clubs.membership import add_member, open_club_table
from games.models import Player, Room, Status
from games.models.notices import ClubGroup, Device, TableMessage
from games.models.players import LONGEST_NAME, CameBy
from games.notices import Notice, accounts, chats, delivery, groups, telegram, topic
from games.notices.network import PATIENCE, UndeliveredError
from games.rules.plain_text import mended
from games.rules.ruleset import Json
from games.services.players import Welcome, create_player

_PASS = re.compile(r"join-([0-9]{1,15})-[0-9a-f]{32}")


@chats.hears_first
def _hear(update: Json) -> bool:
    if press := update.get("callback_query"):
        _answer_press(press)
        return True
    if change := update.get("my_chat_member"):
        _mind_removal(change)
        return True
    message = update.get("message") or {}
    chat, (command, code) = message.get("chat", {}), chats.command_in(message)
    if chat.get("type") in ("group", "supergroup"):
        return _hear_group(message, command, code)
    if chat.get("type") == "private" and command == "start" and _PASS.fullmatch(code):
        _hand_over_link(chat, message["from"], code)
        return True
    return False


def _hear_group(message: Json, command: str, code: str) -> bool:
    chat, game = message["chat"], find_game(command)
    tied = ClubGroup.objects.filter(chat=chat["id"])
    if "new_chat_title" in message:
        tied.update(title=tying.title_of(chat))
    group = tied.first()
    language = group.language if group else chats.language_of(message.get("from", {}))
    with translation.override(language):
        if command == "start" and code.startswith(tying.CODE_MARK):
            if refusal := tying.tie(chat, code):
                _remark(chat, group, refusal.message)
        elif game and not group:
            words = _("This group has no club yet. An organiser ties one on the club's page.")
            _remark(chat, group, words)
        elif game and group:
            if message["message_id"] > group.last_heard:
                _obey(group, message, game)
                tied.update(last_heard=message["message_id"])
        elif command == "stop" and group and not Device.objects.filter(address=chat["id"]):
            words = _("To stop this, remove the bot, or untie the group on the club's page.")
            _remark(chat, group, words)
        else:
            return False
    return True


def _obey(group: ClubGroup, message: Json, game: Game) -> None:
    try:
        # An anonymous admin, or a channel, writes under a made-up sender that all of them share.
        if "sender_chat" in message or message["from"].get("is_bot"):
            raise Forbidden(_("Send that under your own name: a table needs a host."))
        with writing():
            welcome = Welcome(CameBy.CLUB, group.organiser_id, group.club_id)
            _open_table(group, _member(group, message["from"], welcome), game)
    except RefusalError as refusal:
        groups.tell(group.id, "remark", words=refusal.message)


def _open_table(group: ClubGroup, host: Player, game: Game) -> None:
    own = group.tables.filter(room__host=host, room__game=game.id, room__status=Status.WAITING)
    if waiting := own.first():
        words = _("%(name)s, your table is still waiting.") % {"name": host.name}
        groups.tell(group.id, "remark", words=words, message_id=waiting.id)
        return
    options = dict(game.usual_options)
    table = open_club_table(player=host, club_id=group.club_id, game=game.id, options=options)
    group.tables.create(room=table.room)
    groups.table_changed(table.room.id)


def _answer_press(press: Json) -> None:
    user, number = press["from"], press.get("data", "")
    here = TableMessage.objects.filter(
        group__chat=press.get("message", {}).get("chat", {}).get("id")
    )
    message = here.filter(id=number).first() if re.fullmatch("[0-9]{1,15}", number) else None
    answer: Json = {"callback_query_id": press["id"]}
    with translation.override(chats.language_of(user)):
        try:
            if message is None or message.room is None:
                raise NotFound(_("This table is closed."))
            _known_player(message.group, user)
            answer["url"] = f"{chats.bot_address()}?start={_pass(message.id, user)}"
        except RefusalError as refusal:
            answer |= {"text": refusal.message[:200], "show_alert": True}
    jobs.enqueue(_send_answer, answer, asker=f"chat {user['id']}", key=press["id"][:64])


@jobs.job(name="group_press", seconds=2 * PATIENCE, heavy=False, most_each=None)
def _send_answer(**answer: object) -> None:
    """Telegram takes it only within moments of the press, so it is not tried again."""
    with suppress(UndeliveredError):
        telegram.call("answerCallbackQuery", answer)


def _pass(message_id: int, user: Json) -> str:
    seal = salted_hmac("korchma.join", f"{message_id} {user['id']}", algorithm="sha256")
    return f"join-{message_id}-{seal.hexdigest()[:32]}"


def _hand_over_link(chat: Json, user: Json, code: str) -> None:
    message = TableMessage.objects.filter(id=code.split("-")[1]).first()
    with translation.override(chats.language_of(user)):
        try:
            if message is None or message.room is None:
                raise NotFound(_("This table is closed."))
            if not constant_time_compare(code, _pass(message.id, user)):
                raise Forbidden(_("That link was for someone else. Press Join in the group."))
            with writing():
                group, room = message.group, message.room
                player = _member(group, user, Welcome(CameBy.TABLE, room.host_id, group.club_id))
                linked = Device.objects.filter(address=chat["id"], player=player).first()
                language = chats.language_of(user)
                device = linked or chats.link_chat(player, chat, language, group.origin, True)
                delivery.tell_device(_way_in, device.id, {"room_id": room.id}, key=room.id)
        except RefusalError as refusal:
            chats.answer_with(chat["id"], refusal.message)


@topic(name="way_in", lasts=timedelta(hours=1), in_quiet_hours=True)
def _way_in(to: Device, *, room_id: str) -> Notice | None:
    room = Room.objects.filter(id=room_id).select_related("club").first()
    if not (room and room.club):
        return None
    path = room.get_absolute_url()
    if to.signs_in:
        body = _("This link signs you in as %(name)s. It works once, for ten minutes.")
    else:
        # The chat may be an intruder's, so only a browser that knows the player can agree.
        path += f"#join={to.player_id}"
        body = _(
            "%(name)s, open this link in the browser that you play in. "
            "Say yes there once, and Join will sign you in anywhere."
        )
        if to.signs_in is False:
            body = _(
                "%(name)s, you chose that this chat's links do not sign you in. Open this one in "
                "the browser that you play in. You can change that there, in “My account”."
            )
    return Notice(room.club.name, body % {"name": to.player.name}, path)


def _known_player(group: ClubGroup, user: Json) -> Player | None:
    """None for a newcomer. It refuses whoever must stay out."""
    if accounts.is_banned(user["id"]):
        raise Forbidden(_("This Telegram account is not let into the tavern."))
    player = accounts.player_of(user["id"])
    if group.club.removed.filter(telegram_accounts__user=user["id"]).exists():
        raise Removed()
    return player


def _member(group: ClubGroup, user: Json, welcome: Welcome) -> Player:
    """The group stands for the club's link: whoever is in it may come in, and join the club."""
    with changing_club(group.club_id) as club:
        player = _known_player(group, user)
        if player is None:
            name = mended(f"{user.get('first_name', '')} {user.get('last_name', '')}", LONGEST_NAME)
            name = name or user.get("username") or _("Someone")
            player = create_player(name=name, address=f"group {group.id}", welcome=welcome)
            player.telegram_accounts.create(user=user["id"], is_key=True)
        add_member(club, player)
        return player


def _mind_removal(change: Json) -> None:
    member = change["new_chat_member"]
    if member["status"] in ("left", "kicked") or member.get("is_member") is False:
        for group in ClubGroup.objects.filter(chat=change["chat"]["id"]):
            with suppress(NotFound):
                tying.untie(player=None, club_id=group.club_id)


def _remark(chat: Json, group: ClubGroup | None, words: str) -> None:
    if group:
        groups.tell(group.id, "remark", words=words)
    else:
        chats.answer_with(chat["id"], words)
