"""The same game, whatever happens to the page, the line or the server."""

import json
import os
import signal

import pytest
from playwright.sync_api import expect

from tests.browser.people import dice_of
from tests.support.guests import play_on, seated

BANNER = "The connection is lost"


def picture_of(page):
    expect(page.locator("[data-action][aria-disabled=false]").first).to_be_visible()
    return [page.locator(part).inner_text() for part in (".hunt", ".log")]


def test_a_refresh_a_second_tab_and_a_restart_show_the_same_game(person, server):
    ann = person("Ann")
    ann.excuse("WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE")
    room = seated(ann.api)
    ann.enter(room)
    play_on(room, [ann.api], moves=5)
    ann.sees(6)
    before = picture_of(ann.page)
    ann.page.reload()
    assert picture_of(ann.page) == before
    tab = ann.context.new_page()
    tab.goto(ann.page.url)
    assert picture_of(tab) == before

    server.kill()
    try:
        expect(ann(".callouts")).to_contain_text(BANNER)
    finally:
        server.start()
    for page in (ann.page, tab):
        expect(page.locator(".callouts")).not_to_contain_text(BANNER)
        assert picture_of(page) == before
    ann.offer().click()
    expect(tab.locator("#room")).to_have_attribute("data-seq", "7")


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot freeze a process")
def test_a_silent_connection_is_noticed_and_what_was_missed_plays_in_order(person, server):
    ann, eve = person("Ann"), person()
    eve.excuse("WebSocket connection")
    eve.record_announcements()
    # While `cut`, no new socket ever opens, as behind a broken router.
    eve.context.add_init_script("""
      window.WebSocket = new Proxy(WebSocket, {
        construct(Socket, [url]) {
          if (!window.cut) return new Socket(url);
          const refused = { close() {} };
          setTimeout(() => refused.onclose?.({ code: 1006 }));
          return refused;
        },
      });
    """)
    room = seated(ann.api)
    eve.enter(room)
    ann.api.move(room)
    eve.sees(2)

    eve.page.evaluate("window.cut = true")
    server.process.send_signal(signal.SIGSTOP)
    try:
        expect(eve(".callouts")).to_contain_text(BANNER)
    finally:
        server.process.send_signal(signal.SIGCONT)
    play_on(room, [ann.api], moves=5)
    eve.sees(2)
    eve.page.evaluate("window.cut = false")

    eve.sees(7)
    expect(eve(".callouts")).not_to_contain_text(BANNER)
    assert [seq for seq, _ in eve.announced()] == [2, 3, 4, 5, 6, 7]
    assert eve.logged_dice() == dice_of(ann.api.moves(room))


def test_a_push_that_goes_astray_is_made_up_for(person):
    ann = person("Ann")

    def lose_moves(line):
        def pass_on(text):
            if json.loads(text)["type"] != "move":
                line.send(text)

        line.connect_to_server().on_message(pass_on)

    ann.page.route_web_socket("**/ws/rooms/*", lose_moves)
    room = seated(ann.api)
    ann.enter(room)
    expect(ann(".presence.here")).to_be_visible()
    ann.offer().click()
    ann.sees(2)
