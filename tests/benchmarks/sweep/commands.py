"""The `korchma` command, from its start to its end."""

from tests.benchmarks.machine import BenchmarkError
from tests.support.server import korchma


def run_all(watch, tavern):
    def run(line, data=tavern.server.data):
        with watch.timing(f"korchma {line}", serving=False):
            done = korchma(*line.format(**things).split(), data=data, **tavern.server.variables)
        if done.returncode:
            raise BenchmarkError(f"korchma {line} failed: {done.stderr}")

    folder = tavern.korchma.folder
    things = {"record": folder / "record.json", "backup": folder / "backup.sqlite3"}
    things["games"] = tavern.scale
    things["record"].write_bytes(tavern.record)
    tavern.korchma.stop()
    for line in (
        "--version",
        "help",
        "verify {record}",
        "simulate hunt --report length --seats 4 --hunts {games}",
        "simulate duel --quick --duels {games} --pairs {games}",
        "backup {backup}",
        "restore {backup}",
        "owner",
        "migrate",
    ):
        run(line)
    run("migrate --verbosity 0", folder / "new")
    with watch.timing("korchma serve, until it answers", serving=False):
        tavern.korchma.start()
