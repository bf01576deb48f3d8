"""The heavy half of an import: replaying a Record's file, and writing out the rows to store."""

import json
import pickle
import shutil
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import connection
from django.utils import timezone
from pydantic_core import to_json

from games import jobs
from games.base.refusals import Invalid
from games.catalogue import get_game
from games.models.packed import pack
from games.models.players import LONGEST_NAME
from games.records.replaying import FalseRecordError, RecordFile, rules_of, too_long
from games.rooms.projection import iso
from games.rules.chance import join_salts
from games.rules.plain_text import mended
from games.rules.ruleset import Json

#: In the upload's folder: its bytes; the fields of its room and seats; its moves, in batches.
UPLOADED, HEAD, MOVES = "record", "head", "moves"
#: The order of the values in a move's row.
COLUMNS = ("seq", "seat", "by", "time", "action", "events", "state")
_BATCH = 100
#: Bytes, with the state after each move. It is room for 20,000 moves with the largest deck.
MOST_STORED = 224 * 1024 * 1024
#: Options and a setup larger than this are padded, and are cut to the two limits below.
_MOST_SETUP = 64 * 1024
_LONGEST_TEXT, _LONGEST_LIST = 240, 1000
#: More than all that is not moves can take in a download.
_HEAD_ALLOWANCE = 512 * 1024


@jobs.job(name="check_upload", seconds=180, tries=2, most_each=4)
def check_upload(folder: str) -> None:
    """Raises the refusal that the upload earns."""
    file = RecordFile(_read_in_pieces(Path(folder, UPLOADED)))
    record = file.head
    if len(to_json([record.options, record.setup])) > _MOST_SETUP:
        record.options, record.setup = _unpadded(record.options), _unpadded(record.setup)
    try:
        turning, bots_until = _write_moves(file, Path(folder, MOVES))
    except FalseRecordError as error:
        raise Invalid(str(error), seq=error.seq) from None
    room = {
        **record.model_dump(include={"game", "rules", "options", "setup", "status", "winner"}),
        "secret": record.secret.lower(),
        "salts": join_salts(seat.salt for seat in file.starting_seats),
        "seq": file.length,
    }
    seats = [
        {
            "index": seat.seat,
            "name": mended(seat.name, LONGEST_NAME),
            "character": seat.character,
            "salt": seat.salt,
            "bot": seat.bot or "",
            "since": turning.get(("join", seat.seat), 0),
            "until": turning.get(("resign", seat.seat)),
            # A Record names only a seat's last holder. A browser salts its seat, and a bot never.
            "bot_until": 0 if seat.bot or seat.salt else bots_until.get(seat.seat, 0),
        }
        for seat in record.seats
    ]
    Path(folder, HEAD).write_bytes(pickle.dumps((room, seats)))


def _read_in_pieces(path: Path) -> bytes:
    """During one long read, Linux may give this core to nobody else, and a move would wait."""
    with path.open("rb") as file, BytesIO() as whole:
        shutil.copyfileobj(file, whole)
        return whole.getvalue()


def _write_moves(
    file: RecordFile, path: Path
) -> tuple[dict[tuple[str, int | None], int], dict[int | None, int]]:
    """Returns the last move of each type by each seat, and the last before anyone but a bot's."""
    rules, size = rules_of(file.head), _HEAD_ALLOWANCE
    last, bots_until, batch = {}, {}, []
    by_people: set[int | None] = set()
    takes_latecomers = get_game(file.head.game).takes_latecomers
    with path.open("wb") as rows:
        for move, state in file.replay():
            time = _time(move.time)
            # What is accepted must be accepted again, as Korchma will write it.
            size += len(to_json({**dict(move), "time": iso(time)})) + 1
            if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE or rows.tell() > MOST_STORED:
                raise too_long()
            last[move.action["type"], move.seat] = move.seq
            if move.by != "bot":
                by_people.add(move.seat)
            elif move.seat not in by_people and takes_latecomers:
                bots_until[move.seat] = move.seq
            texts = (json.dumps(move.action), json.dumps(move.events), pack(rules.dump(state)))
            stored_time = connection.ops.adapt_datetimefield_value(time)
            batch.append((move.seq, move.seat, move.by, stored_time, *texts))
            if len(batch) == _BATCH or move.seq == file.length:
                pickle.dump(batch, rows)
                batch = []
    return last, bots_until


def _unpadded(value: Any) -> Any:
    """Every reader of the room would be sent the padding."""
    if isinstance(value, dict):
        cut: Json = {key: _unpadded(each) for key, each in value.items()}
        return cut
    if isinstance(value, list):
        return [_unpadded(each) for each in value[:_LONGEST_LIST]]
    return value.strip()[:_LONGEST_TEXT].strip() if isinstance(value, str) else value


def _time(written: str | None) -> datetime:
    """Times are no part of what a Record proves, so a missing or odd one is no fault."""
    try:
        return datetime.fromisoformat(written or "").astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return timezone.now()
