"""A real `korchma serve`, in a process and a data folder of its own."""

import hashlib
import os
import re
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from functools import cache
from pathlib import Path

import httpx

ROOT = Path(__file__).parent.parent
PATIENCE = 60


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(check, what="it"):
    """The first truthy value of `check`. The limit only ends a test that has failed."""
    deadline = time.monotonic() + PATIENCE
    while not (found := check()):
        assert time.monotonic() < deadline, f"{what} never happened"
        time.sleep(0.05)
    return found


def korchma(*arguments, data, **variables):
    """Run a command to its end."""
    command = [sys.executable, ROOT / "manage.py", *map(str, arguments)]
    environment = _environment(data, variables)
    return subprocess.run(
        command, env=environment, capture_output=True, encoding="utf-8", timeout=3 * PATIENCE
    )


def _environment(data, variables):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("KORCHMA_", "DJANGO_"))
        and name not in ("DATABASE_URL", "REDIS_URL")
    }
    return inherited | {"KORCHMA_DATA": str(data), "PYTHONUTF8": "1"} | variables


@cache
def solutions_folder():
    """One for all the tests' servers, for as long as the code that solves stays the same."""
    code = sorted(path for part in ("rules", "evaluator") for path in ROOT.glob(f"*/{part}/*.py"))
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in code)).hexdigest()
    return ROOT / ".pytest_cache" / f"solutions-{digest[:12]}"


class Server:
    def __init__(self, folder, *flags, command=(sys.executable, ROOT / "manage.py"), **variables):
        self.data = Path(folder) / "data"
        self.log = Path(folder) / "server.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        usual = {"KORCHMA_BOT_DELAY": "0", "KORCHMA_RATE_LIMITS": "off"}
        self.variables = usual | {"KORCHMA_SOLUTIONS": str(solutions_folder())} | variables
        self._command = [*command, "serve", "--port", str(self.port), *flags]
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self._command,
                env=_environment(self.data, self.variables),
                cwd=self.log.parent,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            eventually(self._is_up, "the server's start")
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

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

    def wait_longer(self, room_id, seconds, *, due=False):
        """Make it so that the room has waited this long, and that its clock is `due`."""
        then = time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(time.time() - seconds))
        then += "+00" if self.variables.get("DATABASE_URL") else ""
        update = "UPDATE games_room SET asked_at = %s, revision = revision + 1"
        if due:
            self.sql(f"{update}, due_at = %s WHERE id = %s", then, then, room_id)
        else:
            self.sql(f"{update} WHERE id = %s", then, room_id)

    def _is_up(self):
        assert self.process.poll() is None, self.output()
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).status_code == 200
        except httpx.TransportError:
            return False
