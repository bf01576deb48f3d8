"""The nginx block of docs/hosting.md, under a real nginx with TLS."""

import re
import shutil
import ssl
import subprocess

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.support.guests import Guest, seated
from tests.support.prepared import ROOT
from tests.support.server import PATIENCE, Server, eventually, free_port


@pytest.fixture
def front(tmp_path, request):
    """The public address, the trust that its certificate needs, and the server behind."""
    plain, secure = free_port(), free_port()
    url = f"https://localhost:{secure}"
    certificate = (
        "-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    )
    keys = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(
        ["openssl", "req", *certificate.split(), *keys],
        cwd=tmp_path,
        check=True,
        capture_output=True,
    )
    with Server(tmp_path, KORCHMA_URL=url) as server:
        block = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(), re.DOTALL)[
            1
        ]
        for documented, here in {
            "/etc/letsencrypt/live/korchma.example.org": str(tmp_path),
            "korchma.example.org": "localhost",
            "listen 80": f"listen 127.0.0.1:{plain}",
            "listen 443": f"listen 127.0.0.1:{secure}",
            "127.0.0.1:8000": f"127.0.0.1:{server.port}",
            **getattr(request, "param", {}),
        }.items():
            block = block.replace(documented, here)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}}\n"
            f"http {{ access_log off; {scratch}\n{block} }}"
        )
        program = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen(
            [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        ) as nginx:
            try:
                eventually((tmp_path / "pid").exists, "nginx's start")
                yield url, ssl.create_default_context(cafile=tmp_path / "fullchain.pem"), server
            finally:
                nginx.terminate()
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
