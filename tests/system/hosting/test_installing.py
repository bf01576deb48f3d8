"""Korchma installed into a clean environment, far from this checkout."""

import subprocess
import sys
import zipfile

from tests.support.guests import Guest, play_on, seated
from tests.support.prepared import ROOT
from tests.support.server import Server, eventually


def pip(python, *arguments):
    command = [sys.executable, "-m", "pip", "--python", python, "--quiet", *arguments]
    subprocess.run(command, check=True, cwd="/")


def assert_it_plays(folder, environment):
    with Server(folder, command=[environment / "bin/korchma"]) as server:
        masha = Guest(server.url, "Masha")
        hunt = seated(masha, rounds=3)
        assert play_on(hunt, [masha])["status"] == "finished"
        duel = masha.open("duel")
        for hero in ("gaet", "tara"):
            masha.sit(duel, hero, bot="strong")
        masha.start(duel)
        eventually(lambda: masha.look(duel)["status"] == "finished", "the bots' duel")
        assert (
            "Охота на единорога"
            in masha.request("GET", f"/rooms/{hunt}", Accept_Language="ru").text
        )
        for art in ("hunts/art/figures.svg", "duels/art/cards.svg"):
            assert "<symbol" in masha.request("GET", f"/static/{art}").text
        assert server.errors() == []


def test_a_wheel_and_an_install_from_git_each_play_both_games(tmp_path):
    environment, python = tmp_path / "environment", tmp_path / "environment/bin/python"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment], check=True)
    pip(python, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        tops = {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name}
    assert tops == {"config", "games", "hunts", "duels"}

    for name, source in (("wheel", wheel), ("git", f"git+{ROOT.resolve().as_uri()}")):
        pip(python, "install", "--no-compile", "-c", ROOT / "requirements.lock", source)
        (tmp_path / name).mkdir()
        assert_it_plays(tmp_path / name, environment)
        pip(python, "uninstall", "--yes", "korchma")
