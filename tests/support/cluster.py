"""A PostgreSQL and a Redis of the tests' own, on loopback. `make test-hosting` asks for them."""

import atexit
import itertools
import os
import shutil
import signal
import subprocess
import tempfile
from functools import cache, cached_property
from pathlib import Path

from tests.support.server import PATIENCE, eventually, free_port, korchma

WANTED = os.environ.get("TEST_CLUSTER") == "1"


@cache
def shared():
    cluster = Cluster()
    atexit.register(cluster.close)
    return cluster


def _program(name):
    # Debian keeps PostgreSQL's server off the PATH.
    folders = [os.environ["PATH"], *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    found = shutil.which(name, path=os.pathsep.join(folders))
    assert found, f"{name} is not installed. On Debian: apt-get install postgresql redis-server"
    return found


class Service:
    def __init__(self, command, answers, **how):
        self._command, self._answers, self._how = command, answers, how
        self.start()

    def start(self):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen(self._command, **quiet, **self._how)
        eventually(lambda: subprocess.run(self._answers, **quiet).returncode == 0, self._command[0])

    @property
    def pid(self):
        return self._process.pid

    def stop(self):
        # To both of them this means: drop every client and end.
        self._process.send_signal(signal.SIGINT)
        self._process.wait(PATIENCE)


class Cluster:
    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="korchma-cluster-"))
        self._numbers = itertools.count()
        self._ports = ports = [str(free_port()), str(free_port())]
        how = {"cwd": self._folder}
        if os.geteuid() == 0:
            # PostgreSQL will not run as root.
            how["user"] = "nobody"
            shutil.chown(self._folder, "nobody")
        setup = [_program("initdb"), "-D", "data", "-U", "korchma", "-E", "UTF8", "--locale=C"]
        subprocess.run([*setup, "--no-sync"], check=True, capture_output=True, **how)
        self.postgresql = Service(
            [_program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", ports[0], "-k", "", "-F"],
            [_program("pg_isready"), "-h", "127.0.0.1", "-p", ports[0]],
            **how,
        )
        self.redis = Service(
            [
                _program("redis-server"),
                "--bind",
                "127.0.0.1",
                "--port",
                ports[1],
                "--save",
                "",
                "--databases",
                "999",
            ],
            [_program("redis-cli"), "-p", ports[1], "ping"],
            **how,
        )

    def variables(self, *, migrated=True):
        """Those of a new site, with nothing in its database."""
        import psycopg

        template = self.migrated if migrated else "template1"
        number = next(self._numbers)
        server = f"postgres://korchma@127.0.0.1:{self._ports[0]}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as database:
            database.execute(f"CREATE DATABASE site{number} TEMPLATE {template}")
        return {
            "DATABASE_URL": f"{server}/site{number}",
            "REDIS_URL": f"redis://127.0.0.1:{self._ports[1]}/{number}",
        }

    @cached_property
    def migrated(self):
        """The name of a database to copy."""
        variables = self.variables(migrated=False)
        done = korchma("migrate", "--skip-checks", data=self._folder / "site", **variables)
        assert done.returncode == 0, done.stderr
        return variables["DATABASE_URL"].rpartition("/")[2]

    def close(self):
        self.postgresql.stop()
        self.redis.stop()
        shutil.rmtree(self._folder, ignore_errors=True)
