"""Each test runs once in each engine, and a fault in a page or in the server fails it."""

import shutil

import pytest

from tests.browser.engines.browser import watched_server
from tests.browser.engines.chromium import Chromium
from tests.browser.engines.firefox import Firefox
from tests.browser.engines.webkit import WebKit

ENGINES = {"webkit": WebKit, "firefox": Firefox, "chromium": Chromium}


@pytest.fixture(
    scope="session",
    params=[
        pytest.param(engine, id=name, marks=pytest.mark.xdist_group(name))
        for name, engine in ENGINES.items()
    ],
)
def engine(request):
    needs = request.param.PACKAGES.items()
    if missing := [package for program, package in needs if not shutil.which(program)]:
        pytest.skip(
            f"{request.param.__name__} is missing. On Debian: apt install {' '.join(missing)}"
        )
    return request.param


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with watched_server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def site(server):
    """Its address."""
    old_errors = len(server.errors())
    yield server.variables["KORCHMA_URL"]
    assert server.errors()[old_errors:] == [], server.output()[-4000:]


@pytest.fixture(scope="session")
def browsers(engine):
    """Two for all of an engine's tests, since a start costs more than a game."""
    with engine() as one, engine() as other:
        yield one, other


@pytest.fixture
def ann(browsers, site, tmp_path):
    yield from _visit(browsers[0], site, tmp_path / "ann.png")


@pytest.fixture
def bo(browsers, site, tmp_path):
    yield from _visit(browsers[1], site, tmp_path / "bo.png")


def _visit(browser, site, last_sight):
    yield browser
    try:
        # For whoever has to find out why a test failed.
        browser.picture(last_sight)
        assert browser.faults() == []
    finally:
        browser.forget(site)
