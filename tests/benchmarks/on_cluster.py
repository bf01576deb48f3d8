"""What a move costs on PostgreSQL and Redis, which share the load's core. It sizes large sites."""

from contextlib import closing

from tests.benchmarks.machine import family_cpu_seconds
from tests.benchmarks.rounds import alternate
from tests.benchmarks.servers import Korchma
from tests.benchmarks.throughput import MOVES, WARM_UP, Hall
from tests.support.cluster import Cluster


async def measure(cores, options):
    with closing(Cluster()) as cluster, Korchma(cores, **cluster.variables()) as korchma:
        hall, services = Hall(korchma), {"postgresql": cluster.postgresql, "redis": cluster.redis}

        async def run():
            await hall.fill()
            before = {name: family_cpu_seconds(each.pid) for name, each in services.items()}
            figures = await hall.run()
            for name, each in services.items():
                spent = family_cpu_seconds(each.pid) - before[name]
                figures[f"{name}_cpu_ms_per_move"] = 1000 * spent / MOVES
            return figures

        await hall.run(WARM_UP)
        return await alternate({korchma.name: run}, options.rounds), {}
