"""One server and one browser for the whole run. Any error in either fails the test at hand."""

import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import Person
from tests.support.server import PATIENCE, Server

#: Not localhost, so that pages lack all that a browser keeps from plain HTTP on a home network.
HOST = "korchma.internal"
#: The first has no windows to draw, and takes a third less time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
NO_BROWSER = (
    "No browser was found. Put chromium or google-chrome on PATH, "
    "or run: .venv/bin/playwright install chromium"
)
#: The first two would draw an unseen address bar for every person. This list takes the place of
#: Playwright's own, so the rest keep off what it does: calls to other hosts, and held paints.
UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,OptimizationHints,Translate,AimEnabled,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,HttpsUpgrades,PaintHolding"
)

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        installed = map(shutil.which, BROWSERS)
        program = next(filter(None, installed), playwright.chromium.executable_path)
        if not Path(program).exists():
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_BROWSER)
        flags = [
            f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
            "--no-proxy-server",
            "--disable-gpu",
            f"--disable-features={UNUSED_FEATURES}",
        ]
        with playwright.chromium.launch(executable_path=program, args=flags) as browser:
            yield browser


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("server"))
    server.variables["KORCHMA_URL"] = f"http://{HOST}:{server.port}"
    with server:
        yield server


@pytest.fixture
def person(browser, server):
    """Makes people. Options are those of a Playwright context."""
    people, old_errors = [], len(server.errors())

    def arrive(name=None, origin=server.variables["KORCHMA_URL"], **options):
        people.append(Person(browser, server, name, origin=origin, **options))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    server.stop_bots()
    assert [fault for each in people for fault in each.faults()] == []
    assert server.errors()[old_errors:] == [], server.output()[-4000:]
