"""Chromium, driven by Playwright."""

import shutil

from playwright.sync_api import Error, sync_playwright

from tests.browser.engines.browser import Browser, PageLeftError
from tests.support.server import PATIENCE


class Chromium(Browser):
    PACKAGES = {"chromium-headless-shell": "chromium-headless-shell"}
    #: A thread can run only one Playwright, so the first browser lends its own to later ones.
    _playwright = None

    def _launch(self, proxy_port):
        if not Chromium._playwright:
            Chromium._playwright = self._stack.enter_context(sync_playwright())
            self._stack.callback(setattr, Chromium, "_playwright", None)
        browser = Chromium._playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell"),
            args=["--disable-gpu", f"--proxy-server=socks5://127.0.0.1:{proxy_port}"],
        )
        self._page = self._stack.enter_context(browser).new_page(
            viewport=dict(zip(("width", "height"), self.size, strict=True)),
            color_scheme="dark" if self.dark else "light",
            locale="en",
            has_touch=True,
        )
        self._page.set_default_timeout(PATIENCE * 1000)

    def _evaluate(self, expression):
        try:
            return self._page.evaluate(expression)
        except Error as error:
            if "context was destroyed" in error.message:
                raise PageLeftError from error
            raise

    def _tap(self, x, y):
        self._page.touchscreen.tap(x, y)

    def _drop_cookies(self):
        self._page.context.clear_cookies()

    def goto(self, url):
        self._page.goto(url)

    def type(self, text):
        self._page.keyboard.type(text)

    def picture(self, path):
        self._page.screenshot(path=path)
