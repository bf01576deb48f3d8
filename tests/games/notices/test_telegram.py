"""Linking a chat, and what Telegram may answer."""

import pytest

from games.models import Job
from games.models.notices import Device, QuietHours, TelegramCode, Told
from games.notices import chats
from tests.games.notices.helpers import deliver, link, listen, subscribe
from tests.support.guests import seated


def ways(guest):
    return [each["way"] for each in guest.ok("GET", "/me/notices")["devices"]]


def test_without_a_token_there_is_no_link(masha):
    assert masha.refused("POST", "/me/telegram") == (404, "not_found")
    assert masha.ok("GET", "/me/notices")["telegram"] is False


def test_a_chat_is_linked_by_start_and_unlinked_by_stop(masha, petya, bot, settings):
    settings.KORCHMA_URL = "https://korchma.example.org"
    chat = link(petya, bot, Accept_Language="ru")
    assert chat.received[0]["text"].startswith("Петя, Корчма напишет сюда")
    room = seated(petya, masha)
    deliver()
    [told] = chat.take()
    assert told["text"].splitlines() == [
        "Ваш ход",
        "Игра началась. Охота на единорога · Masha",
        f"https://korchma.example.org/rooms/{room}",
    ]
    assert told["preview"] == {"is_disabled": True}
    seated(petya, masha)
    chat.say("/stop@korchma_test_bot")
    listen()
    deliver()
    [told] = chat.take()
    assert told["text"].startswith("Корчма больше не будет")
    assert ways(petya) == []
    listen()
    assert (bot.unconfirmed, chat.take()) == ([], [])


def test_a_link_works_once_and_for_an_hour(masha, petya, bot):
    first, second = bot.chat(), bot.chat()
    used, stale = (each.ok("POST", "/me/telegram")["link"] for each in (masha, petya))
    first.follow(used)
    second.follow(used)
    listen()
    deliver(minutes=61)
    second.follow(stale)
    listen()
    assert [each["text"][:24] for each in second.take()] == ["That link has been used "] * 2
    assert (ways(masha), ways(petya)) == (["telegram"], [])
    masha.ok("DELETE", "/me/telegram")
    assert ways(masha) == []


def test_names_are_no_markup_links_or_commands(guest, petya, bot):
    chat = link(petya, bot)
    seated(petya, guest("🦄 <b>*x*</b> /stop @all evil.example"))
    deliver()
    [told] = chat.take()
    assert "🦄 <b>*x*</b> /stop @all evil.example\n" in told["text"]
    assert told["code"] == ["<b>*x*</b>", "/stop", "@all", "evil.example"]


@pytest.mark.parametrize(
    ("error", "requests", "linked"),
    [
        ((403, "Forbidden: bot was blocked by the user"), 1, False),
        ((400, "Bad Request: chat not found"), 1, False),
        ((400, "Bad Request: message text is empty"), 1, True),
        ((401, "Unauthorized"), 2, True),
        ((500, "Internal Server Error"), 2, True),
    ],
)
@pytest.mark.no_cluster
def test_each_answer_to_a_message(masha, petya, bot, error, requests, linked):
    chat = link(petya, bot)
    chat.errors, chat.requests = [error], 0
    seated(petya, masha)
    deliver(minutes=30)
    assert (chat.requests, len(chat.take()), bool(ways(petya))) == (requests, requests - 1, linked)


def test_retry_after_is_waited_out(masha, petya, bot):
    chat = link(petya, bot)
    chat.errors = [(429, "Too Many Requests: retry after 100", 100)]
    seated(petya, masha)
    deliver(seconds=100)
    assert chat.take() == []
    deliver(seconds=15)
    assert chat.titles() == ["Your turn"]


@pytest.mark.no_cluster
def test_the_bot_outlasts_a_dead_telegram_and_a_second_poller(masha, petya, telegram, caplog):
    telegram.down = True
    chats.start_listening()
    listen()
    assert petya.refused("POST", "/me/telegram") == (503, "unavailable")
    telegram.down, telegram.errors = False, [(409, "Conflict: terminated by other request")] * 2
    listen()
    listen()
    telegram.post_update({"edited_message": {}})
    chat = link(petya, telegram)
    telegram.down = True
    seated(petya, masha)
    deliver(minutes=5)
    telegram.down = False
    deliver()
    assert chat.titles() == ["Your turn"]
    assert caplog.text.count("answered 409") == 1
    assert telegram.token not in caplog.text + str(list(Job.objects.values()))


def test_deleting_an_account_ends_all_its_notices(masha, petya, bot, push_service):
    chat, inbox = link(petya, bot), subscribe(petya, push_service)
    seated(petya, masha)
    deliver()
    petya.ok("PUT", "/me/quiet-hours", {"start": "01:00", "end": "01:01", "zone": "UTC"})
    petya.ok("POST", "/me/telegram")
    seated(petya, masha)
    petya.ok("DELETE", "/me")
    deliver()
    assert chat.titles() == inbox.titles() == ["Your turn"]
    assert [
        model for model in (Device, Told, QuietHours, TelegramCode) if model.objects.all()
    ] == []


@pytest.mark.parametrize("announced", [False, True])
@pytest.mark.no_cluster
def test_a_group_is_followed_when_it_becomes_a_supergroup(masha, petya, bot, announced):
    group = link(petya, bot, bot.group())
    group.successor, group.requests = bot.group(), 0
    if announced:
        news = {"chat": {"id": group.id, "type": "group"}, "migrate_to_chat_id": group.successor.id}
        bot.post_update({"message": news})
        listen()
    for _twice in range(2):
        seated(petya, masha)
        deliver()
        assert group.successor.titles() == ["Your turn"]
    assert group.requests == (0 if announced else 1)


def test_a_supergroup_that_is_someone_elses_by_now_stays_theirs(masha, petya, bot):
    group = link(petya, bot, bot.group())
    group.successor = link(masha, bot, bot.group())
    seated(petya, masha)
    deliver()
    assert (ways(petya), ways(masha), group.successor.titles()) == (
        [],
        ["telegram"],
        ["The game has begun"],
    )
