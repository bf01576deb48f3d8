"""Two installations on one host. A browser, like httpx, sends the same cookies to every port."""

import httpx
import pytest

from tests.support.guests import Guest
from tests.support.server import PATIENCE, Server

pytestmark = pytest.mark.no_cluster


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("other")) as running:
        yield running


@pytest.fixture
def browser():
    with httpx.Client(trust_env=False, timeout=PATIENCE) as client:
        yield client


def send(browser, server, method, path, body=None):
    browser.get(server.url)
    token = {"X-CSRFToken": browser.cookies["csrftoken"]}
    browser.request(
        method, f"{server.url}/api/v1{path}", json=body, headers=token
    ).raise_for_status()


def names(browser, *servers):
    return [browser.get(f"{each.url}/api/v1/me").json().get("name") for each in servers]


def has_a_room_by_socket(browser, server):
    cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
    with Guest(server.url).socket("/ws/lobby", headers={"Cookie": cookies}) as lobby:
        return bool(lobby.next()["mine"])


def test_each_keeps_its_own_guest(server, other, browser):
    send(browser, server, "POST", "/session/guest", {"name": "Masha"})
    send(browser, other, "POST", "/session/guest", {"name": "Petya"})
    assert names(browser, server, other, server) == ["Masha", "Petya", "Masha"]
    send(browser, other, "POST", "/rooms", {"game": "hunt"})
    assert [has_a_room_by_socket(browser, each) for each in (server, other)] == [False, True]
    send(browser, server, "DELETE", "/session")
    assert names(browser, server, other) == [None, "Petya"]
    send(browser, server, "POST", "/session/guest", {"name": "Dasha"})
    send(browser, other, "DELETE", "/session")
    assert names(browser, server, other) == ["Dasha", None]


def test_the_first_releases_cookie_signs_in_and_outlives_a_neighbour(server, other, browser):
    send(browser, server, "POST", "/session/guest", {"name": "Masha"})
    send(browser, server, "POST", "/rooms", {"game": "hunt"})
    [session] = (value for name, value in browser.cookies.items() if name.startswith("korchma"))
    browser.cookies.clear()
    browser.cookies.set("korchma_session", session)
    send(browser, other, "POST", "/session/guest", {"name": "Petya"})
    send(browser, other, "DELETE", "/session")
    assert has_a_room_by_socket(browser, server)
    assert '"name":"Masha"' in browser.get(server.url).text
    # A neighbour that still runs the first release deletes it.
    del browser.cookies["korchma_session"]
    assert names(browser, server, other) == ["Masha", None]
