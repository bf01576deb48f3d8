"""Who holds a socket in this process, reported to the database as leases."""

import asyncio
import secrets
from collections import Counter
from functools import partial

from django.db import IntegrityError

from games.base.threads import in_thread
from games.services.upkeep import Connected, renew_leases, report_presence

#: Arrivals are gathered for this many seconds, so a crowd costs one report and a refresh none.
GATHERING = 0.4


class PresenceLeases:
    def __init__(self) -> None:
        self._process = secrets.token_hex(8)
        self._rooms: dict[str, Counter[int | None]] = {}
        #: Of those sockets, the ones whose pages are out of sight.
        self._hidden: Counter[tuple[str, int | None]] = Counter()
        #: The rooms to report, each with the players whose sockets have closed there.
        self._changed: dict[str, set[int]] = {}
        self._outdated = asyncio.Event()

    def arrive(self, room_id: str, viewer: int | None) -> None:
        self._rooms.setdefault(room_id, Counter())[viewer] += 1
        self._note(room_id)

    def depart(self, room_id: str, viewer: int | None) -> None:
        self._rooms[room_id] -= Counter([viewer])
        if not self._rooms[room_id]:
            del self._rooms[room_id]
        self._note(room_id)
        if viewer:
            self._changed[room_id].add(viewer)

    def note_hidden(self, room_id: str, player: int, *, hidden: bool) -> None:
        """For one socket, each time that it changes."""
        self._hidden[room_id, player] += 1 if hidden else -1
        if not self._hidden[room_id, player]:
            del self._hidden[room_id, player]
        self._note(room_id)

    async def report(self) -> None:
        await self._outdated.wait()
        await asyncio.sleep(GATHERING)
        self._outdated.clear()
        changed, self._changed = self._changed, {}
        rooms = {room_id: self._company(room_id, left) for room_id, left in changed.items()}
        try:
            await in_thread(
                partial(report_presence, process=self._process, rooms=rooms), moving=True
            )
        except IntegrityError:
            # A room was deleted before the commit, and the next report leaves it out.
            self._note(*changed)
        except Exception:
            self._note(*changed)
            raise

    async def renew(self) -> None:
        held = await in_thread(lambda: renew_leases(process=self._process), moving=True)
        if held < len(self._rooms.keys() - self._changed.keys()):
            # Another process took this one for dead while it stalled.
            self._note(*self._rooms)

    def _note(self, *room_ids: str) -> None:
        for room_id in room_ids:
            self._changed.setdefault(room_id, set())
        self._outdated.set()

    def _company(self, room_id: str, left: set[int]) -> Connected:
        sockets = self._rooms.get(room_id, Counter())
        players = sorted(player for player in sockets if player)
        hidden = [each for each in players if self._hidden[room_id, each] == sockets[each]]
        return Connected(players, sockets[None], left, hidden)


presence_leases = PresenceLeases()
