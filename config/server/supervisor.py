"""Several processes on one port. One that dies is replaced."""

import logging
import multiprocessing
import signal
import socket
import sys
import time
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

import django
from django.conf import settings

from config.server.heap import share_one_heap
from games.rules.workers import end_at_once, end_with_parent

logger = logging.getLogger(__name__)

#: Seconds that a worker gets to end. All that anyone saw is saved already.
_TIME_TO_END = 10


def supervise(listener: socket.socket, count: int, overrides: dict[str, Any]) -> None:
    def hire() -> BaseProcess:
        worker = multiprocessing.get_context("spawn").Process(
            target=_work, args=(listener, overrides)
        )
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    workers: list[BaseProcess] = []
    try:
        workers.extend(hire() for _ in range(count))
        while wait([worker.sentinel for worker in workers]):
            # So that a worker which cannot start does not spin.
            time.sleep(1)
            for place, worker in enumerate(workers):
                if not worker.is_alive():
                    logger.warning("A worker ended with code %s, and is replaced", worker.exitcode)
                    workers[place] = hire()
    except KeyboardInterrupt:
        pass
    finally:
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join(_TIME_TO_END)
            worker.kill()


def _work(listener: socket.socket, overrides: dict[str, Any]) -> None:
    share_one_heap()
    end_with_parent()
    django.setup()
    for name, value in overrides.items():
        setattr(settings, name, value)

    from config.server.running import run

    listener.setblocking(False)
    try:
        run(f"fd:fileno={listener.detach()}")
    except KeyboardInterrupt:
        pass
    except Exception:
        logger.exception("A worker failed")
        sys.exit(1)
    end_at_once()
