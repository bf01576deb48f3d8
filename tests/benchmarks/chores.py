"""What a kill leaves of an upgrade, a restore and an account's deletion. It times nothing."""

import tempfile
from pathlib import Path

from tests.support.kills.chores import kill_chores


async def measure(cores, options):
    with tempfile.TemporaryDirectory(prefix="korchma-chores-") as folder, cores.all_of_them():
        kills = max(1, options.kills // 10)
        found = kill_chores(Path(folder), kills=kills, seed=options.seed, KORCHMA_SYNC="on")
    return {"korchma": dict(found)}, {}
