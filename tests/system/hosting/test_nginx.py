"""The nginx block of docs/hosting.md, under a real nginx with TLS."""

import ssl

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.support.guests import Guest, seated
from tests.support.nginx import CERTIFICATE, nginx
from tests.support.server import PATIENCE, Server, free_port


@pytest.fixture
def front(tmp_path, request):
    """The public address, the trust that its certificate needs, and the server behind."""
    port, changes = free_port(), getattr(request, "param", None)
    url = f"https://localhost:{port}"
    with Server(tmp_path, KORCHMA_URL=url) as server:
        with nginx(tmp_path, port=port, behind=server.port, changes=changes):
            yield url, ssl.create_default_context(cafile=tmp_path / CERTIFICATE), server
        assert server.errors() == []


def test_a_browser_plays_through_nginx_sockets_included(front):
    url, trust, server = front
    with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=PATIENCE) as browser:
        lobby = browser.get("/")
        assert "max-age" in lobby.headers["Strict-Transport-Security"]
        headers = {"X-CSRFToken": lobby.cookies["csrftoken"], "Origin": url}
        made = browser.post("/api/v1/session/guest", json={"name": "Masha"}, headers=headers)
        assert all("Secure" in cookie for cookie in made.headers.get_list("Set-Cookie"))
        masha = Guest(url)
        cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
        masha.headers = {
            "Cookie": cookies,
            "X-CSRFToken": browser.cookies["csrftoken"],
            "Origin": url,
        }
        room = seated(masha)
        assert f"{url}/rooms/{room}" in browser.get(f"/rooms/{room}").text
    with masha.socket(f"/ws/rooms/{room}", ssl=trust) as socket:
        socket.send(type="move", seq=1, action=socket.next()["actions"][0])
        assert socket.next()["seq"] == 2
    assert "WARNING" not in server.output()


@pytest.mark.parametrize(
    "front",
    [
        {"proxy_set_header Upgrade $http_upgrade;": ""},
        {"proxy_set_header Connection $connection_upgrade;": ""},
    ],
    indirect=True,
)
def test_a_proxy_that_drops_the_upgrade_is_named_once(front):
    url, trust, server = front
    for _ in range(3):
        with pytest.raises(InvalidStatus), Guest(url).socket("/ws/lobby", ssl=trust):
            pass
    assert server.output().count("proxy_set_header Upgrade $http_upgrade") == 1
