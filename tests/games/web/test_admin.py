import pytest
from django.test import Client

from games.models import Message, Player, Room
from tests.support.guests import seated


@pytest.fixture
def operator(db):
    Player.objects.create_superuser("Keeper", "a long enough password")
    client = Client()
    client.post("/admin/login/", {"username": "Keeper", "password": "a long enough password"})
    return client


def act(operator, model, action, chosen):
    response = operator.post(f"/admin/{model}/", {"action": action, "_selected_action": [chosen]})
    assert response.status_code == 302


def test_the_operator_closes_a_room(operator, masha):
    room = seated(masha)
    act(operator, "games/room", "close", room)
    assert masha.look(room)["status"] == "abandoned"


def test_the_operator_removes_a_message(operator, masha):
    said = masha.ok("POST", f"/rooms/{seated(masha)}/chat", {"text": "rude"})
    act(operator, "games/message", "remove", said["id"])
    assert not Message.objects.exists()


def test_a_banned_player_is_nobody_and_holds_up_no_table(operator, masha, petya):
    room = seated(masha, petya)
    act(operator, "games/player", "ban", masha.id)
    assert masha.refused("POST", "/rooms", {"game": "hunt"}) == (401, "no_player")
    assert petya.look(room)["to_act"] == 1
    act(operator, "games/player", "unban", masha.id)
    assert masha.ok("GET", "/me")["name"] == "Masha"


def test_the_admin_shows_no_secret_and_no_card(operator, masha, petya):
    room = seated(masha, petya, game="duel")
    [card] = masha.look(room)["state"]["duelists"][0]["hand"]
    index = operator.get("/admin/").context["app_list"]
    lists = [model["admin_url"] for app in index for model in app["models"]]
    shared = [f"games/{each}" for each in ("club", "message", "player", "room")]
    assert lists == [f"/admin/{each}/" for each in (*shared, "duels/edition", "hunts/map")]
    for path in (*lists, f"/admin/games/room/{room}/change/"):
        page = operator.get(path)
        assert page.status_code == 200
        assert Room.objects.get(id=room).secret not in page.text
        assert f"&quot;{card}&quot;" not in page.text


def test_the_admin_speaks_the_operators_language(operator, masha):
    seated(masha)
    page = operator.get("/admin/games/room/", headers={"Accept-Language": "ru"}).text
    assert all(words in page for words in ("Закрыть выбранные комнаты", "Хозяин", "идёт игра"))


@pytest.mark.parametrize("lookup", ["secret__startswith", "moves__state__icontains"])
def test_a_secret_cannot_be_guessed_through_a_filter(operator, lookup):
    assert operator.get(f"/admin/games/room/?{lookup}=a").status_code == 400


def test_a_password_changed_by_any_means_signs_the_operator_out(operator):
    keeper = Player.objects.get()
    for password, status in (("a long enough password", 200), ("another long password", 302)):
        keeper.set_password(password)
        keeper.save()
        assert operator.get("/admin/").status_code == status


def test_a_player_is_not_let_into_the_admin(masha):
    assert masha.request("GET", "/admin/").status_code == 302


def test_an_earlier_releases_session_is_the_players_and_not_the_operators(client, db):
    client.force_login(Player.objects.create_superuser("keeper"))
    assert client.get("/admin/").status_code == 200
    session = client.session
    session["_auth_user_backend"] = "games.identity.LimitedLogins"
    session.save()
    assert client.get("/api/v1/me").json()["name"] == "keeper"
    assert client.get("/admin/").status_code == 302
