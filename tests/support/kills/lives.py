"""A server that lives many short lives, and the people who go on using it."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.exceptions import ConnectionClosed, InvalidMessage

from tests.support.guests import Guest
from tests.support.prepared import ROOT
from tests.support.server import PATIENCE, Server, eventually

#: How a kill looks to a client.
CUT_OFF = (httpx.NetworkError, httpx.RemoteProtocolError, ConnectionClosed, InvalidMessage)
CUT_OFF += (ConnectionError, EOFError)

#: A worker would spend a whole life on its imports, so reviews wait.
_PUT_OFF_HEAVY_JOBS = """CREATE TRIGGER put_off AFTER INSERT ON games_job WHEN new.heavy
BEGIN UPDATE games_job SET due_at = '2999-01-01' WHERE id = new.id; END"""


class AbandonedError(Exception):
    """There will be no more lives."""


class MortalServer(Server):
    """Each life is a real `korchma serve`, forked from a parent that has done its imports."""

    def __init__(self, folder, **variables):
        super().__init__(folder, **variables)
        self.lives, self.cpu_seconds = 0, 0
        self._pid, self._visitors, self._is_open, self._is_over = None, 0, False, False
        self._changed = threading.Condition()

    def __enter__(self):
        self._furnish()
        self.sql(_PUT_OFF_HEAVY_JOBS)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-um", "tests.support.kills.parent"],
                env=self.environment() | {"DJANGO_SETTINGS_MODULE": "config.settings"},
                cwd=ROOT,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        return self

    def __exit__(self, *_):
        self.abandon()
        self.process.communicate(timeout=PATIENCE)

    def start(self):
        self._pid = self._fork("serve", "--skip-checks", "--port", self.port)
        eventually(self._is_up, "the server's start")
        with self._changed:
            self.lives, self._is_open = self.lives + 1, True
            self._changed.notify_all()

    def kill(self):
        """With its workers. Returns once everyone has read all that it sent them."""
        with self._changed:
            self._is_open = False
        os.killpg(self._pid, signal.SIGKILL)
        self._pid = None
        code, seconds = self._ending()
        assert code == -signal.SIGKILL, self.output()[-4000:]
        self.cpu_seconds += seconds
        with self._changed:
            assert self._changed.wait_for(lambda: not self._visitors, PATIENCE)

    def abandon(self):
        with self._changed:
            self._is_over = True
            self._changed.notify_all()
        if self._pid:
            self.kill()

    def run(self, *arguments):
        """The exit code of another command, between lives."""
        self._fork(*arguments)
        return self._ending()[0]

    def cut_short(self, after, *arguments):
        """Kills a command after so many seconds, if any. Returns how long it ran."""
        pid, began = self._fork(*arguments), time.monotonic()
        if after is not None:
            time.sleep(after)
            with suppress(ProcessLookupError):
                os.killpg(pid, signal.SIGKILL)
        assert self._ending()[0] in (0, -signal.SIGKILL), self.output()[-4000:]
        return time.monotonic() - began

    def outlive(self, life):
        """Wait for the one after that."""
        with self._changed:
            self._changed.wait_for(lambda: self.lives > life or self._is_over)

    @contextmanager
    def visit(self):
        """It begins once the server is up, and a kill ends it quietly."""
        with self._changed:
            self._changed.wait_for(lambda: self._is_open or self._is_over)
            if self._is_over:
                raise AbandonedError
            self._visitors += 1
        try:
            with suppress(*CUT_OFF):
                yield
        finally:
            with self._changed:
                self._visitors -= 1
                self._changed.notify_all()

    def _fork(self, *arguments):
        print(json.dumps(list(map(str, arguments))), file=self.process.stdin, flush=True)
        return int(self._read_line())

    def _ending(self):
        code, seconds = self._read_line().split()
        return int(code), float(seconds)

    def _read_line(self):
        line = self.process.stdout.readline()
        assert line, self.output()[-4000:]
        return line


class Regular(Guest):
    """Their `ok` sends a request again until it is answered."""

    def __init__(self, server, name):
        self._server = server
        super().__init__(server.url, name)

    def ok(self, method, path, body=None):
        """None if it is refused after a try that was cut off, and so may have done it already."""
        again = False
        while True:
            with self._server.visit():
                response = self.call(method, path, body)
                if again and method != "GET" and response.status_code == 409:
                    return None
                assert response.is_success, (method, path, response.content)
                return response.json() if response.content else None
            again = True
