"""From the lobby to the end of each game, by the page's own buttons, on a phone-sized screen."""

import pytest

from tests.browser.scripts import rig, won
from tests.support.guests import Guest

#: WebKit moves these to their grid's corner when nothing else in the grid changes.
ABSOLUTE_IN_AN_AREA = """() => [...document.querySelectorAll("#room *")].filter((each) => {
  const { position, gridRowStart, gridColumnStart } = getComputedStyle(each);
  const placed = [gridRowStart, gridColumnStart].some((line) => !["auto", "1"].includes(line));
  return position === "absolute" && placed && each.offsetParent === each.parentElement;
}).map((each) => each.className)"""


def open_table(ann, site, game):
    ann.goto(site)
    ann.click(f"#{game}")
    ann.click("[data-way=friends]")
    ann.fill("#asked", "Ann")
    ann.click("dialog:has(#asked) .primary")


def gather(ann, bo, server, characters):
    """Ann has the form open. Returns the room once Bo has come by its invite and both sit."""
    ann.click(".new-room footer .primary")
    ann.click(".sit")
    ann.click(f"[data-character={characters[0]}]")
    ann.sees(".chairs li", "Ann")
    ann.click(".code")
    invite = ann.until("() => document.querySelector('.invite input')?.value")
    ann.click("dialog header button")
    bo.goto(invite)
    # Ann's screen shows every move at the usual speed. Frames are most of this test's cost.
    bo.run("() => localStorage.setItem('korchma:pace', 4)")
    bo.goto(invite)
    bo.click(".sit")
    bo.fill("#nickname", "Bo")
    bo.click(f"[data-character={characters[1]}]")
    ann.sees(".chairs li", "Bo")
    room = ann.run("() => location.pathname.split('/')[2]")
    return Guest(server.url).look(room)


def play_out(players, script):
    players[0].click(".start[aria-disabled=false]")
    for seq, line in enumerate(script, 1):
        player, action = players[line.seat], " ".join(map(str, line.action.values()))
        player.click(f"#room[data-seq='{seq}'] [data-action='{action}'][aria-disabled=false]")
        assert player.run(ABSOLUTE_IN_AN_AREA) == []


def look_back(viewer, last):
    viewer.click(".timeline button:nth-of-type(2)")
    viewer.sees(f"#room[data-seq='{last - 1}'] .looking-back")
    viewer.click("#to-live")
    viewer.sees(f"#room[data-seq='{last}'] .result")


def test_a_hunt_is_played_to_its_end(ann, bo, site, server):
    open_table(ann, site, "hunt")
    ann.click("dialog label", "By the book")
    ann.click("dialog summary")
    ann.click("dialog label", "Short hunt")
    room = gather(ann, bo, server, ["amazon", "knight"])
    script = rig(server, room, won, within=12)
    play_out([ann, bo], script)
    for each in (ann, bo):
        each.sees(".result", ("Ann", "Bo")[script[-1].state["winner"]])
        each.sees("#summary")
    look_back(bo, len(script) + 1)


def won_with_a_card(script):
    """And by plain buttons alone, with no die to pick in a dialog."""
    cards = [line.action for line in script if line.action["type"] == "play"]
    return won(script) and cards and not any("die" in card for card in cards)


def test_a_duel_is_played_to_its_end_in_russian(ann, bo, site, server):
    for each in (ann, bo):
        each.goto(site)
        each.click("#language button")
        each.sees("#duel", "Знак разрушения")
        each.run("() => localStorage.setItem('korchma:autoPassAgainstPeople', false)")
    open_table(ann, site, "duel")
    room = gather(ann, bo, server, ["oira", "levorgo"])
    script = rig(server, room, won_with_a_card, within=11)
    play_out([ann, bo], script)
    for each in (ann, bo):
        each.sees(".result", "Побеждает")
        each.sees("#summary")
    look_back(ann, len(script) + 1)


def test_a_map_is_painted_undone_and_saved(ann, site, server):
    me = ann.sign_up(server, "Ann")
    ann.goto(f"{site}/maps")
    ann.sees(".problems .good")
    ann.click(".swatches label", "Swamp")
    ann.click("[data-hex=E7]")
    ann.click("[data-hex=F7]")
    ann.sees(".problems", "no City")
    ann.click("[aria-label^=Undo]")
    ann.sees(".problems .good")
    ann.click("button", "Save to my maps")
    ann.sees("#toasts .good")
    [saved] = [each for each in me.ok("GET", "/maps")["maps"] if each["owner"]]
    assert me.ok("GET", f"/maps/{saved['id']}")["rows"][6][4:6] == ["swamp", "city"]


def test_each_kind_of_fault_would_fail_the_pass(ann, site):
    ann.goto(site)
    add = """(fields) => void document.body.append(
      Object.assign(document.createElement("script"), fields))"""
    faults = {
        "Error: thrown": ["() => void setTimeout(() => { throw Error('thrown') })"],
        "Error: rejected": ["() => void Promise.reject(Error('rejected'))"],
        "Failed to load.*nowhere": [add, {"type": "module", "src": "/static/nowhere.js"}],
        "policy's script-src": [add, {"text": "1"}],
    }
    for report, cause in faults.items():
        ann.run(*cause)
        with pytest.raises(AssertionError, match=report):
            ann.sees("#never")
