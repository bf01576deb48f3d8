"""Reading a long Record as a stream, so that its moves are never all built at once."""

import codecs
import json
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from typing import Any

import ijson

from games.base.parsing import MAX_DEPTH
from games.rules import json_reader
from games.rules.json_reader import Flaw, JsonError

#: The most that is built at once: one move, or all that is not moves.
MOST_AT_ONCE = 16 * 1024 * 1024
_MOST_VALUES_AT_ONCE = 500_000
_CHUNK = 256 * 1024
_LEVELS = {"start_map": 1, "start_array": 1, "end_map": -1, "end_array": -1}


class Pieces:
    """Raises JsonError, as the one JSON reader would for the whole file."""

    def __init__(self, data: bytes) -> None:
        self._moves: list[Any] | None = None
        #: Moves of an earlier list, if "moves" is given twice.
        self._overruled = 0
        #: The whole value, but that its list of moves is empty.
        self.head: Any
        if len(data) <= json_reader.SMALL:
            self.head = json_reader.read_value(data, limit=len(data), deepest=MAX_DEPTH)
            if isinstance(self.head, dict) and isinstance(self.head.get("moves"), list):
                self._moves, self.head["moves"] = self.head["moves"], []
        elif json_reader.is_crowded(data):
            raise JsonError(Flaw.TOO_MANY_VALUES)
        else:
            self._data = _as_utf8(data)
            self.head = self._read_head()

    def moves(self) -> Iterator[Any]:
        if self._moves is not None:
            yield from self._moves
            return
        moves = ijson.items(self._data, "moves.item", use_float=True, buf_size=_CHUNK)
        for move in islice(moves, self._overruled, None):
            json_reader.check_value(move, deepest=MAX_DEPTH - 2)
            yield move

    def _read_head(self) -> Any:
        """It passes over the moves too, and so finds any flaw or excess before one is built."""
        head, stream = ijson.ObjectBuilder(), _Stream(self._data)
        depth = moves = own_values = values = 0
        key, in_moves = None, False
        with _placing_flaws(stream):
            for event, value in ijson.basic_parse(stream, use_float=True, buf_size=_CHUNK):
                depth += _LEVELS.get(event, 0)
                if in_moves and depth >= 2:
                    values += 1
                    if depth == 2:
                        moves, values, stream.unbuilt = moves + 1, 0, 0
                else:
                    own_values += 1
                    head.event(event, value)
                    if in_moves := (key, event, depth) == ("moves", "start_array", 2):
                        self._overruled = moves
                    key = value if event == "map_key" else None
                if depth > MAX_DEPTH:
                    raise JsonError(Flaw.TOO_DEEP)
                if values + own_values > _MOST_VALUES_AT_ONCE:
                    raise JsonError(Flaw.TOO_MANY_VALUES)
        json_reader.check_value(head.value, deepest=MAX_DEPTH)
        return head.value


class _Stream(BytesIO):
    #: Bytes that have been read since the last move ended.
    unbuilt = 0

    def readinto(self, buffer: Any) -> int:
        self.unbuilt += (size := super().readinto(buffer))
        if self.unbuilt > MOST_AT_ONCE + _CHUNK:
            raise JsonError(Flaw.TOO_LARGE)
        return size


@contextmanager
def _placing_flaws(stream: BytesIO) -> Iterator[None]:
    """ijson does not say where a slip is, and the standard parser does, building nothing."""
    try:
        yield
    except (ijson.JSONError, UnicodeDecodeError) as error:
        data = stream.getvalue()
        try:
            # In Latin-1 a character takes one byte, so a place in the text is one in the file.
            json.loads(data.decode("latin-1"), object_hook=id, parse_int=id)
        except json.JSONDecodeError as slip:
            line = data[slip.pos - slip.colno + 1 : slip.pos].decode(errors="replace")
            raise JsonError(json_reader.flaw_of(slip), slip.lineno, len(line) + 1) from None
        except RecursionError:
            raise JsonError(Flaw.TOO_DEEP) from None
        flaw = Flaw.BAD_ENCODING if "utf" in str(error).lower() else Flaw.BAD_NUMBER
        raise JsonError(flaw) from None


def _as_utf8(data: bytes) -> bytes:
    encoding = json.detect_encoding(data)
    if encoding == "utf-8":
        return data
    # Decoded whole, one emoji would make the text take four bytes for every character.
    parts = (data[at : at + _CHUNK] for at in range(0, len(data), _CHUNK))
    try:
        return b"".join(text.encode() for text in codecs.iterdecode(parts, encoding))
    except UnicodeDecodeError as error:
        cut = error.reason in json_reader.HALF_A_CHARACTER
        raise JsonError(Flaw.CUT_SHORT if cut else Flaw.BAD_ENCODING) from None
