"""Feeds spoilt files to the JSON reader and the validators, under caps on memory and CPU time.

Run as `python -m tests.system.fuzz_files`. FUZZ_EXAMPLES sets how many of each kind of file,
and with it the run is seeded at random and tries the worst files at the full limit.
"""

import json
import os
import resource
import signal
from contextlib import suppress
from pathlib import Path

import django
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

django.setup()

from duels.editions import DEFAULT_FILE, read_edition_file  # noqa: E402
from duels.rules import EditionError  # noqa: E402
from games.base.parsing import read_json  # noqa: E402
from games.base.refusals import RefusalError  # noqa: E402
from games.records.replaying import FalseRecordError, RecordFile  # noqa: E402
from hunts.maps.builtins import builtin_maps  # noqa: E402
from hunts.maps.file import read_map, salvage_map  # noqa: E402
from hunts.services.map_files import refusing_bad_maps  # noqa: E402

KB, MB = 1024, 1024 * 1024
MEMORY, CPU_SECONDS, LONGEST_ANSWER = 512 * MB, 10, 256 * KB
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "0"))
RECORDS = Path(__file__).parents[1] / "games/records"


def take_value(data):
    json.dumps(read_json(data, MB), ensure_ascii=False, allow_nan=False).encode()


def take_map(data):
    json.dumps(salvage_map(data), ensure_ascii=False).encode()
    with refusing_bad_maps():
        drawn = read_map(data)
    assert read_map(json.dumps(drawn).encode()) == drawn


def take_edition(data):
    json.dumps(read_edition_file(data), ensure_ascii=False).encode()


def take_record(data):
    for _state in RecordFile(data).replay():
        pass


GROVE = builtin_maps()["grove"]
HUNT, DUEL = (
    json.loads((RECORDS / f"{game}-resigned.json").read_bytes()) for game in ("hunt", "duel")
)
EDITION = json.loads(DEFAULT_FILE.read_bytes())
#: A record's limit is 16 MB, which only the long run has time for.
LARGE = 16 * MB if EXAMPLES else 300 * KB
#: With the places that are flooded.
KINDS = [
    (take_value, GROVE, MB, [()]),
    (take_map, GROVE, 256 * KB, [("name",), ("rows",), ("rows", 0), ("rows", 0, 0), ("other",)]),
    (take_edition, EDITION, 256 * KB, [(), ("damage",), ("deck",), ("deck", 0, "name", "en")]),
    (
        take_record,
        HUNT,
        LARGE,
        [("moves",), ("moves", 1, "events"), ("options",), ("setup", "map", "rows")],
    ),
    (
        take_record,
        DUEL,
        LARGE,
        [("seats",), ("moves", 1, "action"), ("setup", "edition", "damage")],
    ),
]


def feed(take, data):
    """It is taken, or refused in a few words that can be sent. The timer ends the process."""
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
    try:
        take(data)
    except (RefusalError, FalseRecordError, EditionError) as refusal:
        answer = refusal.as_json() if isinstance(refusal, RefusalError) else str(refusal)
        assert 2 < len(json.dumps(answer, ensure_ascii=False).encode()) < LONGEST_ANSWER
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from places(value[key], (*path, key))


def written(sample, path, text):
    """The sample's JSON, with this text at that place."""
    holder = whole = [json.loads(json.dumps(sample))]
    *way, last = (0, *path)
    for key in way:
        holder = holder[key]
    holder[last] = "<here>"
    return json.dumps(whole[0], separators=(",", ":")).encode().replace(b'"<here>"', text)


def floods(size):
    """What costs the most for its size. The padded ones are just sparse enough to be parsed."""
    size -= 16 * KB
    for item in (b"{}", b"[]", b"0", b'"abcdef"', b'{"a":"bc","d":"ef"}'.ljust(28)):
        yield b"[" + (item + b",") * (size // (len(item) + 1)) + item + b"]"
    keys = bytearray(b"{")
    for n in range(size // 11):
        keys += b'"%x":0,' % n
    yield keys + b'"":0}'
    unprintable = [[f"{row}.{n}" + "\U000e0001" * 40 for n in range(26)] for row in range(26)]
    yield json.dumps(unprintable, ensure_ascii=False).encode()
    yield b'"%s"' % ("\u0315\u0316" * (size // 4)).encode()
    yield b'"%s"' % ("🦄".encode() + b"a " * (size // 2))


def try_floods(take, sample, limit, paths):
    for flood in floods(limit):
        for path in paths:
            feed(take, written(sample, path, flood))


ODD = [None, True, -1, 0, 2**31, 10**30, 1.5, float("nan"), "", "\0", "\ud800", "city", "join"]
VALUES = st.recursive(
    st.sampled_from(ODD) | st.integers(-1, 7) | st.text(max_size=4),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=2)
    ),
    max_leaves=5,
)


def try_changes(take, sample):
    @settings(
        max_examples=EXAMPLES or 50,
        derandomize=not EXAMPLES,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(
        st.sampled_from(list(places(sample))),
        VALUES,
        st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-32-be"]),
        st.tuples(st.floats(0, 1), st.integers(0, 9), st.binary(max_size=4)),
    )
    def spoil(path, value, encoding, damage):
        data = written(sample, path, json.dumps(value).encode()).decode().encode(encoding)
        feed(take, data)
        share, lost, junk = damage
        at = int(share * len(data))
        feed(take, data[:at] + junk + data[at + lost :])

    spoil()


if __name__ == "__main__":
    # macOS has no cap on memory.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    for take, sample, limit, paths in KINDS:
        print(take.__name__, flush=True)
        take(json.dumps(sample).encode())
        try_changes(take, sample)
        try_floods(take, sample, limit, paths)
