import codecs
import copy
import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from games.base.refusals import RefusalError
from games.models import Rating, Room, Tally
from games.records.replaying import FalseRecordError, RecordFile
from hunts.models import Hunter
from tests.games.helpers import fix_dice
from tests.support.guests import play_on, seated

FOLDER = Path(__file__).parent
#: A real game for each way to end, with the last events that show it.
ENDINGS = {
    "hunt-unicorn": ["walked", "ended"],
    "hunt-sent-home": ["sent_to_city", "ended"],
    "hunt-points": ["ended"],
    "hunt-tie": ["ended"],
    "hunt-resigned": ["resigned", "ended"],
    "hunt-abandoned": ["set_out"],
    "duel-strike": ["hit", "life", "victory"],
    "duel-arrows": ["play", "life", "victory"],
    "duel-resigned": ["resign", "victory"],
    "duel-abandoned": ["turn"],
}
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3)
    ),
    max_leaves=5,
)


def recorded(name):
    return json.loads((FOLDER / f"{name}.json").read_bytes())


@pytest.fixture
def verify(tmp_path, capsys):
    def run(record):
        path = tmp_path / "record.json"
        path.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        try:
            call_command("verify", path)
        except CommandError as error:
            return error.returncode, str(error)
        return 0, capsys.readouterr().out

    return run


def first(record, kind):
    return next((m["seq"], e) for m in record["moves"] for e in m["events"] if e["type"] == kind)


@pytest.mark.parametrize("name", ENDINGS)
def test_a_game_for_each_way_to_end_replays(verify, masha, name):
    record = recorded(name)
    last_events = [event["type"] for event in record["moves"][-1]["events"]]
    assert last_events[-len(ENDINGS[name]) :] == ENDINGS[name]
    assert verify(record)[0] == 0
    room = masha.ok("POST", "/records", record)
    assert (room["imported"], room["winner"]) == (True, record["winner"])
    assert masha.ok("GET", f"/rooms/{room['id']}/record") == record
    summary = masha.ok("GET", f"/rooms/{room['id']}/summary")
    assert len(summary["rating_changes"]) == len(record["seats"])
    assert masha.request("GET", f"/rooms/{room['id']}").status_code == 200


@pytest.mark.parametrize("game", ["hunt", "duel"])
def test_a_game_played_here_verifies_and_its_import_shows_the_same(verify, masha, petya, game):
    room = seated(masha, petya, game=game, start=False, **{"hunt": {"rounds": 15}}.get(game, {}))
    fix_dice(room, 3)
    masha.start(room)
    assert masha.refused("GET", f"/rooms/{room}/record") == (409, "wrong_status")
    assert masha.refused("GET", f"/rooms/{room}/summary") == (409, "wrong_status")
    play_on(room, [masha, petya])
    record = masha.ok("GET", f"/rooms/{room}/record")
    assert verify(record)[0] == 0
    kept = [list(model.objects.values()) for model in (Rating, Tally, Hunter)]
    imported = petya.ok("POST", "/records", record)
    assert petya.moves(imported["id"]) == petya.moves(room)
    assert [seat["name"] for seat in imported["seats"]] == ["Masha", "Петя"]
    assert [list(model.objects.values()) for model in (Rating, Tally, Hunter)] == kept
    assert [each["id"] for each in petya.ok("GET", "/rooms")["rooms"]] == [room]


def change_a_die(record):
    seq, die = first(record, "die")
    die["value"] = die["value"] % 6 + 1
    return seq


def change_a_salt(record):
    record["seats"][0]["salt"] += "0"
    return 1


def change_a_card(record):
    seq, draw = first(record, "draw")
    draw["card"] = "kutakh" if draw["card"] != "kutakh" else "honey"
    return seq


def change_an_action(record):
    move = next(move for move in record["moves"] if move["action"] == {"type": "strike"})
    move["action"] = {"type": "roll"}
    return move["seq"]


def change_the_mover(record):
    record["moves"][4]["seat"] ^= 1
    return 5


def change_the_winner(record):
    record["winner"] ^= 1
    return len(record["moves"])


def change_the_secret(record):
    record["secret"] = "00" * 32
    return 1


def change_the_edition(record):
    record["setup"]["edition"]["damage"][-1] = 99
    return 1


def call_a_salted_seat_a_bot(record):
    next(seat for seat in record["seats"] if seat["salt"])["bot"] = "easy"
    return 1


def drop_a_move(record):
    del record["moves"][6]
    return 7


def drop_the_ending(record):
    del record["moves"][-3:]
    record["winner"] = None
    return len(record["moves"])


def play_past_the_end(record):
    record["moves"].append(record["moves"][-1] | {"seq": len(record["moves"]) + 1})
    return len(record["moves"])


@pytest.mark.parametrize(
    "forge",
    [
        change_a_die,
        change_a_salt,
        change_a_card,
        change_an_action,
        change_the_mover,
        change_the_winner,
        change_the_secret,
        change_the_edition,
        call_a_salted_seat_a_bot,
        drop_a_move,
        drop_the_ending,
        play_past_the_end,
    ],
)
def test_a_forgery_is_named_at_its_first_false_move(verify, masha, forge):
    record = recorded("duel-strike")
    seq = forge(record)
    code, message = verify(record)
    assert code == 1
    assert f"Move {seq} is false" in message
    assert masha.refused("POST", "/records", record) == (422, "invalid")
    assert not Room.objects.exists()


@pytest.mark.parametrize(
    "resave",
    [
        lambda record: codecs.BOM_UTF8 + json.dumps(record, ensure_ascii=False).encode(),
        lambda record: json.dumps(record, indent="\t").replace("\n", "\r\n").encode() + b"\r\n",
        lambda record: json.dumps(record, sort_keys=True, indent=4).encode(),
        lambda record: json.dumps(record, ensure_ascii=False).encode("utf-16"),
        lambda record: json.dumps(record | {"note": "a good game"}).encode(),
        lambda record: json.dumps(record).replace(".0,", ",").replace(".0}", "}").encode(),
    ],
)
def test_a_resaved_record_opens_the_same(masha, resave):
    record = recorded("hunt-unicorn")
    room = masha.ok("POST", "/records", resave(record))["id"]
    assert masha.ok("GET", f"/rooms/{room}/record") == record


@pytest.mark.parametrize("later", [{"warming": True, "pace": "together"}, {"even_roles": "yes"}])
def test_a_record_of_version_1_ignores_the_options_of_version_2(verify, masha, later):
    record = recorded("hunt-unicorn")
    padded = record | {"options": record["options"] | later}
    assert verify(padded)[0] == 0
    assert masha.ok("POST", "/records", padded)["options"] == record["options"]


def test_a_record_with_only_the_fixed_fields_opens(verify):
    record = recorded("hunt-abandoned")
    del record["status"]
    for move in record["moves"]:
        del move["by"], move["time"]
    assert verify(record)[0] == 0


@pytest.mark.parametrize(
    ("spoil", "status", "cause"),
    [
        (lambda record: json.dumps(record).encode()[:-200], 400, "cut short"),
        (lambda record: json.dumps(record).encode().replace(b"null", b"nu|", 1), 400, "line 1"),
        (lambda record: b"", 400, "empty"),
        (lambda record: b" " * (32 * 1024 * 1024 + 1), 413, "too large"),
        (lambda record: record | {"format": 2}, 422, "format 2"),
        (lambda record: record | {"format": "1"}, 422, "format must be a whole number"),
        (lambda record: record | {"rules": 9}, 422, "version 9"),
        (lambda record: record | {"game": "chess"}, 422, "chess"),
        (lambda record: record | {"secret": "xyz"}, 422, "secret"),
        (
            lambda record: record | {"setup": {"map": {"name": "x", "rows": [["cave"]]}}},
            422,
            "City",
        ),
        (lambda record: record["setup"]["map"], 422, "not a Korchma Record"),
    ],
)
def test_an_unreadable_record_is_refused_with_its_cause(verify, masha, spoil, status, cause):
    spoilt = spoil(recorded("hunt-points"))
    response = masha.call("POST", "/records", spoilt)
    assert response.status_code == status
    assert cause in response.json()["error"]["message"]
    code, message = verify(spoilt)
    assert code == 2
    assert cause in message


def test_a_record_cut_at_any_byte_is_called_cut_short():
    whole = json.dumps(recorded("hunt-resigned"), ensure_ascii=False).encode()
    for length in range(1, len(whole)):
        with pytest.raises(RefusalError, match="cut short"):
            RecordFile(whole[:length])


@settings(
    max_examples=400, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.sampled_from(["hunt-abandoned", "duel-resigned"]), st.data())
def test_a_record_with_any_one_value_replaced_is_judged_and_never_crashes(name, data):
    record = holder = copy.deepcopy(recorded(name))
    while True:
        key = data.draw(
            st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder)))
        )
        if not (
            holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 5))
        ):
            break
        holder = holder[key]
    holder[key] = data.draw(ANY_JSON)
    try:
        assert len(list(RecordFile(json.dumps(record).encode()).replay())) == len(record["moves"])
    except (RefusalError, FalseRecordError) as error:
        assert str(error)  # noqa: PT017
