from django.apps import AppConfig
from django.db.models.signals import post_migrate
from django.utils.translation import gettext_lazy as _


class HuntsConfig(AppConfig):
    name = "hunts"
    verbose_name = _("Unicorn Hunt")

    def ready(self) -> None:
        from games.catalogue import register
        from hunts.game import UnicornHunt
        from hunts.services.maps import install_builtin_maps

        register(UnicornHunt())
        post_migrate.connect(install_builtin_maps, sender=self)
