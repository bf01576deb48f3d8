"""Coming in by a link or by the lobby, passing a link on, and going from game to game."""

import json
import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, hand_over
from tests.support.guests import Guest, play_on, seated
from tests.support.server import eventually


def test_a_table_takes_few_requests_and_leads_on_to_the_next_game(person, server):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")
    first, second = (seated(ann.api, bo, clock="daily") for _ in range(2))
    asked = []
    ann.page.on("request", lambda request: asked.append(request.url))
    ann.enter(first)
    assert [url for url in asked if "/moves" in url or "/module-" in url] == []
    assert len([url for url in asked if url.endswith((".js", ".css"))]) == 4
    # Those in the page, and one that comes later with its own copy of what it imports.
    assert (
        ann.page.evaluate("""async () => {
      const { boot } = await import("/static/games/lib/boot.js");
      boot.games.find(({ id }) => id === "duel").tables = "the page's";
      return (await import("/static/duels/art/index.js")).tables;
    }""")
        == "the page's"
    )

    onward = ann("#next-game a")
    expect(onward).to_have_count(0)
    hand_over(ann.api, first)
    expect(onward).to_be_visible()
    assert ann.misfits() == []
    onward.tap()
    ann.page.wait_for_url(f"**/rooms/{second}")
    scripts = ann.page.evaluate("""performance.getEntriesByType("resource")
      .filter(({ name }) => name.endsWith(".js")).map(({ transferSize }) => transferSize)""")
    assert scripts == [0, 0], "a second visit fetched a script"


def test_a_link_goes_to_the_share_sheet_or_else_is_copied(person, server):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")
    room = seated(ann.api, bo, game="duel", start=False)
    link = f"{server.variables['KORCHMA_URL']}/rooms/{room}"
    ann.enter(room).press("Share the invite")
    expect(ann("#toasts")).to_contain_text("Link copied")
    ann.page.get_by_label("Message").press("ControlOrMeta+v")
    expect(ann.page.get_by_label("Message")).to_have_value(link)

    ann.api.start(room)
    bo.ok("POST", f"/rooms/{room}/resign", {"seat": 1})
    ann.page.evaluate("{ window.sent = []; navigator.share = async (what) => sent.push(what); } 0")
    ann(".result").get_by_role("button", name="Share").tap()
    ann(".timeline [title*=hare]").tap()
    result, move = ann.page.evaluate("sent")
    assert (result["url"], move["url"]) == (link, f"{link}?at=2")
    assert re.search("Ann.* wins", result["text"])


def test_the_lobby_is_whole_at_its_first_paint_and_offers_the_closest_game(person, server):
    duelists = [Guest(server.url, name) for name in ("Bo", "Cy")]
    room = seated(*duelists, game="duel")
    eve = person(**PHONE)
    eve.page.add_init_script("""requestAnimationFrame(function look() {
      const porch = document.querySelector(".porch");
      if (!porch || getComputedStyle(porch).visibility === "hidden") requestAnimationFrame(look);
      else window.atFirst = document.querySelectorAll(".game, .closest").length;
    })""")
    # Only a game that someone has open is offered.
    with duelists[0].listen(room) as socket:
        play_on(room, duelists, 4)
        socket.until("standing", lambda each: each["seq"] > 1)
        eve.page.goto("/")
        assert eventually(lambda: eve.page.evaluate("[window.atFirst].filter((n) => n >= 0)")) == [
            3
        ]
        expect(eve("a.closest")).to_contain_text("%")
        assert eve.misfits() == []
        eve("a.closest").tap()
    expect(eve("body[data-drawn] .playing")).to_be_visible()

    eve.page.goto("/")
    expect(eve(f"#live a[href$='{room}']")).to_be_visible()
    duelists[1].ok("POST", f"/rooms/{room}/resign", {"seat": 1})
    ended = eve(f"#played a[href$='{room}']")
    expect(ended).to_contain_text(re.compile("Bo.* won"))
    expect(ended.get_by_role("img", name="A program")).to_have_count(2)
    for game in eve(".game").all():
        expect(game).to_be_in_viewport(ratio=1)


def test_a_waiting_room_of_six_needs_no_scrolling_and_invites_in_its_own_language(person, server):
    ann = person("Аня", locale="ru", **PHONE)
    room = ann.api.open(pace="together", even_roles=True, warming=True, clock="daily")
    ann.enter(room).sit("amazon")
    expect(ann(".offer")).to_be_visible()
    for count in range(2, 7):
        friend = Guest(server.url, "Константинопольскийпутешественник")
        friend.sit(room, "knight")
        friend.ok("POST", f"/rooms/{room}/chat", {"text": "Ещё две минуты, ставлю чайник. " * 4})
        expect(ann(".chairs .taken")).to_have_count(count)
        assert ann.page.evaluate("document.documentElement.scrollHeight") == 640
    for part in ann(".chair, .code, .share-invite, .start, .chat input[maxlength]").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert ann.misfits() == []
    ann(".code").tap()
    expect(ann(".invite input")).to_have_value(ann.page.url)
    assert ann.page.url.endswith(f"/rooms/{room}?lang=ru")


def test_a_lobby_that_hears_late_does_not_ring_for_a_round_again(person, server):
    ann, bo = person("Ann"), Guest(server.url, "Bo")
    ann.remember("ring", "true")
    room = seated(ann.api, bo, pace="together")
    hand_over(ann.api, room)
    heard_from = []

    def hold_back(socket):
        def pass_on(text):
            seqs = [each["seq"] for each in json.loads(text).get("mine", [])]
            if not seqs or seqs == heard_from:
                socket.send(text)

        socket.connect_to_server().on_message(pass_on)

    lobby = ann.context.new_page()
    lobby.route_web_socket("**/ws/lobby*", hold_back)
    lobby.goto("/")

    def rung():
        return json.loads(lobby.evaluate(f"localStorage['korchma:rung:{room}'] ?? 'null'"))

    ann.enter(room)
    while not ann.api.look(room)["actions"]:
        bo.move(room)
    by_the_room = eventually(rung, "the room's chime")
    heard_from.append(by_the_room["seq"] + 1)
    bo.move(room)
    expect(lobby).to_have_title(re.compile("^Your turn"))
    assert rung() == by_the_room
