from django.contrib import admin

from duels.models import Edition
from games.admin import WorkAdmin

admin.site.register(Edition, WorkAdmin)
