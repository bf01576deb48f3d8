"""A table at 360 by 640: all that a turn needs is on the screen at once, and holds still."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.scripts import happens, rig
from tests.support.guests import Guest, seated
from tests.support.server import eventually

LANGUAGES = pytest.mark.parametrize("language", ["en", "ru"])
#: Each drawing sets this attribute, even to the same value.
COUNT_DRAWINGS = """() => new MutationObserver(() => window.drawings++)
  .observe(document.querySelector("#room"), { attributeFilter: ["data-seq"] })"""


def follow(viewer, room, script, guests):
    """Play the script, stopping at each kind of question that the viewer is asked."""
    guests[0].start(room)
    viewer.enter(room)
    asked = set()
    for seq, line in enumerate(script, 1):
        move = guests[line.seat].ok(
            "POST", f"/rooms/{room}/moves", {"seq": seq, "action": line.action}
        )
        question = frozenset(action["type"] for action in viewer.api.look(room)["actions"])
        if question not in asked or line is script[-1]:
            asked.add(question)
            viewer.sees(move["seq"])
            yield


def see_together(viewer, *parts):
    for part in parts:
        expect(viewer(part)).to_be_in_viewport(ratio=0.99)
    assert viewer.misfits() == []


def share_of_the_map(viewer):
    box, screen = viewer(".board").bounding_box(), viewer.page.viewport_size
    return box["width"] * box["height"] / (screen["width"] * screen["height"])


@LANGUAGES
def test_a_hunt_of_six(person, server, language):
    ann = person("Аня", locale=language, **PHONE)
    guests = [ann.api, *[Guest(server.url, "Константин Константинович")] * 5]
    room = seated(*guests, start=False)

    def robbed(script):
        state = script[-1].state
        foe = (state["encounter"] or {}).get("foe")
        return state["turn"] == 0 and foe == "robber" and state["hunters"][0]["points"] > 0

    script = rig(server, ann.api.look(room), robbed, within=16)
    boards = set()
    for _ in follow(ann, room, script, guests):
        see_together(ann, ".sheets", ".board", ".encounter", ".news")
        boards.add(str(ann(".board").bounding_box()))
    expect(ann("[data-action]")).to_have_count(3)
    assert len(boards) == 1, "the map jumped"
    assert share_of_the_map(ann) >= 0.5

    ann.enter(room, "?at=9")
    for width, height in (360, 640), (390, 844), (844, 390):
        ann.page.set_viewport_size({"width": width, "height": height})
        see_together(ann, ".sheets", ".board", ".encounter", ".slider")
        assert share_of_the_map(ann) >= 0.5


def test_requests_to_join_and_talk_leave_the_choices_in_view(person, server):
    ann = person("Аня", locale="ru", **PHONE)
    room = seated(ann.api, Guest(server.url, "Bo"), start=False)
    [walk] = rig(server, ann.api.look(room), happens("foe_attacks"), within=1)
    ann.api.start(room)
    ann.api.move(room, walk.action)
    ann.enter(room)
    for name in ("Константин Константинович", "Dunya"):
        Guest(server.url, name).ok("POST", f"/rooms/{room}/knocks", {"character": "ranger"})
    expect(ann("[data-callout]")).to_have_count(2)
    see_together(ann, "[data-callout]:first-child", ".sheets", ".answers")
    assert share_of_the_map(ann) >= 0.5

    ann(".talk > button").tap()
    ann(".talk-tray .reactions button").first.tap()
    expect(ann(".talk-tray")).to_have_count(0)
    ann(".talk > button").tap()
    ann(".talk-tray input").fill("Привет")
    ann.page.keyboard.press("Enter")
    expect(ann(".overheard")).to_have_text("Аня Привет")
    assert len(ann.api.ok("GET", f"/rooms/{room}/chat")["messages"]) == 2
    assert ann.page.evaluate("scrollY") == 0


@LANGUAGES
def test_a_duel_with_seven_cards_in_hand(person, server, language):
    ann = person("Аня", locale=language, **PHONE)
    ann.remember("autoPass", "false")
    guests = [ann.api, Guest(server.url, "Константин Константинович")]
    room = ann.api.open("duel")
    for guest, hero in zip(guests, ("shet", "askutakhe"), strict=True):
        guest.sit(room, hero)
    script = rig(
        server,
        ann.api.look(room),
        lambda s: s[-1].state["duelists"][0]["cards"] == 7,
        20,
        "easy",
        skip=3054,
    )
    places = set()
    for _ in follow(ann, room, script, guests):
        see_together(ann, ".fighters", ".lists", ".four-dice", ".stake", ".corner")
        places |= {str(each.bounding_box()) for each in ann(".duel-buttons > .roll").all()}
    assert len(places) == 1, "Roll moved"
    ann("[data-card]").last.tap()
    ann.sees(len(script) + 2)


@pytest.mark.parametrize("size", [(360, 640), (740, 360)])
def test_a_tip_covers_nothing_of_the_table(person, size):
    ann = person("Аня", locale="ru", viewport=dict(zip(("width", "height"), size, strict=True)))
    room = seated(ann.api, ann.api, game="duel", first=0)
    ann.remember(f"tips:{room}", "[]")
    see_together(ann.enter(room), ".tip", ".fighters", ".four-dice", ".duel-buttons")
    tip = ann(".tip").bounding_box()
    assert tip["y"] + tip["height"] <= ann(".duel").bounding_box()["y"]


@pytest.mark.parametrize(("game", "clock"), [("hunt", "none"), ("duel", "daily")])
def test_a_table_that_waits_is_not_drawn_again(person, server, game, clock):
    ann, bo = person("Ann", reduced_motion="no-preference", **PHONE), Guest(server.url, "Bo")
    room = seated(ann.api, bo, game=game, clock=clock)
    ann.page.clock.install()
    with bo.listen(room):
        ann.enter(room).page.evaluate(COUNT_DRAWINGS)

        def drawings_in_a_while():
            ann.page.evaluate("drawings = 0")
            ann.page.clock.run_for(3000)
            return ann.page.evaluate("drawings")

        # A chance to win may still be on its way.
        eventually(lambda: drawings_in_a_while() == 0, "a while without a drawing")
        ann.comes_to_rest()
