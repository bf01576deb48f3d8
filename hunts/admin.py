from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.admin import ActionsOnly
from hunts.models import Map


@admin.register(Map)
class MapAdmin(ActionsOnly):
    fields = list_display = ("id", "name", "owner", "published", "updated")
    search_fields = ("name",)
    actions = ("unpublish",)

    @admin.action(
        description=_("Take the selected maps out of the library"), permissions=["moderate"]
    )
    def unpublish(self, request: HttpRequest, chosen: QuerySet[Map]) -> None:
        chosen.update(published=False)
