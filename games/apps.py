from django.apps import AppConfig
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from games.rules import solutions


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = _("Games")

    def ready(self) -> None:
        # Only `serve` makes the data folder, and a simulation does without one.
        if settings.KORCHMA_DATA.is_dir():
            solutions.keep_in(settings.KORCHMA_SOLUTIONS)
