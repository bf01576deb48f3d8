"""A tavern in which all that can grow is in proportion to a scale."""

import sqlite3
from contextlib import closing
from time import sleep

from duels.editions import default_edition
from tests.benchmarks import big_club, history
from tests.browser.scripts import FRIENDS, played
from tests.games.clubs.helpers import Cup, found
from tests.support.guests import seated
from tests.support.long_hunts import long_hunt, saved

#: Half of the copied games stay public, and their hunters fill every wing of the hall.
_VARY = """
    UPDATE games_room SET club_id = NULL, visibility = 'public' WHERE rowid % 4 < 2;
    UPDATE games_player SET is_program = 0;
    UPDATE hunts_hunter SET points = id % 37,
        fate = CASE id % 5 WHEN 0 THEN 'unicorn' WHEN 1 THEN 'fell' ELSE 'survived' END;
    INSERT INTO hunts_trophy (hunter_id, foe)
        SELECT h.id, value FROM hunts_hunter h, json_each('["boar", "boar", "lion"]')
"""


class Tavern:
    """`rooms` has a hunt of six and a duel, each as it runs and as it ended."""

    def __init__(self, korchma, scale, push, bot):
        self.korchma, self.server, self.scale = korchma, korchma.server, scale
        self.push, self.bot = push, bot
        self.people = [korchma.guest(f"Member {number}") for number in range(20 * scale)]
        self.owner = self.people[0]
        self.server.sql("UPDATE games_player SET is_owner = 1 WHERE id = %s", self.owner.id)
        self.club = found(*self.people)
        self._copy_history()
        self._stock_library()
        self._play()
        for member in self.people[: 5 * scale]:
            seated(self.owner, member, game="duel", start=member.id % 2)
            room = member.ok("POST", "/daily")["id"]
            member.move(room)
            member.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
        self.cup = Cup(self.people[: 6 * scale], club=self.club)
        for room in self.rooms["ended hunt"], self.rooms["ended duel"]:
            while self.owner.call("GET", f"/rooms/{room}/review").status_code == 202:
                sleep(1)

    def _copy_history(self):
        originals = history.play_originals(*self.people[:2])
        self.korchma.stop()
        path = self.server.data / "korchma.sqlite3"
        history.fill(path, originals, self.owner.id, 1000 * self.scale)
        big_club.enrol(path, self.club, self.people)
        with closing(sqlite3.connect(path)) as database:
            database.executescript(_VARY)
        # Only a site that friends can reach makes QR codes.
        self.server.variables["KORCHMA_URL"] = f"http://korchma.internal:{self.server.port}"
        self.korchma.start()

    def _stock_library(self):
        size = "small" if self.scale == 1 else "huge"
        self.map = self.owner.ok("GET", f"/drafts/generate?seed=1&size={size}") | {"name": "Wilds"}
        card = {"copies": 3, "effect": "deal_damage", "amount": 1, "text": "Thunder rolls. " * 15}
        deck = [card | {"name": f"Card {number}"} for number in range(6 * self.scale)]
        self.edition = default_edition() | {"id": "wordy", "deck": deck}
        self.works = {}
        for kind, work in ("map", self.map), ("edition", self.edition):
            for number in range(2 * self.scale):
                draft = {"version": 1, "work": work}
                self.owner.ok("PUT", f"/drafts/unsaved/{kind}/d{number}", draft)
                for maker in self.people[number + 1], self.owner:
                    self.works[f"{kind}_id"] = made = maker.ok("POST", f"/{kind}s", work)["id"]
                    maker.ok("PATCH", f"/{kind}s/{made}", {"published": True})
        self.record = saved(long_hunt(500 * self.scale))

    def _play(self):
        self.rooms = {}
        for game, seats, moves, options in ("hunt", 6, 30, FRIENDS), ("duel", 2, 10, {}):
            for stage in "running", "ended":
                guests, length = self.people[:seats], moves * self.scale
                room, _ = played(
                    self.server,
                    guests,
                    lambda script, length=length: len(script) == length and not script[-1].over,
                    length,
                    "easy",
                    game=game,
                    **options,
                )
                self.rooms[f"{stage} {game}"] = room
                for number in range(12 * self.scale):
                    said = {"text": f"Ну и бросок, {number}-й раз подряд!"}
                    guests[number % seats].ok("POST", f"/rooms/{room}/chat", said)
            for seat in reversed(range(seats)):
                if self.owner.look(room)["status"] == "playing":
                    guests[seat].call("POST", f"/rooms/{room}/resign", {"seat": seat})
