"""All hunters move at once, steps are picked in advance, and the form offers it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE, dice_of, hand_over
from tests.browser.scripts import FRIENDS, happens, rig
from tests.support.guests import Guest, seated
from tests.support.server import eventually


def table_of(server, *guests, bots=0, **options):
    """The dice are fixed, so that the same moves make the same game."""
    room = seated(*guests, start=False, **options)
    for _ in range(bots):
        guests[0].sit(room, "ranger", bot="easy")
    server.fix_dice(room, bytes(32))
    guests[0].start(room)
    return room


def finish_turn(guest, room):
    """Its last move is returned."""
    while True:
        move = guest.move(room)
        if not move["actions"] or any(event["type"] == "turn" for event in move["events"]):
            return move


def test_rivals_moves_neither_take_the_panel_nor_rest_the_buttons(person, server):
    ann, bo = person("Ann", reduced_motion="no-preference", **PHONE), Guest(server.url, "Bo")
    ann.record_announcements()
    room = table_of(server, ann.api, bo, bots=2, clock="daily", **FRIENDS)
    eventually(lambda: bo.look(room)["waiting"] == [0, 1], "the bots' turns")
    ann.enter(room).stop_time()
    ann.page.evaluate("""() => {
      window.rested = 0;
      const watch = { subtree: true, childList: true, attributeFilter: ["aria-disabled"] };
      new MutationObserver(() => rested++).observe(document.querySelector(".walks"), watch);
    }""")
    ann("[data-hex=F5]").tap()
    seq = finish_turn(bo, room)["seq"]
    # A move is announced once it has been played out, and these need no time at all for that.
    eventually(lambda: ann.announced() and ann.announced()[-1][0] == seq, "Bo's moves")
    ann.run_until(f"#room[data-seq='{seq}'][data-resting=true]", step=17)
    expect(ann(".scene.opening")).to_be_visible()
    expect(ann(".hex-card")).to_be_visible()
    expect(ann(".news li")).to_have_count(3)
    assert ann.page.evaluate("rested") == 0
    assert not any("Your turn" in words for _, words in ann.announced())

    ann(".hex-card button").tap()
    seq = finish_turn(ann.api, room)["seq"]
    eventually(lambda: bo.look(room)["waiting"] == [0, 1], "the bots' next turns")
    ann.run_until(f"#room[data-seq='{bo.look(room)['seq']}'] [data-action]", step=100)
    expect(ann.offer()).to_be_visible()
    expect(ann(".scene")).to_have_attribute("data-seat", "0")
    expect(ann(".words")).to_contain_text("Ann")
    expect(ann(".warmth")).to_have_text(re.compile(r"Need 11, then 10 from round \d+"))
    assert dict(ann.announced())[seq].endswith("Your turn.")


def test_whoever_has_finished_and_a_spectator_may_watch_anyone(person, server):
    ann, bo, cy = person("Ann", **PHONE), Guest(server.url, "Bo"), Guest(server.url, "Cy")
    room = table_of(server, ann.api, bo, cy, clock="daily", **FRIENDS)
    finish_turn(ann.api, room)
    eve = person().enter(room)
    expect(ann.enter(room)(".awaited bdi")).to_have_text(["Bo", "Cy"])
    expect(ann(".sheet.active .clock")).to_have_count(2)
    assert ann.misfits() == []
    for each in (ann, eve):
        each.page.get_by_label("Whom to watch").select_option("1")
    seq = finish_turn(bo, room)["seq"]
    for each in (ann, eve):
        each.sees(seq)
        expect(each(".scene")).to_have_attribute("data-seat", "1")
    opened = finish_turn(cy, room)["seq"]
    expect(ann.offer()).to_be_visible()
    expect(ann(".scene")).to_have_attribute("data-seat", "0")
    eve.sees(opened)
    expect(eve(".scene")).to_have_attribute("data-seat", "1")

    finish_turn(bo, room)
    eve.enter(room, "?at=2).")
    eve.sees(2)
    eve.press("Forward a round (Shift+→)")
    eve.sees(opened)


@pytest.mark.parametrize("pace", ["turns", "together"])
def test_a_step_picked_in_advance_is_sent_unless_taken_back_or_left_to_a_bot(person, server, pace):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")
    room = table_of(server, ann.api, bo, pace=pace)
    ann.enter(room)

    def pick():
        hand_over(ann.api, room)
        ann.sees(ann.api.look(room)["seq"])
        step = ann("[data-ahead]").first.get_attribute("data-ahead")
        ann("[data-ahead]").first.tap()
        expect(ann(".planned")).to_be_attached()
        return step

    def asked_after_bos_turn():
        seq = finish_turn(bo, room)["seq"]
        expect(ann.offer()).to_be_visible()
        return ann.api.look(room)["seq"] == seq

    pick()
    ann("[data-ahead][aria-pressed=true]").press("Enter")
    expect(ann(".planned")).to_have_count(0)
    assert asked_after_bos_turn()

    pick()
    for method, notices in ("PUT", 1), ("DELETE", 0):
        ann.api.ok(method, f"/rooms/{room}/seats/0/stand-in")
        expect(ann("[data-callout=stand-in]")).to_have_count(notices)
    expect(ann("#toasts")).to_contain_text("your step was not taken")
    assert asked_after_bos_turn()

    step = pick()
    seq = finish_turn(bo, room)["seq"]
    ann.sees(seq + 1)
    assert ann.api.moves(room)[seq]["action"] == {"type": "walk", "to": step}


def test_a_step_is_not_sent_once_a_rival_has_taken_the_unicorn(person, server):
    ann, bo = person("Ann"), Guest(server.url, "Bo")
    room = seated(bo, ann.api, start=False, tracking=9, map="grove")

    def captured_before_anns_walk(script):
        state = script[-1].state
        taken = happens("unicorn_captured", seat=0)(script)
        return taken and state["turn"] == 1 and state["hunters"][1]

    *before, capture = rig(server, bo.look(room), captured_before_anns_walk, within=6)
    bo.start(room)
    for line in before:
        (bo, ann.api)[line.seat].move(room, line.action)
    ann.enter(room)("[data-ahead]").first.click()
    expect(ann(".planned")).to_be_attached()
    seq = bo.move(room, capture.action)["seq"]
    expect(ann("#toasts")).to_contain_text("your step was not taken")
    expect(ann.offer()).to_be_visible()
    assert bo.look(room)["seq"] == seq


def test_the_form_leads_with_timed_presets_and_says_when_none_applies(person):
    ann = person("Ann", **PHONE)
    ann.open_form("hunt")
    expect(ann(".presets .minutes")).to_have_text([re.compile(r"about \d+\smin")] * 3)
    expect(ann(".presets :has(:checked)")).to_contain_text("With friends")
    assert ann("dialog").evaluate("form => form.scrollHeight <= form.clientHeight")
    ann("dialog summary").tap()
    ann.page.get_by_role("checkbox", name=re.compile("^Even roles")).uncheck()
    renown, chase = (
        ann.page.get_by_role("checkbox", name=re.compile(f"^{name}"))
        for name in ("Renown", "The chase")
    )
    renown.uncheck()
    expect(chase).not_to_be_checked()
    chase.check()
    expect(renown).to_be_checked()
    ann("dialog label", has_text="20 seconds").tap()
    expect(ann(".presets :checked")).to_have_count(0)
    expect(ann(".chosen")).to_contain_text("not “With friends”")
    ann.press("Open the table")
    wanted = FRIENDS | {"even_roles": False, "clock": "quick"}
    assert ann.api.look(ann.room)["options"].items() >= wanted.items()
    ann.press("Take a seat")
    expect(ann("[data-character=amazon]")).to_contain_text("easiest")

    ann.enter(ann.api.open(**FRIENDS)).press("Take a seat")
    expect(ann("[data-character=amazon]")).not_to_contain_text("easiest")
    expect(ann("[data-character=ranger]")).to_contain_text("Sets out with a Maiden")
    expect(ann("[data-character=knight]")).to_contain_text("Needs a Maiden or")
    ann("[data-character=knight]").tap()
    expect(ann.button("Share the invite")).to_be_in_viewport(ratio=0.99)


def test_two_taps_start_a_hunt_against_bots(person):
    ann = person("Ann", **PHONE)
    ann.start_at_once("hunt", "bots", "Knight")
    expect(ann.offer()).to_be_visible()
    room = ann.api.look(ann.room)
    assert room["options"].items() >= FRIENDS.items()
    assert [seat["bot"] for seat in room["seats"]] == [None, "easy", "easy"]


def test_a_tie_that_a_resignation_leaves_is_rolled_off(person, server):
    ann, bo, cy = person("Ann"), Guest(server.url, "Bo"), Guest(server.url, "Cy")
    room = table_of(server, ann.api, bo, cy, rounds=2, pace="together", warming=True)
    for guest in (ann.api, bo, cy):
        finish_turn(guest, room)
    for guest in (ann.api, bo):
        guest.move(room, {"type": "walk", "to": "F7"})
    tied = cy.ok("POST", f"/rooms/{room}/resign", {"seat": 2})
    assert tied["state"]["tied"] == [0, 1]
    ann.enter(room).act({"type": "roll_off"})
    expect(ann(".words")).to_contain_text("The dice settle it")
    thrown = dice_of(ann.api.moves(room)[-1:])[-2:]
    deciding = ann(".scene .throw:not(.earlier) .die")
    assert deciding.evaluate_all("all => all.map(die => +die.dataset.value)") == thrown
    expect(ann(".scene .victor .die")).to_have_attribute("data-value", str(max(thrown)))
