from typing import Any

from django.apps import AppConfig
from django.core import checks
from django.utils.translation import gettext_lazy

from duels.editions import load_editions
from duels.rules import EditionError


class DuelsConfig(AppConfig):
    name = "duels"
    verbose_name = gettext_lazy("The Sign of Destruction")

    def ready(self) -> None:
        from duels.game import SignOfDestruction
        from games.catalogue import register

        register(SignOfDestruction())
        checks.register(check_editions)


def check_editions(**_: Any) -> list[checks.CheckMessage]:
    try:
        load_editions()
    except EditionError as error:
        hint = "docs/files.md describes an edition's file."
        return [checks.Error(str(each), hint=hint, id="duels.E001") for each in error.found]
    return []
