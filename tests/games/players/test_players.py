from datetime import timedelta

import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import Credential, Player, Rating
from tests.games.helpers import Browser
from tests.support.guests import seated

LOGIN = {"username": "Маша", "password": "unicorn-in-the-thicket"}

pytestmark = pytest.mark.usefixtures("guest")


@pytest.mark.parametrize(
    "name", ["Ёжик", "李小龍", "مريم", "👩‍👩‍👧", "<b>O'Hara</b> & Co", "x" * 40]
)
def test_a_name_in_any_script_is_kept_as_typed(stranger, name):
    assert stranger.ok("POST", "/players", {"name": f"  {name} "})["name"] == name


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "blank"),
        (" \u200b\u3164", "blank"),
        ("x" * 41, "41 characters"),
        ("a\x00b", "NUL"),
        ("a\x07b", "control"),
        ("a\u202eb", "control"),
        (7, "must be text"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(stranger, name, cause):
    response = stranger.call("POST", "/players", {"name": name})
    assert response.status_code == 422
    assert cause in response.json()["error"]["message"]
    assert not Player.objects.exists()


def test_someone_elses_nickname_gives_nothing_of_theirs(masha, guest):
    room = seated(masha)
    assert guest("Masha").look(room)["you"] == []
    assert Browser("Masha").call("GET", "/lobby").json()["mine"] == []


def test_a_guest_is_known_for_a_year_after_each_visit():
    browser = Browser("Masha")
    [cookie] = (each for name, each in browser.client.cookies.items() if "session" in name)
    assert cookie["max-age"] >= 365 * 24 * 3600
    assert cookie["httponly"]
    session = SessionStore(cookie.value)
    session["seen"] = "2000-01-01"
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    browser.client.get("/")
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)


def test_a_nickname_from_a_second_tab_does_not_replace_the_guest():
    browser = Browser("Masha")
    assert browser.call("POST", "/session/guest", {"name": "Other"}).json() == browser.me


def test_a_cookie_is_worth_nothing_without_the_csrf_token():
    browser = Browser("Masha")
    for path in ("/rooms", "/session/guest"):
        body = {"game": "hunt", "name": "Eve"}
        response = browser.client.post(f"/api/v1{path}", body, content_type="application/json")
        assert (response.status_code, response.json()["error"]["code"]) == (403, "forbidden")
    assert browser.call("POST", "/rooms", {"game": "hunt"}).status_code == 201


@pytest.mark.parametrize("path", ["/maps", "/records", "/rooms"])
def test_a_form_upload_is_refused_as_unreadable(path):
    client = Browser("Masha").client
    headers = {"X-CSRFToken": client.cookies["csrftoken"].value}
    assert client.post(f"/api/v1{path}", {"file": "{}"}, headers=headers).status_code == 400


def test_only_hashes_of_tokens_and_codes_are_kept(masha):
    code = masha.ok("POST", "/me/recovery-code")["code"]
    kept = str(list(Credential.objects.values()))
    assert masha.headers["Authorization"].split()[1] not in kept
    assert code.replace("-", "") not in kept


def test_a_token_works_until_it_is_revoked(masha, petya, stranger):
    made = masha.ok("POST", "/me/tokens", {"label": "overlay"})
    stranger.headers = {"Authorization": f"Bearer {made['token']}"}
    assert [token["label"] for token in stranger.ok("GET", "/me")["tokens"]] == ["", "overlay"]
    assert petya.refused("DELETE", f"/me/tokens/{made['id']}") == (404, "not_found")
    masha.ok("DELETE", f"/me/tokens/{made['id']}")
    assert stranger.refused("GET", "/me") == (401, "no_player")


def test_a_device_link_works_once_and_keeps_its_code_in_the_fragment(masha, settings):
    settings.KORCHMA_URL = "http://korchma.test"
    link = masha.ok("POST", "/me/device-link")
    assert link["url"] == f"http://korchma.test/account#{link['code']}"
    phone, thief = Browser(), Browser()
    assert phone.call("POST", "/session/code", {"code": link["code"]}).json()["id"] == masha.id
    assert thief.call("POST", "/session/code", {"code": link["code"]}).status_code == 401
    assert (phone.who(), thief.who()) == ("Masha", None)


def test_a_device_link_runs_out(masha):
    code = masha.ok("POST", "/me/device-link")["code"]
    Credential.objects.update(created=timezone.now() - timedelta(minutes=11))
    assert Browser().call("POST", "/session/code", {"code": code}).status_code == 401


def test_a_recovery_code_works_however_it_is_typed_until_it_is_replaced(masha):
    code = masha.ok("POST", "/me/recovery-code")["code"]
    for typed in (code, f" {code.upper().replace('-', ' ')}\n"):
        assert Browser().call("POST", "/session/code", {"code": typed}).json()["id"] == masha.id
    masha.ok("POST", "/me/recovery-code")
    assert Browser().call("POST", "/session/code", {"code": code}).status_code == 401


def test_a_code_is_no_token(masha, stranger):
    code = masha.ok("POST", "/me/recovery-code")["code"].replace("-", "")
    assert stranger.call("GET", "/me", Authorization=f"Bearer {code}").status_code == 401


def test_adding_a_password_loses_no_game_and_no_device():
    laptop, phone, elsewhere = Browser("Masha"), Browser(), Browser()
    phone.call("POST", "/session/code", laptop.call("POST", "/me/device-link").json())
    room = laptop.call("POST", "/rooms", {"game": "hunt"}).json()["id"]
    assert laptop.call("PUT", "/me/login", LOGIN).status_code == 200
    elsewhere.call("POST", "/session/password", LOGIN | {"username": "маша "})
    assert laptop.who() == phone.who() == "Masha"
    assert [each["id"] for each in elsewhere.call("GET", "/lobby").json()["mine"]] == [room]


def test_changing_a_password_needs_the_old_one_and_signs_others_out():
    laptop, phone = Browser("Masha"), Browser()
    laptop.call("PUT", "/me/login", LOGIN)
    phone.call("POST", "/session/password", LOGIN)
    new = LOGIN | {"password": "dragon-in-the-cave"}
    assert laptop.call("PUT", "/me/login", new).status_code == 403
    laptop.call("PUT", "/me/login", new | {"old_password": LOGIN["password"]})
    assert (laptop.who(), phone.who()) == ("Masha", None)


def test_a_replaced_password_ends_every_way_in_but_the_token_that_asked(masha, stranger):
    code = masha.ok("POST", "/me/recovery-code")
    stranger.headers = {"Authorization": f"Bearer {masha.ok('POST', '/me/tokens', {})['token']}"}
    masha.ok("PUT", "/me/login", LOGIN)
    assert stranger.ok("GET", "/me")["has_recovery_code"]
    new = {"password": "dragon-in-the-cave", "old_password": LOGIN["password"]}
    masha.ok("PUT", "/me/login", LOGIN | new)
    assert stranger.refused("GET", "/me") == (401, "no_player")
    assert Browser().call("POST", "/session/code", code).status_code == 401
    assert len(masha.ok("GET", "/me")["tokens"]) == 1


def test_a_username_is_one_persons_and_a_password_must_be_decent(masha, petya):
    masha.ok("PUT", "/me/login", LOGIN)
    assert petya.refused("PUT", "/me/login", LOGIN | {"username": "МАША"}) == (422, "invalid")
    assert petya.refused("PUT", "/me/login", {"username": "p", "password": "123"})[0] == 422
    assert petya.ok("GET", "/me")["username"] is None


def test_failed_logins_are_limited_here_and_in_the_admin(masha):
    masha.ok("PUT", "/me/login", LOGIN)
    browser, wrong = Browser(), LOGIN | {"password": "guess"}
    statuses = [browser.call("POST", "/session/password", wrong).status_code for _ in range(11)]
    assert statuses == [401] * 10 + [429]
    assert int(browser.call("POST", "/session/password", LOGIN)["Retry-After"]) > 0
    form = LOGIN | {"csrfmiddlewaretoken": browser.client.cookies["csrftoken"].value}
    assert "Too many at once" in browser.client.post("/admin/login/", form).text


def test_a_new_name_shows_at_every_table(masha, stranger):
    room = seated(masha)
    masha.ok("PATCH", "/me", {"name": "Марья"})
    assert stranger.look(room)["seats"][0]["name"] == "Марья"


def test_a_deleted_players_games_stay_without_their_name(masha, petya):
    finished, running = seated(masha, petya, game="duel"), seated(masha, petya)
    petya.ok("POST", f"/rooms/{finished}/resign", {"seat": 1})
    masha.ok("POST", f"/rooms/{finished}/chat", {"text": "Masha was here"})
    masha.ok("DELETE", "/me")
    assert masha.refused("GET", "/me") == (401, "no_player")
    assert petya.look(finished)["winner"] == 0
    assert (petya.look(running)["to_act"], petya.look(running)["host"]["name"]) == (1, "Петя")
    pages = [f"/api/v1/rooms/{finished}{part}" for part in ("", "/record", "/chat")]
    for path in [*pages, "/leaders", "/hall", f"/players/{petya.id}"]:
        assert "Masha" not in petya.request("GET", path).text


def test_signing_out_forgets_this_browser():
    browser = Browser("Masha")
    assert browser.call("DELETE", "/session").status_code == 204
    assert browser.who() is None


def test_a_summary_tells_what_a_game_did_to_the_ratings(masha, petya):
    def play(first, second):
        room = seated(first, second, game="duel")
        first.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
        return first.ok("GET", f"/rooms/{room}/summary")["rating_changes"]

    (lost, won), (lost_later, won_later) = play(masha, petya), play(petya, masha)
    assert lost < 0 < won
    points = dict(Rating.objects.values_list("player_id", "points"))
    assert points == {masha.id: 1000 + lost + won_later, petya.id: 1000 + won + lost_later}
    assert play(masha, masha) == [None, None]


def test_a_friends_name_lasts_through_a_rematch_and_goes_with_the_account(masha, stranger):
    def names(room):
        return [seat["name"] for seat in stranger.look(room)["seats"]]

    room = seated(masha, game="duel", start=False)
    seat = {"character": "gaet", "name": "x" * 41}
    assert masha.refused("POST", f"/rooms/{room}/seats", seat) == (422, "invalid")
    masha.sit(room, "gaet", name=" Даша ")
    masha.start(room)
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    assert names(masha.ok("POST", f"/rooms/{room}/rematch")["id"]) == ["Masha", "Даша"]
    masha.call("DELETE", "/me")
    assert names(room) == ["", ""]


def test_a_username_can_be_changed_alone(masha):
    masha.ok("PUT", "/me/login", {"username": "masha", "password": "a long password"})
    assert masha.refused("PUT", "/me/login", {"username": "maria"}) == (403, "forbidden")
    masha.ok("PUT", "/me/login", {"username": "maria", "old_password": "a long password"})
    login = {"username": "maria", "password": "a long password"}
    assert Browser().call("POST", "/session/password", login).json()["id"] == masha.id


def test_a_page_that_still_shows_another_player_deletes_nobody(masha, petya):
    refusal = petya.call("DELETE", "/me", X_Korchma_Player=str(masha.id))
    assert (refusal.status_code, refusal.json()["error"]["code"]) == (409, "stale")
    assert petya.call("GET", "/me", X_Korchma_Player=str(petya.id)).status_code == 200
