from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import BaseCommand
from rich.console import Console

from games.catalogue import all_games, get_game
from games.rules import solutions


class Command(BaseCommand):
    help = "Plays bot games with no server or database, and prints win rates and lengths."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        games = parser.add_subparsers(dest="game", required=True)
        for game in (each for each in all_games() if each.simulation):
            import_module(game.simulation).add_arguments(
                games.add_parser(game.id, help=str(game.title))
            )

    def handle(self, *args: Any, **options: Any) -> None:
        with TemporaryDirectory() as scratch:
            # With no data folder, solutions last for this run.
            solutions.keep_in(solutions.kept_in() or Path(scratch))
            import_module(get_game(options["game"]).simulation).run(options, Console())
