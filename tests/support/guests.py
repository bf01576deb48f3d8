"""A program at the table: the JSON API and the sockets, as docs/api.md describes them."""

import json
import random

import httpx
from websockets.sync.client import connect

from tests.support.server import PATIENCE

ASIDES = ("presence", "standing")


class Guest:
    """With no name it is a spectator who has no token. `url` may be None, for Django's client."""

    def __init__(self, url, name=None):
        self.url = url
        self.headers = {}
        self.id = None
        self._http = self._client()
        if name:
            made = self.ok("POST", "/players", {"name": name})
            self.id, self.headers = made["id"], {"Authorization": f"Bearer {made['token']}"}

    def _client(self):
        if self.url is None:
            from django.test import Client

            return Client(enforce_csrf_checks=True, raise_request_exception=True)
        return httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)

    def request(self, method, path, body=None, **headers):
        """Any path of the site. A body that is not bytes is sent as JSON."""
        data = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body)
        headers = self.headers | {name.replace("_", "-"): each for name, each in headers.items()}
        if self.url is None:
            return self._http.generic(method, path, data, "application/json", headers=headers)
        headers.setdefault("Content-Type", "application/json")
        return self._http.request(method, path, content=data, headers=headers)

    def call(self, method, path, body=None, **headers):
        return self.request(method, f"/api/v1{path}", body, **headers)

    def ok(self, method, path, body=None):
        response = self.call(method, path, body)
        assert response.status_code in (200, 201, 204), response.content
        return response.json() if response.content else None

    def refused(self, method, path, body=None):
        """The refusal's status and code."""
        response = self.call(method, path, body)
        assert response.status_code >= 400, response.content
        assert response.json()["error"]["message"]
        return response.status_code, response.json()["error"]["code"]

    def open(self, game="hunt", visibility="public", **options):
        body = {"game": game, "visibility": visibility, "options": options}
        return self.ok("POST", "/rooms", body)["id"]

    def sit(self, room, character, **more):
        return self.ok("POST", f"/rooms/{room}/seats", {"character": character, **more})

    def start(self, room):
        return self.ok("POST", f"/rooms/{room}/start")

    def look(self, room, at=None):
        return self.ok("GET", f"/rooms/{room}" + ("" if at is None else f"?at={at}"))

    def move(self, room, action=None):
        """That action, or else the first on offer."""
        seen = self.look(room)
        body = {"seq": seen["seq"], "action": action or seen["actions"][0]}
        return self.ok("POST", f"/rooms/{room}/moves", body)

    def moves(self, room):
        moves, more = [], True
        while more:
            page = self.ok("GET", f"/rooms/{room}/moves?after={len(moves)}")
            moves, more = moves + page["moves"], page["more"]
        return moves

    def socket(self, path, **options):
        address = self.url.replace("http", "ws", 1) + path
        headers = self.headers | options.pop("headers", {})
        options |= {"additional_headers": headers, "proxy": None, "open_timeout": PATIENCE}
        return Socket(connect(address, max_queue=None, **options))

    def listen(self, room):
        return self.socket(f"/ws/rooms/{room}")


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def __enter__(self):
        self.connection = self.connection.__enter__()
        return self

    def __exit__(self, *_):
        self.connection.close()

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def next(self, *kinds):
        """The next message of these types. Without any, the next that is no mere aside."""
        while True:
            message = json.loads(self.connection.recv(PATIENCE))
            if message["type"] in kinds or (not kinds and message["type"] not in ASIDES):
                return message

    def until(self, kind, holds):
        while not holds(message := self.next(kind)):
            pass
        return message

    def drain(self):
        """Everything that is on its way, found by asking for a pong."""
        self.send(type="ping")
        return list(iter(lambda: (m := self.next())["type"] != "pong" and m, False))


def seated(host, *others, game="hunt", start=True, **options):
    """A room with everyone seated in that order."""
    room = host.open(game, **options)
    characters = {"hunt": ["amazon", "knight", "ranger"] * 2, "duel": ["oira", "levorgo"]}[game]
    for guest, character in zip((host, *others), characters, strict=False):
        guest.sit(room, character)
    if start:
        host.start(room)
    return room


def play_on(room, guests, moves=None, seed=0):
    """Random legal moves, by whichever of these guests holds the seat to act.

    A random duel lasts hundreds of moves, so one that is played to its end soon comes to blows.
    """
    rng = random.Random(seed)
    last = guests[0].look(room)
    by_seat = {seat: guest for guest in guests for seat in guest.look(room)["you"]}
    mover = guests[0]
    for made in range(100_000 if moves is None else moves):
        if last["status"] != "playing":
            break
        if mover is not by_seat[last["to_act"]]:
            mover = by_seat[last["to_act"]]
            last = mover.look(room)
        hurried = moves is None and made >= 40 and _towards_a_strike(last)
        body = {"seq": last["seq"], "action": hurried or rng.choice(last["actions"])}
        last = mover.ok("POST", f"/rooms/{room}/moves", body)
    return last


def _towards_a_strike(position):
    wanted = {"type": "strike" if position["state"].get("successes", 0) >= 2 else "roll"}
    return wanted in position["actions"] and wanted
