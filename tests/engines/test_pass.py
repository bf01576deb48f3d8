"""From the lobby to the end of each game, by the page's own buttons, on a phone-sized screen."""

from tests.browser.scripts import rig, won
from tests.guests import Guest


def open_table(ann, site, game):
    ann.goto(site)
    ann.fill("#nickname", "Ann")
    ann.click(f"#{game} .primary")


def gather(ann, bo, server, characters):
    """Ann has the form open. Returns the room once Bo has come by its invite and both sit."""
    ann.click("dialog footer .primary")
    ann.click(f"[data-character={characters[0]}]")
    ann.sees(".seats li", "Ann")
    invite = ann.until("() => document.querySelector('.invite input').value")
    bo.goto(invite)
    bo.fill("#nickname", "Bo")
    bo.click(f"[data-character={characters[1]}]")
    ann.sees(".seats li", "Bo")
    room = ann.run("() => location.pathname.split('/')[2]")
    return Guest(server.url).look(room)


def play_out(players, script):
    players[0].click(".seated .primary[aria-disabled=false]")
    for seq, line in enumerate(script, 1):
        player, action = players[line.seat], " ".join(map(str, line.action.values()))
        player.click(f"#room[data-seq='{seq}'] [data-action='{action}'][aria-disabled=false]")


def look_back(viewer, last):
    viewer.click(".timeline button:nth-of-type(2)")
    viewer.sees(f"#room[data-seq='{last - 1}'] .looking-back")
    viewer.click("#to-live")
    viewer.sees(f"#room[data-seq='{last}'] .result")


def test_a_hunt_is_played_to_its_end(ann, bo, site, server):
    open_table(ann, site, "hunt")
    ann.click("dialog label", "Short hunt")
    room = gather(ann, bo, server, ["amazon", "knight"])
    script = rig(server, room, won, within=12)
    play_out([ann, bo], script)
    for each in (ann, bo):
        each.sees(".result", ("Ann", "Bo")[script[-1].state["winner"]])
        each.sees("#summary")
    look_back(bo, len(script) + 1)
