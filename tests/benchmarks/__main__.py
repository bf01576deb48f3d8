"""Measures a real `korchma serve`, beside boardgame.io and bare Daphne. The last line is JSON."""

import argparse
import asyncio
import signal
import sys
import time
import traceback

from tests.benchmarks import (
    all_processes,
    big_club,
    big_history,
    chores,
    doors,
    fanout,
    first_chance,
    idle_sockets,
    invites,
    kills,
    latency,
    lobbies,
    long_game,
    machine,
    memory,
    on_cluster,
    peer_install,
    phone,
    rations,
    report,
    slow_disk,
    solving,
    stalls,
    sweep,
    throughput,
)

MEASURES = {
    "throughput": throughput.measure,
    "latency": latency.measure,
    "doors": doors.measure,
    "fanout": fanout.measure,
    "long_game": long_game.measure,
    "big_history": big_history.measure,
    "big_club": big_club.measure,
    "sockets": idle_sockets.measure,
    "worst_stall": stalls.measure,
    "invites": invites.measure,
    "phone": phone.measure,
    "solving": solving.measure,
    "first_chance": first_chance.measure,
    "all_processes": all_processes.measure,
    "lobbies": lobbies.measure,
    "slow_disk": slow_disk.measure,
    "memory": memory.measure,
    "kills": kills.measure,
    "chores": chores.measure,
    "rations": rations.measure,
    "sweep": sweep.measure,
    "cluster": on_cluster.measure,
}
#: These are long, or need strace, or PostgreSQL and Redis.
BY_NAME = ("lobbies", "slow_disk", "memory", "kills", "chores", "rations", "sweep", "cluster")
USUAL = [name for name in MEASURES if name not in BY_NAME]
WITH_PEER = {"throughput", "latency"}
#: Seconds that a measure may take, for its set-up and for each round, before it is given up.
SET_UP_LIMIT, ROUND_LIMIT = 300, 90


def measures_named(text):
    """A key of the JSON names its measure too."""
    aliases = {key: name for key in report.TARGETS for name in MEASURES if key.startswith(name)}
    aliases |= {"kb_per_socket": "sockets", "peak_process_mb": "worst_stall"}
    aliases |= {"cold_invite_seconds": "invites", "warm_invite_requests": "invites"}
    names = [aliases.get(name, name) for name in text.split(",")]
    if unknown := set(names) - set(MEASURES):
        raise argparse.ArgumentTypeError(f"no measure is called {', '.join(sorted(unknown))}")
    return list(dict.fromkeys(names))


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    add, names = parser.add_argument, list(MEASURES)
    add("--only", type=measures_named, default=USUAL, metavar="NAME[,NAME]", help=", ".join(names))
    add("--rounds", type=int, default=5, metavar="N", help="runs for each median (default: 5)")
    add("--profile", action="store_true", help="watch one more throughput run with py-spy")
    add("--minutes", type=float, nargs=2, default=[5, 20], help="when memory is read (5 20)")
    add("--kills", type=int, default=1000, metavar="N", help="a tenth as many of each chore")
    add("--seed", type=int, default=1, help="of its moves and its moments (default: 1)")
    options = parser.parse_args()
    if not 0 < options.minutes[0] < options.minutes[1]:
        parser.error("--minutes must be two times, the earlier first")
    if min(options.rounds, options.kills) < 1:
        parser.error("--rounds and --kills must be at least 1")
    if options.profile and "throughput" not in options.only:
        parser.error("--profile needs the throughput measure")
    return options


async def run(options):
    cores = machine.Cores()
    machine.allow_many_sockets()
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    return await take_measures({name: MEASURES[name] for name in options.only}, cores, options)


async def take_measures(measures, cores, options):
    """Whether all could be taken. One that fails costs no other its figures."""
    figures, failed, began = {}, {}, time.monotonic()
    raw = {"hardware": machine.hardware(), "rounds": options.rounds, "failed": failed}
    for name, measure in measures.items():
        try:
            if name in WITH_PEER and "peer" not in raw:
                raw["peer"] = peer_install.install()
            async with asyncio.timeout(_seconds_for(name, options)):
                raw[name], found = await measure(cores, options)
        except TimeoutError:
            failed[name] = "It stalled, and was given up."
        except machine.BenchmarkError as error:
            failed[name] = str(error)
        except Exception as error:
            traceback.print_exc()
            failed[name] = repr(error)
        else:
            figures |= found
            report.print_measure(name, raw[name])
    report.print_summary(figures, raw | {"seconds": round(time.monotonic() - began)})
    return not failed


def _seconds_for(name, options):
    if name in ("kills", "chores", "rations", "sweep"):
        return None  # Each of its waits has a limit.
    own = 60 * options.minutes[1] if name == "memory" else 0
    return SET_UP_LIMIT + ROUND_LIMIT * options.rounds + own


if __name__ == "__main__":
    try:
        sys.exit(0 if asyncio.run(run(read_options())) else 1)
    except machine.BenchmarkError as error:
        sys.exit(str(error))
    except (KeyboardInterrupt, asyncio.CancelledError):
        sys.exit("Stopped.")
