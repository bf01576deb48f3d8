from django.http import HttpResponse
from django.urls import path

urlpatterns = [path("rules/race", lambda request: HttpResponse("First to ten wins."))]
