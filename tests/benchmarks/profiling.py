"""Where a server spends its time, by py-spy."""

import shutil
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import PATIENCE

SHOWN = 30


@contextmanager
def profiled(pid):
    if not shutil.which("py-spy"):
        print("There is no py-spy on PATH, so there is no profile.", file=sys.stderr)
        yield
        return
    with tempfile.NamedTemporaryFile(prefix="korchma-stacks-", suffix=".txt", delete=False) as file:
        stacks = Path(file.name)
    # On one core a thread that waits for the GIL looks busy, so only its holder is sampled.
    how = ["--format", "raw", "--function", "--gil", "--rate", "100"]
    command = ["py-spy", "record", "--pid", str(pid), "--output", stacks, *how]
    spy = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        yield
    finally:
        spy.send_signal(signal.SIGINT)
        spy.wait(PATIENCE)
    _summarise(stacks)


def _summarise(stacks):
    own, within = Counter(), Counter()
    for line in stacks.read_text(errors="replace").splitlines():
        stack, _, count = line.rpartition(" ")
        frames = stack.split(";")
        own[frames[-1]] += int(count)
        within.update(dict.fromkeys(frames, int(count)))
    if not own:
        stacks.unlink()
        print("py-spy took no samples. It may need leave to trace processes.", file=sys.stderr)
        return
    for title, counts in (("in a function itself", own), ("with all that it calls", within)):
        print(f"\nPython's time {title}, of {own.total()} samples")
        for frame, count in counts.most_common(SHOWN if counts is own else 2 * SHOWN):
            print(f"{count / own.total():7.1%}  {frame}")
    print(f"\nEvery stack is in {stacks}, which speedscope and flamegraph.pl can draw.")
