"""A shorter way from a push to the wire. It reaches into Twisted's and Autobahn's private parts,
and tests/system/test_pushes.py and test_sockets.py fail if those change.
"""

from functools import lru_cache
from typing import Any

from autobahn.websocket.protocol import PreparedMessage
from daphne.ws_protocol import WebSocketProtocol

#: In characters. A longer message is rare, and is left to Autobahn with its check of the size.
_LONGEST_FRAMED = 32 * 1024


class PromptSocket(WebSocketProtocol):  # type: ignore[misc]
    """Daphne frames a push anew for each socket, and Twisted waits to be told that it may write."""

    def serverSend(self, content: Any, binary: bool = False) -> None:
        usual = self.state == self.STATE_OPEN and not binary and len(content) <= _LONGEST_FRAMED
        if not usual or unsent(self.transport):
            super().serverSend(content, binary)
            return
        frame = _frame_of(content)
        written = self.transport.writeSomeData(frame)
        # In place of a count comes an error, which Twisted will meet again and deal with.
        if rest := frame[written:] if isinstance(written, int) else frame:
            self.transport.write(rest)

    def dataReceived(self, data: bytes) -> None:
        # Autobahn's own first colours a line for a log that nobody keeps.
        self._dataReceived(data)


def unsent(transport: Any) -> int:
    if not transport or transport.disconnected:
        return 0
    return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)


@lru_cache(maxsize=8)
def _frame_of(text: str) -> bytes:
    message = PreparedMessage(text.encode(), isBinary=False, applyMask=False, doNotCompress=True)
    return message.payloadHybi
