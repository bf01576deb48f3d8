"""A websocket client, the same for every server, light enough to outrun them all."""

import asyncio
import base64
import os
import struct
import time

from tests.benchmarks.machine import BenchmarkError

TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
FINAL = MASKED = 0x80

# Each read is used up before the next begins, so all sockets can share one buffer.
_buffer = memoryview(bytearray(1 << 16))


class Wire(asyncio.BufferedProtocol):
    """Calls `listener.heard(wire, bytes)` for each message, and `listener.fail(why)` if cut off."""

    def __init__(self, listener, request):
        self.last_push = b""
        self._listener = listener
        self._request = request
        self._unread = self._fragments = b""
        self._upgraded = self._closing = False

    @classmethod
    async def open(cls, listener, port, path, headers):
        headers = headers | {
            "Host": f"127.0.0.1:{port}",
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(os.urandom(16)).decode(),
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        wire = cls(listener, f"GET {path} HTTP/1.1\r\n{lines}\r\n".encode())
        await asyncio.get_running_loop().create_connection(lambda: wire, "127.0.0.1", port)
        return wire

    def send(self, payload, opcode=TEXT):
        size, mask = len(payload), os.urandom(4)
        if size < 126:
            head = struct.pack("!BB", FINAL | opcode, MASKED | size)
        else:
            head = struct.pack("!BBH", FINAL | opcode, MASKED | 126, size)
        masked = int.from_bytes(payload) ^ int.from_bytes((mask * (size // 4 + 1))[:size])
        self._transport.write(head + mask + masked.to_bytes(size))

    def close(self):
        self._closing = True
        self._transport.abort()

    def connection_made(self, transport):
        self._transport = transport
        transport.write(self._request)

    def connection_lost(self, error):
        if not self._closing:
            self._listener.fail(f"a socket was cut off ({error or 'by the server'})")

    def get_buffer(self, _hint):
        return _buffer

    def buffer_updated(self, size):
        data = self._unread + _buffer[:size]
        if not self._upgraded and b"\r\n\r\n" in data:
            head, data = data.split(b"\r\n\r\n", 1)
            if not head.startswith(b"HTTP/1.1 101"):
                self._listener.fail(f"a socket was refused: {head[:80]}")
                return
            self._upgraded = True
        self._unread = self._read_frames(data) if self._upgraded else data

    def _read_frames(self, data):
        """Returns the start of a frame that has not wholly come."""
        while len(data) >= 2:
            start, size = 2, data[1]
            if size >= 126:
                start = 4 if size == 126 else 10
                size = int.from_bytes(data[2:start])
            if len(data) < start + size:
                break
            self._take_frame(data[0], data[start : start + size])
            data = data[start + size :]
        return data

    def _take_frame(self, flags, payload):
        opcode = flags & 0xF
        if opcode < CLOSE:
            self._fragments += payload
            if flags & FINAL:
                message, self._fragments = self._fragments, b""
                self._listener.heard(self, message)
        elif opcode == PING:
            self.send(payload, PONG)
        elif opcode == CLOSE:
            self._listener.fail(f"a socket was closed with code {int.from_bytes(payload[:2])}")


class Audience:
    """Sockets that only listen. It counts what they are sent, and notes when moves come."""

    def __init__(self):
        self.wires, self.moves_at = [], []
        self.bytes = 0
        self._failure = None

    async def join(self, port, path, headers=None):
        self.wires.append(await Wire.open(self, port, path, headers or {}))

    def leave(self):
        self.left_at = time.monotonic()
        for wire in self.wires:
            wire.close()
        if self._failure:
            raise BenchmarkError(self._failure)

    def heard(self, _wire, message):
        self.bytes += len(message)
        if message.startswith(b'{"type":"move"'):
            self.moves_at.append(time.monotonic())

    def fail(self, why):
        self._failure = why
