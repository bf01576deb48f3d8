from django.contrib import admin
from django.urls import include, path

from config.backups.api import router as backups
from games.api import api
from games.catalogue import all_games

api.add_router("", backups)
for game in all_games():
    if game.api:
        api.add_router("", game.api)

urlpatterns = [
    path("api/v1/", api.urls),
    path("", include("games.web.urls")),
    *(path("", include(game.urls)) for game in all_games() if game.urls),
    path("admin/", admin.site.urls),
]
handler400 = "games.web.errors.bad_request"
handler404 = "games.web.errors.not_found"
handler500 = "games.web.errors.server_error"
