"""What a player does in a browser, made of the few things that each engine's driver can do."""

import json
import math
import os
import subprocess
import time
from abc import ABC, abstractmethod
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.engines.gate import HOST, gate
from tests.browser.people import sign_up
from tests.support.guests import Guest
from tests.support.server import Server, eventually

PHONE = (390, 720)

_VISIBLE = """(selector, text) => [...document.querySelectorAll(selector)].filter(
  (each) => each.getClientRects().length && each.textContent.includes(text))"""

_TAKE_FAULTS = """() => {
  const faults = (sessionStorage.faults ?? "").split("\\0").slice(0, -1);
  delete sessionStorage.faults;
  return faults;
}"""

_DOUBLE_CLICK = 0.7
#: The middle of the first match that is at rest and has nothing over it.
_AIM = f"""async (selector, text) => {{
  const middle = (element) => {{
    const {{ x, y, width, height }} = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + height / 2)];
  }};
  const isOpen = (element) => element.contains(document.elementFromPoint(...middle(element)));
  const frame = () => new Promise(requestAnimationFrame);
  for (const element of ({_VISIBLE})(selector, text)) {{
    if (!isOpen(element)) element.scrollIntoView({{ block: "center", behavior: "instant" }});
    const before = String(middle(element));
    await frame().then(frame);
    if (isOpen(element) && String(middle(element)) === before) return middle(element);
  }}
  return null;
}}"""


def watched_server(folder, **variables):
    """A server whose pages note their faults. Browsers reach it at its `KORCHMA_URL`."""
    server = Server(folder, DJANGO_SETTINGS_MODULE="tests.browser.engines.settings", **variables)
    server.variables["KORCHMA_URL"] = f"http://{HOST}:{server.port}"
    return server


class PageLeftError(Exception):
    """The page gave way to another while a script ran in it."""


class Browser(ABC):
    """One person's browser, with a fresh profile and its default settings. Use it in `with`."""

    #: Debian's package for each program that the engine needs.
    PACKAGES: dict[str, str]

    _last_tap = (0, 0), -math.inf

    def __init__(self, size=PHONE, *, dark=False):
        self.size, self.dark = size, dark

    def __enter__(self):
        with ExitStack() as self._stack:
            self._folder = Path(
                self._stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
            )
            self._launch(self._stack.enter_context(gate()))
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @abstractmethod
    def _launch(self, proxy_port): ...

    @abstractmethod
    def _evaluate(self, expression):
        """The string that the expression's promise gives."""

    @abstractmethod
    def _tap(self, x, y): ...

    @abstractmethod
    def _drop_cookies(self): ...

    @abstractmethod
    def goto(self, url): ...

    @abstractmethod
    def type(self, text):
        """Into whatever has the focus."""

    @abstractmethod
    def picture(self, path):
        """Save what is on the screen as a PNG."""

    def run(self, function, *arguments):
        """Call a JavaScript function in the page. Arguments and result are JSON."""
        call = f"Promise.resolve(({function})(...{json.dumps(arguments)}))"
        return json.loads(self._evaluate(f"{call}.then((value) => JSON.stringify(value ?? null))"))

    def faults(self):
        """What `watch.js` has noted since this was last asked."""
        return self.run(_TAKE_FAULTS)

    def until(self, function, *arguments, what=None):
        """The function's first truthy value. A fault ends the wait, as its likely cause."""
        both = f"async (...given) => [await ({function})(...given), ({_TAKE_FAULTS})()]"

        def check():
            with suppress(PageLeftError):
                found, faults = self.run(both, *arguments)
                assert not faults, "\n".join(faults)
                return found

        return eventually(check, what or function)

    def sees(self, selector, text=""):
        """Wait for visible matches that hold the text. Returns the text of each."""
        texts = f"""(...wanted) => {{
          const found = ({_VISIBLE})(...wanted);
          return found.length && found.map((each) => each.textContent);
        }}"""
        return self.until(texts, selector, text, what=f"the sight of {selector} {text}")

    def click(self, selector, text=""):
        """With the pointer, so that a control which is covered or off the page fails."""
        place = self.until(_AIM, selector, text, what=f"a clear way to {selector} {text}")
        last_place, last_time = self._last_tap
        # Two at one place and so soon would be a double click, whose second half pages ignore.
        if math.dist(place, last_place) < 20 and time.monotonic() < last_time + _DOUBLE_CLICK:
            time.sleep(_DOUBLE_CLICK)
            return self.click(selector, text)
        self._tap(*place)
        self._last_tap = place, time.monotonic()
        return None

    def fill(self, selector, text):
        self.click(selector)
        self.until("(selector) => document.activeElement.matches(selector)", selector)
        self.type(text)
        self.until("(text) => document.activeElement.value.includes(text)", text)

    def sign_up(self, server, name):
        """Become a player without the form. Returns a `Guest` that acts as them, to set a scene."""
        guest = Guest(server.url)
        cookies = sign_up(guest, name)
        self.goto(f"{server.variables['KORCHMA_URL']}/rules/duel")
        for key, value in cookies.items():
            self.run("(cookie) => { document.cookie = cookie }", f"{key}={value}; path=/")
        return guest

    def forget(self, site):
        """Become someone who has never been there."""
        # A page that has no scripts, and so stores nothing more.
        self.goto(f"{site}/watch.js")
        self.run("() => { localStorage.clear(); sessionStorage.clear() }")
        self._drop_cookies()

    def _spawn(self, name, command, **variables):
        """Start a program that ends with this browser. Returns its log."""
        log = self._folder / f"{name}.log"
        home = {"HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        with log.open("a") as output:
            process = subprocess.Popen(
                list(map(str, command)),
                env={"PATH": os.environ["PATH"], "LANG": "C.UTF-8"} | home | variables,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        self._stack.enter_context(process)
        self._stack.callback(process.terminate)
        return log


def tap_actions(x, y):
    """As WebDriver and WebDriver BiDi both take them."""
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "pointer", "actions": steps}]


def key_actions(text):
    steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
    return [{"type": "key", "id": "keyboard", "actions": steps}]
