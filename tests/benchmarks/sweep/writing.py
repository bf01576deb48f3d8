"""The routes that write, each in a story that can be told again."""

import json
import secrets

from tests.support.guests import seated
from tests.support.server import eventually, korchma

ROOM, SEAT = "/rooms/{room_id}", "/rooms/{room_id}/seats/{seat}"
CLUB, CUP = "/clubs/{club_id}", "/cups/{cup_id}"


def write_all(watch, tavern):
    for story in _account, _notices, _table, _club, _cup, _owning, _library:
        story(watch, tavern)


def _account(watch, tavern):
    ask, browser = watch.api, tavern.korchma.guest()
    login = {"username": f"m{secrets.token_hex(4)}", "password": secrets.token_hex(8)}
    ask(browser, "POST /players", {"name": "Program"})
    ask(browser, "GET /session/csrf")
    ask(browser, "POST /session/guest", {"name": "Masha"})
    ask(browser, "PATCH /me", {"name": "Maria"})
    ask(browser, "PUT /me/login", login)
    watch.form(browser, "POST /language", language="en")
    for kind, work in ("maps", tavern.map), ("editions", tavern.edition):
        watch.form(browser, f"POST /{kind}/sheet", file=json.dumps(work))
    watch.things["token_id"] = ask(browser, "POST /me/tokens", {})["id"]
    ask(browser, "DELETE /me/tokens/{token_id}")
    code = {"code": ask(browser, "POST /me/device-link")["code"]}
    ask(browser, "POST /me/recovery-code")
    ask(browser, "POST /session/link", code)
    ask(browser, "POST /session/code", code)
    ask(browser, "DELETE /session")
    ask(browser, "POST /session/password", login)
    ask(browser, "POST /daily")
    ask(browser, "DELETE /me")
    code = {"code": korchma("owner", data=tavern.server.data).stdout.partition("#")[2].strip()}
    ask(browser, "POST /session/owner-link", code)
    ask(browser, "POST /session/owner", code | {"owner": tavern.owner.id})


def _notices(watch, tavern):
    ask, who = watch.api, tavern.owner
    inbox = tavern.push.subscriber(who.ok("GET", "/me/notices")["push_key"])
    ask(who, "POST /me/push", inbox.subscription)
    watch.things["device_id"] = ask(who, "PUT /me/push", inbox.subscription)["id"]
    ask(who, "POST /me/devices/{device_id}/test")
    ask(who, "DELETE /me/devices/{device_id}")
    ask(who, "DELETE /me/push")
    chat = tavern.bot.chat()
    chat.follow(ask(who, "POST /me/telegram")["link"])
    chat.wait()
    ask(who, "PATCH /me/telegram", {"signs_in": False})
    ask(who, "DELETE /me/telegram")
    ask(who, "PUT /me/quiet-hours", {"start": "23:00", "end": "08:00", "zone": "UTC"})
    ask(who, "DELETE /me/quiet-hours")


def _table(watch, tavern):
    ask, things, (host, friend, late) = watch.api, watch.things, tavern.people[:3]
    room = things["room_id"] = ask(host, "POST /rooms", {"game": "hunt"})["id"]
    ask(host, f"DELETE {ROOM}/listing")
    ask(host, f"PUT {ROOM}/listing")
    for who in host, friend, late:
        ask(who, f"POST {ROOM}/seats", {"character": "knight"})
    things |= {"seat": 2, "player": late.id}
    ask(late, f"PATCH {SEAT}", {"character": "ranger"})
    ask(host, f"DELETE {SEAT}")
    ask(host, f"DELETE {ROOM}/excluded/{{player}}")
    seen = ask(host, f"POST {ROOM}/start")
    mover = tavern.people[seen["to_act"]]
    ask(mover, f"POST {ROOM}/moves", {"seq": 1, "action": mover.look(room)["actions"][0]})
    ask(host, f"POST {ROOM}/chat", {"text": "Hello"})
    ask(host, f"PUT {ROOM}/pause")
    things["seat"] = 1
    ask(friend, f"PUT {SEAT}/stand-in")
    ask(friend, f"DELETE {SEAT}/stand-in")
    ask(host, f"DELETE {ROOM}/pause")
    with host.listen(room) as socket:
        socket.next("presence")
        eventually(
            lambda: late.call("POST", f"/rooms/{room}/knocks", {"character": "amazon"}).is_success
        )
        ask(late, f"POST {ROOM}/knocks", {"character": "knight"})
        ask(host, f"POST {ROOM}/knocks/{{player}}", {})
        things["player"] = tavern.people[3].id
        ask(tavern.people[3], f"POST {ROOM}/knocks", {"character": "knight"})
        ask(host, f"DELETE {ROOM}/knocks/{{player}}")
    gone = "UPDATE games_departure SET time = '2020-01-01' WHERE room_id = %s RETURNING 1"
    eventually(lambda: tavern.server.sql(gone, room), "the host's leaving")
    ask(friend, f"PUT {ROOM}/host")
    ask(late, f"POST {ROOM}/leave")
    ask(host, f"POST {ROOM}/resign", {"seat": 0})
    ask(friend, f"POST {ROOM}/cancel")
    ask(friend, f"POST {ROOM}/rematch")
    things |= {"room_id": seated(host, friend, game="duel", clock="daily"), "seat": 0}
    ask(host, f"PUT {SEAT}/orders", {"orders": {"defend_from": 3}})
    ask(host, f"GET {SEAT}/orders")
    ask(host, f"DELETE {SEAT}/orders")
    things["room_id"] = ask(host, "POST /records", tavern.record)["id"]
    ask(host, f"GET {ROOM}/record (uploaded)")
    ask(host, f"DELETE {ROOM}")


def _club(watch, tavern):
    ask, things, owner = watch.api, watch.things, tavern.owner
    newcomer = tavern.korchma.guest("Newcomer")
    things["club_id"] = ask(owner, "POST /clubs", {"name": "Another"})["id"]
    ask(owner, f"POST {CLUB}/seasons")
    ask(owner, f"DELETE {CLUB}")
    things |= {"club_id": tavern.club["id"], "player": newcomer.id}
    ask(owner, f"PATCH {CLUB}", {"name": "Thursday"})
    invite = ask(owner, f"POST {CLUB}/invite")["invite"]
    ask(newcomer, f"POST {CLUB}/members", {"invite": invite})
    ask(owner, f"PATCH {CLUB}/members/{{player}}", {"organiser": True})
    ask(owner, f"DELETE {CLUB}/members/{{player}}")
    group = tavern.bot.group()
    group.follow(ask(owner, f"POST {CLUB}/group")["link"])
    group.wait()
    ask(owner, f"PATCH {CLUB}/group", {"cups": False})
    ask(owner, f"DELETE {CLUB}/group")


def _cup(watch, tavern):
    ask, things, owner = watch.api, watch.things, tavern.owner
    form = {"name": "Cup", "game": "duel", "format": "knockout", "hours": 1}
    things["cup_id"] = ask(owner, f"POST {CLUB}/cups", form)["id"]
    *entrants, last = tavern.people[: 6 * tavern.scale]
    for entrant in entrants:
        entrant.ok("POST", f"/cups/{things['cup_id']}/entrants", {"character": "oira"})
    ask(last, f"POST {CUP}/entrants", {"character": "tara"})
    match = next(each for each in ask(owner, f"POST {CUP}/start")["rounds"][0] if each["room"])
    things |= {"match_id": match["id"], "player": owner.id}
    ask(owner, f"POST {CUP}/extension", {"hours": 1})
    ask(owner, f"POST {CUP}/matches/{{match_id}}/winner", {"player": match["players"][0]})
    ask(owner, f"DELETE {CUP}/entrants/{{player}}")
    ask(owner, f"DELETE {CUP}")


def _owning(watch, tavern):
    ask, things, owner = watch.api, watch.things, tavern.owner
    lout = tavern.korchma.guest("Lout")
    things |= {"player": lout.id, "room_id": seated(lout)}
    ask(owner, "PUT /owner/door", {"door": "open"})
    ask(owner, "POST /owner/invite")
    ask(owner, "PATCH /owner/day", {"time_zone": "UTC"})
    ask(owner, f"POST /owner{ROOM}/close")
    ask(owner, f"DELETE /owner{ROOM}")
    ask(owner, "POST /owner/players/{player}/link")
    ask(owner, "PUT /owner/players/{player}/ban")
    ask(owner, "DELETE /owner/players/{player}/ban")
    things["name"] = ask(owner, "POST /owner/backups")["name"]
    ask(owner, "GET /owner/backups/{name}")


def _library(watch, tavern):
    ask, things, owner = watch.api, watch.things, tavern.owner
    for kind, work, drafts in (
        ("map", tavern.map, "/drafts"),
        ("edition", tavern.edition, "/drafts/edition"),
    ):
        things |= {"kind": kind, "key": secrets.token_hex(4)}
        draft = {"version": 1, "work": work}
        ask(owner, f"PUT /drafts/unsaved/{{kind}}/{{key}} ({kind})", draft)
        owner.ok("PUT", f"/drafts/unsaved/{kind}/{things['key']}", draft | {"work": None})
        for deed in "check", "read":
            ask(owner, f"POST {drafts}/{deed}", work)
        things[f"{kind}_id"], saved = (
            ask(owner, f"POST /{kind}s", work)["id"],
            f"/{kind}s/{{{kind}_id}}",
        )
        ask(owner, f"PATCH {saved}", {"name": "Renamed"})
        ask(owner, f"DELETE {saved}")


def try_works(watch, tavern):
    """Last, since the bots that these set going take the server's core."""
    watch.things |= tavern.works
    watch.api(tavern.owner, "GET /maps/{map_id}/survey")
    watch.api(tavern.owner, "GET /editions/{edition_id}/trial")
    watch.api(tavern.owner, "POST /drafts/survey", tavern.map)
    watch.api(tavern.owner, "POST /drafts/edition/trial", tavern.edition)
