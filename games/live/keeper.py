"""The tavern keeper: runs bots and clocks, renews leases and closes idle rooms."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from django.utils import timezone

from games.live.hub import hub
from games.live.presence import roll_call
from games.live.threads import in_thread, spawn
from games.questions import STAND_IN_LEVEL as STAND_IN_LEVEL
from games.questions import question_for as question_for
from games.refusals import Stale, WrongStatus
from games.rules.thinking import think
from games.rules.workers import Workers
from games.services.play import decide_for_seat
from games.services.upkeep import claim_due_rooms, close_idle_rooms, take_pulse

logger = logging.getLogger(__name__)

#: Seconds between pulses, and the longest wait for a due time that another process set.
BEAT = 1.0
MOST_AT_ONCE = 16


class Keeper:
    def __init__(self) -> None:
        self._minds = Workers(count=2)
        self._thinking: set[str] = set()
        self._pulsed_at = 0.0
        self._starting: asyncio.Task[None] | None = None

    async def start(self) -> None:
        """Only the first call does anything."""
        self._starting = self._starting or spawn(self._start())
        await asyncio.shield(self._starting)

    async def _start(self) -> None:
        await hub.start()
        spawn(_keep_doing(self._act_when_due, pause=0))
        spawn(_keep_doing(roll_call.report, pause=0))
        spawn(_keep_doing(roll_call.renew, pause=4))
        spawn(_keep_doing(self._close_idle_rooms, pause=60))

    async def _pulse(self) -> None:
        # By the wall clock, which is the one that runs on while a laptop sleeps.
        if abs(time.time() - self._pulsed_at) >= BEAT:
            await in_thread(take_pulse)
            self._pulsed_at = time.time()

    async def _close_idle_rooms(self) -> None:
        await self._pulse()
        await in_thread(close_idle_rooms)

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
            try:
                asked = await in_thread(lambda: question_for(room_id))
                if asked is None:
                    return
                seq, question = asked
                action = await asyncio.wrap_future(self._minds.submit(think, question))
            finally:
                self._thinking.discard(room_id)
            await in_thread(
                lambda: decide_for_seat(
                    room_id=room_id, seq=seq, seat=question.seat, action=action
                ),
                moving=True,
            )
        except (Stale, WrongStatus):
            pass  # Someone moved or paused first, and set the next due time in doing so.
        except Exception as error:
            logger.error("A bot could not move, and will try again: %r", error)
        finally:
            hub.alarm.set()


async def _keep_doing(work: Callable[[], Awaitable[None]], *, pause: float) -> None:
    while True:
        try:
            await work()
        except Exception as error:
            logger.error("Upkeep failed, and will be tried again: %r", error)
            await asyncio.sleep(BEAT)
        await asyncio.sleep(pause)


keeper = Keeper()
