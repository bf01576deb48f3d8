"""Clubs and cups through the API, on a real server or in this process."""

from tests.support.guests import play_on

CHARACTERS = {"duel": "oira", "hunt": "amazon", "race": "hare"}


def found(organiser, *members):
    club = organiser.ok("POST", "/clubs", {"name": "Четверг"})
    for member in members:
        member.ok("POST", f"/clubs/{club['id']}/members", {"invite": club["invite"]})
    return club


def club_duel(club, winner, loser, *, finish=True):
    room = winner.ok("POST", "/rooms", {"game": "duel", "club": club["id"]})["id"]
    winner.sit(room, "oira")
    loser.sit(room, "levorgo")
    winner.start(room)
    if finish:
        resign(loser, room)
    return room


class Cup:
    """The first of `players` organises it. With no ratings, they are seeded in their order."""

    def __init__(self, players, game="duel", format="knockout", *, start=True, club=None, **more):
        self.organiser, self.players = players[0], {each.id: each for each in players}
        self.club = club or found(*players)
        body = {"name": "Кубок", "game": game, "format": format, "hours": 1, **more}
        self.id = self.organiser.ok("POST", f"/clubs/{self.club['id']}/cups", body)["id"]
        self.path = f"/cups/{self.id}"
        for player in players:
            player.ok("POST", f"{self.path}/entrants", {"character": CHARACTERS[game]})
        if start:
            self.organiser.ok("POST", f"{self.path}/start")

    def look(self):
        if self.organiser.url is None:
            # What the keeper does.
            from games.clubs.matches import move_cups_on

            move_cups_on()
        return self.organiser.ok("GET", self.path)

    def open_matches(self):
        return [match for match in self.look()["rounds"][-1] if not match["outcome"]]

    def match_of(self, player):
        return next(each for each in self.look()["rounds"][-1] if player.id in each["players"])

    def begin(self, match):
        for player in match["players"]:
            come(self.players[player], match["room"])

    def play(self, match, winner=None):
        """All come, and all resign but that player, or else the best seed."""
        self.begin(match)
        for player in match["players"]:
            if player != (winner.id if winner else match["players"][0]):
                resign(self.players[player], match["room"])

    def play_out(self, match):
        self.begin(match)
        return play_on(match["room"], [self.players[each] for each in match["players"]])

    def finish(self):
        while matches := self.open_matches():
            for match in matches:
                self.play(match)
        return self.look()

    def pass_deadline(self):
        from django.utils import timezone

        from games.models.clubs import Match

        now = timezone.now()
        Match.objects.filter(cup_id=self.id, outcome="").update(deadline=now, due_at=now)
        return self.look()


def come(player, room):
    [seat] = player.look(room)["you"]
    return player.ok("PATCH", f"/rooms/{room}/seats/{seat}", {"salt": "c0ffee"})


def resign(player, room):
    [seat] = player.look(room)["you"]
    player.ok("POST", f"/rooms/{room}/resign", {"seat": seat})
