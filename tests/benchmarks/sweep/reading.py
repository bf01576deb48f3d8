"""Pages, the routes that read, and sockets."""

from tests.support.guests import seated

PAGES = """
    / /account /records /leaders /owner /owner/claim /clubs /clubs/{club_id} /cups/{cup_id}
    /players/{player} /players/{player}/hall /hall /daily /rules/hunt /rules/duel
    /maps /maps/sheet /maps/{map_id}/sheet
    /editions /editions/sheet /editions/{edition_id} /editions/{edition_id}/sheet
    /manifest.webmanifest /service-worker.js /healthz /favicon.ico /hall. /admin/login/
"""
ROUTES = """
    /docs /openapi.json /games /lobby /lobby/{shelf} /rooms /daily /daily?club={club_id}
    /session/csrf /me /me/turns /me/clubs /me/notices /drafts/unsaved/{kind}
    /clubs/{club_id} /clubs/{club_id}/games /clubs/{club_id}/cups /cups/{cup_id}
    /clubs/{club_id}/members/{player}/rivals /clubs/{club_id}/seasons/{number}
    /maps /maps/{map_id} /drafts/generate?seed=2&size={size} /editions /editions/{edition_id}
    /owner /owner/door /owner/backups /owner/players /owner/players?q=ber /owner/rooms
    /owner/rooms?q=nobody
"""
OF_ANY_ROOM = ("", "?at=9", "/moves", "/chat", "/presence", "/standings", "/highlights")
OF_AN_ENDED_ROOM = ("/summary", "/review", "/record")


def read_all(watch, tavern):
    owner = tavern.owner
    watch.things |= tavern.works | {
        "club_id": tavern.club["id"],
        "cup_id": tavern.cup.id,
        "player": owner.id,
        "number": 1,
        "shelf": "played",
        "kind": "edition",
        "size": "small" if tavern.scale == 1 else "huge",
    }
    for page in PAGES.split():
        watch.page(owner, f"GET {page}")
    for route in ROUTES.split():
        watch.api(owner, f"GET {route}")
    for name, room in tavern.rooms.items():
        watch.things["room_id"] = room
        for page in "", "/", "/check":
            watch.page(owner, f"GET /rooms/{{room_id}}{page} ({name})")
        for route in OF_ANY_ROOM + (OF_AN_ENDED_ROOM if "ended" in name else ()):
            watch.api(owner, f"GET /rooms/{{room_id}}{route} ({name})")
    _listen(watch, tavern)


def _listen(watch, tavern):
    owner, rival = tavern.people[:2]
    for game in "hunt", "duel":
        watch.things["room_id"] = room = tavern.rooms[f"running {game}"]
        seen = owner.look(room)
        mover = tavern.people[seen["waiting"][0]]
        move = {"type": "move", "seq": seen["seq"], "action": mover.look(room)["actions"][0]}
        with watch.socket(mover, f"/ws/rooms/{{room_id}} ({game})", "room") as until:
            until("move", None, **move)
            until("error", None, **move)
            until("chat", rival.ok, "POST", f"/rooms/{room}/chat", {"text": "Hello"})
    for address in "/ws/lobby", "/ws/lobby?lean=1":
        with watch.socket(owner, address, "lobby") as until:
            until("lobby", seated, rival, start=False)
    renaming = ("PATCH", f"/clubs/{tavern.club['id']}", {"name": f"Club {seen['seq']}"})
    with watch.socket(owner, "/ws/clubs/{club_id}", "club") as until:
        until("club", owner.ok, *renaming)
    extending = ("POST", f"{tavern.cup.path}/extension", {"hours": 1})
    with watch.socket(owner, "/ws/cups/{cup_id}", "cup") as until:
        until("cup", owner.ok, *extending)
    with watch.socket(tavern.people[5], "/ws/calls", "calls"):
        pass
