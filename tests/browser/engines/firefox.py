"""Firefox, driven by WebDriver BiDi."""

import json
import re
from base64 import b64decode
from pathlib import Path

from websockets.sync.client import connect

from tests.browser.engines.browser import Browser, PageLeftError, key_actions, tap_actions
from tests.support.server import PATIENCE, eventually

#: Firefox's own calls home. Its remote control turns off most of the rest by itself.
QUIET = {
    "app.normandy.enabled": False,
    "app.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


class Firefox(Browser):
    PACKAGES = {"firefox-esr": "firefox-esr"}

    def _launch(self, proxy_port):
        preferences = QUIET | {
            "ui.systemUsesDarkTheme": int(self.dark),
            "ui.useOverlayScrollbars": 1,
            # With no graphics card, each frame is dear.
            "layout.frame_rate": 20,
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": proxy_port,
            "network.proxy.socks5_remote_dns": True,
        }
        (self._folder / "user.js").write_text(
            "".join(f'user_pref("{key}", {json.dumps(to)});\n' for key, to in preferences.items())
        )
        command = ["firefox-esr", "--headless", "--profile", self._folder]
        log = self._spawn("firefox", [*command, "--remote-debugging-port", 0])
        address = eventually(lambda: re.search(r"(ws://\S+)\n", log.read_text()), "Firefox's start")
        options = {"proxy": None, "open_timeout": PATIENCE, "max_size": None, "ping_interval": None}
        self._socket = self._stack.enter_context(connect(f"{address[1]}/session", **options))
        self._call("session.new", capabilities={})
        self._tab = {"context": self._call("browsingContext.create", type="tab")["context"]}
        viewport = dict(zip(("width", "height"), self.size, strict=True))
        self._call("browsingContext.setViewport", viewport=viewport, **self._tab)

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        message = json.loads(self._socket.recv(2 * PATIENCE))
        if message["type"] == "error" and method == "script.evaluate":
            raise PageLeftError(message["message"])
        assert message["type"] == "success", message
        return message["result"]

    def _evaluate(self, expression):
        answer = self._call(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=True
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def _tap(self, x, y):
        self._call("input.performActions", actions=tap_actions(x, y), **self._tab)

    def _drop_cookies(self):
        self._call("storage.deleteCookies")

    def goto(self, url):
        self._call("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def type(self, text):
        self._call("input.performActions", actions=key_actions(text), **self._tab)

    def picture(self, path):
        picture = self._call("browsingContext.captureScreenshot", **self._tab)
        Path(path).write_bytes(b64decode(picture["data"]))
