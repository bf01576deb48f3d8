from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from config.backups.restoring import restore
from config.checks import OF_SETTINGS


class Command(BaseCommand):
    help = "Puts a backup in place of the embedded database. Stop the server first."
    requires_system_checks = (OF_SETTINGS,)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="its path, or its name in backups/")

    def handle(self, *args: Any, **options: Any) -> None:
        kept = restore(options["file"])
        self.stdout.write("Restored." + (f" What was there before is in {kept}." if kept else ""))
