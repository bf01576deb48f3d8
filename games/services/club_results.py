"""What a room's start and end do to its club and its cup. All of it runs inside the room's lock."""

from django.db.models import F
from django.utils import timezone

from games.models import Room, Seat
from games.models.clubs import Club, Match, Member, Rivalry, SeasonScore, Side
from games.rooms.table import Table
from games.rules.ruleset import Json


def note_who_began(table: Table) -> None:
    """So that leaving the club, or deleting an account, takes no game off anyone's score."""
    room = table.room
    if room.club_id is None:
        return
    members = _members_at(table)
    for seat in table.own_seats:
        seat.member = seat.player_id in members
    Seat.objects.bulk_update(table.seats, ["member"])
    if room.match_id:
        sides = Side.objects.filter(match=room.match_id, entrant__player__in=table.people)
        sides.update(played=True)


def wake_match(room: Room) -> None:
    """Its cup moves on in a transaction of its own, since a club is locked before a room."""
    if room.match_id:
        Match.objects.filter(id=room.match_id, outcome="").update(due_at=timezone.now())


def record_scores(table: Table, winner: int | None) -> None:
    """Of a game between two members or more. Its players are held, so no other writes theirs."""
    room = table.room
    if room.club_id is None:
        return
    present = _members_at(table)
    counted = [
        seat.player_id for seat in table.own_seats if seat.member or seat.player_id in present
    ]
    members = {player for player in counted if player}
    # Whoever has deleted their account has a seat with no player.
    if len(members) + counted.count(None) < 2:
        return
    season = Club.objects.values_list("season", flat=True).get(id=room.club_id)
    where: Json = {"club_id": room.club_id, "game": room.game}
    for player in members:
        score, _ = SeasonScore.objects.get_or_create(**where, season=season, player_id=player)
        added = {"played": F("played") + 1, "won": F("won") + int(player == winner)}
        SeasonScore.objects.filter(id=score.id).update(**added)
    if winner is None or winner not in members:
        return
    for loser in members - {winner}:
        for player, rival, column in ((winner, loser, "won"), (loser, winner, "lost")):
            rivalry, _ = Rivalry.objects.get_or_create(**where, player_id=player, rival_id=rival)
            Rivalry.objects.filter(id=rivalry.id).update(**{column: F(column) + 1})


def _members_at(table: Table) -> set[int]:
    seated = Member.objects.filter(club=table.room.club_id, player_id__in=table.people)
    return set(seated.values_list("player_id", flat=True))
