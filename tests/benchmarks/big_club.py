"""What a club's page costs with many members and games, against few."""

import sqlite3
from contextlib import closing

from tests.benchmarks import history
from tests.benchmarks.big_history import time_both
from tests.benchmarks.machine import BenchmarkError
from tests.games.clubs.helpers import Cup, found

#: By the number of finished games.
MEMBERS = {100: 10, 10_000: 200}
#: Every copied game is the club's, and is dealt to two of its members in turn.
_ENROL = """
    UPDATE games_room SET club_id = :club, visibility = 'private';
    UPDATE games_seat
        SET player_id = :first + ((id - 1) / 2 + "index" * (1 + id / 2 % 9)) % :members;
    INSERT INTO games_seasonscore (club_id, season, game, player_id, played, won)
        SELECT :club, 1, game, player_id, count(*), sum(winner IS "index")
        FROM games_seat JOIN games_room r ON r.id = room_id GROUP BY 3, 4;
    INSERT INTO games_rivalry (club_id, game, player_id, rival_id, won, lost)
        SELECT :club, game, a.player_id, b.player_id,
            sum(winner IS a."index"), sum(winner IS b."index")
        FROM games_room r JOIN games_seat a ON a.room_id = r.id
        JOIN games_seat b ON b.room_id = r.id AND a.player_id != b.player_id GROUP BY 2, 3, 4
"""


def enrol(path, club, people):
    values = {"club": club["id"], "first": people[0].id, "members": len(people)}
    with closing(sqlite3.connect(path)) as database, database:
        for statement in _ENROL.split(";"):
            database.execute(statement, values)


def furnish(korchma, games):
    """Returns the path and headers of each request to time, by its label."""
    members = MEMBERS[games]
    people = [korchma.guest(f"Member {number}") for number in range(members)]
    club = found(*people)
    originals = history.play_originals(*people[:2])
    korchma.stop()
    path = korchma.server.data / "korchma.sqlite3"
    history.fill(path, originals, people[0].id, games)
    enrol(path, club, people)
    korchma.start()
    Cup(people[:8], club=club)
    for host in people[:2]:
        host.ok("POST", "/rooms", {"game": "hunt", "club": club["id"]})
    page = f"/clubs/{club['id']}"
    seen = people[0].ok("GET", page)
    if len(seen["members"]) != members or not all(seen["season"]["tables"].values()):
        raise BenchmarkError("The club was not filled.")
    return {
        "page_as_member": (page, people[0].headers),
        "page_as_visitor": (f"{page}?invite={club['invite']}", {}),
        "api_as_member": (f"/api/v1{page}", people[0].headers),
    }


async def measure(cores, options):
    raw = await time_both(cores, options, tuple(MEMBERS), furnish)
    return raw, {"big_club_cost": max(figures["ratio"] for figures in raw.values())}
