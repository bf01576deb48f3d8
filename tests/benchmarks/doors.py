"""One move at a time: in a duel and in a hunt of six, by socket and by HTTP."""

import asyncio
import gc
from contextlib import closing
from functools import partial
from random import Random
from statistics import median

from hunts.bots import make_bot
from hunts.maps.builtins import STANDARD, builtin_maps
from hunts.rules import rules_for
from tests.benchmarks.machine import BenchmarkError, settle
from tests.benchmarks.rounds import Ratio, alternate
from tests.benchmarks.servers import Korchma

#: What the form begins with.
USUAL = {"pace": "together", "even_roles": True, "warming": True, "renown": True, "chase": True}
#: A machine's speed wanders from second to second, so in a round each kind has many short turns.
MOVES, TURNS = 20, 40
WARM_UP = 900
#: The pages of the moves' table and of its index.
_MOVES_BYTES = """SELECT sum(pgsize) FROM dbstat JOIN sqlite_master USING (name)
    WHERE tbl_name = 'games_move' AND aggregate = TRUE"""


class Line:
    """A connection that is kept alive, and as light on the load as a `Wire`."""

    def __init__(self, port):
        self._port, self._streams = port, None

    async def post(self, path, headers, body):
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        # These two come from any browser, and from most libraries.
        usual = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        own = {"Host": f"127.0.0.1:{self._port}", "Content-Length": len(body)}
        lines = "".join(f"{name}: {each}\r\n" for name, each in (headers | usual | own).items())
        writer.write(f"POST {path} HTTP/1.1\r\n{lines}\r\n".encode() + body)
        head = (await reader.readuntil(b"\r\n\r\n")).lower()
        if not head.startswith(b"http/1.1 200"):
            raise BenchmarkError(f"POST {path}: {head[:200]}")
        await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))

    def close(self):
        if self._streams:
            self._streams[1].close()


def as_an_easy_bot():
    """So that hunts last as people's do, and end in a chase."""
    rules = rules_for(USUAL, {"map": builtin_maps()[STANDARD]})
    bot, rng = make_bot("easy", rules), Random(1)
    return lambda at: bot.choose(at["to_act"], at["state"], at["actions"], rng)


class Evening:
    """Games of one kind, one after another. Sockets beyond the players' are spectators'."""

    def __init__(self, korchma, sockets, *, line=None, **how):
        self._korchma, self._line, self._table = korchma, line, None
        self._deal = partial(korchma.table, sockets, **how)

    async def run(self, moves=MOVES):
        latencies, pushed = [], 0
        for _ in range(moves):
            table = await self._table_in_play()
            # A collection in the load would be charged to the server.
            gc.disable()
            latencies.append(await table.move())
            gc.enable()
            pushed += table.push_bytes()
        return {"p50_ms": 1000 * median(latencies), "push_bytes": pushed / moves}

    async def warm_up(self):
        """Gives what a move takes on the disk, which shows only while one kind plays alone."""
        korchma = self._korchma
        [(before,)], whole = korchma.server.sql(_MOVES_BYTES), korchma.stored_bytes()
        await self.run(WARM_UP)
        await settle(korchma.pid)
        [(after,)] = korchma.server.sql(_MOVES_BYTES)
        return {
            "stored_bytes_per_move": (after - before) / WARM_UP,
            "with_rooms_and_reviews": (korchma.stored_bytes() - whole) / WARM_UP,
        }

    async def _table_in_play(self):
        if self._table is None or self._table.over:
            if self._table:
                self._table.close()
            self._table = await self._deal()
            self._table.line = self._line
        return self._table


async def measure(cores, options):
    hunt = {"seats": 6, "game": "hunt", "choose": as_an_easy_bot(), "options": USUAL}
    with Korchma(cores) as korchma, closing(Line(korchma.port)) as line:
        evenings = {
            "duel_socket": Evening(korchma, 2),
            "duel_http": Evening(korchma, 2, line=line),
            "duel_six_sockets": Evening(korchma, 6),
            "hunt_socket": Evening(korchma, 6, **hunt),
            "hunt_http": Evening(korchma, 6, line=line, **hunt),
        }
        stored = {name: await each.warm_up() for name, each in evenings.items()}
        runs = {name: each.run for name, each in evenings.items()}
        raw = await alternate(runs, options.rounds, turns=TURNS)
    raw = {name: raw[name] | stored[name] for name in raw}
    by_http = (Ratio.between(raw[f"{g}_http"], raw[f"{g}_socket"]) for g in ("duel", "hunt"))
    return raw, {
        "hunt_move_vs_duel": Ratio.between(raw["hunt_socket"], raw["duel_socket"]),
        "hunt_move_vs_watched_duel": Ratio.between(raw["hunt_socket"], raw["duel_six_sockets"]),
        "hunt_move_stored_kb": raw["hunt_socket"]["stored_bytes_per_move"] / 1000,
        "http_move_vs_socket": max(by_http),
    }
