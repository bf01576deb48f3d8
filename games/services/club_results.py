"""What a room's ending does to its club and its cup. All of it runs inside the room's lock."""

from django.db.models import F
from django.utils import timezone

from games.models import Room
from games.models.clubs import Club, Match, Member, Rivalry, SeasonScore
from games.rules.ruleset import Json
from games.table import Table


def wake_match(room: Room) -> None:
    """Its cup moves on in a transaction of its own, since a club is locked before a room."""
    if room.match_id:
        Match.objects.filter(id=room.match_id, outcome="").update(due_at=timezone.now())


def record_scores(table: Table) -> None:
    """Of a game between two members or more. Its players are held, so no other writes theirs."""
    room = table.room
    if room.club_id is None:
        return
    seated = Member.objects.filter(club_id=room.club_id, player_id__in=table.people)
    members = set(seated.values_list("player_id", flat=True))
    if len(members) < 2:
        return
    winner = None if room.winner is None else table.seats[room.winner].player_id
    season = Club.objects.values_list("season", flat=True).get(id=room.club_id)
    where: Json = {"club_id": room.club_id, "game": room.game}
    for player in members:
        score, _ = SeasonScore.objects.get_or_create(**where, season=season, player_id=player)
        counted = {"played": F("played") + 1, "won": F("won") + int(player == winner)}
        SeasonScore.objects.filter(id=score.id).update(**counted)
    if winner is None or winner not in members:
        return
    for loser in members - {winner}:
        for player, rival, column in ((winner, loser, "won"), (loser, winner, "lost")):
            rivalry, _ = Rivalry.objects.get_or_create(**where, player_id=player, rival_id=rival)
            Rivalry.objects.filter(id=rivalry.id).update(**{column: F(column) + 1})
