"""Notices and the installed app in a real Chromium, which never reaches a real push service."""

import json
import re
from contextlib import ExitStack, closing

from playwright.sync_api import expect

from tests.browser.people import PHONE, Person
from tests.games.clubs.helpers import found
from tests.games.notices.bot_api import Telegram
from tests.games.notices.stand_ins import PushService
from tests.support.guests import Guest, seated
from tests.support.server import Server, eventually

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
#: As Firefox does it, with neither the old subscription nor a new one.
LOSING = """async (subscription) => {
  PushManager.prototype.subscribe = async () => subscription;
  const work = [];
  const waitUntil = (each) => work.push(each);
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
  await Promise.all(work);
}"""
#: WebKit reads the first manifest that a page gives an address, and never another.
FIRST_MANIFEST = """window.manifest = new Promise((resolve) => {
  new MutationObserver((_, watching) => {
    const link = document.querySelector("link[rel=manifest][href]");
    if (!link) return;
    watching.disconnect();
    resolve(fetch(link.href).then((response) => response.json()));
  }).observe(document, { subtree: true, childList: true, attributes: true });
})"""
#: It ignores tags, cannot focus a closed app, and starts that at its first page. Four pushes come
#: at once, the last a repeat, and then it is tapped. Returns what is on show, and whether silently.
AS_SAFARI = """async (path) => {
  const tray = new Set(), work = [];
  registration.getNotifications = async () => [...tray];
  registration.showNotification = async (title, options) => {
    const shown = { ...options, title, tag: "", close: () => tray.delete(shown) };
    tray.add(shown);
  };
  const focus = () => Promise.reject(new TypeError());
  clients.matchAll = async () => [{ url: origin + path, focus, postMessage() {} }];
  clients.openWindow = navigator.setAppBadge = async () => null;
  const fire = (type, more) =>
    dispatchEvent(Object.assign(new Event(type), more, { waitUntil: (each) => work.push(each) }));
  const push = (title, path) => fire("push", { data: { json: () => ({ title, path, time: 1 }) } });
  push("Elsewhere", "/");
  for (const title of ["First", "Second", "Second"]) push(title, path);
  await Promise.all(work);
  const shown = [...tray];
  fire("notificationclick", { notification: shown.at(-1) });
  await Promise.all(work);
  return shown.map(({ title, silent }) => [title, silent === true]);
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
        chat.follow(ann.page.get_by_role("link", name="with sign-in").get_attribute("href"))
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
        expect(devices).to_have_count(2)
        ann.press("Sign out")
        ann.page.wait_for_url("/")
        eventually(lambda: ann.page.evaluate("!localStorage['server key']"))
        assert server.sql("SELECT way FROM games_device") == [("telegram",)]
        assert (ann.faults(), server.errors()) == ([], [])

        # No page comes from a cache.
        assert ann.page.evaluate("caches.keys()") == []
        server.stop()
        ann.page.goto(f"/rooms/{room}")
        expect(ann("h1")).to_have_text("No way to the tavern")


def test_a_lost_subscription_is_renewed_by_the_worker_or_at_a_visit(browser, tmp_path):
    with PushService(tmp_path) as push, Server(tmp_path, **push.variables) as server:
        ann = Person(browser, server, "Ann", origin=server.url)
        key = ann.api.ok("GET", "/me/notices")["push_key"]
        first, second = (push.subscriber(key).subscription for _each in range(2))

        def holds(subscription):
            return server.sql("SELECT address FROM games_device") == [(subscription["endpoint"],)]

        with closing(ann.context):
            ann.context.add_init_script(f"({SUBSCRIBING})({json.dumps(first)})")
            ann.page.goto("/account")
            ann.press("Turn notices on")
            expect(ann("#notices")).to_contain_text("Notices come here")
            assert holds(first)
            server.sql("DELETE FROM games_device")
            ann.page.goto("/")
            eventually(lambda: holds(first))
            [worker] = ann.context.service_workers
            worker.evaluate(LOSING, second)
            assert holds(second)

            elsewhere = Guest(server.url)
            token = ann.api.ok("POST", "/me/tokens", {})["token"]
            elsewhere.headers = {"Authorization": f"Bearer {token}"}
            elsewhere.ok("DELETE", "/me/push")
            ann.page.goto("/account")
            expect(ann.button("Turn notices on")).to_be_visible()
            assert server.sql("SELECT address FROM games_device") == []

            ann.press("Turn notices on")
            for deed in ("Remove", "Revoke"):
                ann.press(deed)
                ann("dialog .primary").click()
                expect(ann.button(deed)).to_have_count(0)
            assert elsewhere.refused("GET", "/me") == (401, "no_player")


def test_a_telegram_link_seats_its_player_in_a_strange_browser(browser, tmp_path):
    with Telegram() as telegram, Server(tmp_path, **telegram.variables) as server:
        ann, chat = Guest(server.url, "Ann"), telegram.chat()
        chat.follow(ann.ok("POST", "/me/telegram", {"signs_in": True})["link"])
        chat.wait()
        room = seated(ann)
        phone = Person(browser, server, "Bo", origin=server.url, **PHONE)
        with closing(phone.context):
            phone.page.goto(f"/rooms/{room}#seat={ann.id}-0123")
            another = phone.page.get_by_role("link", name="Get a new link in Telegram")
            chat.follow(another.get_attribute("href"))
            link = chat.wait()[0]["link"]
            phone.page.goto("about:blank")
            phone.page.goto(link)
            expect(phone("dialog")).to_contain_text(re.compile("as .?Ann.* is .?Bo.? now"))
            expect(phone("#account")).to_have_text("Bo")
            phone("dialog .primary").click()
            expect(phone.offer()).to_be_visible()
            # From now on a link, however old, asks nothing here.
            phone.page.goto(link)
            phone.page.wait_for_url(f"/rooms/{room}")
            expect(phone("dialog")).to_have_count(0)
            assert (phone.faults(), server.errors()) == ([], [])


def test_a_groups_join_button_seats_a_stranger_and_outlasts_a_kill(browser, tmp_path):
    with Telegram() as telegram, Server(tmp_path, **telegram.variables) as server:
        ann = Person(browser, server, "Ann", origin=server.url, **PHONE)
        phone = Person(browser, server, origin=server.url, **PHONE)
        group, bo = telegram.group(), telegram.chat(name="Bo")
        with closing(ann.context), closing(phone.context):
            address = "/clubs/{id}?invite={invite}".format_map(found(ann.api))
            phone.page.goto(address)
            phone("#nickname").fill("Vera")
            phone("#nickname").press("Enter")
            expect(phone(".openers")).to_be_visible()
            phone.page.goto("about:blank")
            phone.context.clear_cookies()
            ann.page.goto(address)
            ann.press("Tie a group")
            group.follow(ann("#group a.button").get_attribute("href"))
            expect(ann("#group")).to_contain_text("Friends")
            assert (ann.misfits(), ann.faults()) == ([], [])
            ann.page.goto("about:blank")
            group.wait()

            # Telegram takes the table's message, and the server dies before it hears so.
            group.answering.clear()
            group.say("/duel", bo)
            [first] = group.wait()
            server.kill()
            group.answering.set()
            server.start()
            assert group.wait() == [first]

            bo.follow(group.press(bo)())
            phone.page.goto(bo.wait()[0]["link"])
            expect(phone("dialog")).to_contain_text(re.compile("as .?Bo"))
            phone("dialog .primary").click()
            expect(phone("#account")).to_have_text("Bo")
            phone.sit("oira")
            eventually(lambda: group.shown[max(group.shown)]["link"] == "Seated: Bo")
            assert server.sql("SELECT count(*) FROM games_room") == [(1,)]

            # Ann's chat was linked with no word on signing in, as in release 2.
            hers = telegram.chat()
            hers.follow(ann.api.ok("POST", "/me/telegram")["link"])
            hers.wait()
            phone.page.goto("about:blank")
            phone.context.clear_cookies()
            hers.follow(group.press(hers)())
            plain = hers.wait()[0]["link"]
            phone.page.goto(plain)
            expect(phone("dialog input")).to_have_value(plain)
            ann.page.goto(plain)
            expect(ann("dialog")).to_contain_text(hers.user["username"])
            ann.press("Yes, it is mine")
            expect(ann("dialog")).to_have_count(0)
            hers.follow(group.press(hers)())
            phone.page.goto("about:blank")
            phone.page.goto(hers.wait()[0]["link"])
            phone("dialog .primary").click()
            expect(phone("#account")).to_have_text("Ann")
            assert (group.take(), phone.faults(), server.errors()) == ([], [], [])


def test_an_iphones_app_knows_a_new_guest_and_opens_a_tapped_notices_room(person, server):
    room = seated(Guest(server.url, "Bo"), start=False)
    ann = person(origin=server.url, user_agent=IPHONE, **PHONE)
    ann.context.add_init_script(FIRST_MANIFEST)
    ann.enter(room).press("Take a seat")
    ann.page.get_by_label("Nickname").fill("Ann")
    ann.page.get_by_role("button", name="Amazon").first.click()
    start = ann.page.evaluate("manifest")["start_url"]
    ann.page.goto("/account")
    expect(ann("#notices")).to_contain_text("Add to Home Screen")
    expect(ann("#notices")).to_contain_text("This server has no Telegram bot")
    assert ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")["errors"] == []

    app = person(origin=server.url, user_agent=IPHONE, **PHONE)
    app.context.add_init_script("navigator.standalone = true")
    app.page.goto(start)
    expect(app("#account")).to_contain_text("Ann")
    assert "#" not in app.page.url

    app.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    [worker] = app.context.service_workers
    app.page.goto("about:blank")
    path = f"/rooms/{room}"
    assert worker.evaluate(AS_SAFARI, path) == [["Elsewhere", False], ["Second", True]]
    app.page.goto(start, wait_until="commit")
    app.page.wait_for_url(path)


def test_plain_http_is_told_why_it_gets_no_notices(person):
    ann = person("Ann")
    ann.page.goto("/account")
    expect(ann("#notices")).to_contain_text("only from a site with HTTPS")
    expect(ann.button("Turn notices on")).to_have_count(0)
