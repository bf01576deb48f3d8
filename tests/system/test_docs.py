"""The README and the docs: each example works, and all that they name exists.

A new fenced block needs a test here, marked with `@runs`, or an entry in `RUN_ELSEWHERE`.
"""

import json
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from collections import Counter
from importlib import import_module
from itertools import chain
from types import ModuleType

import pytest
from django.core.management import get_commands, load_command_class
from django.urls import is_valid_path
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from duels.editions import default_edition
from games import jobs
from games.models import Player
from games.rules.chance import FairChance, commitment_to
from tests.games.notices import helpers
from tests.games.notices.bot_api import Telegram
from tests.games.notices.helpers import push_service as push_service
from tests.support.guests import Guest
from tests.support.prepared import ROOT
from tests.support.server import Server, eventually, korchma

pytestmark = pytest.mark.no_cluster

PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text("utf-8")
    for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
}
FENCE = re.compile(r"^ *```.*\n((?s:.*?))^ *```$", re.MULTILINE)
BLOCKS = [(page, block) for page, text in PAGES.items() for block in FENCE.findall(text)]
#: By its page and some words of it.
RUN_ELSEWHERE = {
    ("docs/hosting.md", "--user root"): "test_the_docs_commands_are_those_that_compose_takes",
    ("docs/hosting.md", "COMPOSE_FILE"): "test_the_second_file_serves_from_workers",
    ("README.md", "korchma owner"): "test_the_docs_commands_are_those_that_compose_takes",
    ("README.md", "restore NAME"): "test_the_docs_commands_are_those_that_compose_takes",
    ("docs/hosting.md", "-m venv"): "test_a_wheel_and_an_install_from_git_each_play_both_games",
    ("docs/hosting.md", "proxy_pass"): "test_a_browser_plays_through_nginx_sockets_included",
    # `make test-hosting` gives this one such a server.
    (
        "docs/hosting.md",
        "--workers",
    ): "test_a_move_over_the_socket_reaches_everyone_with_the_same_dice",
}
#: Names that belong to other programs.
FOREIGN = {"worker_connections", "max_connections", "server_name", "SSL_CERT_FILE"}
_run_here = []


def block_of(page, words):
    [block] = (block for its_page, block in BLOCKS if its_page == page and words in block)
    return block


def runs(page, words):
    """Hands the test that page's block, as `example`."""
    _run_here.append((page, words))
    return pytest.mark.parametrize("example", [block_of(page, words)], ids=[page])


def spans(pattern):
    """The pieces of inline code that match. The changelog may name what is gone."""
    prose = (FENCE.sub("", text) for page, text in PAGES.items() if page != "CHANGELOG.md")
    found = {" ".join(span.split()) for text in prose for span in re.findall("`([^`]+)`", text)}
    matching = sorted(span for span in found if re.fullmatch(pattern, span))
    assert matching
    return matching


def sources(*patterns):
    """All but this file, which would vouch for whatever it names."""
    paths = (path for pattern in patterns for path in ROOT.glob(pattern))
    return "\n".join(path.read_text("utf-8") for path in paths if path.name != "test_docs.py")


def output_of(*command, **how):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **how)
    assert done.returncode == 0, done.stderr
    return done.stdout


def serving(line, folder, **variables):
    """The server of a shell's line, on loopback and with a port and a data folder of its own."""
    before, _, flags = re.sub(r" --port \d+", "", line).partition("korchma serve")
    variables = dict(re.findall(r"(\w+)=(\S+)", before)) | variables
    variables.pop("KORCHMA_DATA", None)
    return Server(folder, *shlex.split(flags, comments=True), "--host", "127.0.0.1", **variables)


def invite_at(server):
    masha = Guest(server.url, "Masha")
    return re.search('"url":"([^"]+)', masha.request("GET", f"/rooms/{masha.open()}").text)[1]


def as_make_runs_it(line):
    """The last command of the line's target."""
    before, _, rest = line.partition("make ")
    arguments = shlex.split(rest, comments=True)
    commands = output_of("make", "--dry-run", "--no-print-directory", *arguments, cwd=ROOT)
    return before + commands.splitlines()[-1]


def test_every_block_is_run_here_or_by_a_named_test():
    run = [(page, block_of(page, words)) for page, words in (*_run_here, *RUN_ELSEWHERE)]
    assert Counter(run) == Counter(each for each in BLOCKS if each[0] != "README.ru.md")
    assert set(RUN_ELSEWHERE.values()) <= set(re.findall(r"def (\w+)", sources("tests/**/*.py")))


def test_the_russian_readme_has_the_same_commands():
    def commands(page):
        return {re.sub(" +#.*", "", block) for its_page, block in BLOCKS if its_page == page}

    assert (
        len(commands("README.ru.md") & commands("README.md")) == len(commands("README.ru.md")) > 2
    )


def test_every_link_leads_to_a_file_and_a_heading():
    for page, text in PAGES.items():
        for link in re.findall(r"\]\((?!https?:)([^)]+)\)", FENCE.sub("", text)):
            path, _, anchor = link.partition("#")
            target = (ROOT / page).parent / path if path else ROOT / page
            assert target.is_file(), (page, link)
            if anchor:
                titles = re.findall("(?m)^#+ (.*)", FENCE.sub("", target.read_text("utf-8")))
                anchors = [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]
                assert anchor in anchors, (page, link)


def test_the_readme_lists_every_page_and_the_code_names_no_other():
    pages = {page for page in PAGES if page.startswith("docs/")}
    assert set(re.findall(r"docs/[\w-]+\.md", PAGES["README.md"])) == pages
    assert set(re.findall(r"docs/[\w-]+\.md", sources("[a-z]*/**/*.py", "static/**/*.js"))) <= pages


def test_every_path_exists():
    for path in spans(r"(config|games|hunts|duels|static|templates|tests|docs|\.ci|\.lint)/\S*"):
        assert list(ROOT.glob(path)), path


def test_every_name_exists():
    for name in spans(r"(config|games|hunts|duels|tests)(\.\w+)+(\(.*\))?"):
        pkgutil.resolve_name(name.partition("(")[0])
    known = set(re.findall(r"\w+", sources("[a-z]*/**/*.py", "static/**/*.js"))) | FOREIGN
    named = {name.partition("=")[0] for name in spans(r"(\w*_\w+|[A-Z]\w*[a-z]\w*)(=\w+)?")}
    assert named - known == set()


def test_every_page_of_the_site_exists():
    for span in spans(r"(GET )?/(?!etc/|ws/|newbot|stop|link|hunt$|duel$)\S*"):
        path = re.sub(r"\{\w+\}", "1", span.removeprefix("GET ")).partition("?")[0]
        assert is_valid_path(path) or is_valid_path(f"/api/v1{path}"), span


def test_every_command_takes_its_flags(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.json").write_text(json.dumps(default_edition()))
    (tmp_path / "duels").symlink_to(ROOT / "duels")
    in_blocks = re.findall(r"korchma serve.*", "".join(block for _page, block in BLOCKS))
    reports = [f"korchma simulate hunt {flags}" for flags in spans("--report .*")]
    for line in (*spans("korchma .*"), *in_blocks, *reports):
        _korchma, name, *flags = shlex.split(line, comments=True)
        command = load_command_class(get_commands()[name], name)
        command.create_parser("korchma", name).parse_args(flags)
    for line in spans("make .*"):
        assert as_make_runs_it(line)
        assert all((ROOT / path).exists() for path in re.findall(r"tests/[\w/.]+", line)), line


def test_every_report_takes_its_flags(monkeypatch):
    """In full they take many minutes, so each is stopped once it has read its flags."""
    parse = ArgumentParser.parse_args
    monkeypatch.setattr(ArgumentParser, "parse_args", lambda *given: sys.exit(not parse(*given)))
    [duel] = spans("python -m tests.duels.*")
    [hunt] = spans("python -m tests.hunts.evaluator.*")
    hunts = (f"{hunt} {each}" for each in spans("(par|exact|calibration|luck|strength)( .*)?"))
    for line in (duel, *hunts, *spans("python -m tests.hunts.daily.*")):
        _python, _m, module, *flags = line.split()
        with pytest.raises(SystemExit) as stopped:
            import_module(module).main(flags)
        assert not stopped.value.code, line


@runs("README.md", "make run ARGS")
def test_the_first_commands_serve_and_test(example, tmp_path):
    run, share, test = map(as_make_runs_it, example.splitlines())
    assert share.split() == [*run.split(), "--share"]
    assert "pytest" in test
    with serving(share, tmp_path) as server:
        assert "Korchma" in Guest(server.url).request("GET", "/").text


@runs("README.md", "py -m venv")
def test_the_steps_for_windows_are_those_that_make_takes(example):
    """Windows is not at hand."""
    venv, install, serve = example.replace("\\Scripts\\", "/bin/").splitlines()
    taken = output_of("make", "--dry-run", "--always-make", "run", "ARGS=--share", cwd=ROOT)
    assert venv.removeprefix("py") in taken
    assert set(install.split()[1:]) <= set(taken.split())
    assert serve in taken
    assert "korchma" in tomllib.loads(sources("pyproject.toml"))["project"]["scripts"]


@runs("README.md", "cloudflared")
def test_invites_hold_a_tunnels_address(example, tmp_path):
    """No tunnel is opened. It must lead to where the server listens by default."""
    tunnel, run = example.replace("…", "some-words").splitlines()
    port = load_command_class("config", "serve").create_parser("", "").get_default("port")
    assert f"--url http://127.0.0.1:{port} " in tunnel
    with serving(as_make_runs_it(run), tmp_path) as server:
        assert invite_at(server).startswith("https://some-words.trycloudflare.com/rooms/")


@runs("docs/hosting.md", "[Service]")
def test_the_service_is_well_formed_and_its_command_serves(example, tmp_path):
    [command] = re.findall("ExecStart=(.*)", example)
    variables = re.findall("Environment=(.*)", example)
    with serving(" ".join([*variables, command]), tmp_path) as server:
        assert invite_at(server).startswith("https://korchma.example.org/rooms/")
    unit = tmp_path / "korchma.service"
    unit.write_text(example.replace(command.split()[0], sys.executable))
    # An unknown key is only a warning, which names the file.
    assert unit.name not in output_of("sh", "-c", f"systemd-analyze verify {unit} 2>&1")


@runs("docs/hosting.md", "ssh -N")
def test_ssh_would_bring_home_the_port_that_nginx_is_given(example):
    """With -G it only prints what it would do."""
    ssh, serve = example.splitlines()
    [port] = re.findall(r"proxy_pass http://127.0.0.1:(\d+)", PAGES["docs/hosting.md"])
    plan = output_of("ssh", "-G", "-F", "none", *shlex.split(ssh)[1:])
    assert f"remoteforward {port} [127.0.0.1]:{port}" in plan
    assert serve.split()[0] in block_of("docs/hosting.md", "[Service]")


@runs("docs/hosting.md", "KORCHMA_TELEGRAM_TOKEN")
def test_a_token_starts_the_bot(example, tmp_path):
    with Telegram(longest_poll=0) as telegram:
        telegram.token = example.split()[0].partition("=")[2]
        with serving(example, tmp_path, KORCHMA_TELEGRAM_API=f"http://{telegram.host}"):
            eventually(lambda: telegram.polls)


@runs("docs/api.md", "curl")
def test_a_first_move_is_made_with_curl(example, server):
    output_of("curl", "--version")
    output_of("jq", "--version")
    script = example.replace("http://127.0.0.1:8000", server.url)
    told = output_of("bash", "-eo", "pipefail", "-c", f"export no_proxy=127.0.0.1\n{script}")
    walked = json.loads(told[told.rindex("\n[") :])[0]
    assert (walked["type"], walked["to"]) == ("walked", "E7")


@runs("docs/records.md", "hmac")
def test_the_checker_tells_true_dice_from_false(example, tmp_path):
    true, false = ROOT / "tests/games/records/hunt-abandoned.json", tmp_path / "false.json"
    false.write_bytes(true.read_bytes().replace(b'"00ff"', b'"00fe"'))
    assert output_of(sys.executable, "-c", example, true) == "The dice are true.\n"
    with pytest.raises(AssertionError, match=r"die \d+ is false"):
        output_of(sys.executable, "-c", example, false)


def test_the_worked_dice_are_those_that_are_thrown():
    secret = bytes(range(32))
    chance = FairChance(secret, "00ff,,a1")
    dice = " ".join(str(chance.die()) for _ in range(8))
    text = " ".join(PAGES["docs/records.md"].split())
    assert f"`{commitment_to(secret)[:8]}` and the dice start {dice}." in text


@runs("docs/files.md", '"rows"')
def test_the_map_is_saved(example, masha):
    assert masha.ok("POST", "/maps", example.encode())["name"] == "A walk in the woods"


@runs("docs/files.md", '"bolt"')
def test_the_card_is_saved_in_an_edition(example, masha):
    edition, card = default_edition(), json.loads(example)
    saved = masha.ok("POST", "/editions", edition | {"name": "Mine", "deck": [card]})
    assert saved["deck"] == [card]


@runs("docs/files.md", "mine.json:")
def test_an_editions_defects_are_listed(example, tmp_path):
    edition = default_edition()
    edition["hero_dice"]["tara"]["sword"] += 1
    del next(card for card in edition["deck"] if card["id"] == "honey")["amount"]
    (tmp_path / "mine.json").write_text(json.dumps(edition))
    done = korchma("simulate", "duel", "--edition", tmp_path / "mine.json", data=tmp_path)
    assert example in done.stderr


@runs("docs/python.md", "SOLVER")
def test_a_duel_is_judged_without_django(example):
    cached = (
        "from games.rules.solutions import keep_in\n"
        "from tests.support.server import solutions_folder\n"
        "keep_in(solutions_folder())\n"
    )
    last = "import sys; assert 'django' not in sys.modules"
    standing, worths = output_of(
        sys.executable, "-c", cached + example + last, cwd=ROOT
    ).splitlines()
    assert sum(json.loads(standing)) == pytest.approx(1)
    assert json.loads(worths)


@runs("docs/python.md", "jobs.enqueue")
def test_a_job_is_done_and_its_notice_sent(example, push_service):
    masha = Guest(None, "Masha")
    inbox = helpers.subscribe(masha, push_service)
    module = ModuleType("example")
    exec(example, vars(module))
    jobs.run_if_unserved(module.ask(Player.objects.get(id=masha.id)))
    helpers.deliver()
    assert [notice["body"] for notice in inbox.take()] == ["The total is 3."]


@runs("docs/development.md", "uv pip compile")
def test_the_lock_is_what_its_command_asks_for(example):
    """Running it would ask a registry, and move the pins."""
    *_, source, _flag, lock = example.split()
    project = tomllib.loads(sources(source))["project"]
    assert f"--python-version {project['requires-python'].removeprefix('>=')} " in example
    wanted = chain(project["dependencies"], *project["optional-dependencies"].values())
    pinned = {canonicalize_name(name) for name in re.findall(r"(?m)^(\S+)==", sources(lock))}
    assert {canonicalize_name(Requirement(each).name) for each in wanted} <= pinned
