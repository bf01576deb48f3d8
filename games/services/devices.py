"""A player's devices and quiet hours: where and when their notices go."""

from datetime import time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.utils import translation
from django.utils.translation import gettext as _

from games import limits, notices
from games.models import Player
from games.models.notices import Device, QuietHours
from games.notices import chats, delivery, push, rooms
from games.refusals import Invalid, NotFound
from games.services.locking import writing, writing_as

_MOST_BROWSERS = 20
_TESTS = limits.Rate("test notices", 10, 60)
_SUBSCRIPTIONS = limits.Rate("subscriptions", 60, 600)
_PUSH, _TELEGRAM = Device.Way.PUSH, Device.Way.TELEGRAM


def subscribe(
    *, player: Player, endpoint: str, p256dh: str, auth: str, browser: str, label: str, origin: str
) -> Device:
    """An endpoint is one browser's, so it passes to whoever has signed in there."""
    keys = push.read_subscription(endpoint, p256dh=p256dh, auth=auth)
    _SUBSCRIPTIONS.spend(player.id)
    facts = {"keys": keys, "browser": browser, "label": label, "origin": origin}
    with writing_as(player):
        others = player.devices.filter(way=_PUSH).exclude(address=endpoint).count()
        limits.check_count(
            others, _MOST_BROWSERS, _("You have %(most)d devices. Remove one first.")
        )
        Device.objects.filter(address=endpoint).exclude(player=player).delete()
        device, new = Device.objects.update_or_create(
            {**facts, "player": player, "way": _PUSH, "language": translation.get_language()},
            address=endpoint,
        )
        if new:
            rooms.mind_turns(player.id)
        return device


def unsubscribe(*, player: Player, **which: str) -> None:
    """Those with that `address` or of that `browser`, or else all."""
    with writing():
        player.devices.filter(way=_PUSH, **which).delete()


def unsubscribe_others(*, player: Player, browser: str) -> None:
    """For when every other browser is signed out. A program's stay, as its token does."""
    with writing():
        player.devices.exclude(browser__in=["", browser]).delete()


def issue_telegram_link(*, player: Player, origin: str) -> str:
    with writing_as(player):
        return chats.issue_link(player=player, origin=origin)


def unlink_telegram(*, player: Player) -> None:
    with writing():
        player.telegram_codes.all().delete()
        player.devices.filter(way=_TELEGRAM).delete()


def remove_device(*, player: Player, device_id: int) -> None:
    with writing():
        _own_device(player, device_id).delete()


def send_test(*, player: Player, device_id: int) -> None:
    _TESTS.spend(player.id)
    with writing():
        delivery.tell_device(_test, _own_device(player, device_id).id, {}, key="")


def set_language(*, player: Player, language: str) -> None:
    with writing():
        player.devices.update(language=language)


def set_quiet_hours(*, player: Player, start: time, end: time, zone: str) -> None:
    if start == end:
        raise Invalid(_("Quiet hours cannot begin and end at the same time."))
    try:
        ZoneInfo(zone)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        message = _("There is no time zone “%(zone)s”. Give a name such as Europe/Moscow.")
        raise Invalid(message % {"zone": zone}) from None
    with writing_as(player):
        hours = {"start": start, "end": end, "zone": zone}
        QuietHours.objects.update_or_create(hours, player=player)
        delivery.call_back_postponed(player.id)


def end_quiet_hours(*, player: Player) -> None:
    with writing_as(player):
        QuietHours.objects.filter(player=player).delete()
        delivery.call_back_postponed(player.id)


def _own_device(player: Player, device_id: int) -> Device:
    if found := player.devices.filter(id=device_id).first():
        return found
    raise NotFound(_("You have no such device."))


@notices.topic(lasts=timedelta(minutes=10), in_quiet_hours=True)
def _test(to: Device) -> notices.Notice:
    return notices.Notice(_("Notices work"), _("This is how Korchma will call you."), "/account")
