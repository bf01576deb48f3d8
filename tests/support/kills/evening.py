"""What goes on at the server, through all its lives, until `closing` is set."""

import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

from tests.support.guests import seated
from tests.support.kills.lives import AbandonedError, Regular

#: With odds, each life would start a worker for them.
_OPTIONS = {"odds": False, "clock": "daily"}
_CLUB, _HEROES = "The Regulars", ("oira", "levorgo", "gaet", "shet")
#: Notices that may be on their way before more are caused.
_MOST_UNSENT = 6
#: A move that crossed another, or the game's end.
_TOO_LATE = ("stale", "wrong_status")


class Evening:
    def __init__(self, server, ledger, push_service, seed):
        self.closing = threading.Event()
        self._server, self._ledger, self._seed = server, ledger, seed
        self.host, *others = self._members = [Regular(server, name) for name in _HEROES]
        self._absentee = Regular(server, "Away")
        self.inbox = push_service.subscriber(self._absentee.ok("GET", "/me/notices")["push_key"])
        self._absentee.ok("POST", "/me/push", self.inbox.subscription)
        club = self.host.ok("POST", "/clubs", {"name": _CLUB})
        self._club = club["id"]
        for each in (*others, self._absentee):
            each.ok("POST", f"/clubs/{self._club}/members", {"invite": club["invite"]})
        own = f"/clubs/{self._club}/members/{self._absentee.id}"
        self._absentee.ok("PATCH", own, {"notify": True})

    def begin(self, pool):
        tasks = [
            pool.submit(self._keep_playing, "hunt", pace="turns", rounds=25),
            pool.submit(self._keep_playing, "hunt", pace="together", rounds=40),
            pool.submit(self._keep_playing, "duel"),
            pool.submit(self._hold_cups),
            pool.submit(self._cause_notices),
        ]
        return list(map(self._mind, tasks))

    def notices(self):
        return [(each["title"], each["path"]) for each in self.inbox.received[:]]

    def _keep_playing(self, game, **options):
        players = [Regular(self._server, name) for name in ("Masha", "Petya")]
        for number in count():
            room = seated(*players, game=game, **options, **_OPTIONS)
            self._play_out(room, players, f"{game} {options} {number}", longest=200)
            if self.closing.is_set():
                return

    def _hold_cups(self):
        terms = {"name": "Cup", "game": "duel", "format": "knockout", "hours": 24}
        rng = Random(self._seed)
        while True:
            made = self.host.ok("POST", f"/clubs/{self._club}/cups", terms | {"options": _OPTIONS})
            path = f"/cups/{made['id']}"
            for member, hero in zip(self._members, _HEROES, strict=True):
                member.ok("POST", f"{path}/entrants", {"character": hero})
            self.host.ok("POST", f"{path}/start")
            while (cup := self.host.ok("GET", path))["status"] != "finished":
                self._ledger.saw_cup(cup)
                rooms = [match["room"] for match in cup["rounds"][-1]]
                if room := next((each for each in rooms if each not in self._ledger.rooms), None):
                    # Short games, so that more kills fall while the cup is moving on.
                    self._play_out(room, self._gather(room), rng.random(), rng.randint(2, 12))
                else:
                    time.sleep(0.25)
            self._ledger.saw_cup(cup)
            if self.closing.is_set():
                return

    def _gather(self, room):
        members = {each.id: each for each in self._members}
        while (shown := self.host.look(room))["status"] == "waiting":
            for seat in shown["seats"]:
                if seat["expected"]:
                    path = f"/rooms/{room}/seats/{seat['seat']}"
                    members[seat["player"]].ok("PATCH", path, {"salt": "0"})
            time.sleep(0.05)
        return [members[seat["player"]] for seat in shown["seats"]]

    def _cause_notices(self):
        """A club's table is told at once, and a turn or an end only after some seconds."""
        owed, open_rooms = self._ledger.owed, set()
        for number in count():
            life, come = self._server.lives, set(self.notices())
            for title, room in [each for each in open_rooms if (each[0], _page(each[1])) in come]:
                open_rooms.remove((title, room))
                self.host.ok("POST", f"/rooms/{room}/cancel")
                if title != _CLUB:
                    owed.add(("The game is over", _page(room)))
            if len(open_rooms) < _MOST_UNSENT:
                title, room = self._open_table() if number % 8 != 1 else self._give_a_turn()
                open_rooms.add((title, room))
                owed.add((title, _page(room)))
            if self.closing.is_set():
                return
            self._server.outlive(life)

    def _open_table(self):
        return _CLUB, self.host.ok("POST", "/rooms", {"game": "hunt", "club": self._club})["id"]

    def _give_a_turn(self):
        room = self.host.open(pace="turns", **_OPTIONS)
        self._absentee.sit(room, "amazon")
        self.host.start(room)
        return "Your turn", room

    def _play_out(self, room, players, name, longest):
        """Whoever is to act at the `longest` move, or at closing time, resigns."""
        self._ledger.rooms.append(room)
        with ThreadPoolExecutor() as pool:
            for seat, player in enumerate(players):
                rng = Random(f"{self._seed} {name} {seat}")
                self._mind(pool.submit(self._play, room, player, rng, longest))

    def _mind(self, task):
        """Its failure is noted at once, since others may wait for it for ever."""

        def note(_):
            if (error := task.exception()) and not isinstance(error, AbandonedError):
                self._ledger.faults.append("".join(traceback.format_exception(error)))

        task.add_done_callback(note)
        return task

    def _play(self, room, player, rng, longest):
        while True:
            with self._server.visit():
                latest = self._ledger.latest(room)
                with player.listen(room) as socket:
                    shown = socket.next("room")
                    kept = shown["seq"] >= latest
                    self._ledger.require(kept, f"{room} went from {latest} to {shown['seq']}")
                    self._follow(room, player, socket, shown, rng, longest)
                    return

    def _follow(self, room, player, socket, shown, rng, longest):
        own, sent = shown["you"], False
        while shown["status"] == "playing":
            if shown["actions"] and not sent:
                sent = True
                if shown["seq"] >= longest or self.closing.is_set():
                    self._post(player, room, "resign", {"seat": shown["to_act"]})
                else:
                    move = {"seq": shown["seq"], "action": rng.choice(shown["actions"])}
                    if rng.random() < 0.25:
                        self._post(player, room, "moves", move)
                    else:
                        socket.send(type="move", **move)
            message = socket.next("move", "error")
            if message["type"] == "error":
                assert message["code"] in _TOO_LATE, message
                sent = False
            else:
                self._ledger.saw(room, shown := message)
                sent = sent and message["seat"] not in own

    def _post(self, player, room, route, body):
        response = player.call("POST", f"/rooms/{room}/{route}", body)
        if not response.is_success:
            assert response.json()["error"]["code"] == "wrong_status", response.content
        elif route == "moves":
            self._ledger.saw(room, response.json())


def _page(room):
    return f"/rooms/{room}"
