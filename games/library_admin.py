"""The operator's view of players' works."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin import ActionsOnly
from games.models.library import Work


class WorkAdmin(ActionsOnly):
    fields = list_display = ("id", "name", "owner", "published", "updated")
    search_fields = ("name",)
    actions = ("unpublish",)

    @admin.action(
        description=_("Take the selected %(verbose_name_plural)s out of the library"),
        permissions=["moderate"],
    )
    def unpublish(self, request: HttpRequest, chosen: QuerySet[Work]) -> None:
        chosen.update(published=False)
