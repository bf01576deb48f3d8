"""Someone with a browser of their own."""

import re

from playwright.sync_api import expect

from tests.support.guests import Guest
from tests.support.server import PATIENCE, eventually

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}


class Person:
    """With a name they are a player already. `api` acts as them, to set a scene quickly."""

    def __init__(self, browser, server, name=None, *, origin, **options):
        usual = {
            "viewport": {"width": 1280, "height": 800},
            "locale": "en",
            "reduced_motion": "reduce",
        }
        self.context = browser.new_context(base_url=origin, **usual | options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.on("console", self._hear)
        self.context.on("weberror", lambda fault: self._faults.append(fault.error.stack))
        self._faults, self._excuses = [], []
        self.api = Guest(server.url)
        if name:
            self._sign_up(name, origin)
        if "reduced_motion" not in options:
            # Reduced motion still leaves time to read, and these people need none.
            self.remember("pace", 8)
            # Nor would they sit out the wait before each pass.
            self.remember("autoPassAgainstPeople", "false")
        self.page = self.context.new_page()

    def _sign_up(self, name, origin):
        cookies = sign_up(self.api, name)
        self.context.add_cookies(
            [{"name": key, "value": value, "url": origin} for key, value in cookies.items()]
        )

    def _hear(self, message):
        if message.type == "error":
            self._faults.append(f"{message.text} ({message.location['url']})")

    def excuse(self, pattern):
        """The browser itself reports a refused request or a dead socket as an error."""
        self._excuses.append(pattern)

    def faults(self):
        return [
            fault
            for fault in self._faults
            if not any(re.search(pattern, fault) for pattern in self._excuses)
        ]

    def __call__(self, selector, **filters):
        return self.page.locator(selector, **filters)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def remember(self, key, value):
        self.context.add_init_script(
            f"if (origin !== 'null') localStorage.setItem('korchma:{key}', '{value}')"
        )

    def enter(self, room, query=""):
        self.page.goto(f"/rooms/{room}{query}")
        expect(self("#room[data-resting=true] > :not(.callouts)").first).to_be_visible()
        return self

    def open_form(self, game):
        """From the lobby, for a table with friends."""
        self.page.goto("/")
        self(f"#{game}").click()
        self("[data-way=friends]").click()

    def start_at_once(self, game, way, character):
        """From the lobby. `way` is `bots` or `alone`."""
        self.page.goto("/")
        self(f"#{game}").click()
        self(f"[data-way={way}] button", has_text=character).click()

    def sit(self, character, who=None):
        """In a waiting room. `who` is a bot's level as the page words it, if not oneself."""
        self(".chairs .free button").first.click()
        if who:
            self(".picker label", has_text=who).click()
        self(f"[data-character={character}]").click()
        expect(self(".picker")).to_have_count(0)

    def choose_in_menu(self, name):
        self("#menu summary").click()
        self("#menu").get_by_text(name, exact=True).click()

    @property
    def room(self):
        self.page.wait_for_url("**/rooms/*")
        return re.search(r"/rooms/([^/?#]+)", self.page.url)[1]

    def sees(self, seq):
        """Wait until that move has been played out on this screen."""
        expect(self(f"#room[data-seq='{seq}'][data-resting=true]")).to_be_attached()

    def comes_to_rest(self):
        """Ends every animation now. One that would never end is an error."""
        self.page.evaluate("document.getAnimations().forEach((each) => each.finish())")

    def offer(self, action=None):
        """The button for an action, or for any, once it can be pressed."""
        which = "" if action is None else f"='{' '.join(map(str, action.values()))}'"
        return self(f"[data-action{which}][aria-disabled=false]").first

    def act(self, action, press=lambda button: button.click()):
        if "die" in action:
            press(self(f"[data-card={action['card']}][aria-disabled=false]").first)
            press(self(f"dialog [data-die='{action['die']}']"))
        else:
            press(self.offer(action))

    def play_anything(self):
        """One move. Returns when the next is wanted, or the game is over."""
        expect(self.offer()).to_be_visible()
        seq = self("#room").get_attribute("data-seq")
        self.offer().click()
        expect(self("#room")).not_to_have_attribute("data-seq", seq)
        expect(self.offer().or_(self(".result"))).to_be_visible()

    def upload(self, content):
        file = {"name": "file.json", "mimeType": "application/json", "buffer": content}
        self("input[type=file]").set_input_files(file)

    def stop_time(self):
        """From now on the page's timers run only in `run_until`, however slow the machine."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def run_until(self, selector, step):
        eventually(lambda: self.page.clock.run_for(step) or self(selector).count(), selector)

    def misfits(self):
        """Whatever makes the page scroll sideways, or is too small for a finger."""
        return self.page.evaluate("""() => {
          const root = document.documentElement;
          const controls = "button, select, summary, input, .button, nav a, .move-link";
          const small = [...document.querySelectorAll(controls)]
            .map((control) => control.closest("label") ?? control)
            .filter((each) => each.checkVisibility())
            .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map((each) => each.outerHTML.slice(0, 120));
          return root.scrollWidth > root.clientWidth ? ["sideways scroll", ...small] : small;
        }""")

    def logged_dice(self):
        return self(".log [data-value]").evaluate_all("all => all.map(die => +die.dataset.value)")

    def record_announcements(self):
        """Call before the page loads. `announced` then lists all that a screen reader was told."""
        self.context.add_init_script("""
            window.announced = [];
            new MutationObserver((changes) => {
              for (const { target, addedNodes } of changes) {
                if (target.id !== "voice") continue;
                for (const p of addedNodes) announced.push([+p.dataset.seq, p.textContent]);
              }
            }).observe(document, { childList: true, subtree: true });
        """)

    def announced(self):
        return self.page.evaluate("announced")


def sign_up(guest, name):
    """As a page does it. Returns the cookies that make a browser the same player."""
    token = guest.request("GET", "/account").cookies["csrftoken"]
    answer = guest.call("POST", "/session/guest", {"name": name}, X_CSRFToken=token)
    cookies = {"csrftoken": token} | dict(answer.cookies)
    guest.id, guest.headers = answer.json()["id"], {"X-CSRFToken": cookies["csrftoken"]}
    return cookies


def dice_of(moves):
    return [event["value"] for move in moves for event in move["events"] if event["type"] == "die"]


def hand_over(guest, room):
    """Play until it is someone else's turn."""
    while guest.look(room)["actions"]:
        guest.move(room)
