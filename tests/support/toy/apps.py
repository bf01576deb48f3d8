from django.apps import AppConfig

from tests.support.toy import rules


class ToyConfig(AppConfig):
    name = "tests.support.toy"

    def ready(self):
        from games.catalogue import Game, register

        class Race(Game):
            id, app, title, urls = "race", "toy", "Race to Ten", "tests.support.toy.urls"
            characters, min_seats, max_seats = ("hare", "tortoise"), 2, 2
            rulesets, make_bot = {1: rules.race}, staticmethod(rules.make_bot)

        register(Race())
