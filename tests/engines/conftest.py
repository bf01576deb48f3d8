"""Each test runs once in each engine, and a fault in a page or in the server fails it."""

import shutil

import pytest

from tests.engines.browser import watched_server
from tests.engines.chromium import Chromium
from tests.engines.firefox import Firefox
from tests.engines.webkit import WebKit


@pytest.fixture(
    scope="session", params=[WebKit, Firefox, Chromium], ids=lambda e: e.__name__.lower()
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


@pytest.fixture
def ann(engine, site, tmp_path):
    yield from _visit(engine, tmp_path / "ann.png")


@pytest.fixture
def bo(engine, site, tmp_path):
    yield from _visit(engine, tmp_path / "bo.png")


def _visit(engine, last_sight):
    with engine() as browser:
        yield browser
        # For whoever has to find out why a test failed.
        browser.picture(last_sight)
        assert browser.faults() == []
