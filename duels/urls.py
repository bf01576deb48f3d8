from django.urls import path

from duels import views

urlpatterns = [path("rules/duel", views.rules)]
