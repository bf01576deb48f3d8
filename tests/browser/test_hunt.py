"""Friends play a hunt."""

from playwright.sync_api import expect

from tests.browser.people import PHONE, dice_of, hand_over
from tests.browser.scripts import rig, won
from tests.guests import Guest, seated


def test_two_players_and_a_spectator_go_from_the_lobby_to_a_won_hunt(person, server):
    ann, bo, eve = person(), person(), person()
    ann.page.goto("/")
    assert ann.page.evaluate("[crypto.subtle, navigator.clipboard]") == [None, None]
    ann("#nickname").fill("Ann")
    ann("#hunt").get_by_text("Open a table for friends").click()
    ann("dialog label", has_text="Short hunt").click()
    ann.press("Open the table")
    room = ann.room
    ann("[data-character=amazon]").click()

    bo.page.goto("/")
    bo(f"#open a[href$='{room}']").click()
    bo("[data-character=knight]").click()
    bo("dialog input").fill("Bo")
    bo.press("Come in")
    expect(ann(".seats li bdi")).to_have_text(["Ann", "Bo"])
    expect(bo.button("Start the game")).to_have_count(0)

    script = rig(server, ann.api.look(room), won, within=12)
    eve.page.goto("/")
    ann.press("Start the game")
    eve(f"#live a[href$='{room}']").click()
    eve.sees(1)
    for line in script:
        (ann, bo)[line.seat].act(line.action)

    winner = ("Ann", "Bo")[script[-1].state["winner"]]
    dice = dice_of(ann.api.moves(room))
    assert dice
    for each in (ann, bo, eve):
        expect(each(".result h2")).to_contain_text(winner)
        assert each.logged_dice() == dice
    expect(eve.button("Rematch")).to_have_count(0)


def test_a_stranger_makes_the_first_move_of_a_solo_hunt_with_the_third_click(person):
    ann = person()
    ann.page.goto("/")
    ann.press("Ranger")
    ann.page.get_by_role("dialog").get_by_label("Your nickname").fill("Ann")
    ann.press("Come in")
    ann("[data-hex].reachable").first.click()
    ann.sees(2)
    assert ann.api.moves(ann.room)[1]["action"]["type"] == "walk"


def test_names_stay_text(person, server):
    names = ["<img src=x onerror=alert(1)>", "</script><b>Дуня", "ليلى 小明"]
    ann = person(names[0])
    room = seated(ann.api, *(Guest(server.url, name) for name in names[1:]))
    ann.api.move(room)
    ann.enter(room)
    expect(ann(".sheet bdi")).to_have_text(names)
    expect(ann(".log .who bdi")).to_have_text(names[:1])
    expect(ann("#account")).to_have_text(names[0])
    ann.page.goto("/")
    expect(ann("#mine bdi")).to_have_text(names)
    ann.page.goto(f"/players/{ann.api.id}")
    expect(ann("h1")).to_have_text(names[0])


def test_a_double_click_makes_one_move_however_slow_its_second_click(person):
    ann = person("Ann")
    room = seated(ann.api)
    ann.enter(room)
    ann.offer().dblclick()
    ann.sees(2)
    # The next question is up, and the system still counts this click as the second of a pair.
    ann.offer().hover()
    ann.page.evaluate("""() => {
      const send = WebSocket.prototype.send;
      window.sent = [];
      WebSocket.prototype.send = function (text) {
        sent.push(JSON.parse(text).type);
        send.call(this, text);
      };
    }""")
    ann.page.mouse.down(click_count=2)
    ann.page.mouse.up(click_count=2)
    assert "move" not in ann.page.evaluate("sent")
    ann.offer().click()
    ann.sees(3)
    assert ann.page.evaluate("sent").count("move") == 1


def test_a_first_tap_shows_a_hex_and_a_second_goes_there_however_quick(person):
    ann = person("Ann", **PHONE)
    room = seated(ann.api)
    ann.enter(room)
    hexagon = ann("[data-hex].reachable").first
    name = hexagon.get_attribute("data-hex")
    hexagon.tap()
    expect(ann(".hex-card")).to_contain_text("Harm")
    expect(ann(".hex-card li")).to_have_count(6)
    assert ann.api.look(room)["seq"] == 1
    hexagon.dispatch_event("click", {"detail": 2})
    expect(ann(".pawn")).to_have_attribute("data-at", name)


def test_the_invite_can_be_copied_and_scanned_over_plain_http(person, server):
    ann = person("Ann")
    room = ann.api.open()
    ann.enter(room)
    ann.press("Copy")
    expect(ann("#toasts")).to_contain_text("Copied.")
    ann(".chat input").first.press("ControlOrMeta+v")
    expect(ann(".chat input").first).to_have_value(
        f"{server.variables['KORCHMA_URL']}/rooms/{room}"
    )
    assert ann(".qr").evaluate("image => image.decode().then(() => image.naturalWidth)") > 0


def test_the_lobby_keeps_up_and_puts_my_turn_first(person, server):
    ann, bo = person("Ann"), Guest(server.url, "Bo")
    ann.page.goto("/")
    older, newer = seated(bo, ann.api), seated(bo, ann.api)
    cards = ann("#mine .room-card")
    expect(cards).to_have_count(2)
    expect(cards.first).to_have_attribute("href", f"/rooms/{newer}")
    hand_over(bo, older)
    expect(cards.first).to_have_attribute("href", f"/rooms/{older}")
    expect(cards.first).to_contain_text("Your turn")
    expect(cards.last).not_to_contain_text("Your turn")

    newest = [seated(ann.api) for _ in range(3)][-1]
    ann.press("All my games (5)")
    expect(cards).to_have_count(5)
    expect(cards.first).to_have_attribute("href", f"/rooms/{newest}")


def test_a_lesson_gives_tips_until_they_are_turned_off(person):
    ann = person("Ann", **PHONE)
    ann.page.goto("/")
    ann("#hunt").get_by_text("Learn to play").click()
    expect(ann(".tip")).to_contain_text("Each turn you walk one hex")
    tip = ann(".tip").bounding_box()
    assert tip["y"] + tip["height"] <= ann(".board").bounding_box()["y"]
    ann.press("Got it")
    expect(ann(".tip")).to_have_count(0)
    while not ann(".tip").count():
        ann.play_anything()
    expect(ann(".tip")).not_to_contain_text("Each turn you walk one hex")
    ann.press("No more tips")
    ann.play_anything()
    assert ann(".tip").count() == 0
    assert ann.page.evaluate(f"localStorage['korchma:tips:{ann.room}']") == "null"
