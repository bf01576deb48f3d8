"""The tavern keeper: runs bots, orders, clocks and jobs, renews leases, closes rooms, tidies."""

import asyncio
import logging
import threading
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial

from django.conf import settings
from django.utils import timezone

from games.base import limits
from games.base.hub import hub
from games.base.refusals import Stale, WrongStatus
from games.base.threads import in_thread, spawn
from games.clubs.matches import move_cups_on
from games.jobs.runner import runner
from games.live.presence import presence_leases
from games.models import Room
from games.players.leaving import finish_leavings
from games.reviews.judging import order_solution
from games.rooms.bot_turns import question_for
from games.rooms.table import read_table
from games.rules import solutions
from games.rules.ruleset import Action
from games.rules.thinking import Question, think
from games.rules.workers import Workers, timed
from games.services.clock_steps import recall_from_the_future, take_pulse
from games.services.due_rooms import claim_due_rooms
from games.services.play import decide_for_seat, follow_orders
from games.services.resting_bots import rest_if_over_limit
from games.services.solving_ahead import keep_solving_ahead
from games.services.tidying import order_tidying
from games.services.upkeep import close_idle_rooms

logger = logging.getLogger(__name__)

#: Seconds between pulses, and the longest wait for a due time that another process set.
BEAT = 1.0
MOST_AT_ONCE = 16
#: Seconds for one decision. The slowest, the first on the largest map, takes about one.
_LONGEST_THOUGHT = 10
_TIDYING_PAUSE = 3600


class Keeper:
    def __init__(self) -> None:
        self._minds = Workers(count=2, seconds=_LONGEST_THOUGHT)
        self._thinking: set[str] = set()
        self._pulsed_at = 0.0
        self._starting: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Only the first call does anything."""
        self._starting = self._starting or spawn(self._start())
        await asyncio.shield(self._starting)

    async def _start(self) -> None:
        await hub.start()
        runner.start()
        spawn(_keep_doing(self._act_when_due, pause=0))
        spawn(_keep_doing(presence_leases.report, pause=0))
        spawn(_keep_doing(presence_leases.renew, pause=4))
        spawn(_keep_doing(self._move_cups_on, pause=BEAT / 2))
        spawn(_keep_doing(self._close_idle_rooms, pause=60))
        spawn(_keep_doing(lambda: in_thread(finish_leavings), pause=_TIDYING_PAUSE))
        spawn(_keep_doing(lambda: in_thread(order_tidying), pause=_TIDYING_PAUSE))
        if settings.KORCHMA_SOLVE_AHEAD and solutions.kept_in():
            threading.Thread(target=keep_solving_ahead, name="ahead", daemon=True).start()

    async def _pulse(self) -> None:
        # By the wall clock, which is the one that runs on while a laptop sleeps.
        if abs(time.time() - self._pulsed_at) >= BEAT:
            await in_thread(take_pulse, moving=True)
            self._pulsed_at = time.time()

    async def _close_idle_rooms(self) -> None:
        await self._pulse()
        await in_thread(recall_from_the_future)
        await in_thread(close_idle_rooms)

    async def _move_cups_on(self) -> None:
        await self._pulse()
        await in_thread(move_cups_on)

    async def _act_when_due(self) -> None:
        hub.alarm.clear()
        await self._pulse()
        busy = set(self._thinking)
        free = MOST_AT_ONCE - len(busy)
        claimed, next_due = await in_thread(lambda: claim_due_rooms(most=free, busy=busy))
        for room_id in claimed:
            self._thinking.add(room_id)
            spawn(self._act(room_id))
        wait = BEAT
        if next_due and len(self._thinking) < MOST_AT_ONCE:
            wait = min(BEAT, (next_due - timezone.now()).total_seconds())
        with suppress(TimeoutError):
            await asyncio.wait_for(hub.alarm.wait(), max(wait, 0.001))

    async def _act(self, room_id: str) -> None:
        try:
            asked = await in_thread(lambda: _prepare(room_id))
            if asked is None:
                return
            room, question = asked
            move, spent = partial(follow_orders, room_id=room_id), 0
            if not question.by_orders:
                action, spent = await self._choose(question)
                move = partial(
                    decide_for_seat,
                    room_id=room_id,
                    seq=room.seq,
                    seat=question.seat,
                    action=action,
                )
            moment = await in_thread(move, moving=True, room_id=room_id)
            if settings.KORCHMA_RATE_LIMITS:
                await in_thread(partial(_charge, room, moment.stored_bytes, spent))
        except (Stale, WrongStatus):
            pass  # Someone moved or paused first, and set the next due time in doing so.
        except Exception as error:
            logger.error("A bot could not move, and will try again: %r", error)
        finally:
            # Only after the move, or one host's could pile up in front of people's.
            self._thinking.discard(room_id)
            hub.alarm.set()

    async def _choose(self, question: Question) -> tuple[Action, int]:
        """A bot that is stuck or broken must not stop its game. With the microseconds it took."""
        began = time.monotonic_ns()
        try:
            # A process that was killed is no fault of the bot's, so it gets one more try.
            with suppress(BrokenExecutor):
                return await self._think(question)
            return await self._think(question)
        except Exception as error:
            logger.warning("A bot could not think, and the easy one moves for it: %r", error)
            action, _spent = await self._think(question._replace(level="easy"))
            return action, (time.monotonic_ns() - began) // 1000

    def _think(self, question: Question) -> Awaitable[tuple[Action, int]]:
        return asyncio.wrap_future(self._minds.submit(timed, think, question))


def _prepare(room_id: str) -> tuple[Room, Question] | None:
    if rest_if_over_limit(room_id):
        return None
    table = read_table(room_id)
    if (question := question_for(table)) is None:
        return None
    if question.level == "strong" and not question.by_orders:
        # It is there, unless it has been lost or the queue was full.
        order_solution(table)
    return table.room, question


def _charge(room: Room, stored_bytes: int, microseconds: int) -> None:
    limits.BOT_BYTES.count(room.opened_from, stored_bytes)
    limits.THINKING.count(room.opened_from, microseconds)


async def _keep_doing(work: Callable[[], Awaitable[None]], *, pause: float) -> None:
    while True:
        try:
            await work()
        except Exception as error:
            logger.error("Upkeep failed, and will be tried again: %r", error)
            await asyncio.sleep(BEAT)
        await asyncio.sleep(pause)


keeper = Keeper()
