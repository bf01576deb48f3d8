"""Safari's engine: WebKitGTK's MiniBrowser on a screen of its own, driven by WebDriver."""

import re
from base64 import b64decode
from contextlib import suppress
from pathlib import Path

import httpx

from tests.engines.browser import Browser, PageLeftError, key_actions, tap_actions
from tests.server import PATIENCE, eventually, free_port


class WebKit(Browser):
    PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}

    def _launch(self, proxy_port):
        width, height = self.size
        screen = ["Xvfb", "-displayfd", 1, "-screen", 0, f"{width + 400}x{height + 200}x24"]
        screen_log = self._spawn("screen", screen)
        display = eventually(lambda: re.search(r"^(\d+)\n", screen_log.read_text(), re.M), "Xvfb")
        # The toolbar would keep the window wider than a phone.
        styles = self._folder / ".config/gtk-3.0/gtk.css"
        styles.parent.mkdir(parents=True)
        styles.write_text("button, entry { min-width: 0; padding: 0; margin: 0; }")
        port = free_port()
        self._spawn(
            "webkit",
            ["WebKitWebDriver", f"--port={port}"],
            DISPLAY=f":{display[1]}",
            GTK_THEME="Adwaita:dark" if self.dark else "Adwaita",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            # The sandbox cannot start as root or in a container, and only our pages are opened.
            WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS="1",
            # With compositing a screenshot never comes.
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        self._http = httpx.Client(timeout=2 * PATIENCE, trust_env=False)
        self._stack.enter_context(self._http)
        self._session = f"http://127.0.0.1:{port}"
        eventually(self._is_up, "WebKitWebDriver's start")
        options = {
            "binary": str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))),
            "args": ["--automation", f"--proxy=socks5://127.0.0.1:{proxy_port}"],
        }
        wanted = {
            "webkitgtk:browserOptions": options,
            "timeouts": {"script": PATIENCE * 1000},
        }
        session = self._post("/session", capabilities={"alwaysMatch": wanted})
        self._session += f"/session/{session['sessionId']}"
        bars = self.run("() => outerHeight - innerHeight")
        self._post("/window/rect", width=width, height=height + bars)

    def _is_up(self):
        with suppress(httpx.TransportError):
            return self._http.get(f"{self._session}/status").is_success

    def _post(self, path, **body):
        answer = self._http.post(self._session + path, json=body)
        value = answer.json()["value"]
        if answer.is_error and re.search("unload|no such (frame|window)", str(value)):
            raise PageLeftError(value)
        assert answer.is_success, value
        return value

    def _evaluate(self, expression):
        return self._post("/execute/sync", script=f"return {expression}", args=[])

    def _tap(self, x, y):
        self._post("/actions", actions=tap_actions(x, y))

    def goto(self, url):
        self._post("/url", url=url)

    def type(self, text):
        self._post("/actions", actions=key_actions(text))

    def picture(self, path):
        picture = self._http.get(f"{self._session}/screenshot").json()["value"]
        Path(path).write_bytes(b64decode(picture))
