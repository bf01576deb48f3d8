from django.contrib import admin

from games.library_admin import WorkAdmin
from hunts.models import Map


@admin.register(Map)
class MapAdmin(WorkAdmin):
    pass
