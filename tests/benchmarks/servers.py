"""The servers under measure. Each starts on the server's core, deals tables, and is stopped."""

import asyncio
import itertools
import os
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from tests.benchmarks import peer_install
from tests.benchmarks.machine import BenchmarkError
from tests.benchmarks.tables import BareTable, KorchmaTable, PeerTable, to_win
from tests.support.guests import Guest, seated
from tests.support.prepared import ROOT
from tests.support.server import PATIENCE, Server, eventually, free_port

#: Korchma's tables are shared out among this many pairs of players.
PAIRS = 100


class Contender:
    name: str

    def __init__(self, cores):
        self.process, self.crashes = None, 0
        self._cores = cores

    def __enter__(self):
        with ExitStack() as self._cleanup:
            made = self._cleanup.enter_context(TemporaryDirectory(prefix="korchma-bench-"))
            self.folder = Path(made)
            self._cleanup.callback(self.stop)
            self.start()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    @property
    def pid(self):
        return self.process.pid

    def start(self):
        with self._cores.for_server():
            self._launch()

    def stop(self):
        if self.process:
            self.process.terminate()
            try:
                self.process.wait(10)
            except subprocess.TimeoutExpired:
                self.process.kill()
                self.process.wait()

    async def table(self, sockets, **how):
        """A game that has just begun, with its sockets open."""
        # In a thread, so that the sockets already open go on answering pings.
        table = await asyncio.to_thread(self._deal, **how)
        self._cleanup.callback(table.close)
        return await table.connect(sockets)

    def stored_bytes(self):
        return 0

    def is_a_crashed_peer(self):
        return False

    def _launch(self):
        raise NotImplementedError

    def _deal(self):
        raise NotImplementedError

    def _run(self, *command, **variables):
        # Whatever it says is a complaint, and standard output is kept for the figures.
        self.process = subprocess.Popen(
            map(str, command), cwd=ROOT, env=os.environ | variables, stdout=sys.stderr
        )
        eventually(self._is_listening, f"the start of {self.name}")

    def _is_listening(self):
        if self.process.poll() is not None:
            raise BenchmarkError(f"{self.name} did not start.")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class Korchma(Contender):
    name = "korchma"
    server = None

    def __init__(self, cores, **variables):
        super().__init__(cores)
        self._variables, self._dealing = {"KORCHMA_SYNC": "on"} | variables, threading.Lock()

    def __exit__(self, *_):
        errors, output = self.server.errors(), self.server.output()
        super().__exit__()
        if errors:
            print(f"Korchma logged {len(errors)} errors:\n{output[-4000:]}", file=sys.stderr)

    def guest(self, name=None):
        return Guest(self.server.url, name)

    def stored_bytes(self):
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        if "DATABASE_URL" in self._variables:
            query = "SELECT pg_database_size(current_database())"
        return self.server.sql(query)[0][0]

    def _launch(self):
        if self.server is None:
            self.server = Server(self.folder, **self._variables)
            self.port = self.server.port
            pairs = ([self.guest(f"Left {n}"), self.guest(f"Right {n}")] for n in range(PAIRS))
            self._pairs = itertools.cycle(pairs)
        try:
            self.server.start()
        finally:
            self.process = self.server.process

    def _deal(self, game="duel", seats=2, choose=to_win, options=None):
        with self._dealing:
            guests = [each for _ in range(0, seats, 2) for each in next(self._pairs)][:seats]
        room = seated(*guests, game=game, **options or {})
        return KorchmaTable(self.port, room, guests, choose)


class MemoryPeer(Contender):
    name = "memory_peer"

    def is_a_crashed_peer(self):
        # Its sockets close a moment before it ends.
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(2)
        return self.process.returncode is not None

    def start_afresh(self):
        """Whatever it crashed on may be in its store."""
        self.crashes += 1
        for file in self.folder.iterdir():
            file.unlink()
        self.start()

    def _launch(self, *store):
        self.port = free_port()
        script = peer_install.FOLDER / "server.js"
        # Without a store of its own it takes FLATFILE_DIR for one.
        self._run("node", script, self.port, *store, NODE_ENV="production", FLATFILE_DIR="")
        url = f"http://127.0.0.1:{self.port}/games/dice"
        self._http = httpx.Client(base_url=url, timeout=PATIENCE, trust_env=False)
        self._cleanup.callback(self._http.close)

    def _deal(self):
        match = self._post("/create", numPlayers=2)["matchID"]
        seats = [self._post(f"/{match}/join", playerID=seat, playerName=seat) for seat in "01"]
        return PeerTable(self.port, match, [seat["playerCredentials"] for seat in seats])

    def _post(self, path, **body):
        return self._http.post(path, json=body).raise_for_status().json()


class DurablePeer(MemoryPeer):
    name = "durable_peer"

    def stored_bytes(self):
        return sum(file.stat().st_size for file in self.folder.iterdir())

    def _launch(self):
        super()._launch(self.folder)


class BareDaphne(Contender):
    name = "bare_daphne"
    #: The bytes in a push. A measure sets it to what it saw of Korchma's.
    size = 1

    def _launch(self):
        self.port = free_port()
        self._rooms = itertools.count()
        address = ("--bind", "127.0.0.1", "--port", self.port)
        application = "tests.benchmarks.bare:application"
        self._run(sys.executable, "-m", "daphne", "--verbosity", 0, *address, application)

    def _deal(self):
        return BareTable(self.port, f"/{next(self._rooms)}", self.size)
