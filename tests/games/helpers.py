from datetime import timedelta

from django.db.models import F
from django.test import Client

from games.models import Room
from games.models.visitors import Departure
from games.rooms.bot_turns import question_for
from games.rooms.table import read_table
from games.rules.thinking import think
from games.services.play import decide_for_seat


def fix_dice(room, seed):
    Room.objects.filter(id=room).update(secret=(bytes([seed]) * 32).hex())


def wait(room, **time):
    """As if this much had passed in that room."""
    span = timedelta(**time)
    rooms = Room.objects.filter(id=room)
    rooms.update(**{each: F(each) - span for each in ("asked_at", "due_at", "paused_at")})
    Departure.objects.filter(room_id=room).update(time=F("time") - span)


def let_bot_decide(room):
    """What the keeper does when a room falls due."""
    table = read_table(room)
    seq, question = table.room.seq, question_for(table)
    return decide_for_seat(room_id=room, seq=seq, seat=question.seat, action=think(question)).move


class Browser:
    """A visitor with cookies and the CSRF token, and no bearer token."""

    def __init__(self, name=None):
        self.client = Client(enforce_csrf_checks=True)
        self.client.get("/")
        self.me = name and self.call("POST", "/session/guest", {"name": name}).json()

    def call(self, method, path, body=None):
        headers = {"X-CSRFToken": self.client.cookies["csrftoken"].value}
        send = getattr(self.client, method.lower())
        return send(f"/api/v1{path}", body, content_type="application/json", headers=headers)

    def who(self):
        return self.call("GET", "/me").json().get("name")
