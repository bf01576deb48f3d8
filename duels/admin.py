from django.contrib import admin

from duels.models import Edition
from games.library_admin import WorkAdmin

admin.site.register(Edition, WorkAdmin)
