"""Standings for the lobby's closest game, of the rooms that nobody here has open."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.utils import timezone

from games.base.refusals import NotFound
from games.base.threads import in_thread, spawn
from games.live.standings import judge, watched_game
from games.reviews.judging import order_solution
from games.rooms.closest import Contender, closest_of, contenders
from games.rooms.projection import Moment
from games.rooms.table import read_table
from games.rules.live_standing import WatchedGame
from games.services.announcing import encode

_logger = logging.getLogger(__name__)

#: Between two rounds: at least so many seconds, and so many times as long as the last one took.
_PAUSE, _REST = 5, 10
_LONGEST_PAUSE = 30


class LobbyStandings:
    def __init__(self, lobbies: Collection[object], changed: Callable[[], None]) -> None:
        self._lobbies, self._changed = lobbies, changed
        self._due = self._working = False
        self._closest: object = None
        #: The rooms that wait for their game to be solved.
        self._unsolved: set[str] = set()

    def refresh_soon(self) -> None:
        self._due = True
        if not self._working:
            self._working = True
            spawn(self._keep_up())

    async def _keep_up(self) -> None:
        try:
            while self._lobbies and (self._due or self._unsolved):
                self._due, began = False, time.monotonic()
                await self._judge_all()
                rest = min(_LONGEST_PAUSE, _REST * (time.monotonic() - began))
                await asyncio.sleep(max(_PAUSE, rest))
        except Exception as error:
            _logger.warning("The closest game could not be worked out: %r", error)
        finally:
            self._working = False

    async def _judge_all(self) -> None:
        rooms, ordered, self._unsolved = await in_thread(contenders), self._unsolved, set()
        if outdated := [room.room_id for room in rooms if _is_outdated(room)]:
            for room_id in outdated:
                with suppress(NotFound):
                    await self._judge(room_id, order=room_id not in ordered)
            rooms = await in_thread(contenders)
        before, self._closest = self._closest, closest_of(rooms)
        if self._closest != before:
            self._changed()

    async def _judge(self, room_id: str, *, order: bool) -> None:
        game, move = await in_thread(partial(_last_move, room_id))
        if game and await judge(room_id, game, move) is None:
            self._unsolved.add(room_id)
            if order:
                await in_thread(lambda: order_solution(read_table(room_id)))


def _is_outdated(room: Contender) -> bool:
    """One that is open here gets a standing after nearly every move."""
    if room.judged is None:
        return True
    lately = timezone.now() - timedelta(seconds=_PAUSE)
    return room.judged.seq < room.seq and room.judged.time < lately


def _last_move(room_id: str) -> tuple[WatchedGame | None, str]:
    table = read_table(room_id)
    return watched_game(table), encode("move", Moment(table, table.last_move()).as_move(None))
