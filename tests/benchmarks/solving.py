"""The time to solve a new map, beside release 2's, and how far apart their answers are."""

import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from hunts.maps.generator import generate
from tests.benchmarks.machine import BenchmarkError
from tests.support.prepared import ROOT

RELEASE_2 = "c0f9e8b"
SIZES = ("small", "medium", "large")
#: Release 2 has no such rules, so this is only timed.
WITH_FRIENDS = {
    "pace": "together",
    "even_roles": True,
    "warming": True,
    "renown": True,
    "chase": True,
}


def unpack_release_2(folder):
    try:
        command = ["git", "archive", RELEASE_2, "games", "hunts"]
        packed = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
        subprocess.run(["tar", "-x", "-C", folder], input=packed, check=True)
    except (OSError, subprocess.CalledProcessError):
        cure = "It needs git, tar and a clone with its whole history (`git fetch --unshallow`)."
        raise BenchmarkError(f"Release 2 ({RELEASE_2}) could not be unpacked. {cure}") from None


def solve_in(tree, rows, options):
    """In a new process, which has worked nothing out before."""
    asked = json.dumps(
        [
            {"tracking": 11, "dog_takes_wound": False, "rounds": None} | options,
            {"map": {"name": "New", "rows": rows}},
        ]
    )
    done = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("solving_once.py"), asked],
        env=os.environ | {"PYTHONPATH": str(tree), "OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise BenchmarkError(f"A map could not be solved in {tree}: {done.stderr[-500:]}")
    return json.loads(done.stdout)


def side_by_side(release_2, rows):
    theirs, ours = (solve_in(tree, rows, {}) for tree in (release_2, ROOT))
    turns, chances = (zip(ours[key], theirs[key], strict=True) for key in ("turns", "chances"))
    return {
        "hexes": sum(cell is not None for row in rows for cell in row),
        "seconds": ours["seconds"],
        "release_2_seconds": theirs["seconds"],
        "with_friends_seconds": solve_in(ROOT, rows, WITH_FRIENDS)["seconds"],
        "turns_apart_percent": 100 * max(abs(own / other - 1) for own, other in turns),
        "chances_apart_points": 100 * max(abs(own - other) for own, other in chances),
    }


async def measure(cores, options):
    with TemporaryDirectory(prefix="korchma-bench-") as release_2, cores.for_server():
        unpack_release_2(release_2)
        raw = {}
        for size in SIZES:
            raw[size] = side_by_side(release_2, generate(100 + options.seed, size, 2))
            await asyncio.sleep(0)
    ours, theirs = (
        sum(row[key] for row in raw.values()) for key in ("seconds", "release_2_seconds")
    )
    return raw, {
        "solving_vs_release_2": ours / theirs,
        "solving_turns_apart_percent": max(row["turns_apart_percent"] for row in raw.values()),
        "solving_chances_apart_points": max(row["chances_apart_points"] for row in raw.values()),
    }
