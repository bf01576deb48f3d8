"""What is lost when a busy server is killed, again and again. It times nothing."""

import shutil
import tempfile
from pathlib import Path

from tests.support.kills.ordeal import put_through


async def measure(cores, options):
    folder = Path(tempfile.mkdtemp(prefix="korchma-kills-"))
    with cores.all_of_them():
        counts, faults = put_through(
            folder, kills=options.kills, seed=options.seed, KORCHMA_SYNC="on"
        )
    if faults:
        print(*faults, f"The database and the log are kept in {folder}", sep="\n")
    else:
        shutil.rmtree(folder)
    return {"korchma": counts}, {"kills_faults": len(faults)}
