"""Two heroes duel, and nobody sees a hand that is not theirs."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, dice_of
from tests.browser.scripts import happens, rig, won
from tests.guests import seated


def hand_shown(viewer):
    return viewer("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")


def both_played_and_won(script):
    events = (event for line in script for event in line.events)
    return won(script) and {event["seat"] for event in events if event["type"] == "play"} == {0, 1}


def test_a_duel_to_its_end_with_cards_and_a_spectator_who_sees_no_hand(person, server):
    ann, bo, eve = person("Ann"), person("Bo", **PHONE), person()
    room = ann.api.open("duel")
    for each, hero in ((ann, "gaet"), (bo, "levorgo")):
        each.remember("autoPass", "false")
        each.enter(room)(f"[data-character={hero}]").click()
        expect(each(f"[data-character={hero}]")).to_have_attribute("aria-pressed", "true")
    expect(bo("[data-character=gaet]")).to_be_disabled()
    expect(bo(".seats")).to_be_in_viewport()
    script = rig(server, ann.api.look(room), both_played_and_won, within=20)
    eve.enter(room)
    ann.press("Start the game")

    places = set()
    for seq, line in enumerate(script[:-1], 2):
        (ann, bo)[line.seat].act(line.action)
        for seat, each in enumerate((ann, bo)):
            each.sees(seq)
            assert hand_shown(each) == line.state["duelists"][seat]["hand"]
        eve.sees(seq)
        assert hand_shown(eve) == []
        places.add(
            str([each(b).bounding_box() for each in (ann, bo) for b in (".roll", ".button.strike")])
        )
    assert len(places) == 1, "Roll or Strike moved"
    drawn = eve(".log .line", has_text=" draws ").all_inner_texts()
    assert drawn
    assert all(line.endswith("draws a card.") for line in drawn)

    (ann, bo)[script[-1].seat].act(script[-1].action)
    for each in (ann, bo, eve):
        expect(each(".result h2")).to_contain_text("wins!")
        assert each.logged_dice() == dice_of(ann.api.moves(room))
    expect(eve(".hand-of")).to_have_count(2)


def test_a_shared_screen_covers_a_hand_until_asked_and_again_for_the_next_player(person, server):
    ann = person("Ann", **PHONE)
    ann.remember("autoPass", "false")
    room = seated(ann.api, ann.api, game="duel", start=False, first=0)
    script = rig(server, ann.api.look(room), happens("turn", seat=1), within=3)
    ann.api.start(room)
    ann.enter(room)
    place = ann(".roll").bounding_box()
    assert hand_shown(ann) == []
    expect(ann(".log")).to_contain_text("Oira draws a card.")
    ann.press("Show Oira's hand")
    expect(ann("[data-card]")).to_have_count(1)
    assert ann(".roll").bounding_box() == place
    for line in script:
        ann.act(line.action)
    expect(ann.button("Show Levorgo's hand")).to_be_visible()
    assert hand_shown(ann) == []


def test_the_diorkh_asks_which_die(person, server):
    ann = person("Ann")
    room = seated(ann.api, ann.api, game="duel", start=False, first=0)
    *before, last = rig(server, ann.api.look(room), happens("play", card="diorkh"), within=2)
    ann.api.start(room)
    ann.api.move(room, before[0].action)
    ann.enter(room)
    ann.press("Show Oira's hand")
    ann.act(last.action)
    ann.sees(3)
    assert ann.api.moves(room)[-1]["action"] == last.action


def test_the_press_that_skips_an_animation_makes_no_move(person, server):
    ann = person("Ann", reduced_motion="no-preference")
    room = seated(ann.api, ann.api, game="duel", start=False, first=0)
    rig(
        server,
        ann.api.look(room),
        lambda s: s[0].state["successes"] and s[0].state["phase"] == "ready",
        within=1,
    )
    ann.api.start(room)
    ann.enter(room).offer({"type": "roll"}).hover()
    ann.stop_time()
    ann.api.move(room, {"type": "roll"})
    ann.run_until(".die.falling", step=17)
    ann.page.mouse.down()
    ann.run_until("#room[data-seq='2']", step=17)
    expect(ann("[data-action=roll]")).to_be_disabled()


def test_a_player_with_nothing_to_play_passes_without_a_click(person, server):
    ann = person("Ann")
    room = seated(ann.api, ann.api, game="duel", start=False, first=0)

    def stuck(script):
        state = script[0].state
        return state["phase"] == "miss" and state["duelists"][0]["hand"] == ["honey"]

    rig(server, ann.api.look(room), stuck, within=1)
    ann.api.start(room)
    ann.enter(room).act({"type": "roll"})
    ann.sees(3)
    assert ann.api.moves(room)[-1]["action"] == {"type": "pass"}
