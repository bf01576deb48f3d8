"""The kills themselves, and the reckoning after them."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random

from tests.games.notices.stand_ins import PushService
from tests.support.kills.evening import Evening
from tests.support.kills.ledger import Ledger
from tests.support.kills.lives import MortalServer
from tests.support.server import PATIENCE, eventually

#: A life ends after up to this many moves and then up to this many seconds, with play going on.
_MOST_MOVES, _LONGEST_REPRIEVE = 30, 0.03
#: Seconds. A notice whose sending is cut off again and again waits longer each time.
_LONGEST_NOTICE = 5 * PATIENCE


def put_through(folder, *, kills, seed, **variables):
    """Returns the counts of what happened, and the faults. It stops at the first."""
    ledger = Ledger()
    with (
        PushService(folder) as push_service,
        ThreadPoolExecutor(5) as pool,
        MortalServer(folder, **push_service.variables, **variables) as server,
    ):
        server.start()
        evening = Evening(server, ledger, push_service, seed)
        tasks, rng, notices_so_far = evening.begin(pool), Random(seed), [0]
        while server.lives <= kills and not ledger.faults:
            _let_live(ledger, rng)
            server.kill()
            notices_so_far.append(len(evening.inbox.received))
            if server.lives % 100 == 0:
                print(f"{server.lives} kills, {ledger.moves} moves", flush=True)
            if server.lives == kills:
                evening.closing.set()
            server.start()
        counts = {"kills": server.lives - 1, "moves_seen": ledger.moves}
        counts["server_cpu_ms_per_life"] = 1000 * server.cpu_seconds / counts["kills"]
        if not ledger.faults:
            eventually(lambda: ledger.faults or all(each.done() for each in tasks), "closing time")
        if not ledger.faults:
            counts |= _count_notices(ledger, evening, notices_so_far)
            counts |= _count_games(ledger, evening.host, server)
        return counts, ledger.faults + server.errors()


def _let_live(ledger, rng):
    wanted = ledger.moves + rng.randint(1, _MOST_MOVES)
    with ledger.moved:
        played = ledger.moved.wait_for(lambda: ledger.moves >= wanted, PATIENCE)
    ledger.require(played, "play did not go on")
    time.sleep(rng.uniform(0, _LONGEST_REPRIEVE))


def _count_notices(ledger, evening, so_far):
    deadline = time.monotonic() + _LONGEST_NOTICE
    while not ledger.owed <= set(evening.notices()) and time.monotonic() < deadline:
        time.sleep(0.2)
    notices = evening.notices()
    by_life = [notices[first:last] for first, last in pairwise([*so_far, None])]
    return {"notices": len(set(notices)), "notices_repeated": ledger.check_notices(by_life)}


def _count_games(ledger, host, server):
    winners, files = {}, []
    for room in ledger.rooms:
        shown, record = host.look(room), host.ok("GET", f"/rooms/{room}/record")
        ledger.check_record(room, record)
        if shown["winner"] is not None:
            winners[room] = shown["seats"][shown["winner"]]["player"]
        files.append(server.log.with_name(f"{room}.json"))
        files[-1].write_text(json.dumps(record))
    for cup in list(ledger.cups):
        ledger.check_cup(host.ok("GET", f"/cups/{cup}"), winners)
    server.kill()
    for file in files:
        ledger.require(server.run("verify", file) == 0, f"{file.name} does not verify")
    ledger.require(server.sql("PRAGMA integrity_check") == [("ok",)], "the database is damaged")
    return {"records_verified": len(files), "cups": len(ledger.cups)}
