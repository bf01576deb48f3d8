"""Maps under a mouse and under fingers."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.support.guests import seated
from tests.support.server import eventually


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(person, *fingers):
    """Each finger goes from its first point to its second, all at once."""
    screen = person.context.new_cdp_session(person.page)
    for step in range(9):
        points = [
            {"id": n, "x": x + (to_x - x) * step / 8, "y": y + (to_y - y) * step / 8}
            for n, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_the_wheel_zooms_and_a_drag_pans_without_walking(person):
    ann = person("Ann")
    room = seated(ann.api)
    field = ann.enter(room)("[data-hex=E7]")
    width = field.bounding_box()["width"]
    ann.page.mouse.move(*middle(field))
    for _ in range(4):
        ann.page.mouse.wheel(0, -100)
    eventually(lambda: field.bounding_box()["width"] > 1.7 * width, "the zoom")
    x, y = middle(field)
    ann.page.mouse.move(x, y)
    ann.page.mouse.down()
    ann.page.mouse.move(x + 80, y, steps=8)
    ann.page.mouse.up()
    eventually(lambda: middle(field)[0] > x + 60, "the pan")
    ann.offer({"type": "walk", "to": "G7"}).click()
    ann.sees(2)
    assert ann.api.moves(room)[1]["action"]["to"] == "G7"


def test_one_finger_pans_and_two_zoom(person):
    ann = person("Ann", **PHONE)
    city = ann.enter(seated(ann.api))("[data-hex=F7]")
    width, (x, y) = city.bounding_box()["width"], middle(city)
    stroke(ann, ((x, y), (x - 70, y)))
    eventually(lambda: middle(city)[0] < x - 50, "the pan")
    stroke(ann, ((x - 20, y), (x - 50, y)), ((x + 20, y), (x + 50, y)))
    eventually(lambda: city.bounding_box()["width"] > 1.5 * width, "the zoom")


def test_a_finger_paints_and_a_pinch_does_not(person):
    ann = person("Ann", **PHONE)
    ann.page.goto("/maps")
    expect(ann(".problems .good")).to_be_visible()
    city, undo = ann("[data-hex=F7]"), ann.button("Undo (Ctrl+Z)")
    width, (x, y) = city.bounding_box()["width"], middle(city)
    stroke(ann, ((x, y), (x - 15, y)), ((x + 40, y), (x + 70, y)))
    eventually(lambda: city.bounding_box()["width"] > 1.3 * width, "the zoom")
    expect(undo).to_have_attribute("aria-disabled", "true")
    stroke(ann, (middle(ann("[data-hex=E7]")), middle(ann("[data-hex=G7]"))))
    expect(ann(".problems")).to_contain_text("no City")
