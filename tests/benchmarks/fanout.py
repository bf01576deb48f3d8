"""From sending one move until the last of a crowd of spectators has it."""

from functools import partial

from tests.benchmarks.rounds import Ratio, Watch, alternate
from tests.benchmarks.servers import BareDaphne, Korchma
from tests.benchmarks.tables import to_last

PLAYERS, SPECTATORS = 2, 1000
MOVES = 20


async def play(server, table):
    watch = Watch()
    async with watch.running(server):
        for _ in range(MOVES):
            await watch.move(table)
    return watch.figures()


async def measure(cores, options):
    with Korchma(cores) as korchma, BareDaphne(cores) as bare:
        ours = partial(play, korchma, await korchma.table(PLAYERS + SPECTATORS, choose=to_last))
        bare.size = round((await ours())["push_bytes"])
        theirs = partial(play, bare, await bare.table(PLAYERS + SPECTATORS))
        await theirs()
        raw = await alternate({korchma.name: ours, bare.name: theirs}, options.rounds)
    return raw, {"fanout_vs_bare_daphne": Ratio.between(raw[korchma.name], raw[bare.name])}
