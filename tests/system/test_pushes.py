"""The short way from a push to the wire, on the libraries that it reaches into."""

import socket

import pytest
from autobahn.twisted.websocket import WebSocketServerFactory
from twisted.internet import tcp
from twisted.internet.testing import MemoryReactor
from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.uri import parse_uri

from config.server.daphne_pushes import PromptSocket, unsent

pytestmark = pytest.mark.no_cluster


@pytest.fixture
def wired():
    """An open socket's two ends, with little room between them."""
    ours, theirs = socket.socketpair()
    with ours, theirs:
        ours.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        protocol = PromptSocket()
        protocol.factory = WebSocketServerFactory(reactor=MemoryReactor())
        protocol.transport = tcp.Connection(ours, protocol, MemoryReactor())
        protocol.transport.connected, protocol.client_addr = True, None
        protocol.peer, protocol.openHandshakeTimeout = "test", 0
        protocol._connectionMade()
        protocol.state, protocol._perMessageCompress = protocol.STATE_OPEN, None
        yield protocol, theirs


def read_all(protocol, theirs, count):
    client, texts = ClientProtocol(parse_uri("ws://test"), state=State.OPEN), []
    while len(texts) < count:
        protocol.transport.doWrite()
        client.receive_data(theirs.recv(1 << 16))
        texts += [frame.data.decode() for frame in client.events_received()]
    return texts


def test_a_push_is_written_at_once(wired):
    protocol, theirs = wired
    protocol.serverSend("ход")
    assert unsent(protocol.transport) == 0
    assert theirs.recv(100) == b"\x81\x06" + "ход".encode()


def test_a_slow_reader_gets_every_push_whole_and_in_order(wired):
    protocol, theirs = wired
    texts = ["а", "б" * 30_000, "в" * 200, "г" * 40_000, "д"]
    for text in texts:
        protocol.serverSend(text)
    assert unsent(protocol.transport) > 0
    assert read_all(protocol, theirs, len(texts)) == texts
