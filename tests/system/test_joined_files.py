"""Joined scripts and styles, as a browser or a cache asks for them."""

import re

import pytest

from tests.support.guests import Guest

pytestmark = pytest.mark.no_cluster


def test_a_page_names_joined_files_that_are_compressed_and_kept_for_good(server):
    visitor = Guest(server.url)
    page = visitor.request("GET", "/", Accept_Language="ru").text
    addresses = re.findall(r'"(/static/\w+/(?:styles|scripts-ru)/[^"]+)"', page)
    assert len(addresses) == 3
    for address in addresses:
        packed = visitor.request("GET", address, Accept_Encoding="gzip")
        plain = visitor.request("GET", address, Accept_Encoding="identity")
        assert packed.text == plain.text
        assert 3 * int(packed.headers["Content-Length"]) < int(plain.headers["Content-Length"])
        assert "immutable" in packed.headers["Cache-Control"]
        assert "Set-Cookie" not in packed.headers


def test_a_wrong_address_is_a_404_that_no_cache_keeps(server):
    visitor = Guest(server.url)
    root = re.search(r'"(/static/\w+/)styles/', visitor.request("GET", "/").text)[1]
    for address in (
        "/static/0123456789ab/module-en/games/lib/dom.js",
        "/static/module-en/games/lib/dom.js",
        f"{root}module-de/games/lib/dom.js",
        f"{root}module-en/games/nowhere.js",
        f"{root}module-en/games/lib/dom.js,games/lib/api.js",
        f"{root}styles/games/%2e%2e/games/ui/base.css",
        f"{root}styles/" + ",".join(["games/ui/base.css"] * 25),
    ):
        answer = visitor.request("GET", address)
        assert answer.status_code == 404, address
        assert "no-cache" in answer.headers["Cache-Control"]
