"""Safari's engine: WebKitGTK's MiniBrowser on a screen of its own, driven by WebDriver."""

import re
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import httpx
import numpy as np

from tests.browser.engines.browser import Browser, PageLeftError, key_actions, tap_actions
from tests.support.server import PATIENCE, eventually, free_port

#: Rows of the screen for the window's toolbar.
SPARE = 100


class WebKit(Browser):
    PACKAGES = {"WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"}

    def _launch(self, proxy_port):
        width, height = self.size
        screen = ["-screen", 0, f"{width}x{height + SPARE}x24", "-fbdir", self._folder]
        screen_log = self._spawn("screen", ["Xvfb", "-nocursor", "-displayfd", 1, *screen])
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
            # With no graphics card, compositing only costs time.
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
        )
        self._http = httpx.Client(timeout=2 * PATIENCE, trust_env=False, verify=False)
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
        self._toolbar = self.run("() => outerHeight - innerHeight")
        self._post("/window/rect", width=width, height=height + self._toolbar)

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

    def _drop_cookies(self):
        self._http.delete(f"{self._session}/cookie").raise_for_status()

    def goto(self, url):
        self._post("/url", url=url)

    def type(self, text):
        self._post("/actions", actions=key_actions(text))

    def picture(self, path):
        """From the screen's own memory, since the driver's screenshot may never come."""
        self.run("async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }")
        dump = (self._folder / "Xvfb_screen0").read_bytes()
        width, height = self.size
        # An XWD file ends with its rows, of blue, green, red and a spare byte for each pixel.
        rows = np.frombuffer(dump[-4 * width * (height + SPARE) :], np.uint8).reshape(-1, width, 4)
        Path(path).write_bytes(_png(rows[self._toolbar :][:height, :, 2::-1]))


def _png(pixels):
    def chunk(body):
        return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)

    height, width, _ = pixels.shape
    header = b"IHDR" + struct.pack(">2I5B", width, height, 8, 2, 0, 0, 0)
    data = b"IDAT" + zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (header, data, b"IEND")))
