"""A SOCKS5 proxy that leads to one name, on loopback. So no browser's call home gets out."""

import select
import socket
import threading
from contextlib import contextmanager, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

#: Not localhost, so that pages lack all that a browser keeps from plain HTTP on a home network.
HOST = "korchma.test"
_BY_NAME = 3


class _Passage(StreamRequestHandler):
    def handle(self):
        # A browser hangs up whenever it likes, even before it has said a word.
        with suppress(OSError, ValueError):
            _, methods = self.rfile.read(2)
            self.rfile.read(methods)
            self.wfile.write(b"\x05\x00")
            *_, kind, length = self.rfile.read(5)
            if kind == _BY_NAME and self.rfile.read(length) == HOST.encode():
                self._relay(int.from_bytes(self.rfile.read(2)))

    def _relay(self, port):
        with socket.create_connection(("127.0.0.1", port)) as site:
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            other = {site: self.request, self.request: site}
            while True:
                for source in select.select(other, [], [])[0]:
                    if not (data := source.recv(65536)):
                        return
                    other[source].sendall(data)


class _Gate(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64


@contextmanager
def gate():
    """Gives its port."""
    with _Gate(("127.0.0.1", 0), _Passage) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()
