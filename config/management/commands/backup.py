from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from config.backups.keeping import back_up
from config.checks import OF_SETTINGS


class Command(BaseCommand):
    help = "Writes a consistent copy of the embedded database, also while the server runs."
    requires_system_checks = (OF_SETTINGS,)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        back_up(options["file"])
        self.stdout.write(f"Saved {options['file']}. It holds secrets, so keep it private.")
