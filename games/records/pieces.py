"""Cutting a long Record's bytes into pieces, so that its moves are never all built at once.

Only brackets are matched here. The one JSON reader reads every piece, and judges it.
"""

import codecs
import json
import re
import secrets
from collections.abc import Iterator
from typing import Any

from games.base.parsing import MAX_DEPTH
from games.rules import json_reader
from games.rules.json_reader import Flaw, JsonError

#: The most that is read at once: one move, or all that is not moves.
MOST_AT_ONCE = 16 * 1024 * 1024
_MOST_VALUES_AT_ONCE = 500_000
_PIECE = 64 * 1024

_UP_TO_A_BRACKET = re.compile(rb'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+")*+[\[\]{}]', re.DOTALL)
_MOVES_BEGIN = re.compile(rb'"moves"\s*:\s*\[\Z')
_COMMA = re.compile(rb"[ \t\r\n]*+,")
_LATER_BYTES_OF_A_CHARACTER = bytes(range(0x80, 0xC0))


class Pieces:
    """Raises JsonError, with lines and columns as they are in the whole file."""

    def __init__(self, data: bytes) -> None:
        long = len(data) > json_reader.SMALL
        self._data = _as_utf8(data) if long else data
        self._cuts = _cuts_between_moves(self._data) if long else []
        self._last_moves: list[Any] = []
        #: The whole value, but that its list of moves is empty.
        self.head = self._read_head()

    def moves(self) -> Iterator[Any]:
        for start, following in zip(self._cuts, self._cuts[1:], strict=False):
            yield from self._read(b"[", start, following - 1, b"]", MAX_DEPTH - 1)
        yield from self._last_moves

    def _read_head(self) -> Any:
        # It stands for the pieces, and is lost with them if "moves" is given a second time.
        mark = secrets.token_hex(16)
        before, start = b"", 0
        if self._cuts:
            before, start = self._data[: self._cuts[0]] + f'"{mark}",'.encode(), self._cuts[-1]
        head = self._read(before, start, len(self._data), b"", MAX_DEPTH)
        if isinstance(head, dict) and isinstance(head.get("moves"), list):
            self._last_moves, head["moves"] = head["moves"], []
        if self._last_moves[:1] == [mark]:
            del self._last_moves[0]
        else:
            self._cuts = []
        return head

    def _read(self, before: bytes, start: int, end: int, after: bytes, deepest: int) -> Any:
        excess = None
        if len(before) + end - start > MOST_AT_ONCE:
            excess = Flaw.TOO_LARGE
        elif before.count(b",") + self._data.count(b",", start, end) > _MOST_VALUES_AT_ONCE:
            excess = Flaw.TOO_MANY_VALUES
        if excess:
            # A lost quote or bracket looks like this too, and is found soon after the last cut.
            end, after = min(end, start + 2 * _PIECE), b""
        try:
            piece = b"".join([before, memoryview(self._data)[start:end], after])
            value = json_reader.read_value(piece, limit=MOST_AT_ONCE + 1, deepest=deepest)
        except JsonError as error:
            if error.flaw is Flaw.NOT_JSON:
                raise self._placed(error, before, start) from None
            if not excess:
                raise
        if excess:
            raise JsonError(excess)
        return value

    def _placed(self, error: JsonError, before: bytes, start: int) -> JsonError:
        line, column = error.line or 1, error.column or 1
        joint, true = _place_after(before, len(before)), _place_after(self._data, start)
        if (line, column) < joint:
            return error
        shift = true[1] - joint[1] if line == joint[0] else 0
        return JsonError(error.flaw, line + true[0] - joint[0], column + shift)


def _place_after(data: bytes, end: int) -> tuple[int, int]:
    """The line and the column of that byte."""
    line = data[data.rfind(b"\n", 0, end) + 1 : end].removeprefix(codecs.BOM_UTF8)
    return data.count(b"\n", 0, end) + 1, len(line.translate(None, _LATER_BYTES_OF_A_CHARACTER)) + 1


def _as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    if encoding.startswith("utf-8"):
        return data
    # Decoded whole, one emoji would make the text take four bytes for every character.
    parts = (data[at : at + _PIECE] for at in range(0, len(data), _PIECE))
    try:
        return b"".join(text.encode() for text in codecs.iterdecode(parts, encoding))
    except UnicodeDecodeError as error:
        cut = error.reason in json_reader.HALF_A_CHARACTER
        raise JsonError(Flaw.CUT_SHORT if cut else Flaw.BAD_ENCODING) from None


def _cuts_between_moves(data: bytes) -> list[int]:
    """Where each piece of the list starts: after its bracket, and then after some of its commas."""
    cuts: list[int] = []
    at = depth = 0
    for _ in range(2 * len(data) // json_reader.BYTES_FOR_A_CONTAINER):
        if not (found := _UP_TO_A_BRACKET.match(data, at)):
            break
        since, at = at, found.end()
        if data[at - 1] in b"[{":
            depth += 1
            if depth == 2 and _MOVES_BEGIN.search(data, max(since, at - 1024), at):
                cuts.append(at)
            continue
        depth -= 1
        if cuts and depth < 2:
            break
        if cuts and depth == 2 and at - cuts[-1] > _PIECE and (comma := _COMMA.match(data, at)):
            cuts.append(comma.end())
    else:
        raise JsonError(Flaw.TOO_MANY_VALUES)
    return cuts if len(cuts) > 1 else []
