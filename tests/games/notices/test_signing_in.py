"""Links that sign in: who is sent one, and what it is good for."""

import time

import pytest

from games.models import Job, Player
from games.models.notices import SeatCode
from tests.games.helpers import Browser
from tests.games.notices.helpers import deliver, link, listen
from tests.games.notices.test_push import IPHONE, app_code
from tests.support.guests import seated

AGREED = {"signs_in": True}
LOGIN = {"username": "petya", "password": "unicorn-in-the-thicket"}


def code_in(message):
    code = message["link"].partition("#seat=")[2]
    assert (message["protected"], message["preview"]) == (bool(code), {"is_disabled": True})
    return {"code": code}


def notice(chat, player, other):
    room = seated(player, other, clock="none")
    deliver()
    [message] = chat.take()
    assert message["link"].partition("#")[0].endswith(f"/rooms/{room}")
    return code_in(message)


def signs_in(code):
    return Browser().call("POST", "/session/code", code).status_code == 200


@pytest.mark.no_cluster
def test_a_notice_seats_its_player_once_and_never_by_a_look(masha, petya, bot):
    chat, phone = link(petya, bot, form=AGREED), Browser()
    code = notice(chat, petya, masha)
    assert code["code"][-32:] not in str([*SeatCode.objects.values(), *Job.objects.values()])
    assert phone.call("GET", "/session/code", code).status_code == 405
    assert phone.call("POST", "/session/link", code).json()["player"]["id"] == petya.id
    assert phone.who() is None
    phone.call("POST", "/session/code", code)
    assert phone.who() == "Петя"
    assert not signs_in(code)


@pytest.mark.no_cluster
def test_a_link_runs_out_and_the_bot_sends_another_to_the_same_page(masha, petya, bot):
    chat, stranger = link(petya, bot, form=AGREED), bot.chat()
    code = notice(chat, petya, masha)
    deliver(minutes=10)
    assert not signs_in(code)
    looked = Browser().call("POST", "/session/link", code).json()
    assert looked == {"player": None, "bot": "https://t.me/korchma_test_bot"}
    for each in (chat, stranger):
        each.follow(f"{looked['bot']}?start=go-rooms-abc")
    listen()
    [fresh], [refusal] = chat.take(), stranger.take()
    assert "/rooms/abc#seat=" in fresh["link"]
    assert signs_in(code_in(fresh))
    assert "#seat" not in refusal["text"]
    chat.say("/link")
    listen()
    assert signs_in(code_in(*chat.take()))


@pytest.mark.parametrize("form", [None, {"signs_in": False}])
@pytest.mark.no_cluster
def test_a_chat_signs_in_only_while_its_player_agrees(masha, petya, bot, form):
    chat = link(petya, bot, form=form)
    assert notice(chat, petya, masha) == {"code": ""}
    for asking in ("/link", "/start go-rooms-abc"):
        chat.say(asking)
        listen()
        assert code_in(*chat.take()) == {"code": ""}
    petya.ok("PATCH", "/me/telegram", AGREED)
    assert signs_in(notice(chat, petya, masha))
    code = notice(chat, petya, masha)
    petya.ok("PATCH", "/me/telegram", {"signs_in": False})
    petya.ok("PATCH", "/me/telegram", AGREED)
    assert not signs_in(code)


def test_a_group_is_never_sent_one(masha, petya, bot):
    group = link(petya, bot, bot.group(), AGREED)
    assert petya.refused("PATCH", "/me/telegram", AGREED) == (422, "invalid")
    assert notice(group, petya, masha) == {"code": ""}
    group.say("/start go-rooms-abc")
    listen()
    assert code_in(*group.take()) == {"code": ""}


@pytest.mark.parametrize("end", ["stop", "unlink", "another chat", "new password", "ban"])
def test_what_shuts_a_chat_out_voids_its_links(masha, petya, bot, end):
    petya.ok("PUT", "/me/login", LOGIN)
    chat = link(petya, bot, form=AGREED)
    code = notice(chat, petya, masha)
    renewed = {**LOGIN, "password": "dragon-in-the-cave", "old_password": LOGIN["password"]}
    {
        "stop": lambda: chat.say("/stop"),
        "unlink": lambda: petya.ok("DELETE", "/me/telegram"),
        "another chat": lambda: link(petya, bot, form=AGREED),
        "new password": lambda: petya.ok("PUT", "/me/login", renewed),
        "ban": lambda: Player.objects.filter(id=petya.id).update(is_active=False),
    }[end]()
    chat.say("/link")
    listen()
    assert not signs_in(code)
    assert not any("#seat" in each["text"] for each in chat.take())


def test_the_link_that_makes_such_a_chat_is_as_short_lived(guest, bot):
    chat = bot.chat()
    for lapse in (lambda ann: ann.call("DELETE", "/session"), lambda _ann: deliver(minutes=11)):
        ann = Browser("Ann")
        address = ann.call("POST", "/me/telegram", AGREED).json()["link"]
        lapse(ann)
        chat.follow(address)
        listen()
        assert "has run out" in chat.take()[0]["text"]


def test_a_recovery_code_is_no_link(masha):
    code = masha.ok("POST", "/me/recovery-code")
    assert Browser().call("POST", "/session/link", code).json()["player"] is None


def test_an_apps_code_lasts_an_hour(guest, monkeypatch):
    code, later = app_code(Browser("Ann")), time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    assert not signs_in(code)


@pytest.mark.parametrize("way", ["notice", "device-link", "recovery-code", "app"])
def test_no_code_carries_an_operators_rights(masha, petya, bot, way):
    petya.ok("PUT", "/me/login", LOGIN)
    Player.objects.filter(id=petya.id).update(is_staff=True, is_superuser=True)
    desk, phone = Browser(), Browser()
    desk.call("POST", "/session/password", LOGIN)

    chat = link(petya, bot, form=AGREED)

    def code():
        if way == "notice":
            return notice(chat, petya, masha)
        return app_code(desk, IPHONE) if way == "app" else petya.ok("POST", f"/me/{way}")

    for each in (desk, phone):
        assert each.call("POST", "/session/code", code()).json()["id"] == petya.id
    admin = "/admin/games/player/"
    assert [each.client.get(admin).status_code for each in (desk, phone)] == [200, 302]
    for request in (("PUT", "/me/login", LOGIN), ("POST", "/me/tokens", {}), ("DELETE", "/me")):
        assert "operator" in phone.call(*request).json()["error"]["message"]
    assert phone.call("PATCH", "/me", {"name": "Pyotr"}).status_code == 200
    token = phone.client.cookies["csrftoken"].value
    phone.client.post("/admin/login/", LOGIN | {"csrfmiddlewaretoken": token})
    assert phone.client.get(admin).status_code == 200
