"""The `korchma` command."""

import argparse
import gc
import os
import sys
from importlib.metadata import version

from config.data import data_folder, hand_files_to_owner, prepare_data_folder
from games.rules.workers import end_at_once

#: These write nothing to the data folder, so they leave none behind.
READ_ONLY = {"help", "simulate", "verify", "backup", "makemessages", "compilemessages"}
#: These may meet any database: they only look, are the cure, or refuse it themselves.
UNGUARDED = {"check", "showmigrations", "dumpdata", "restore", "migrate", "serve", "runserver"}
#: Django's own, which replace what the database holds.
SWEEPING = {"flush", "loaddata"}
#: What a shell reports for Ctrl+C.
INTERRUPTED = 130


def main() -> None:
    # Imports make many objects and no garbage.
    gc.set_threshold(50_000)
    try:
        command = _run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        hand_files_to_owner()
    if command in ("serve", "runserver"):
        end_at_once()


def _run() -> str | None:
    """Returns the command that it ran."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Settings are read before any command parses its flags, and this one decides them.
    early = argparse.ArgumentParser(prog="korchma", add_help=False, allow_abbrev=False)
    early.add_argument("--data")
    known, rest = early.parse_known_args()
    if known.data:
        os.environ["KORCHMA_DATA"] = known.data
    if rest == ["version"] or "--version" in rest:
        sys.stdout.write(f"Korchma {version('korchma')}\n")
        return None
    writes = rest and rest[0] not in READ_ONLY and not {"-h", "--help"} & set(rest)
    if writes:
        try:
            prepare_data_folder()
        except OSError as error:
            sys.exit(
                f"Korchma cannot write to its data folder {data_folder()}: {error.strerror}.\n"
                "Choose another with --data or KORCHMA_DATA."
            )

    from django.core.management import execute_from_command_line

    if writes and rest[0] not in UNGUARDED:
        _guard_database(sweeping=rest[0] in SWEEPING)
    if writes and rest[0] in ("createsuperuser", "owner"):
        execute_from_command_line(["korchma", "migrate", "--verbosity=0"])
    execute_from_command_line(["korchma", *rest])
    return rest[0] if rest else None


def _guard_database(*, sweeping: bool) -> None:
    import django
    from django.core.management.base import CommandError
    from django.db import DatabaseError, connection

    django.setup()
    from config.backups import upgrading

    try:
        upgrading.require_known_database()
        if sweeping and connection.vendor == "sqlite":
            made = upgrading.back_up_first("before-change")
            sys.stdout.write(f"The database is kept as it was in {made}\n")
    except (CommandError, DatabaseError) as error:
        sys.exit(f"CommandError: {error}")
