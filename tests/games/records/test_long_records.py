import json

import pytest

from games.base.refusals import RefusalError
from games.models import Job, Move, Room
from games.records.replaying import RecordFile
from games.services import importing
from tests.games.records.test_records import recorded
from tests.support.guests import seated
from tests.support.long_hunts import long_hunt, saved


@pytest.fixture(scope="module")
def record():
    """Long enough to be read in several pieces, and stored in several batches."""
    return json.loads(saved(long_hunt(1050)))


def refusal_of(data):
    with pytest.raises(RefusalError) as refused:
        RecordFile(data)
    return refused.value.message


@pytest.mark.parametrize(
    "save",
    [
        saved,
        lambda record: json.dumps(record, sort_keys=True, indent=2).encode("utf-8-sig"),
        lambda record: json.dumps(record, ensure_ascii=False).encode("utf-16"),
        lambda record: saved({"note": {"moves": ['"]}\\']}} | record),
    ],
)
def test_a_long_record_reads_the_same_however_it_is_saved(record, save):
    assert [move.model_dump() for move in RecordFile(save(record)).moves()] == record["moves"]


def test_moves_given_twice_are_the_last_given(record):
    assert RecordFile(saved(record)[:-1] + b',"moves":[]}').length == 0


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [('"rules"', "rules"), ('"seq": 700,', '"seq: 700,'), ('"seq": 1050,', '"seq": 1050'),
     ('"seq": 300,', '"seq": 300,,')],
)  # fmt: skip
def test_a_slip_in_a_long_record_is_placed_in_the_whole_file(record, indent, right, wrong):
    text = json.dumps(record, ensure_ascii=False, indent=indent).replace(right, wrong)
    with pytest.raises(json.JSONDecodeError) as whole:
        json.loads(text)
    assert f"line {whole.value.lineno}, column {whole.value.colno}." in refusal_of(text.encode())


def test_each_limit_is_named(record, settings):
    assert "cut short" in refusal_of(saved(record)[:-5000])
    assert "moves.900.seq is missing" in refusal_of(saved(record).replace(b'"seq":901,', b""))
    assert "too many values" in refusal_of(saved(record | {"moves": [{}] * 300_000}))
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 1000
    assert "20000 moves" in refusal_of(saved(record))


def test_a_record_that_could_not_be_uploaded_again_is_refused(masha, record, settings):
    bare = [{key: move[key] for key in move.keys() - {"by", "time"}} for move in record["moves"]]
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = len(saved(record)) - 1
    assert masha.refused("POST", "/records", saved(record | {"moves": bare})) == (413, "too_large")


def test_padding_does_not_reach_the_room_or_its_record(masha):
    padded, padding = recorded("duel-abandoned"), " x" * 100_000
    padded["options"]["edition"] = padded["seats"][0]["name"] = padding
    padded["moves"][0]["time"] = padded["moves"][1]["note"] = padding
    edition = padded["setup"]["edition"]
    edition["id"], edition["deck"][0]["name"]["en"] = "mine", padding
    room = masha.ok("POST", "/records", padded)
    again = masha.call("GET", f"/rooms/{room['id']}/record").content
    assert len(json.dumps(room)) + len(again) < 20_000
    twin = masha.ok("POST", "/records", again)
    assert masha.call("GET", f"/rooms/{twin['id']}/record").content == again


def test_a_very_long_games_summary_is_bounded(masha):
    room = masha.ok("POST", "/records", saved(long_hunt(4000)))["id"]
    [seat] = masha.ok("GET", f"/rooms/{room}/summary")["seats"]
    assert 1000 < sum(map(len, seat["trails"])) <= 2000


def test_only_its_uploader_deletes_a_room(masha, petya, record, settings):
    room, played = masha.ok("POST", "/records", saved(record))["id"], seated(masha)
    assert petya.refused("DELETE", f"/rooms/{room}") == (403, "forbidden")
    assert masha.refused("DELETE", f"/rooms/{played}") == (403, "forbidden")
    masha.ok("DELETE", f"/rooms/{room}")
    assert masha.refused("GET", f"/rooms/{room}") == (404, "not_found")
    assert {move.room_id for move in Move.objects.all()} == {played}
    assert not Job.objects.filter(kind=importing._remove.name).exists()
    assert not list((settings.KORCHMA_DATA / "uploads").iterdir())


def test_a_false_last_move_leaves_nothing(masha, record):
    false = record | {"moves": [*record["moves"][:-1], record["moves"][-1] | {"events": []}]}
    assert masha.call("POST", "/records", false).json()["error"]["seq"] == 1050
    assert not Room.objects.exists()
