"""A real `korchma serve`, in a process and a data folder of its own."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import httpx

from tests.support.prepared import ROOT, made_once, place_for

PATIENCE = 60
_KORCHMA = (sys.executable, ROOT / "manage.py")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, what="it"):
    """The first truthy value of `check`. The limit only ends a test that has failed."""
    began = time.monotonic()
    while not (found := check()):
        waited = time.monotonic() - began
        assert waited < PATIENCE, f"{what} never happened"
        # Each look takes time from whatever is being waited for.
        time.sleep(min(0.02 + waited / 20, 0.25))
    return found


def korchma(*arguments, data, **variables):
    """Run a command to its end."""
    command = [*_KORCHMA, *map(str, arguments)]
    environment = _environment(data, variables)
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=3 * PATIENCE
    )


def _environment(data, variables):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("KORCHMA_", "DJANGO_"))
        and name not in ("DATABASE_URL", "REDIS_URL", "PYTHONDONTWRITEBYTECODE")
    }
    usual = {"KORCHMA_DATA": str(data), "KORCHMA_SOLVE_AHEAD": "off", "PYTHONUTF8": "1"}
    return inherited | usual | variables


def solutions_folder():
    """One for all the tests' servers, for as long as the code that solves stays the same."""
    return place_for("solutions", "*/rules/*.py", "*/evaluator/*.py")


def migrated_database():
    def migrate(data):
        done = korchma("migrate", "--skip-checks", data=data)
        assert done.returncode == 0, done.stderr

    place = place_for("database", "*/migrations/*.py", "requirements.lock")
    return made_once(place, migrate) / "korchma.sqlite3"


def _collected_files():
    return place_for("static", "static/**/*", "config/assets/*.py", "requirements.lock")


class Server:
    """Unless its `data` folder is made first, it gets a migrated database and collected files."""

    def __init__(self, folder, *flags, command=_KORCHMA, **variables):
        self.data = Path(folder) / "data"
        self.log = Path(folder) / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        usual = {"KORCHMA_BOT_DELAY": "0", "KORCHMA_RATE_LIMITS": "off", "KORCHMA_SYNC": "off"}
        self.variables = usual | {"KORCHMA_SOLUTIONS": str(solutions_folder())} | variables
        self._command = [*command, "serve", "--port", str(self.port), *flags]
        self._is_this_checkout = command[-1] == _KORCHMA[-1]
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        if furnished := self._is_this_checkout and not self.data.exists():
            self._furnish()
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                env=self.environment(),
                cwd=self.log.parent,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            eventually(self._is_up, "the server's start")
        except BaseException:
            self.kill()
            raise
        if furnished and (self.data / "static").exists():
            made_once(_collected_files(), partial(shutil.copytree, self.data / "static"))
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def environment(self):
        return _environment(self.data, self.variables)

    def output(self):
        return self.log.read_text("utf-8")

    def errors(self):
        return re.findall(r"^.*(?: ERROR |Traceback).*$", self.output(), re.MULTILINE)

    def sql(self, statement, *values):
        """Tests may reach into their own database, as no route can."""
        if url := self.variables.get("DATABASE_URL"):
            import psycopg

            with psycopg.connect(url) as database:
                cursor = database.execute(statement, values)
                return cursor.fetchall() if cursor.description else []
        path = self.data / "korchma.sqlite3"
        with closing(sqlite3.connect(path, timeout=PATIENCE)) as database, database:
            return database.execute(statement.replace("%s", "?"), values).fetchall()

    def fix_dice(self, room_id, secret):
        self.sql("UPDATE games_room SET secret = %s WHERE id = %s", secret.hex(), room_id)

    def stop_bots(self):
        """Or those that a test has left playing would take time from every later one."""
        self.sql(
            "UPDATE games_room SET paused_at = asked_at, due_at = NULL, revision = revision + 1 "
            "WHERE status = 'playing' AND due_at IS NOT NULL"
        )

    def wait_longer(self, room_id, seconds, *, due=False):
        """Make it so that the room has waited this long, and that its clock is `due`."""
        then = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(time.time() - seconds))
        then += "+00" if self.variables.get("DATABASE_URL") else ""
        update = "UPDATE games_room SET asked_at = %s, revision = revision + 1"
        if due:
            self.sql(f"{update}, due_at = %s WHERE id = %s", then, then, room_id)
        else:
            self.sql(f"{update} WHERE id = %s", then, room_id)

    def _furnish(self):
        self.data.mkdir(mode=0o700, parents=True)
        if not self.variables.get("DATABASE_URL"):
            shutil.copy(migrated_database(), self.data)
        if _collected_files().exists():
            shutil.copytree(_collected_files(), self.data / "static", copy_function=shutil.copyfile)

    def _is_up(self):
        assert self.process.poll() is None, self.output()
        try:
            # There is no certificate to verify, and loading the authorities' takes 20 ms.
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False
