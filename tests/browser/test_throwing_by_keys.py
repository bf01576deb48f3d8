"""A held throw, with no finger to tap."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_drama import MOVING, before_a_capture
from tests.support.guests import Guest


@pytest.mark.parametrize("key", ["Space", "Enter"])
def test_a_key_throws_and_holding_it_leaves_the_dice_in_sight(person, server, key):
    ann = person("Ann", **MOVING)
    room, capture = before_a_capture(server, ann.api, Guest(server.url, "Bo"))
    button = ann.enter(room).offer(capture.action)
    expect(button).to_be_visible()
    ann.stop_time()
    button.press(key)
    ann.run_until(".throw-prompt", step=100)
    ann.page.evaluate("""() => {
      window.scrolling = [];
      addEventListener("keydown", (event) => event.defaultPrevented || scrolling.push(event.key));
    }""")

    ann.page.keyboard.down(key)
    ann.page.clock.run_for(600)
    expect(ann(".held-throw [data-value]")).to_have_count(1)
    ann.page.keyboard.down(key)
    ann.page.keyboard.up(key)
    ann.page.keyboard.press(key)
    ann.page.clock.run_for(100)
    expect(ann(".held-throw .spinning")).to_be_attached()
    assert ann.page.evaluate("scrolling") == []
