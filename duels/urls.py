from django.urls import path

from duels import views

urlpatterns = [
    path("rules/duel", views.rules),
    path("editions", views.workshop),
    path("editions/sheet", views.unsaved_sheet),
    path("editions/<str:edition_id>", views.shared_edition),
    path("editions/<str:edition_id>/sheet", views.sheet),
]
