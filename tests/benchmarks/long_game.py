"""What a move costs deep into a hunt, against the first moves of fresh hunts."""

from collections import defaultdict
from functools import partial
from statistics import median

from hunts.rules.country import Country
from hunts.rules.terrain import Terrain
from tests.benchmarks.machine import cpu_seconds, settle
from tests.benchmarks.rounds import Ratio
from tests.benchmarks.servers import Korchma

LONG, FIRST = 5000, 100
HUNTS_PER_ROUND = 2


def stay_near_home(walks, position):
    """No field has the Unicorn's tracks, so this hunt never ends. A fallen hunter is replaced."""
    actions = position["actions"]
    return next((action for action in actions if action.get("to") in walks), actions[0])


def home_and_field(korchma):
    guest = korchma.guest("Surveyor")
    country = Country(guest.look(guest.open("hunt"))["setup"]["map"]["rows"])
    near = country.neighbours[country.city]
    return country.city, next(each for each in near if country.terrain[each] is Terrain.FIELD)


async def measure(cores, options):
    with Korchma(cores) as korchma:
        choose = partial(stay_near_home, home_and_field(korchma))
        new_hunt = partial(korchma.table, 1, game="hunt", seats=1, choose=choose)
        long = await new_hunt()
        for _ in range(LONG):
            await long.move()
        waits, cpu = defaultdict(list), defaultdict(float)
        for _ in range(options.rounds * HUNTS_PER_ROUND):
            fresh = await new_hunt()
            await settle(korchma.pid)
            # Move about, so that whatever else the machine does falls on both alike.
            for name, table in [("fresh_hunts", fresh), ("long_hunt", long)] * FIRST:
                before = cpu_seconds(korchma.pid)
                waits[name].append(await table.move())
                cpu[name] += cpu_seconds(korchma.pid) - before
            fresh.close()
    raw = {
        name: {
            "p50_ms": 1000 * median(seconds),
            "server_cpu_ms_per_move": 1000 * cpu[name] / len(seconds),
            "moves_timed": len(seconds),
        }
        for name, seconds in waits.items()
    }
    return raw, {"long_game_cost": Ratio(waits["long_hunt"], waits["fresh_hunts"], options.rounds)}
