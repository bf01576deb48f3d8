"""No edit of a map is lost or overwritten without a question."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.support.server import eventually

ROWS = [["city", "field", "field", "cave"]]
PAINTED = [["city", "forest", "field", "cave"]]
ELSEWHERE = [["city", "swamp", "swamp", "cave"]]


@pytest.fixture
def ann(person):
    """On a phone, with her saved map “Home” in the editor."""
    ann = person("Ann", **PHONE)
    ann.excuse("status of 409")
    ann.path = "/maps/" + ann.api.ok("POST", "/maps", {"name": "Home", "rows": ROWS})["id"]
    ann.page.goto("/maps")
    card(ann).get_by_role("button", name="Edit").click()
    expect(ann(".canvas [data-hex]")).to_have_count(4)
    return ann


def card(ann):
    return ann("[data-map]", has_text="Home").last


def paint(page, name):
    page.locator(f"[data-hex={name}]").click()
    expect(page.locator(".draft-status")).to_contain_text("Unsaved changes")


def shows(page, rows):
    scenery = page.locator(".canvas .landscape image[href]")
    expect(scenery).to_have_count(len(rows[0]))
    for column, terrain in enumerate(rows[0]):
        place = f"[data-scenery='{chr(ord('A') + column)}1'][href*='%23{terrain}']"
        expect(scenery.and_(page.locator(place))).to_have_count(1)


def stored(ann):
    maps = ann.api.ok("GET", "/maps")["maps"]
    mine = [each for each in maps if each["owner"] and each["owner"]["id"] == ann.api.id]
    return sorted((each["name"], each["rows"]) for each in mine)


def saved(ann):
    expect(ann(".draft-status")).to_have_text("All changes are saved.")
    return stored(ann)


@pytest.mark.parametrize(
    ("answer", "maps", "drafts"),
    [
        ("Keep both", [("Home", ELSEWHERE), ("Home (copy)", PAINTED)], 0),
        ("Replace the saved one", [("Home", PAINTED)], 0),
        ("Open the saved one", [("Home", ELSEWHERE)], 1),
    ],
)
def test_a_save_over_a_newer_version_offers_both(ann, answer, maps, drafts):
    paint(ann.page, "B1")
    ann.api.ok("PATCH", ann.path, {"rows": ELSEWHERE})
    ann.press("Save changes")
    expect(ann("dialog figure")).to_have_count(2)
    assert stored(ann) == [("Home", ELSEWHERE)]
    expect(ann("dialog [data-fault]")).to_have_text(["B1", "C1"] * 2)
    assert ann.misfits() == []
    ann.press(answer)
    assert saved(ann) == maps
    expect(ann("[data-draft]")).to_have_count(drafts)


def test_only_save_saves_and_an_old_page_harms_nothing(ann):
    ann.api.ok("PATCH", ann.path, {"rows": ELSEWHERE})
    card(ann).get_by_role("button", name="Delete").click()
    ann("dialog").get_by_role("button", name="Delete").click()
    expect(ann("#toasts .alarm")).to_contain_text("saved elsewhere")
    shows(ann.page, ELSEWHERE)
    paint(ann.page, "B1")
    ann(".desk").get_by_role("button", name="Hunt here").click()
    ann.press("Hunt without them")
    expect(ann.button("Open the table")).to_be_visible()
    ann.page.keyboard.press("Escape")
    assert stored(ann) == [("Home", ELSEWHERE)]


def test_undo_never_changes_which_map_is_open(ann):
    paint(ann.page, "B1")
    paint(ann.page, "C1")
    ann.page.get_by_label("Name").fill("Other")
    ann.press("Save as a new map")
    saved(ann)
    ann.press("Undo (Ctrl+Z)")
    shows(ann.page, PAINTED)
    ann.press("Save changes")
    assert saved(ann) == [("Home", ROWS), ("Other", PAINTED)]


def test_undo_and_redo_follow_the_layout(ann):
    paint(ann.page, "B1")
    layouts = {
        "German": [("z", "KeyY"), ("y", "KeyZ")],
        "French": [("z", "KeyW"), ("y", "KeyY")],
        "Russian": [("я", "KeyZ"), ("н", "KeyY")],
    }
    for keys in layouts.values():
        for (key, code), rows in zip(keys, (ROWS, PAINTED), strict=True):
            ann("body").dispatch_event("keydown", {"key": key, "code": code, "ctrlKey": True})
            shows(ann.page, rows)


def test_two_tabs_keep_their_own_drafts_through_reloads_and_closing(ann):
    both = [["city", "forest", "forest", "cave"]]
    first, second = ann.page, ann.context.new_page()
    paint(first, "B1")
    second.goto("/maps")
    paint(second, "C1")
    for page, rows in ((first, PAINTED), (second, both)):
        page.reload()
        shows(page, rows)
    ann.page = ann.context.new_page()
    first.close()
    second.close()
    ann.page.goto("/maps")
    shows(ann.page, both)
    ann.press("Continue")
    shows(ann.page, PAINTED)
    ann.press("Generate")
    expect(ann("[data-draft]")).to_have_count(2)


def test_release_1s_draft_opens_with_all_that_undo_held(ann):
    steps = [
        (None, "Sketch", ELSEWHERE),
        (ann.path[6:], "Home", ROWS),
        (ann.path[6:], "Home", PAINTED),
    ]
    history = [{"id": map_id, "name": name, "rows": rows} for map_id, name, rows in steps]
    old = json.dumps({"history": history, "at": 2})
    ann.page.evaluate("old => localStorage.setItem('korchma:draft', old)", old)
    for _ in range(2):
        ann.page.reload()
        shows(ann.page, PAINTED)
        expect(ann("[data-draft] h3")).to_have_text(["Sketch"])
    ann.press("Save changes")
    assert saved(ann) == [("Home", PAINTED)]
    ann.press("Undo (Ctrl+Z)")
    shows(ann.page, ROWS)


def test_the_published_box_tells_the_truth_and_causes_no_conflict(ann):
    box = card(ann).get_by_label("Published")
    paint(ann.page, "B1")
    box.click()
    expect(ann("#toasts")).to_contain_text("Saved")
    ann.press("Save changes")
    assert saved(ann) == [("Home", PAINTED)]
    ann.excuse("ERR_INTERNET_DISCONNECTED")
    ann.context.set_offline(True)
    box.click()
    expect(ann("#toasts .alarm")).to_be_visible()
    expect(box).to_be_checked()
    ann.api.ok("DELETE", ann.path)


def test_a_refused_file_stays_marked_and_a_namesake_can_be_replaced(ann):
    ann.upload(b'{"name": "Home", "rows": [["city", "lava", "field", "cave"]]}')
    expect(ann(".refusal")).to_contain_text("“lava” at B1")
    expect(ann(".refusal [data-fault]")).to_have_text(["B1"])
    shows(ann.page, ROWS)
    expect(ann(".labels text")).to_have_text(["A", "B", "C", "D", "1"])
    ann.press("Mend it in the editor")
    ann.page.reload()
    expect(ann(".canvas [data-fault=B1]")).to_be_visible()
    expect(ann("#verdict")).to_contain_text("“lava” at B1")
    paint(ann.page, "B1")
    expect(ann("[data-fault]")).to_have_count(0)

    ann.upload(json.dumps({"name": "Home", "rows": ELSEWHERE}).encode())
    ann.press("Replace the saved one")
    assert saved(ann) == [("Home", ELSEWHERE)]
    expect(ann(".refusal")).to_have_count(0)
    expect(ann("[data-draft]")).to_have_count(1)
    ann.upload(json.dumps({"name": "Home", "rows": ELSEWHERE}).encode())
    expect(ann("#toasts")).to_contain_text("You have this already")
    assert stored(ann) == [("Home", ELSEWHERE)]


def test_a_save_whose_answer_is_lost_makes_one_map_though_it_is_changed_and_reloaded(ann):
    ann.excuse("ERR_FAILED")
    ann.page.route("**/api/v1/maps?draft=*", lambda route: answer_lost(ann, route), times=1)
    ann.page.get_by_label("Name").fill("Other")
    ann.press("Save as a new map")
    expect(ann("#toasts .alarm")).to_be_visible()
    ann.page.reload()
    paint(ann.page, "B1")
    ann.press("Save as a new map")
    assert saved(ann) == [("Home", ROWS), ("Other", PAINTED)]


def answer_lost(ann, route):
    path = route.request.url.partition("/api/v1")[2]
    ann.api.ok("POST", path, route.request.post_data_json)
    route.abort()


def test_a_draft_outlasts_the_browsers_storage_and_is_printed_as_it_stands(ann):
    def on_server():
        drafts = ann.api.ok("GET", "/drafts/unsaved/map")["drafts"]
        return [each["work"]["history"][0]["rows"] for each in drafts if each["work"]]

    paint(ann.page, "B1")
    eventually(lambda: on_server() == [PAINTED], "the server's copy")
    card(ann).get_by_role("button", name="Print").click()
    expect(ann("#sheet-map [href*='%23forest']")).to_have_count(1)
    # As Safari does after a week with no visit.
    ann.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    ann.page.goto("/maps")
    shows(ann.page, PAINTED)
    paint(ann.page, "C1")
    both = [["city", "forest", "forest", "cave"]]
    eventually(lambda: on_server() == [both], "one copy in place of the other")
    ann.press("Save changes")
    assert saved(ann) == [("Home", both)]
    eventually(lambda: on_server() == [], "the end of the draft")


def test_a_generated_map_is_shown_whole_however_the_last_was_zoomed(ann):
    for _ in range(3):
        ann.press("Zoom in")
    ann(".pills label", has_text="Huge").click()
    ann.press("Generate")
    expect(ann("[data-hex=Z26]")).to_be_attached()
    ann(".canvas").scroll_into_view_if_needed()
    for corner in ("A1", "Z26"):
        expect(ann(f"[data-hex={corner}]")).to_be_in_viewport()
