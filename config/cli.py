"""The `korchma` command."""

import argparse
import os
import sys

from config.data import data_folder, prepare_data_folder

#: These need no database, so they leave no data folder behind.
OFFLINE = {"help", "version", "simulate", "verify", "makemessages", "compilemessages"}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    # Settings are read before any command parses its flags, and this one decides them.
    early = argparse.ArgumentParser(prog="korchma", add_help=False, allow_abbrev=False)
    early.add_argument("--data")
    known, rest = early.parse_known_args()
    if known.data:
        os.environ["KORCHMA_DATA"] = known.data
    if rest and rest[0] not in OFFLINE and not {"-h", "--help", "--version"} & set(rest):
        try:
            prepare_data_folder()
        except OSError as error:
            sys.exit(
                f"Korchma cannot write to its data folder {data_folder()}: {error.strerror}.\n"
                "Choose another with --data or KORCHMA_DATA."
            )

    from django.core.management import execute_from_command_line

    execute_from_command_line(["korchma", *rest])
