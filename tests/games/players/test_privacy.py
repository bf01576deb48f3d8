"""Nothing is public untold, and nothing that a visitor says of themselves is believed."""

import pytest
from django.test import RequestFactory

from games.players.addresses import address_behind, is_safe_for_passwords
from tests.support.guests import seated

HTTP, HTTPS = "http://inn.example:8000", "https://inn.example"


@pytest.mark.parametrize(
    ("url", "proxies", "peer", "forwarded", "address"),
    [
        ("", [], "127.0.0.1", "8.8.8.8", "127.0.0.1"),
        (HTTP, [], "127.0.0.1", "8.8.8.8", "127.0.0.1"),
        (HTTP, ["127.0.0.1"], "::ffff:127.0.0.1", "1.1.1.1, 8.8.8.8", "8.8.8.8"),
        (HTTPS, [], "127.0.0.1", "1.1.1.1, 8.8.8.8", "8.8.8.8"),
        (HTTPS, [], "127.0.0.1", "anything-7", "127.0.0.1"),
        (HTTPS, [], "192.168.1.9", "8.8.8.8", "192.168.1.9"),
        (HTTPS, ["10.0.0.0/8"], "10.0.0.2", "1.1.1.1, 8.8.8.8, 10.0.0.3", "8.8.8.8"),
        (HTTPS, [], "::1", "2a00:1450:1:2:3:4:5:6", "2a00:1450:1:2::/64"),
        (HTTPS, [], "::1", "fe80::1%anything-7", "fe80::1"),
    ],
)
def test_a_forwarded_address_counts_only_from_a_known_proxy(
    settings, url, proxies, peer, forwarded, address
):
    settings.KORCHMA_URL, settings.KORCHMA_PROXIES = url, proxies
    assert address_behind(peer, forwarded) == address


@pytest.mark.parametrize(
    ("url", "host", "peer", "safe"),
    [
        ("", "127.0.0.1:8000", "127.0.0.1", True),
        ("", "192.168.1.5:8000", "192.168.1.9", True),
        ("", "kitchen.local:8000", "192.168.1.9", True),
        ("", "kitchen:8000", "8.8.8.8", False),
        (HTTP, "inn.example:8000", "127.0.0.1", False),
        ("", "8.8.8.8:8000", "127.0.0.1", False),
        (HTTPS, "inn.example", "127.0.0.1", True),
    ],
)
def test_a_password_is_safe_over_https_or_at_home(settings, url, host, peer, safe):
    settings.KORCHMA_URL, settings.ALLOWED_HOSTS = url, ["*"]
    request = RequestFactory().get("/", headers={"Host": host}, REMOTE_ADDR=peer)
    assert is_safe_for_passwords(request) is safe


def test_no_new_password_is_asked_for_or_taken_in_the_clear(masha, settings):
    settings.ALLOWED_HOSTS, login = ["*"], {"username": "masha", "password": "a long password"}
    for host, status, asked in (("inn.example", 403, "false"), ("localhost", 200, "true")):
        assert f'"takes_passwords":{asked}' in masha.request("GET", "/account", Host=host).text
        assert masha.call("PUT", "/me/login", login, Host=host).status_code == status


@pytest.mark.no_cluster
def test_a_host_lists_a_table_only_before_others_come_and_unlists_it_at_any_time(masha, petya):
    def listed():
        return [room["id"] for room in petya.ok("GET", "/rooms")["rooms"]]

    room = seated(masha, visibility="private", start=False)
    for _ in range(2):
        assert masha.ok("PUT", f"/rooms/{room}/listing")["visibility"] == "public"
    petya.sit(room, "knight")
    assert listed() == [room]
    assert "list" not in masha.ok("DELETE", f"/rooms/{room}/listing")["can"]
    spoken = seated(masha, visibility="private")
    petya.ok("POST", f"/rooms/{spoken}/chat", {"text": "Between us"})
    knocked = seated(masha, visibility="private")
    petya.ok("POST", f"/rooms/{knocked}/knocks", {"character": "knight"})
    club = masha.ok("POST", "/clubs", {"name": "Thursday"})["id"]
    of_a_club = masha.ok("POST", "/rooms", {"game": "hunt", "club": club})["id"]
    for each in (room, spoken, knocked, of_a_club):
        assert masha.refused("PUT", f"/rooms/{each}/listing") == (403, "forbidden")
    assert listed() == []


@pytest.mark.parametrize("page", ["", "/hall"])
@pytest.mark.no_cluster
def test_someone_who_plays_only_in_private_is_named_only_to_their_company(
    masha, petya, guest, stranger, page
):
    def named_to(*viewers):
        return [
            "Masha" in each.request("GET", f"/players/{masha.id}{page}").text for each in viewers
        ]

    seated(masha, petya, visibility="private")
    assert named_to(masha, petya, guest("Eve"), stranger) == [True, True, False, False]
    seated(masha)
    assert named_to(stranger) == [True]


def test_a_public_game_leads_only_its_players_to_an_unlisted_rematch(masha, petya, stranger):
    room = seated(masha, petya, game="duel")
    masha.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
    rematch = masha.ok("POST", f"/rooms/{room}/rematch")["id"]
    assert stranger.look(room)["rematch"] == rematch
    masha.ok("DELETE", f"/rooms/{rematch}/listing")
    assert [each.look(room)["rematch"] for each in (petya, stranger)] == [rematch, None]
