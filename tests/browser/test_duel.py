"""Two heroes duel, and nobody sees a hand that is not theirs."""

import re

from playwright.sync_api import expect

from tests.browser.people import PHONE, dice_of
from tests.browser.scripts import happens, played, rig, won
from tests.support.guests import Guest, seated


def hand_shown(viewer):
    return viewer("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)")


def buttons_shown(viewer):
    """Each one's kind and place."""
    found = viewer(".duel-buttons > .button").evaluate_all(
        "all => all.map(each => [each.classList[1], JSON.stringify(each.getBoundingClientRect())])"
    )
    return {tuple(each) for each in found}


def both_played_and_won(script):
    events = (event for line in script for event in line.events)
    return won(script) and {event["seat"] for event in events if event["type"] == "play"} == {0, 1}


def test_a_duel_to_its_end_with_cards_and_a_spectator_who_sees_no_hand(person, server):
    ann, bo, eve = person("Ann"), person("Bo", **PHONE), person()
    room = ann.api.open("duel")
    for each, hero in ((ann, "gaet"), (bo, "levorgo")):
        each.enter(room).sit(hero)
        each(".own .chair").click()
        expect(each(f"[data-character={hero}]")).to_have_attribute("aria-pressed", "true")
    expect(bo("[data-character=gaet]")).to_be_disabled()
    # Bo's choice is still open, and gives way to the game.
    ann.press("Close")
    script = rig(server, ann.api.look(room), both_played_and_won, within=20)
    eve.enter(room)
    ann.press("Start the game")

    places = set()
    for seq, line in enumerate(script[:-1], 2):
        # When Playwright tries a click again, it scrolls, and so moves every button itself.
        (ann, bo)[line.seat].act(line.action, lambda button: button.click(scroll="none"))
        for seat, each in enumerate((ann, bo)):
            each.sees(seq)
            assert hand_shown(each) == line.state["duelists"][seat]["hand"]
            offered = {one["type"] for one in each.api.look(room)["actions"] if "card" not in one}
            assert {kind for kind, _ in buttons_shown(each)} == offered
        eve.sees(seq)
        assert hand_shown(eve) == []
        for width, each in (("wide", ann), ("narrow", bo)):
            places |= {(width, *place) for place in buttons_shown(each)}
    for each, marked in ((ann, ["Gaet"]), (bo, ["Levorgo"]), (eve, [])):
        expect(each(".fighter:has(.yours) h2")).to_have_text(marked)
    kinds = [place[:2] for place in places]
    assert len(kinds) == len(set(kinds)) >= 4, "a button moved"
    drawn = eve(".log .line", has_text=" draws ").all_inner_texts()
    assert drawn
    assert all(re.search(r"draws (a card|(two|three|four) cards)\.$", line) for line in drawn)

    (ann, bo)[script[-1].seat].act(script[-1].action)
    for each in (ann, bo, eve):
        expect(each(".result h2")).to_contain_text("wins!")
        assert each.logged_dice() == dice_of(ann.api.moves(room))
    winner = eve.api.look(room)["winner"]
    expect(eve(".placings b")).to_have_text([("Ann", "Bo")[seat] for seat in (winner, 1 - winner)])
    expect(eve(".place-1")).to_contain_text(re.compile(r"Hardest blow: \d+"))
    eve.press("Back to the table")
    expect(eve(".hand-of:visible")).to_have_count(2)
    expect(eve("figure:has(.chart)")).to_contain_text(re.compile("Gaet.*Ann.*Levorgo.*Bo"))


def assert_all_in_sight(viewer, *parts):
    """On the screen and inside whatever would clip it."""
    for part in (".fighters", ".champion", ".four-dice", ".stake", ".words", "[data-card]", *parts):
        for each in viewer(part).all():
            expect(each).to_be_in_viewport(ratio=0.99)
    assert viewer.misfits() == []


def test_seven_cards_are_in_sight_on_a_phone_either_way_up_and_in_the_replay(person, server):
    ann = person("Аня", locale="ru", **PHONE)
    guests = [Guest(server.url, "Константин Константинович"), ann.api]

    def overloaded(script):
        return script[-1].state["duelists"][1]["cards"] == 7

    room, script = played(server, guests, overloaded, 20, "easy", game="duel")
    ann.enter(room)
    expect(ann("[data-card]")).to_have_count(7)
    for width, height in ((844, 390), (640, 360), (360, 560), (360, 640)):
        ann.page.set_viewport_size({"width": width, "height": height})
        assert_all_in_sight(ann, ".duel-buttons")

    ann.api.ok("POST", f"/rooms/{room}/resign", {"seat": 1})
    boxes = []
    for seq in (1, len(script) + 1):
        ann.enter(room, f"?at={seq}")
        expect(ann(".hand-of")).to_have_count(2)
        assert_all_in_sight(ann)
        boxes.append([ann(part).bounding_box() for part in (".arena", ".corner")])
    assert boxes[0] == boxes[1]
    corner = boxes[0][1]
    assert corner["y"] + corner["height"] <= ann(".timeline").bounding_box()["y"]


def test_a_move_is_told_as_a_whole_and_names_its_players(person, server):
    ann = person("Аня", locale="ru")
    room = seated(ann.api, Guest(server.url, "Кот"), game="duel", start=False)
    draw, turn = {"type": "draw", "seat": 1, "card": None}, {"type": "turn", "seat": 0}
    hit = {"type": "hit", "seat": 1, "damage": 1}
    wound = {"type": "life", "seat": 0, "amount": -1, "life": 22}
    blow = "Кот наносит лёгкий удар. Аня теряет 1\xa0Жизнь, остаётся 22."
    moves = {
        "Трёх одинаковых нет: Кот промахивается, зато берёт две карты.": [
            {"type": "miss", "seat": 1},
            draw,
            draw,
            turn,
        ],
        "": [turn],
        blow: [hit, wound, turn],
        f"Аня разыгрывает карту «Пески Легередана». {blow}": [
            {"type": "play", "seat": 0, "card": "sands"},
            hit,
            wound,
            turn,
        ],
    }
    told = ann.enter(room).page.evaluate(
        """async ([moves, room]) => {
          const { tell } = await import("/static/duels/story/telling.js");
          return moves.map((all) => all.flatMap((one) => tell(one, room, all) ?? []).join(" "));
        }""",
        [list(moves.values()), ann.api.look(room)],
    )
    assert [re.sub("[\u2068\u2069]", "", each) for each in told] == list(moves)


def test_a_shared_screen_covers_a_hand_until_asked_and_again_for_the_next_player(person, server):
    ann = person("Ann", **PHONE)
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


def test_the_diorkh_asks_which_die_and_a_card_that_cannot_save_is_not_lit(person, server):
    ann = person("Ann")
    room = seated(ann.api, ann.api, game="duel", start=False, first=1)

    def rescued_by_the_diorkh_alone(script):
        state = script[0].state
        faces = sorted(die["face"] for die in state["dice"])
        return (
            happens("play", card="diorkh")(script)
            and "singing_weapon" in state["duelists"][1]["hand"]
            and faces == ["card", "card", "magic", "sword"]
        )

    *before, last = rig(server, ann.api.look(room), rescued_by_the_diorkh_alone, 2, "easy")
    ann.api.start(room)
    ann.api.move(room, before[0].action)
    ann.enter(room)
    ann.press("Show Levorgo's hand")
    expect(ann(".playable[data-card=diorkh]").first).to_contain_text("% at best")
    singing = ann("[data-card=singing_weapon][data-action]:not(.playable)")
    expect(singing.first).to_contain_text("Would still be a miss")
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
