"""Tells this process's sockets the standing after each move, when it has time.

It hears a move as any spectator does, so it knows no secret and adds nothing to the move's path.
"""

import asyncio
import json
import logging
import time
from contextlib import suppress
from typing import Protocol

from games.base.hub import hub, room_topic
from games.base.refusals import NotFound
from games.base.threads import in_thread, spawn, then_resting
from games.reviews.judging import order_solution
from games.rooms.closest import forget_standing, note_standing
from games.rooms.projection import Moment
from games.rooms.table import Table, read_table
from games.rules import solutions
from games.rules.live_standing import WatchedGame, standing_after
from games.rules.ruleset import Json
from games.rules.workers import Workers
from games.services.announcing import encode

logger = logging.getLogger(__name__)

#: In seconds: the least between two standings of one room, and between any two; the wait for a
#: solution that is not ready; and that before it is ordered again.
_ROOM_PACE, _PACE, _RETRY, _REORDER = 0.25, 0.02, 1, 60

_worker = Workers(count=1, niceness=15, seconds=30, name="odds")
_one_at_a_time = asyncio.Lock()


class _Watcher(Protocol):
    async def show_standing(self, seq: int, text: str) -> None: ...


class _RoomStandings:
    """One for each room that has sockets here."""

    def __init__(self, room_id: str) -> None:
        self.watchers: set[_Watcher] = set()
        self._room_id = room_id
        #: The latest move that has no standing yet. Those that it overtakes are skipped.
        self._unjudged: str | None = None
        #: The last two moves that were heard.
        self._earlier: str | None = None
        self._latest: str | None = None
        self._judging = False
        self._game: WatchedGame | None = None
        self._ordered_at: float | None = None

    async def on_bulletin(self, bulletin: Json) -> None:
        if bulletin["kind"] == "move":
            self._earlier, self._latest = self._latest, bulletin["text"]
            self._take_up(bulletin["text"])

    async def hear_opening(self) -> None:
        """A page often comes just after the first move."""
        with suppress(NotFound):
            opening = await in_thread(lambda: _opening_of(read_table(self._room_id)))
            if opening and self._latest is None:
                self._take_up(opening)

    def _take_up(self, move: str) -> None:
        self._unjudged = move
        if not self._judging:
            self._judging = True
            spawn(self._keep_up())

    async def _keep_up(self) -> None:
        try:
            self._game = self._game or await in_thread(
                lambda: _watched_game(read_table(self._room_id))
            )
            if self._game is None:
                return  # It stays `_judging`, and so is not asked about again.
            while self._unjudged and self.watchers:
                judged = await self._judge(self._game)
                await asyncio.sleep(_ROOM_PACE if judged else _RETRY)
        except NotFound:
            pass
        except Exception as error:
            logger.warning("A standing could not be worked out: %r", error)
        self._judging = False

    async def _judge(self, game: WatchedGame) -> bool:
        # A busy server is slow to answer, and then rests the longer.
        async with _one_at_a_time:
            move, self._unjudged = self._unjudged or "", None
            async with then_resting(8, least=_PACE, most=_ROOM_PACE):
                judging = _worker.submit(standing_after, game, move, self._earlier)
                found = await asyncio.wrap_future(judging)
        if found is None:
            self._unjudged = self._unjudged or move
            if self._ordered_at is None or time.monotonic() - self._ordered_at > _REORDER:
                self._ordered_at = time.monotonic()
                await in_thread(lambda: order_solution(read_table(self._room_id)))
            return False
        # A game that has only begun is level, and no closer for that.
        if self.watchers and self._latest and note_standing(self._room_id, found):
            hub.refresh_lobbies(set(), listed=True)
        text = encode("standing", found)
        for count, watcher in enumerate(tuple(self.watchers)):
            await watcher.show_standing(found["seq"], text)
            if count % 64 == 63:
                await asyncio.sleep(0)
        return True


def _opening_of(table: Table) -> str | None:
    """As spectators were sent it, if it is the last move so far."""
    if table.room.seq != 1 or table.room.over:
        return None
    return encode("move", Moment(table, table.last_move()).as_move(None))


def _watched_game(table: Table) -> WatchedGame | None:
    room, game = table.room, table.game
    if game.solver is None or room.hides_standing:
        return None
    terms = json.dumps([room.options, room.setup], sort_keys=True)
    return WatchedGame(game.rulesets[room.rules], game.solver, terms, solutions.kept_in())


_watched_rooms: dict[str, _RoomStandings] = {}


async def watch(room_id: str, watcher: _Watcher) -> None:
    if first := room_id not in _watched_rooms:
        _watched_rooms[room_id] = _RoomStandings(room_id)
    watched = _watched_rooms[room_id]
    watched.watchers.add(watcher)
    await hub.subscribe(room_topic(room_id), watched)
    if first:
        spawn(watched.hear_opening())


def stop_watching(room_id: str, watcher: _Watcher) -> None:
    if watched := _watched_rooms.get(room_id):
        watched.watchers.discard(watcher)
        if not watched.watchers:
            forget_standing(room_id)
            spawn(hub.unsubscribe(room_topic(room_id), _watched_rooms.pop(room_id)))
