"""Fetching boardgame.io from npm, once for each version of the lock file."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.machine import BenchmarkError

FOLDER = Path(__file__).parent / "peer"


def install():
    """Returns the versions in use."""
    if not (shutil.which("node") and shutil.which("npm")):
        raise BenchmarkError(
            "boardgame.io needs Node.js and npm on PATH. Install them, or leave it out with\n"
            "--only fanout,long_game,big_history,sockets"
        )
    lock = (FOLDER / "package-lock.json").read_bytes()
    installed = FOLDER / "node_modules" / ".installed"
    if not installed.exists() or installed.read_bytes() != lock:
        print("Installing boardgame.io", file=sys.stderr)
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        if subprocess.run(command, cwd=FOLDER, stdout=sys.stderr, timeout=600).returncode:
            raise BenchmarkError("npm could not install boardgame.io.")
        installed.write_bytes(lock)
    node = subprocess.check_output(["node", "--version"], text=True).strip()
    return {"node": node, **json.loads((FOLDER / "package.json").read_text())["dependencies"]}
