"""The most that one address can store in an hour, by spending each ration as dearly as it can."""

import json
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from random import Random
from string import ascii_lowercase, digits

from duels.rules import DuelRules
from games.rules.chance import FairChance, commitment_to
from tests.benchmarks.machine import BenchmarkError
from tests.duels.rulebook import edition
from tests.support.guests import Guest
from tests.support.long_hunts import saved
from tests.support.server import Server

MB = 1024 * 1024
#: Each move keeps the deck's order, so the dearest is the largest, with ids that deflate worst.
_IDS = ("".join(Random(n).choices(ascii_lowercase + digits, k=40)) for n in range(50))
DEAREST = edition(dict.fromkeys(_IDS, (4, "add_damage", 1)), damage=[1, 3, 7, 12])
HEROES = ("oira", "levorgo")
#: No ration lasts for so many requests.
_MOST_TRIES = 100_000
_LARGEST_RECORD_MB = 224


class SpentError(Exception):
    pass


class Glutton(Guest):
    def ok(self, method, path, body=None, **headers):
        """It waits out any limit that is shorter than an hour."""
        while (response := self.call(method, path, body, **headers)).status_code == 429:
            if int(response.headers["Retry-After"]) >= 3600:
                raise SpentError
            time.sleep(1)
        assert response.is_success, response.text
        return response.json() if response.content else None


async def measure(cores, options):
    variables = {"KORCHMA_RATE_LIMITS": "on", "KORCHMA_BOT_DELAY": "0"}
    with (
        tempfile.TemporaryDirectory() as folder,
        cores.all_of_them(),
        Server(Path(folder), **variables) as server,
    ):
        stored = spend_all(server)
    if stored["records_mb"] < _LARGEST_RECORD_MB:
        raise BenchmarkError("A move takes other room than it did. Fit `_records` to the limits.")
    return {"korchma": stored}, {"address_mb_an_hour": sum(stored.values())}


def spend_all(server):
    def size():
        [(pages,)], [(page,)] = server.sql("PRAGMA page_count"), server.sql("PRAGMA page_size")
        return pages * page / MB

    guests, stored = [Glutton(server.url, f"Guest {n}") for n in range(95)], {}
    deck = guests[0].ok("POST", "/editions", DEAREST)["id"]
    for spend in (_moves, _bots, _records, _editions, _trials, _receipts, _tables, _messages):
        before = size()
        with suppress(SpentError):
            spend(guests, deck)
        stored[f"{spend.__name__[1:]}_mb"] = size() - before
    return stored


def _turns(guests):
    return ((n, guests[n % len(guests)]) for n in range(_MOST_TRIES))


def _duel(host, deck, **seat):
    room = host.open("duel", edition=deck)
    for hero in HEROES:
        host.sit(room, hero, **seat)
    return room, host.start(room)


def _dawdle(actions):
    """It plays no card and strikes no blow, so the deck stays whole and the duel goes on."""
    return next((each for each in actions if each["type"] in ("roll", "pass")), actions[0])


def _moves(guests, deck):
    room, seen = _duel(host := guests[0], deck)
    for _ in range(_MOST_TRIES):
        move = {"seq": seen["seq"], "action": _dawdle(seen["actions"])}
        seen = host.ok("POST", f"/rooms/{room}/moves", move)


def _bots(guests, deck):
    for _n, host in _turns(guests):
        room, seen = _duel(host, deck, bot="easy")
        while seen["status"] == "playing" and not seen["paused"]:
            time.sleep(0.2)
            seen = host.ok("GET", f"/rooms/{room}")
        # A review is kept too, for whoever asks.
        host.call("GET", f"/rooms/{room}/review")


def _records(guests, _deck):
    """Just short of the ration, and then the longest, which overdraws it."""
    for moves in (11_800, 84_000):
        guests[0].ok("POST", "/records", saved(_dawdling_record(moves)))


def _dawdling_record(moves):
    secret, setup = bytes(32), {"edition": DEAREST}
    options = {"clock": "none", "odds": True, "first": 0, "edition": None}
    rules, chance = DuelRules(options, setup), FairChance(secret, ",")
    seat, action, (state, events) = None, {"type": "start"}, rules.start(HEROES, chance)
    played = []
    for seq in range(1, moves + 1):
        played.append(
            {"seq": seq, "seat": seat, "by": "player", "action": action, "events": events}
        )
        seat, action = rules.to_act(state), _dawdle(rules.actions(state))
        state, events = rules.play(state, action, chance)
    seats = [
        {"seat": n, "name": "", "character": each, "salt": "", "bot": None}
        for n, each in enumerate(HEROES)
    ]
    head = {"format": 1, "game": "duel", "rules": 1, "options": options, "setup": setup}
    end = {"secret": secret.hex(), "status": "abandoned", "winner": None, "seats": seats}
    return head | end | {"commitment": commitment_to(secret), "moves": played}


def _wordy(**changes):
    text = dict.fromkeys(("en", "ru"), "🦄" * 240)
    deck = [card | {"text": text} for card in DEAREST["deck"]]
    return json.dumps(DEAREST | {"deck": deck} | changes, ensure_ascii=False).encode()


def _editions(guests, _deck):
    for _n, owner in _turns(guests):
        owner.ok("POST", "/editions", _wordy())


def _trials(guests, _deck):
    """One past the ration only waits, so there is no refusal to stop at."""
    for n, guest in enumerate(guests[:80]):
        guest.ok("POST", "/drafts/edition/trial", _wordy(damage=[1, 3, 7, 12 + n]))


def _tables(guests, deck):
    for _n, host in _turns(guests):
        _duel(host, deck, name="🦄" * 40)


def _receipts(guests, _deck):
    """Asking again for a rematch makes nothing, and is answered with a whole Room."""
    [room, *_] = guests[0].ok("GET", "/rooms?status=finished")["rooms"]
    [host] = (each for each in guests if each.id == room["host"]["id"])
    for key in range(_MOST_TRIES):
        host.ok("POST", f"/rooms/{room['id']}/rematch", Idempotency_Key=str(key))


def _messages(guests, _deck):
    room = guests[0].ok("GET", "/rooms")["rooms"][0]["id"]
    for _n, guest in _turns(guests):
        guest.ok("POST", f"/rooms/{room}/chat", {"text": "🦄" * 500})
