"""Every route of clubs and cups, tried by a stranger, a visitor with the link, a member and an
organiser."""

from itertools import takewhile

import pytest
from django.db import transaction

from games.models import Room, Seat
from games.models.clubs import Club, Entrant, Match, Member
from games.models.clubs import Cup as CupRow
from games.models.notices import ClubGroup
from tests.games.clubs.helpers import Cup
from tests.games.notices.helpers import bot as bot
from tests.games.notices.helpers import listen
from tests.games.notices.helpers import push_service as push_service
from tests.games.notices.helpers import telegram as telegram

CUP = {"name": "Cup", "game": "duel", "format": "league", "hours": 1}
#: Each with the least that a caller must be, and a body. `player` is a third member.
WRITING = {
    "POST /clubs": ("player", {"name": "Mine"}),
    "POST /clubs/{club_id}/members": ("visitor", None),
    "POST /rooms": ("member", None),
    "POST /cups/{cup_id}/entrants": ("member", {"character": "tara"}),
    "PATCH /clubs/{club_id}": ("organiser", {"name": "Stolen"}),
    "DELETE /clubs/{club_id}": ("organiser", None),
    "POST /clubs/{club_id}/invite": ("organiser", None),
    "POST /clubs/{club_id}/group": ("organiser", None),
    "PATCH /clubs/{club_id}/group": ("organiser", {"rounds": False}),
    "DELETE /clubs/{club_id}/group": ("organiser", None),
    "POST /clubs/{club_id}/seasons": ("organiser", None),
    "POST /clubs/{club_id}/cups": ("organiser", CUP),
    "PATCH /clubs/{club_id}/members/{player}": ("organiser", {"organiser": True}),
    "DELETE /clubs/{club_id}/members/{player}": ("organiser", None),
    "DELETE /cups/{cup_id}": ("organiser", None),
    "POST /cups/{cup_id}/start": ("organiser", None),
    "DELETE /cups/{cup_id}/entrants/{player}": ("organiser", None),
    "POST /cups/{cup_id}/extension": ("organiser", {"hours": 1}),
    "POST /cups/{cup_id}/matches/{match_id}/winner": ("organiser", None),
}


def routes(guest):
    paths = guest.ok("GET", "/openapi.json")["paths"]
    ours = (path for path in paths if path.startswith(("/api/v1/clubs", "/api/v1/cups")))
    return {f"{m.upper()} {path.removeprefix('/api/v1')}" for path in ours for m in paths[path]}


def everything():
    models = (Club, ClubGroup, Member, CupRow, Entrant, Match, Room, Seat)
    return [list(each.objects.values()) for each in models]


def test_every_route_that_writes_is_listed_here(stranger):
    writing = {route for route in routes(stranger) if not route.startswith("GET")}
    assert writing == WRITING.keys() - {"POST /rooms"}


def test_only_its_rightful_caller_can_use_it(company, stranger, bot):
    organiser, member, third, outsider = company(4)
    # To organise a club of one's own counts for nothing here.
    outsider.ok("POST", "/clubs", {"name": "Another"})
    started = Cup([organiser, member, third])
    unstarted = Cup([organiser, member, third], club=started.club, start=False)
    club, match = started.club, started.match_of(third)["id"]
    bot.group().follow(organiser.ok("POST", f"/clubs/{club['id']}/group")["link"])
    listen()
    callers = {
        "player": (outsider, ""),
        "visitor": (outsider, club["invite"]),
        "member": (member, ""),
        "organiser": (organiser, ""),
    }

    def request(route, invite):
        cup = unstarted if route.endswith(("/start", "/entrants")) else started
        things = {"club_id": club["id"], "cup_id": cup.id, "player": third.id, "match_id": match}
        method, path = route.format(**things).split()
        usual = {"invite": invite, "player": third.id, "game": "duel", "club": club["id"]}
        return method, f"{path}?invite={invite}", WRITING[route][1] or usual

    before = everything()
    for route, (least, _body) in WRITING.items():
        assert stranger.refused(*request(route, club["invite"])) == (401, "no_player"), route
        for role in takewhile(least.__ne__, callers):
            caller, invite = callers[role]
            assert caller.refused(*request(route, invite)) == (403, "forbidden"), (route, role)
        assert everything() == before, route
        with transaction.atomic():
            caller, invite = callers[least]
            if route == "POST /clubs/{club_id}/group":
                ClubGroup.objects.update(chat=None)
            caller.ok(*request(route, invite))
            assert everything() != before, route
            transaction.set_rollback(True)


@pytest.mark.no_cluster
def test_only_members_and_whoever_has_the_link_can_read(company, stranger):
    *players, outsider = company(4)
    cup = Cup(players)
    things = {"club_id": cup.club["id"], "cup_id": cup.id, "player": players[0].id, "number": 1}
    reading = [route.split()[1] for route in routes(stranger) if route.startswith("GET")]
    paths = [f"/api/v1{path}" for path in reading] + ["/clubs/{club_id}", "/cups/{cup_id}"]
    for path in (each.format(**things) for each in paths):
        for who in (stranger, outsider):
            for query in ("", "?invite=wrong", "?invite=ж"):
                response = who.request("GET", path + query)
                assert (response.status_code, cup.club["name"] in response.text) == (403, False)
            assert who.request("GET", f"{path}?invite={cup.club['invite']}").status_code == 200
            who._http.cookies.clear()
        assert [each.request("GET", path).status_code for each in players[:2]] == [200, 200]
