"""Stuck tables, crowded lobbies, lost cookies and half-typed words."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.support.guests import Guest, seated
from tests.support.server import eventually


def test_a_table_whose_host_has_gone_is_started_by_someone_else(person, server):
    ann, bo = person("Ann"), person("Bo", **PHONE)
    room = seated(ann.api, bo.api, start=False)
    ann.enter(room)
    eventually(lambda: ann.api.id in bo.api.ok("GET", f"/rooms/{room}/presence")["players"])
    ann.page.close()
    left = "SELECT 1 FROM games_departure WHERE room_id = %s"
    eventually(lambda: server.sql(left, room), "the host's leaving")
    server.sql("UPDATE games_departure SET time = '2020-01-01 00:00:00' WHERE room_id = %s", room)
    bo.enter(room).press("Become the host")
    bo.press("Start the game")
    bo.sees(1)


def test_the_thirteenth_table_is_a_tap_away(person, server):
    ann, bo = person(**PHONE), Guest(server.url, "Bo")
    oldest, *_ = rooms = [bo.open("duel") for _ in range(13)]
    ann.page.goto("/")
    count = bo.ok("GET", "/lobby/open")["count"]
    expect(ann("#open h2")).to_have_text(f"Tables that wait ({count})")
    expect(ann(f"a[href$='{oldest}']")).to_have_count(0)
    ann("#open .more button").click()
    expect(ann(f"a[href$='{oldest}']")).to_be_visible()
    for room in rooms:
        bo.ok("POST", f"/rooms/{room}/cancel")
    expect(ann(f"a[href$='{oldest}']")).to_have_count(0)


def test_my_games_say_that_a_bot_has_my_seat_and_an_upload_can_be_deleted(person, server):
    ann, bo = person("Ann"), Guest(server.url, "Bo")
    room, over = seated(bo, ann.api), seated(bo)
    ann.api.ok("PUT", f"/rooms/{room}/seats/1/stand-in")
    bo.ok("POST", f"/rooms/{over}/resign", {"seat": 0})
    ann.api.ok("POST", "/records", bo.ok("GET", f"/rooms/{over}/record"))
    ann.page.goto("/")
    expect(ann("#mine")).to_contain_text("A bot is playing for you.")
    ann.choose_in_menu("Records")
    ann("#uploads a").click()
    # The page may still be asking for its summary and review when the room goes.
    ann.excuse("status of 40[49].*/rooms/")
    ann(".callouts button").click()
    ann("dialog .primary").click()
    expect(ann("#mine")).to_be_visible()
    ann.page.goto("/records")
    expect(ann("#records .button")).to_be_visible()
    expect(ann("#uploads")).to_have_count(0)


def test_someone_who_typed_a_new_nickname_finds_the_way_back_to_their_seat(person, server):
    old, ann = Guest(server.url, "Ann"), person("Ann again", **PHONE)
    room, code = seated(old, game="hunt"), old.ok("POST", "/me/recovery-code")["code"]
    ann.enter(room).page.get_by_role("link", name="Is one of these seats yours?").click()
    ann.page.get_by_label("Recovery code or one-time code").fill(code)
    ann.press("Come in")
    ann("dialog .primary").click()
    expect(ann.offer()).to_be_visible()
    assert ann.room == room


def test_a_new_password_says_what_it_has_ended_and_replacing_the_code_asks(person):
    ann = person("Ann")
    ann.api.ok("POST", "/me/recovery-code")
    ann.page.goto("/account")
    ann.page.get_by_role("button", name="Replace my recovery code").click()
    expect(ann("dialog")).to_contain_text("stops working at once")
    ann.page.keyboard.press("Escape")
    ann.page.get_by_label("Username").first.fill(f"ann{ann.api.id}")
    ann.page.get_by_label("New password").fill("an old password")
    ann.page.keyboard.press("Enter")
    expect(ann.page.get_by_label("Current password")).to_be_visible()
    ann.page.get_by_label("New password").fill("a newer password")
    ann.page.get_by_label("Current password").fill("an old password")
    ann.page.keyboard.press("Enter")
    expect(ann("#account-page .callout")).to_contain_text("no longer work")


def test_the_chat_keeps_its_readers_place_and_a_draft_outlives_the_start(person, server):
    ann, bo = Guest(server.url, "Ann"), person("Bo")
    room = seated(ann, start=False)
    bo.api.sit(room, "knight", salt="0b")
    for number in range(20):
        ann.ok("POST", f"/rooms/{room}/chat", {"text": f"Line {number}"})
    bo.enter(room)
    expect(bo(".chat li")).to_have_count(20)
    eventually(lambda: bo(".chat .scroller").evaluate("list => list.scrollTop"), "the scroll down")
    bo(".chat .scroller").evaluate("list => { list.scrollTop = 0; }")
    ann.ok("POST", f"/rooms/{room}/chat", {"text": "One more"})
    expect(bo(".chat li")).to_have_count(21)
    assert bo(".chat .scroller").evaluate("list => list.scrollTop") == 0
    bo(".chat form input").fill("Good lu")
    ann.start(room)
    bo.sees(1)
    bo.page.keyboard.type("ck")
    expect(bo(".chat form input")).to_have_value("Good luck")
