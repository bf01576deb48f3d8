"""The public address, the home network's, and what the log says when they are wrong."""

import pytest
from ifaddr import IP, Adapter

from config.server import network
from games.players import proxies


@pytest.mark.parametrize(
    ("given", "written"),
    [
        ("https://Пример.РФ", "https://xn--e1afmkfd.xn--p1ai"),
        ("https://faß.de:8443", "https://xn--fa-hia.de:8443"),
        ("HTTP://Inn.Example:80", "http://inn.example"),
        ("https://inn.example:80", "https://inn.example:80"),
        ("http://[2001:DB8:0::1]:8000", "http://[2001:db8::1]:8000"),
    ],
)
def test_a_public_address_is_written_as_browsers_send_it(given, written):
    assert network.as_browsers_write(given) == written


@pytest.mark.parametrize(
    "url", ["https://my inn.example", "https://me@inn.example", "https://я..рф"]
)
def test_what_no_browser_could_send_is_no_address(url):
    assert not network.is_site_address(url)


@pytest.mark.parametrize(
    ("home", "others"),
    [
        (
            ("wlp3s0", "10.0.0.7", 24),
            [("tun0", "192.168.255.6", 24), ("docker0", "172.17.0.1", 16)],
        ),
        (("en0", "172.20.10.2", 28), [("utun4", "10.8.0.2", 32), ("en5", "169.254.3.3", 16)]),
        (("br0", "192.168.1.5", 24), [("office", "192.168.77.2", 32), ("lo", "127.0.0.1", 8)]),
        (
            ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.5", 24),
            [
                ("TAP-Windows Adapter V9", "10.8.0.2", 24),
                ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
            ],
        ),
    ],
)
def test_the_home_network_is_preferred_to_a_vpn(home, others):
    adapters = [Adapter(name, name, [IP(ip, bits, name)]) for name, ip, bits in [*others, home]]
    assert network._likeliest_home(adapters) == home[1]


@pytest.mark.parametrize(
    ("url", "headers", "words"),
    [
        ("", {"Host": "inn.example"}, "by inn.example, but KORCHMA_URL is not set"),
        ("", {"Origin": "https://inn.example"}, "by https://inn.example, but"),
        ("", {"X-Forwarded-For": "198.51.100.1"}, "by another address, but"),
        ("https://old.example", {"Host": "inn.example"}, "KORCHMA_URL is https://old.example"),
        (
            "https://old.example",
            {"Host": "old.example:81", "Origin": "http://old.example:81"},
            "by http://old.example:81, but",
        ),
        ("", {"Host": "x\x1b[2J ERROR forged"}, "by another address, but"),
        ("", {"Host": "localhost:8000", "Origin": "http://localhost:8000"}, None),
        ("https://old.example", {"Origin": "https://old.example", "X-Forwarded-For": "::1"}, None),
    ],
)
def test_a_wrong_address_is_logged_once(client, db, settings, caplog, url, headers, words):
    settings.KORCHMA_URL, settings.ALLOWED_HOSTS = url, ["localhost", "testserver", "old.example"]
    proxies._reported.clear()
    for _ in range(2):
        client.get("/api/v1/games", headers=headers)
    told = [each.getMessage() for each in caplog.records if each.name == "games.players.proxies"]
    assert [words in line and "set KORCHMA_URL" in line for line in told] == [True] * bool(words)


@pytest.mark.parametrize("path", ["/api/v1/session/guest", "/language"])
def test_a_browser_without_cookies_is_told_to_allow_them(stranger, path):
    assert (
        "sent none. Please allow cookies" in stranger.request("POST", path, {"name": "Masha"}).text
    )
    stranger.request("GET", "/")
    refused = stranger.request("POST", path, {"name": "Masha"})
    assert (refused.status_code, "sent none" in refused.text) == (403, False)
