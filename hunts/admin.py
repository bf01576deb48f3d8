from django.contrib import admin

from games.admin import WorkAdmin
from hunts.models import Map


@admin.register(Map)
class MapAdmin(WorkAdmin):
    pass
