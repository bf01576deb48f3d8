"""Notices and the installed app in a real Chromium, which never reaches a real push service."""

import json
from contextlib import ExitStack, closing

from playwright.sync_api import expect

from tests.browser.people import PHONE, Person
from tests.guests import Guest, seated
from tests.notices.stand_ins import PushService, Telegram
from tests.server import Server, eventually

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
#: A browser with no screen refuses to notify, and subscribing would call its maker's service.
SUBSCRIBING = """subscription => {
  const held = { ...subscription, toJSON: () => subscription };
  held.unsubscribe = async () => localStorage.removeItem("server key");
  PushManager.prototype.getSubscription = async () => (localStorage["server key"] ? held : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage["server key"] = applicationServerKey;
    return held;
  };
  Object.defineProperty(Notification, "permission", { get: () => localStorage.asked ?? "default" });
  Notification.requestPermission = async () => (localStorage.asked = "granted");
}"""
NOTIFYING = """() => {
  self.shown = [];
  registration.showNotification = async (title, { body, data }) => shown.push([title, body, data]);
  navigator.setAppBadge = async (count) => shown.push(count);
}"""


def test_from_the_offer_to_a_notification_and_out_again(browser, tmp_path):
    with ExitStack() as running:
        push, telegram = map(running.enter_context, (PushService(tmp_path), Telegram()))
        server = running.enter_context(Server(tmp_path, **push.variables, **telegram.variables))
        ann = Person(browser, server, "Ann", origin=server.url, **PHONE)
        running.enter_context(closing(ann.context))
        inbox = push.subscriber(ann.api.ok("GET", "/me/notices")["push_key"])
        ann.context.add_init_script(f"({SUBSCRIBING})({json.dumps(inbox.subscription)})")
        bo = Guest(server.url, "<b>Bo</b>")
        room = seated(bo, ann.api, clock="daily")
        ann.enter(room)
        expect(ann.button("Notify me")).to_be_visible()
        assert ann.page.evaluate("Notification.permission") == "default"
        ann.press("Notify me")
        ann.press("Turn notices on")
        expect(ann("dialog")).to_contain_text("Notices come here")
        assert ann.page.evaluate("localStorage['server key']") == inbox.server_key

        ann.page.goto("/account")
        while bo.look(room)["to_act"] == 0:
            bo.move(room)
        chat = telegram.chat()
        chat.follow(ann.page.get_by_role("link", name="Link Telegram").get_attribute("href"))
        [told] = inbox.wait()
        [worker] = ann.context.service_workers
        worker.evaluate(NOTIFYING)
        tools, registered = ann.context.new_cdp_session(ann.page), []
        tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda news: registered.extend(news["registrations"]),
        )
        tools.send("ServiceWorker.enable")
        eventually(lambda: ann.page.evaluate("1") and registered)
        message = {"registrationId": registered[0]["registrationId"], "data": told["text"]}
        tools.send("ServiceWorker.deliverPushMessage", {"origin": server.url, **message})
        body = "The game has begun. Unicorn Hunt · <b>Bo</b>"
        eventually(lambda: worker.evaluate("shown.length == 2"))
        assert worker.evaluate("shown") == [["Your turn", body, f"/rooms/{room}"], 1]

        ann.page.reload()
        devices = ann("#notices li")
        expect(devices).to_contain_text(["This browser", "Telegram, @ann"])
        devices.first.get_by_role("button", name="Send a test").click()
        expect(ann("#toasts")).to_contain_text("The test is on its way")
        assert inbox.titles() == ["Notices work"]
        ann.page.get_by_label("Quiet hours").click()
        expect(ann.page.get_by_label("Until")).to_have_value("08:00")
        ann.api.ok("POST", "/me/recovery-code")
        ann.page.reload()
        ann.press("Sign out")
        ann.page.wait_for_url("/")
        eventually(lambda: ann.page.evaluate("!localStorage['server key']"))
        assert server.sql("SELECT way FROM games_device") == [("telegram",)]
        assert (ann.faults(), server.errors()) == ([], [])

        # The worker's old address still gives one, and no page comes from a cache.
        ann.page.evaluate("navigator.serviceWorker.register('/static/games/herald.js')")
        assert ann.page.evaluate("caches.keys()") == []
        server.stop()
        ann.page.goto(f"/rooms/{room}")
        expect(ann("h1")).to_have_text("No way to the tavern")


def test_an_iphone_is_shown_the_way_and_its_app_knows_the_guest(person, server):
    ann = person("Ann", origin=server.url, user_agent=IPHONE, **PHONE)
    ann.page.goto("/account")
    expect(ann("#notices")).to_contain_text("Add to Home Screen")
    expect(ann("#notices")).to_contain_text("This server has no Telegram bot")
    manifest = ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert manifest["errors"] == []

    app = person(origin=server.url, user_agent=IPHONE, **PHONE)
    app.context.add_init_script("navigator.standalone = true")
    app.page.goto(json.loads(manifest["data"])["start_url"])
    expect(app("#account")).to_contain_text("Ann")
    assert "#" not in app.page.url


def test_plain_http_is_told_why_it_gets_no_notices(person):
    ann = person("Ann")
    ann.page.goto("/account")
    expect(ann("#notices")).to_contain_text("only from a site with HTTPS")
    expect(ann.button("Turn notices on")).to_have_count(0)
