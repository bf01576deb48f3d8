"""One tap is one intended action, and nothing hides what must be pressed or read."""

from playwright.sync_api import expect

from tests.browser.people import PHONE
from tests.browser.scripts import happens, rig
from tests.support.guests import Guest, seated

#: Taps a point the moment that something matches the selector, however slow the machine.
TAP_AS_IT_COMES = """(selector) => {
  window.tapped = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      const control = document.querySelector(selector);
      if (!control) return;
      watcher.disconnect();
      const { x, y, width, height } = control.getBoundingClientRect();
      const [clientX, clientY] = [x + width / 2, y + height / 2];
      for (const type of ["pointerdown", "pointercancel"])
        dispatchEvent(new PointerEvent(type, { clientX, clientY }));
      const under = document.elementFromPoint(clientX, clientY);
      resolve(control.contains(under) ? "pressed" : under?.closest("[data-live]") && "passed by");
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
}"""


def covered(person, within):
    """The controls on the screen whose middle or corners lie under something else."""
    return person(f"{within} :is(button, a)").evaluate_all("""(all) => {
      for (const each of document.getAnimations()) each.finish();
      return all.filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return width && [[0.5, 0.5], [0.2, 0.2], [0.8, 0.8]].some(([across, down]) => {
          const top = document.elementFromPoint(x + width * across, y + height * down);
          return top && !control.contains(top);
        });
      }).map((control) => control.textContent);
    }""")


def test_what_comes_up_on_the_table_takes_no_tap_at_first(person, server):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")
    room = seated(ann.api, bo, pace="together", start=False)
    [walk] = rig(server, ann.api.look(room), happens("foe_attacks"), within=1)
    ann.api.start(room)
    ann.api.move(room, walk.action)
    ann.enter(room).page.touchscreen.tap(180, 70)
    ann.page.evaluate(TAP_AS_IT_COMES, "[data-ahead]")
    while ann.api.look(room)["actions"]:
        ann.api.move(room)
    assert ann.page.evaluate("tapped") == "passed by"
    ann("[data-ahead]").first.tap()
    expect(ann("[data-ahead][aria-pressed=true]")).to_have_count(1)

    ann.page.evaluate(TAP_AS_IT_COMES, ".result .primary")
    for seat, guest in ((1, bo), (0, ann.api)):
        guest.ok("POST", f"/rooms/{room}/resign", {"seat": seat})
    assert ann.page.evaluate("tapped") == "passed by"


def test_a_second_tap_does_not_answer_the_question_that_the_first_has_raised(person, server):
    ann = person("Ann", **PHONE)
    room = seated(ann.api, Guest(server.url, "Bo"))
    ann.enter(room).tab("Table")
    # Both taps in one go, with the dialog's answer put just where the finger is.
    ann.button("Resign").evaluate("""(resign) => {
      resign.scrollIntoView({ block: "center" });
      const { x, y } = resign.getBoundingClientRect();
      const at = { clientX: x + 20, clientY: y + 20, bubbles: true, cancelable: true, detail: 1 };
      const tap = (target) => ["pointerdown", "pointerup", "click"].forEach(
        (type) => target.dispatchEvent(new PointerEvent(type, at)));
      tap(resign);
      const yes = document.querySelector("dialog .primary");
      const lies = yes.getBoundingClientRect();
      yes.closest("dialog").style.translate = `${x - lies.x}px ${y - lies.y}px`;
      tap(yes);
    }""")
    expect(ann("dialog[open]")).to_have_count(1)
    ann("dialog .primary").tap()
    expect(ann(".log, .seats")).to_contain_text("resigned")


def test_neither_a_tip_nor_a_toast_nor_chat_covers_a_control(person, server):
    ann, bo = person("Ann", **PHONE), Guest(server.url, "Bo")
    room = seated(ann.api, bo)
    ann.remember(f"tips:{room}", "[]")
    ann.excuse("ERR_FAILED")
    expect(ann.enter(room)(".tip")).to_be_visible()
    ann.api.ok("PUT", f"/rooms/{room}/pause")
    ann.page.route("**/pause", lambda route: route.abort(), times=1)
    ann.press("Resume")
    expect(ann("#toasts .alarm")).to_be_visible()
    bo.ok("POST", f"/rooms/{room}/chat", {"text": "Where are you? " * 12})
    expect(ann(".overheard")).to_be_visible()
    assert covered(ann, "#room") == []
    ann.press("Resume")
    expect(ann.offer()).to_be_visible()
    assert covered(ann, "#room") == []


def test_a_fault_is_told_beside_its_field_and_any_other_inside_the_dialog(person):
    ann = person("Ann", **PHONE)
    # Safari 16.4 has no popovers.
    ann.context.add_init_script("delete HTMLElement.prototype.showPopover")
    ann.excuse("ERR_FAILED|status of 422")
    ann.open_form("hunt")
    ann("dialog summary").click()
    rounds = ann("dialog [name=rounds]")
    rounds.fill("0")
    ann("dialog summary").click()
    ann.press("Open the table")
    fault = ann("dialog .field:has([name=rounds]) .fault")
    name = ann("dialog .field:has([name=rounds]) > span").text_content()
    expect(fault).to_contain_text(f"“{name}” must be")
    expect(fault).to_be_in_viewport()
    rounds.fill("3")
    expect(fault).to_have_count(0)

    ann.page.route("**/api/v1/rooms", lambda route: route.abort())
    ann.press("Open the table")
    ann("dialog #toasts .alarm").get_by_role("button", name="Close").click()
    expect(ann("#toasts .alarm")).to_have_count(0)

    ann.page.goto("/account")
    ann("form input[name=name]").fill("\u3164")
    ann.page.keyboard.press("Enter")
    expect(ann(".field:has([name=name]) .fault")).to_have_text("The name cannot be blank.")
