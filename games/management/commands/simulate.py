from argparse import ArgumentParser
from importlib import import_module
from typing import Any

from django.core.management.base import BaseCommand
from rich.console import Console

from games.catalogue import all_games, get_game


class Command(BaseCommand):
    help = "Plays bot games with no server or database, and prints win rates and lengths."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        games = parser.add_subparsers(dest="game", required=True)
        for game in all_games():
            import_module(game.simulation).add_arguments(
                games.add_parser(game.id, help=str(game.title))
            )

    def handle(self, *args: Any, **options: Any) -> None:
        import_module(get_game(options["game"]).simulation).run(options, Console())
