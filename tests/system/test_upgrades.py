"""Static files across an upgrade, as a caching proxy would see them."""

import re
import shutil
import socket
import sys

import pytest

from tests.support.guests import Guest
from tests.support.prepared import ROOT
from tests.support.server import PATIENCE, Server, migrated_database

pytestmark = pytest.mark.no_cluster


def test_an_address_that_may_be_kept_never_changes_its_file(tmp_path):
    for part in ("config", "static", "templates"):
        shutil.copytree(ROOT / part, tmp_path / part)
    start = f"import sys; sys.path.insert(1, {str(ROOT)!r}); from config.cli import main; main()"
    server = Server(tmp_path, command=[sys.executable, "-c", start])
    shutil.copytree(migrated_database().parent, server.data)
    visitor, script, prefixes = Guest(server.url), tmp_path / "static/games/pages/site.js", []
    # Large enough to wait on disk for its reader.
    texts = [f"// {release}\n" * 2_000_000 for release in "ab"]
    for text in texts:
        script.write_text(text)
        with server:
            page = visitor.request("GET", "/leaders")
            assert "no-cache" in page.headers["Cache-Control"]
            prefixes += re.findall(r'src="(/static/\w+/)games/pages/support\.js"', page.text)
            for prefix, expected in zip(prefixes, texts, strict=False):
                kept = visitor.request("GET", f"{prefix}games/pages/site.js")
                assert (kept.text == expected, "immutable" in kept.headers["Cache-Control"]) == (
                    True,
                    True,
                )
            plain = visitor.request("GET", "/static/games/pages/site.js")
            assert (plain.status_code, plain.headers["Cache-Control"]) == (200, "no-cache")
            unknown = visitor.request("GET", "/static/0123456789ab/games/pages/site.js")
            assert unknown.status_code == 404
            assert "no-cache" in unknown.headers["Cache-Control"]
            assert read_late(server, visitor, "/static/games/pages/site.js").endswith(text.encode())
    assert len(set(prefixes)) == 2
    assert server.errors() == []


def read_late(server, visitor, path):
    """Only after another visitor has been sent all of the same file."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as late:
        late.sendall(f"GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n".encode())
        visitor.request("GET", path, Accept_Encoding="identity")
        return b"".join(iter(lambda: late.recv(2**20), b""))
