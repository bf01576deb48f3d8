"""These tests use real processes. Under `make test-hosting`: two workers, PostgreSQL and Redis."""

import pytest

from tests.support import cluster
from tests.support.guests import Guest
from tests.support.server import Server


def site(folder, *flags, **variables):
    if cluster.WANTED:
        return Server(folder, "--workers", "2", *flags, **cluster.shared().variables(), **variables)
    return Server(folder, *flags, **variables)


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with site(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def server(shared_server):
    known = len(shared_server.errors())
    yield shared_server
    shared_server.stop_bots()
    assert shared_server.errors()[known:] == []


@pytest.fixture
def guest(server):
    return lambda name=None: Guest(server.url, name)
