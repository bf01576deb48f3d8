"""A game with its sockets, as the load sees it: one subclass for each server's protocol."""

import asyncio
import json
import random
import time

from tests.benchmarks.machine import BenchmarkError
from tests.benchmarks.wire import Wire
from tests.support.server import PATIENCE

#: Sockets opened at once: few enough for any server's backlog.
BATCH = 50
GOOD_BLOW = 3


class Table:
    """The first sockets are the players', in seat order. Any others are spectators'."""

    def __init__(self, port, path):
        self.wires = []
        self.over = False
        self.moves = 0
        self._port, self._path = port, path
        self._failure = self._waiter = None
        self._missing = 0

    def next_move(self):
        """The mover's wire, and what to send on it."""
        raise NotImplementedError

    def heard(self, wire, message):
        """Calls `arrived` for a socket's greeting, and for each move."""
        raise NotImplementedError

    def read_push(self):
        """Learn whose turn it is, and whether the game is over."""

    def headers(self, index):
        return {}

    async def send(self, wire, message):
        """When it was answered, if it has an answer besides the pushes."""
        wire.send(message)
        return 0

    async def connect(self, sockets):
        """Open more sockets, up to this many."""
        while (first := len(self.wires)) < sockets:
            batch = range(first, min(sockets, first + BATCH))
            greeted = self._expect(len(batch))
            async with asyncio.timeout(PATIENCE):
                for index in batch:
                    wire = await Wire.open(self, self._port, self._path, self.headers(index))
                    self.wires.append(wire)
                await greeted
        self.read_push()
        return self

    async def move(self):
        """Seconds from sending one move until the last socket has it."""
        wire, message = self.next_move()
        pushed = self._expect(len(self.wires))
        began = time.perf_counter()
        answered = await self.send(wire, message)
        ended = max(await pushed, answered)
        self.moves += 1
        self.read_push()
        return ended - began

    def push_bytes(self):
        return sum(len(wire.last_push) for wire in self.wires) / len(self.wires)

    def arrived(self, wire, message):
        wire.last_push = message
        self._missing -= 1
        if self._missing < 0:
            self.fail(f"a push came that no move had caused: {message[:200]}")
        elif not self._missing and not self._waiter.done():
            self._waiter.set_result(time.perf_counter())

    def fail(self, why):
        self._failure = self._failure or BenchmarkError(f"{self._path}: {why}")
        if not self._waiter.done():
            self._waiter.set_exception(self._failure)

    def close(self):
        for wire in self.wires:
            wire.close()

    def _expect(self, pushes):
        if self._failure:
            raise self._failure
        self._missing, self._waiter = pushes, asyncio.get_running_loop().create_future()
        return self._waiter


def to_win(position):
    """Roll for a good blow and then strike, so that a duel lasts about as long as people's do."""
    wanted = {"type": "strike" if position["state"]["successes"] >= GOOD_BLOW else "roll"}
    return wanted if wanted in position["actions"] else random.choice(position["actions"])


def to_last(position):
    """Hurt nobody, so that the duel never ends."""
    harmless = [each for each in position["actions"] if each["type"] not in ("strike", "play")]
    return random.choice(harmless or position["actions"])


class KorchmaTable(Table):
    #: With one, moves are sent by HTTP.
    line = None

    def __init__(self, port, room, guests, choose):
        super().__init__(port, f"/ws/rooms/{room}")
        self.room, self.guests = room, guests
        self._choose = choose
        self._seat = 0

    def headers(self, index):
        return self.guests[index].headers if index < len(self.guests) else {}

    async def send(self, wire, message):
        if self.line is None:
            return await super().send(wire, message)
        await self.line.post(f"/api/v1/rooms/{self.room}/moves", self.headers(self._seat), message)
        return time.perf_counter()

    def heard(self, wire, message):
        kind = "move" if message.startswith(b'{"type":"move"') else json.loads(message)["type"]
        if kind == "move" or (kind == "room" and not wire.last_push):
            self.arrived(wire, message)
        elif kind == "error":
            self.fail(message.decode())

    def read_push(self):
        # Only the seat to act is told its actions, and it is most often the one that just moved.
        self._position = json.loads(self.wires[self._seat].last_push)
        to_act = self._position["to_act"]
        self.over = to_act is None
        if not self.over and to_act != self._seat:
            self._seat = to_act
            self._position = json.loads(self.wires[to_act].last_push)

    def next_move(self):
        if self.over:
            raise BenchmarkError("A game ended that was meant to go on.")
        move = {
            "type": "move",
            "seq": self._position["seq"],
            "action": self._choose(self._position),
        }
        return self.wires[self._seat], json.dumps(move).encode()


class PeerTable(Table):
    """boardgame.io, which speaks socket.io (40 joins, 42 is an event) inside engine.io."""

    EVENT = b"42/dice,"
    UPDATE, SYNC = EVENT + b'["update"', EVENT + b'["sync"'

    def __init__(self, port, match, credentials):
        super().__init__(port, "/socket.io/?EIO=4&transport=websocket")
        self._match, self._credentials = match, credentials
        self._unclaimed = [[str(seat), secret] for seat, secret in enumerate(credentials)]
        self._players = {}

    def heard(self, wire, message):
        if message.startswith((self.UPDATE, self.SYNC)):
            self.arrived(wire, message)
        elif message == b"2":  # engine.io's ping
            wire.send(b"3")
        elif message.startswith(b"0"):  # engine.io's greeting
            wire.send(b"40/dice,")
        elif message.startswith(b"40"):
            seat, secret = self._unclaimed.pop() if self._unclaimed else (None, None)
            self._players[seat] = wire
            wire.send(self._event("sync", self._match, seat, secret, 2))

    def read_push(self):
        kind, _match, body, *_ = json.loads(self.wires[0].last_push[len(self.EVENT) :])
        self._state = body["state"] if kind == "sync" else body
        self.over = "gameover" in self._state["ctx"]

    def next_move(self):
        seat = self._state["ctx"]["currentPlayer"]
        secret = self._credentials[int(seat)]
        payload = {"type": "roll", "args": [], "playerID": seat, "credentials": secret}
        action = {"type": "MAKE_MOVE", "payload": payload}
        update = self._event("update", action, self._state["_stateID"], self._match, seat)
        return self._players[seat], update

    def _event(self, *parts):
        return self.EVENT + json.dumps(parts).encode()


class BareTable(Table):
    def __init__(self, port, path, size):
        super().__init__(port, path)
        self.size = size

    def heard(self, wire, message):
        self.arrived(wire, message)

    def next_move(self):
        return self.wires[0], b"%d" % self.size
