"""A club's Telegram group: tying it, its tables, who comes by it, and what it is told."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Job, Player, Room
from games.models.notices import TableMessage
from games.notices import groups, telegram
from games.players.leaving import ban, lift_ban
from games.services.days import end_of, today
from games.services.tavern import choose_door
from tests.games.clubs.helpers import Cup, found, resign
from tests.games.helpers import Browser
from tests.games.notices.bot_api import BOT
from tests.games.notices.helpers import deliver, link, listen
from tests.games.notices.test_signing_in import AGREED, code_in, signs_in


@pytest.fixture
def club(masha, petya):
    club = found(masha, petya)
    return {**club, "path": f"/clubs/{club['id']}"}


@pytest.fixture
def group(masha, club, bot):
    group = bot.group()
    group.follow(masha.ok("POST", f"{club['path']}/group")["link"])
    assert "Четверг" in hear(group)[0]
    return group


def hear(chat):
    listen()
    deliver(seconds=15)
    return [each["text"] for each in chat.take()]


def open_table(group, by, game="duel"):
    group.say(f"/{game}@{BOT}", by)
    assert len(hear(group)) == 1
    return Room.objects.latest("created").id


def press(group, person, number=None):
    answer = group.press(person, number)
    listen()
    return answer()


def join(group, person, number=None):
    """The player whom a browser with no cookies becomes, or None if the link signs nobody in."""
    person.follow(press(group, person, number))
    listen()
    [message], browser = person.take(), Browser()
    assert "/rooms/" in message["link"]
    if browser.call("POST", "/session/code", code_in(message)).status_code != 200:
        return None
    assert not signs_in(code_in(message))
    return Player.objects.get(id=browser.call("GET", "/me").json()["id"])


def last_shown(group):
    deliver(seconds=10)
    message = group.shown[max(group.shown)]
    return message["text"].splitlines(), message["button"] and message["button"]["text"]


def test_an_organiser_ties_one_group_by_a_link_that_works_once(masha, petya, club, bot):
    path, (group, other) = f"{club['path']}/group", (bot.group(), bot.group())
    stale = masha.ok("POST", path)["link"]
    deliver(minutes=61)
    group.follow(stale)
    assert hear(group) == ["That link has been used or has run out."]
    fresh = masha.ok("POST", path)["link"]
    for each in (group, group, other):
        each.follow(fresh)
    [greeting] = hear(group)
    assert f"/hunt@{BOT}" in greeting
    assert hear(other) == ["That link has been used or has run out."]
    assert bot.menus["all_group_chats", "ru"] == ["hunt", "duel"]
    assert petya.ok("GET", club["path"])["group"] == {
        "title": "Friends",
        "rounds": True,
        "champions": True,
        "daily": True,
    }
    assert masha.refused("POST", path) == (409, "wrong_status")

    group.follow(petya.ok("POST", f"/clubs/{found(petya)['id']}/group")["link"])
    assert "has a club already" in hear(group)[0]
    assert masha.ok("DELETE", path)["group"] is None
    group.say("/duel")
    assert "has no club" in hear(group)[0]


@pytest.mark.no_cluster
def test_one_message_follows_a_table_to_its_result(masha, petya, bot, group, guest):
    room = open_table(group, link(masha, bot))
    opened = "Masha has opened a table: The Sign of Destruction."
    assert last_shown(group) == ([opened, "Nobody has sat down yet."], "Join")
    assert masha.look(room)["options"]["edition"] == "korchma-2"
    odd = guest("<b>@all</b> /stop")
    masha.sit(room, "oira")
    odd.sit(room, "levorgo")
    assert last_shown(group) == ([opened, "Seated: Masha, <b>@all</b> /stop"], "Join")
    assert group.shown[max(group.shown)]["code"] == ["<b>@all</b>", "/stop"]
    masha.start(room)
    assert last_shown(group)[1] == "To the table"
    jobs = Job.objects.filter(kind="group_post").count()
    (masha if masha.look(room)["actions"] else odd).move(room)
    assert Job.objects.filter(kind="group_post").count() == jobs
    resign(odd, room)
    lines, button = last_shown(group)
    assert (lines[2:], button) == (
        ["Masha won.", f"The replay: http://testserver/rooms/{room}"],
        None,
    )
    assert (group.take(), TableMessage.objects.count()) == ([], 0)


@pytest.mark.no_cluster
def test_a_newcomer_passes_the_door_and_is_the_same_player_next_time(masha, club, bot, group):
    choose_door("friends")
    room, bo = open_table(group, link(masha, bot)), bot.chat(name="Bo\u202e" + "o" * 60)
    player = join(group, bo)
    assert (player.name, player.brought_by_id) == ("Bo " + "o" * 37, masha.id)
    assert player.memberships.get().club_id == club["id"]
    assert join(group, bo) == player
    bo.say("/stop")
    hear(bo)
    assert join(group, bo) == player
    assert not any(room in str(each) or "#seat" in each["text"] for each in group.received)


def test_a_linked_player_is_signed_in_only_if_they_have_agreed(masha, petya, bot, group):
    his = link(petya, bot)
    open_table(group, his)
    for advice in ("Say yes there once", "you chose that"):
        his.follow(press(group, his))
        [told] = hear(his)
        assert advice in told
        assert told.endswith(f"#join={petya.id}")
        assert join(group, his) is None
        petya.ok("PATCH", "/me/telegram", {"signs_in": False})
    petya.ok("PATCH", "/me/telegram", AGREED)
    assert join(group, his).id == petya.id
    assert Player.objects.count() == 2


def test_a_player_who_unlinks_their_account_turns_it_away(bot, group):
    bo = bot.chat(name="Bo")
    open_table(group, bo)
    bo.follow(press(group, bo))
    listen()
    browser = Browser()
    first = browser.call("POST", "/session/code", code_in(*bo.take())).json()["id"]
    assert browser.call("DELETE", "/me/telegram").status_code == 204
    assert join(group, bo).id != first


def test_a_pass_is_good_for_one_person_and_a_button_in_one_group(bot, group):
    ann, bo, other = bot.chat(), bot.chat(), bot.group()
    open_table(group, ann)
    bo.follow(press(group, ann))
    assert hear(bo) == ["That link was for someone else. Press Join in the group."]
    other.shown = group.shown
    assert press(other, bo) == "This table is closed."
    assert Player.objects.count() == 3


@pytest.mark.no_cluster
def test_a_banned_players_account_stays_out(masha, petya, bot, group):
    bo = bot.chat(name="Bo")
    open_table(group, link(masha, bot))
    table, player, earlier = max(group.shown), join(group, bo), press(group, bo)
    ban(player=player)
    bo.say("/stop")
    hear(bo)
    shut = "This Telegram account is not let into the tavern."
    group.say("/hunt", bo)
    bo.follow(earlier)
    assert [press(group, bo, table), *hear(group), *hear(bo)] == [shut] * 3
    bo.follow(petya.ok("POST", "/me/telegram", AGREED)["link"])
    hear(bo)
    assert petya.ok("GET", "/me/notices")["devices"] == []
    lift_ban(player=player)
    assert join(group, bo, table) == player


@pytest.mark.no_cluster
def test_someone_whom_an_organiser_removed_stays_out(masha, club, bot, group):
    bo = bot.chat()
    open_table(group, link(masha, bot))
    masha.ok("DELETE", f"{club['path']}/members/{join(group, bo).id}")
    assert press(group, bo).startswith("An organiser removed you")


def test_which_commands_open_a_table(bot, group):
    ann = bot.chat()
    room = open_table(group, ann, "hunt")
    assert Room.objects.get(id=room).options["chase"]
    bot.post_update(group.last_update)
    for text in ("/duel@another_bot", "duel", "/dance"):
        group.post({"from": ann.user, "text": text})  # An admin would hear these.
    assert hear(group) == []
    group.say("/duel", anonymously=True)
    group.say("/hunt", ann)
    group.say("/stop", ann)
    assert [each[:20] for each in hear(group)] == [
        "Send that under your",
        "Ann, your table is s",
        "To stop this, remove",
    ]
    assert (Room.objects.count(), Player.objects.count()) == (1, 3)


def test_a_busy_group_is_paced_and_loses_nothing(bot, group):
    group.errors = [(429, "Too Many Requests: retry after 30", 30), (502, "Bad Gateway")]
    for number in range(22):
        group.say("/duel", bot.chat(name=f"P{number}"))
    assert hear(group) == []
    deliver(seconds=100)
    names = [each["text"].split()[0] for each in group.take()]
    assert (sorted(names), group.floods) == (sorted(f"P{number}" for number in range(22)), 0)


def test_an_edit_that_is_repeated_or_finds_no_message_does_no_harm(masha, bot, group, caplog):
    room = open_table(group, link(masha, bot))
    TableMessage.objects.update(text="")
    groups.table_changed(room)
    assert (hear(group), caplog.text) == ([], "")
    group.shown.popitem()
    masha.ok("POST", f"/rooms/{room}/cancel")
    assert (hear(group), TableMessage.objects.count()) == ([], 0)


@pytest.mark.parametrize("heard", [False, True])
def test_a_supergroup_is_followed_and_a_removal_unties(masha, club, bot, group, heard):
    hers, wait = link(masha, bot), listen if heard else list
    room = open_table(group, hers)
    larger = group.become_supergroup()
    wait()
    masha.sit(room, "oira")
    assert last_shown(larger)[0][1] == "Seated: Masha"
    assert join(larger, bot.chat(name="Bo")).name == "Bo"
    larger.take()
    open_table(larger, hers, "hunt")
    larger.remove_bot()
    wait()
    masha.ok("POST", f"/rooms/{room}/cancel")
    deliver()
    assert masha.ok("GET", club["path"])["group"] is None


def test_it_is_told_of_a_cups_rounds_and_champion_unless_either_is_off(
    masha, petya, club, group, guest
):
    bo = guest("Bo")
    bo.ok("POST", f"{club['path']}/members", {"invite": club["invite"]})
    cup = Cup([masha, petya, bo], club=club)
    cup.finish()
    address = f"http://testserver{cup.path}"
    assert hear(group) == [
        f"Кубок: round 1 has begun.\nПетя – Bo\n{address}",
        f"Кубок: round 2 has begun.\nMasha – Петя\n{address}",
        f"Кубок\nThe champion is Masha!\n{address}",
    ]
    for rounds, last_words in ((False, ["Masha!"]), (True, ["begun."] * 2)):
        masha.ok("PATCH", f"{club['path']}/group", {"rounds": rounds, "champions": not rounds})
        Cup([masha, petya, bo], club=club).finish()
        assert re.findall(r"Masha!|begun\.", str(hear(group))) == last_words


def test_each_day_that_was_played_is_told_once_even_after_a_stop(masha, club, group, monkeypatch):
    def play_and_stay_down(days):
        resign(masha, masha.ok("POST", "/daily")["id"])
        gap, now = end_of(today()) + timedelta(days=days) - timezone.now(), timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + gap)
        deliver(hours=3)

    first = today()
    play_and_stay_down(2)
    [told] = group.take()
    assert told["text"].splitlines()[1:] == [
        "1. Masha (gave up)",
        f"http://testserver/daily?date={first}",
    ]
    masha.ok("PATCH", f"{club['path']}/group", {"daily": False})
    play_and_stay_down(0)
    assert group.take() == []


def test_a_long_list_of_names_stays_text(bot):
    group, names = bot.group(), " ".join(["@all"] * 150)
    telegram.say(group.id, names)
    assert group.take()[0]["code"] == [names]
