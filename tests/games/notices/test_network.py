"""The way out: slow hosts and resolvers, and the environment's proxies."""

import os
import socket
import threading

import pytest

from games.notices import network
from tests.games.notices.helpers import deliver, subscribe
from tests.games.notices.stand_ins import SocksProxy
from tests.support.server import PATIENCE, free_port


@pytest.fixture
def send(petya, push_service, monkeypatch):
    """Sends a test with just these proxy variables, and returns what came."""
    inbox = subscribe(petya, push_service)
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)

    def with_variables(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        petya.ok("POST", f"/me/devices/{inbox.id}/test")
        deliver(seconds=20)
        return inbox.titles()

    return with_variables


def test_an_answer_that_trickles_for_ever_is_given_up(push_service):
    def trickle():
        while not push_service.closing.wait(0.02):
            yield b"."

    push_service.answer = lambda *_request: (200, {}, trickle())
    with pytest.raises(network.TryLaterError, match="TimeoutError"):
        network.post(f"https://{push_service.host}/", content=b".", seconds=0.3)


def test_a_resolver_that_hangs_is_not_waited_for(monkeypatch):
    released, returned = threading.Event(), threading.Event()

    def hang(*_question, **_how):
        released.wait(PATIENCE)
        returned.set()
        raise socket.gaierror

    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(socket, "getaddrinfo", hang)
    with pytest.raises(network.TryLaterError, match="TimeoutError"):
        network.post("http://localhost/", seconds=0.3)
    assert not returned.is_set()
    released.set()


@pytest.mark.parametrize(
    ("variable", "scheme"),
    [("HTTPS_PROXY", "socks5"), ("https_proxy", "socks5h"), ("ALL_PROXY", "socks")],
)
def test_a_socks_proxy_carries_notices(send, variable, scheme):
    with SocksProxy() as proxy:
        others = {"NO_PROXY": "localhost,[::1],fd00::/8", "HTTP_PROXY": "ftp://unused"}
        assert send(**{variable: f"{scheme}://{proxy.host}"}, **others) == ["Notices work"]
        assert proxy.passed == 1


def test_no_proxy_is_heeded_whatever_else_it_lists(send):
    assert send(HTTPS_PROXY="socks4://127.0.0.1", NO_PROXY="[::1], 127.0.0.1") == ["Notices work"]


@pytest.mark.parametrize(
    "address",
    [
        "socks4://ann:secret@127.0.0.1:{dead}",
        "http://ann:secret@127.0.0.1:port",
        "http://127.0.0.1:99999",
        "http://[::1",
        "socks5://ann:secret@127.0.0.1:{dead}",
        "127.0.0.1:{dead}",
    ],
)
@pytest.mark.no_cluster
def test_an_unusable_proxy_holds_notices_back_and_is_named(send, address, caplog):
    assert send(HTTPS_PROXY=address.format(dead=free_port())) == []
    [line] = caplog.messages
    assert "HTTPS_PROXY" in line
    assert "unset" in line
    assert "secret" not in line
    assert "Notices work" in send(HTTPS_PROXY="")


def test_unreadable_authorities_are_named(send, caplog, tmp_path):
    assert send(SSL_CERT_FILE=str(tmp_path / "missing.pem")) == []
    assert "SSL_CERT_FILE cannot be read" in caplog.text
