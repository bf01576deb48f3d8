"""The duel's arena on a phone: its blows and throws, players' own cards, and standing orders."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.scripts import happens, played
from tests.duels.rulebook import edition
from tests.support.guests import Guest


def width(viewer, selector):
    return viewer(selector).bounding_box()["width"]


def test_a_great_blow_looks_and_sounds_greater_on_bars_of_one_scale(person, server):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")

    def hits(script):
        events = [(seq, each) for seq, line in enumerate(script, 2) for each in line.events]
        return {each["damage"]: seq for seq, each in events if each["type"] == "hit"}

    room, script = played(
        server, [ann.api, bo], lambda so_far: {1, 7} <= hits(so_far).keys(), 12, "easy", game="duel"
    )
    moves, marks, sounds = ann.api.moves(room), [], []
    for damage in (1, 7):
        seq = hits(script)[damage]
        expect(ann.enter(room, f"?at={seq}")(".wound.main")).to_have_text(f"\N{MINUS SIGN}{damage}")
        marks.append(ann(".wound.main").evaluate("mark => mark.offsetWidth"))
        sounds += ann.page.evaluate(
            """async (move) => {
              const { sound } = await import("/static/duels/story/pace.js");
              return [sound(move.events.find((event) => event.type === "life"), move)];
            }""",
            moves[seq - 1],
        )
    assert marks[1] > 1.2 * marks[0]
    assert sounds == ["blow", "mighty_blow"]
    duelists = moves[seq - 1]["state"]["duelists"]
    first, second = (
        width(ann, f".fighter.seat-{seat} .threatened") / duelists[seat]["life"] for seat in (0, 1)
    )
    assert abs(first - second) < 0.05


def test_a_great_throw_waits_for_a_tap_and_holds_its_last_die(person, server):
    ann = person("Ann", reduced_motion="no-preference", **PHONE)

    def seven_at_stake(script):
        state = script[-1].state
        return (state["turn"], state["phase"], state["damage"]) == (0, "ready", 7)

    room, _ = played(server, [ann.api, Guest(server.url, "Bo")], seven_at_stake, 4, game="duel")
    roll = ann.enter(room).offer({"type": "roll"})
    expect(roll).to_be_visible()
    ann.stop_time()
    roll.dispatch_event("click")
    ann.run_until(".throw-prompt", step=17)
    expect(ann(".needs")).to_have_text("Needs three alike · 41%7 damage at stake, for 10 or more")
    expect(ann(".four-dice [data-face]")).to_have_count(0)
    ann.page.touchscreen.tap(180, 200)
    ann.page.clock.run_for(34)
    expect(ann(".throw-prompt")).to_have_count(0)
    ann.run_until(".die.spinning", step=100)
    expect(ann(".four-dice [data-face]")).to_have_count(3)
    ann.run_until("#room[data-resting=true]", step=500)
    expect(ann(".four-dice [data-face]")).to_have_count(4)


def test_a_players_own_cards_say_what_they_do_and_turn_a_die(person, server):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")
    own = edition({"twist": (4, "turn_die", None), "constructor": (4, "cancel", None)})
    for card in own["deck"]:
        card |= {"name": {"en": "W" * 40}, "text": {"en": "<b>Turn</b> it over.\n" * 11}}
    options = {"game": "duel", "edition": ann.api.ok("POST", "/editions", own)["id"], "first": 0}

    def can_twist(script):
        mine, theirs = (each["hand"] for each in script[-1].state["duelists"])
        return happens("miss")(script) and (mine, theirs) == (["twist"], ["constructor"])

    room, _ = played(server, [ann.api, bo], can_twist, 1, "easy", **options)
    ann.enter(room)
    expect(ann("[data-card] .text")).to_have_text("Turn one die to any face.")
    for part in (".text", ".printed", ".verb"):
        expect(ann(f"[data-card] {part}")).to_be_in_viewport(ratio=0.99)
    ann("[data-card][aria-disabled=false]").tap()
    ann.press("Play")
    expect(ann("dialog [data-die]")).to_have_count(12)
    assert ann.misfits() == []
    way = ann("dialog [data-die='2']").first
    face = way.get_attribute("data-face")
    way.tap()
    ann.sees(3)
    assert ann.api.moves(room)[-1]["action"] == {
        "type": "play",
        "card": "twist",
        "die": 2,
        "face": face,
    }
    ann(".shown").tap()
    expect(ann("dialog .printed")).to_contain_text("<b>Turn</b> it over.")


def test_standing_orders_are_left_and_withdrawn_at_the_table(person, server):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")

    def scored(script):
        return script[-1].state["phase"] == "ready" and script[-1].state["successes"]

    room, _ = played(server, [bo, ann.api], scored, 1, game="duel", clock="daily", first=0)
    button = ann.enter(room)(".orders[aria-disabled=false]")
    expect(button).to_contain_text("none left yet")
    button.tap()
    ann.page.get_by_label("Wait for me instead").select_option("10")
    ann.press("Leave these orders")
    expect(button).to_contain_text("in force")
    path = f"/rooms/{room}/seats/1/orders"
    left = {"defend_from": 7, "ask_from": 10, "allow_cards": False}
    assert ann.api.ok("GET", path) == {"orders": left}

    bo.move(room, {"type": "strike"})
    ann.sees(4)
    ann.tab("Table")
    ann.press("Standing orders")
    ann.press("Withdraw")
    expect(ann("dialog")).to_have_count(0)
    assert ann.api.ok("GET", path) == {"orders": None}
