import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.guests import Guest, seated
from tests.support.prepared import ROOT
from tests.system.conftest import site


@pytest.mark.no_cluster
def test_any_file_is_taken_or_refused_within_the_caps(tmp_path):
    variables = {"DJANGO_SETTINGS_MODULE": "config.settings", "KORCHMA_DATA": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-m", "tests.system.fuzz_files"],
        cwd=ROOT,
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr[-6000:]


@pytest.mark.no_cluster
def test_schemathesis_finds_no_server_error_and_no_undocumented_answer(tmp_path):
    with site(tmp_path) as server:
        masha = Guest(server.url, "Masha")
        rooms = [
            seated(masha, start=False),
            seated(masha, masha),
            seated(masha, masha, game="duel"),
        ]
        # Most requests go to real rooms and seats, since a 404 tries nothing.
        (tmp_path / "schemathesis.toml").write_text(
            f"[dictionaries.rooms]\nvalues = {rooms}\n[dictionaries.seats]\nvalues = [0, 1]\n"
            '[parameters]\nroom_id = { dictionary = "rooms", probability = 0.9 }\n'
            'seat = { dictionary = "seats", probability = 0.7 }\n'
        )
        command = [
            Path(sys.executable).with_name("schemathesis"),
            "run",
            f"{server.url}/api/v1/openapi.json",
            f"--header=Authorization: {masha.headers['Authorization']}",
            "--checks=not_a_server_error,status_code_conformance,response_schema_conformance",
            # With these the player would be gone before the other routes had been tried.
            "--exclude-operation-id-regex=delete_me|revoke_token",
            "--phases=fuzzing",
            "--mode=all",
            "--max-examples=15",
            "--seed=1",
            "--request-timeout=60",
            "--suppress-health-check=all",
            "--generation-database=none",
        ]
        done = subprocess.run(
            command, cwd=tmp_path, capture_output=True, encoding="utf-8", timeout=600
        )
        assert done.returncode == 0, done.stdout[-6000:]
        assert server.errors() == []
