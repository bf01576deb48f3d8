"""Filling a database with finished games, by copying a few that were really played.

Rows are copied column by column as the schema has them, so a new column needs no change here.
"""

import sqlite3
from contextlib import closing, suppress

from tests.support.guests import seated
from tests.support.server import eventually

#: The profiled player sits in one game of this many.
OWN_SHARE = 10
GAMES_PER_PLAYER = 20


def play_originals(host, rival):
    """Short games, as whole ones would take gigabytes. An odd count spreads them over players."""
    rooms = []
    kinds = [("duel", "public"), ("hunt", "public")] * 3 + [("duel", "private")]
    for game, visibility in kinds:
        room = seated(host, rival, game=game, visibility=visibility)
        (host, rival)[host.look(room)["to_act"]].move(room)
        rival.ok("POST", f"/rooms/{room}/resign", {"seat": 1})
        if host.look(room)["status"] == "playing":
            host.ok("POST", f"/rooms/{room}/resign", {"seat": 0})
        rooms.append(room)
    return rooms


def fill(path, originals, player, games):
    """Bring the finished games up to this many. The server must be stopped."""
    with closing(sqlite3.connect(path)) as database:
        eventually(lambda: _take_over(database), "the end of the server's workers")
        database.executescript("PRAGMA synchronous=OFF; PRAGMA cache_size=-500000")
        with database:
            others = _add_players(database, player, games // GAMES_PER_PLAYER)
            _plan(database, originals, player, others, games - len(originals))
            _copy_games(database)
            _count_results(database)


def _take_over(database):
    """A stopped server's workers may hold it for a moment longer."""
    with suppress(sqlite3.OperationalError):
        return database.execute("PRAGMA journal_mode=OFF").fetchall()


def _add_players(database, like, count):
    (last,) = database.execute("SELECT max(id) FROM games_player").fetchone()
    ids = range(last + 1, last + 1 + count)
    database.execute("CREATE TEMP TABLE others (id)")
    database.executemany("INSERT INTO others VALUES (?)", zip(ids))
    source = f"others c ON x.id = {like}"
    _copy(database, "games_player", source, id="c.id", name="'Player ' || c.id")
    return ids


def _plan(database, originals, player, others, count):
    """One row for each copy: a game every five minutes, the oldest first."""
    (last_seat,) = database.execute("SELECT max(id) FROM games_seat").fetchone()
    database.execute("CREATE TEMP TABLE copies (id, original, created, first_seat, host, rival)")
    database.executemany(
        "INSERT INTO copies VALUES (lower(hex(randomblob(8))), ?, datetime('now', ?), ?, ?, ?)",
        (
            (
                originals[n % len(originals)],
                f"-{5 * (count - n)} minutes",
                last_seat + 1 + 2 * n,
                others[n % len(others)] if n % OWN_SHARE else player,
                others[(n + 1) % len(others)],
            )
            for n in range(count)
        ),
    )


def _copy_games(database):
    def copy(table, room, **changes):
        _copy(database, table, f"copies c ON x.{room} = c.original", **{room: "c.id"}, **changes)

    same_seat = 'c.first_seat + (SELECT "index" FROM games_seat WHERE id = x.seat_id)'
    sitter = 'iif(x."index", c.rival, c.host)'
    copy("games_room", "id", host_id="c.host", created="c.created", asked_at="c.created")
    copy("games_seat", "room_id", id='c.first_seat + x."index"', player_id=sitter)
    copy("games_move", "room_id", id="NULL", time="c.created")
    copy("duels_duel", "room_id")
    copy("duels_duelist", "duel_id", seat_id=same_seat)
    copy("hunts_hunt", "room_id")
    copy("hunts_hunter", "hunt_id", id="NULL", seat_id=same_seat)


def _copy(database, table, source, **changes):
    """`x` is the row being copied, and `changes` holds SQL for the columns that differ."""
    columns = [row[1] for row in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changes.get(column, f'x."{column}"') for column in columns)
    database.execute(
        f"INSERT INTO {table} SELECT {values} FROM {table} x JOIN {source} ORDER BY c.rowid"
    )


def _count_results(database):
    database.execute("DELETE FROM games_tally")
    database.execute(
        """
        INSERT INTO games_tally (player_id, game, character, public, played, won)
        SELECT player_id, game, character, visibility = 'public', count(*), sum(winner IS "index")
        FROM games_seat JOIN games_room ON games_room.id = room_id
        WHERE status = 'finished' GROUP BY 1, 2, 3, 4
        """
    )
