"""Tying a club to a Telegram group, and telling the group of each day that ends."""

import secrets
from contextlib import suppress
from datetime import date, timedelta

from django.conf import settings
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from games import jobs
from games.base.refusals import Forbidden, NotFound, RefusalError, WrongStatus
from games.catalogue import all_games
from games.clubs.access import changing_club, require_organiser
from games.models import Player
from games.models.clubs import Member
from games.models.notices import ClubGroup
from games.models.players import digest_of
from games.notices import chats, groups, telegram
from games.notices.network import PATIENCE, UndeliveredError
from games.rules.plain_text import mended
from games.rules.ruleset import Json
from games.services import days

#: Tells a club's code from a player's.
CODE_MARK = "club-"
#: After a day's end, for the hunts that were begun just before it.
_LAST_HUNTS = timedelta(minutes=10)
#: The owner may move the day's end meanwhile.
_NEXT_LOOK = timedelta(hours=1)
_SWITCHES = {"rounds": "tells_rounds", "champions": "tells_champions", "daily": "tells_days"}


def issue_link(*, player: Player, club_id: str, origin: str) -> str:
    """It asks which group to add the bot to, and sends the code there. It voids the last one."""
    with changing_club(club_id) as club:
        require_organiser(club_id, player)
        bot, code = chats.require_bot_address(), CODE_MARK + secrets.token_hex(16)
        if groups.tied().filter(club=club).exists():
            raise WrongStatus(_("This club has a group already. Untie that one first."))
        ClubGroup.objects.filter(club=club).delete()
        ClubGroup.objects.create(
            club=club,
            digest=digest_of(code),
            organiser=player,
            created=timezone.now(),
            language=translation.get_language() or settings.LANGUAGE_CODE,
            origin=origin,
        )
        return f"{bot}?startgroup={code}"


def tie(chat: Json, code: str) -> RefusalError | None:
    """The whole group has seen the code, so a refusal is returned, and uses it up all the same."""
    fresh = ClubGroup.objects.exclude(id__in=ClubGroup.expired()).filter(digest=digest_of(code))
    used = NotFound(_("That link has been used or has run out."))
    if (found := fresh.first()) is None:
        return used
    with changing_club(found.club_id) as club:
        group = fresh.first()
        if group is None or group.chat is not None:
            return None if group and group.chat == chat["id"] else used
        if ClubGroup.objects.filter(chat=chat["id"]).exists():
            group.delete()
            return Forbidden(_("This group has a club already. Untie that one first."))
        if not Member.objects.filter(club=club, player=group.organiser, organiser=True).exists():
            return used
        fresh.update(chat=chat["id"], title=title_of(chat))
        groups.tell(group.id, "greeting")
        jobs.enqueue(_offer_commands, {}, key="all")
        _await_end_of(days.today(), group.id)
        return None


def title_of(chat: Json) -> str:
    return mended(chat.get("title", ""), 64)


def choose_news(*, player: Player, club_id: str, **chosen: bool) -> None:
    with changing_club(club_id) as club:
        require_organiser(club_id, player)
        group = groups.tied().filter(club=club)
        if not group.exists():
            raise NotFound(_("This club has no group."))
        group.update(**{_SWITCHES[name]: told for name, told in chosen.items()})


def untie(*, player: Player | None, club_id: str) -> None:
    """By an organiser or, with no player, because the bot was removed."""
    with changing_club(club_id) as club:
        if player:
            require_organiser(club_id, player)
        ClubGroup.objects.filter(club=club).delete()


@jobs.job(name="group_commands", seconds=4 * PATIENCE, heavy=False, most_each=None)
def _offer_commands() -> None:
    """A group's menu adds the bot's name to a command, without which privacy mode may hide it."""
    for language, _name in settings.LANGUAGES:
        with translation.override(language), suppress(UndeliveredError):
            commands = [
                {"command": each.id, "description": str(each.title)} for each in all_games()
            ]
            menu: Json = {"commands": commands, "scope": {"type": "all_group_chats"}}
            if language != settings.LANGUAGE_CODE:
                menu["language_code"] = language
            telegram.call("setMyCommands", menu)


def _await_end_of(day: date, group_id: int) -> None:
    due_at = min(days.end_of(day) + _LAST_HUNTS, timezone.now() + _NEXT_LOOK)
    order = {"group_id": group_id, "day": day.isoformat()}
    jobs.enqueue(_has_ended, order, key=str(group_id), due_at=due_at)


def _tell_and_go_on(ended: bool, *, group_id: int, day: str) -> None:
    """In one transaction with the order for the next day, so each is told once and none is lost."""
    if groups.tied().filter(id=group_id).exists():
        if ended:
            groups.tell(group_id, "day", day=day)
        _await_end_of(date.fromisoformat(day) + timedelta(days=ended), group_id)


@jobs.job(
    name="group_day", seconds=30, tries=9999, heavy=False, keep=_tell_and_go_on, most_each=None
)
def _has_ended(group_id: int, day: str) -> bool:
    return days.end_of(date.fromisoformat(day)) + _LAST_HUNTS <= timezone.now()
