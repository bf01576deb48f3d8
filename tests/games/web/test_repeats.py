from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Receipt, Room
from games.web import repeats

HUNT = {"game": "hunt"}


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/rooms", HUNT),
        ("/clubs", {"name": "Thursday"}),
        ("/maps", {"name": "Mine", "rows": [["city", "forest"]]}),
        ("/me/tokens", {"label": "bot"}),
        ("/me/recovery-code", None),
    ],
)
def test_a_request_that_comes_again_gets_the_first_answer(masha, path, body):
    first, again, other = (masha.call("POST", path, body, Idempotency_Key=key) for key in "aab")
    assert (first.status_code, again.status_code, other.status_code) == (201, 201, 201)
    assert first.json() == again.json() != other.json()


def test_a_key_is_its_players_own_and_stands_for_one_request(masha, petya):
    own, others = (
        each.call("POST", "/rooms", HUNT, Idempotency_Key="a") for each in (masha, petya)
    )
    assert own.json()["id"] != others.json()["id"]
    assert masha.call("POST", "/rooms", {"game": "duel"}, Idempotency_Key="a").status_code == 422
    assert masha.call("POST", "/rooms", HUNT, Idempotency_Key="a" * 101).status_code == 422
    assert Room.objects.count() == 2


def test_a_refusal_is_not_kept(masha):
    room = masha.open()
    assert masha.call("POST", f"/rooms/{room}/start", Idempotency_Key="a").status_code == 409
    masha.sit(room, "amazon")
    assert masha.call("POST", f"/rooms/{room}/start", Idempotency_Key="a").status_code == 200


def test_a_request_that_was_never_answered_is_not_made_again(masha, monkeypatch):
    monkeypatch.setattr(repeats, "_PATIENCE", 0)
    masha.call("POST", "/rooms", HUNT, Idempotency_Key="a")
    for minutes, code in ((0, "unanswered"), (6, "stale")):
        Receipt.objects.update(status=None, made=timezone.now() - timedelta(minutes=minutes))
        again = masha.call("POST", "/rooms", HUNT, Idempotency_Key="a")
        assert (again.status_code, again.json()["error"]["code"]) == (409, code)
    assert Room.objects.count() == 1


def test_a_new_player_is_made_once_for_a_key_that_nobody_could_guess(stranger):
    def join(key):
        return stranger.call("POST", "/players", {"name": "Bo"}, Idempotency_Key=key)

    assert join("0123456789abcdef").json()["token"] == join("0123456789abcdef").json()["token"]
    assert join("1").status_code == 422
