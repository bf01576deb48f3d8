from collections import defaultdict
from typing import Any

from django.db import migrations, models
from django.db.models import Exists, F, OuterRef, Q, Subquery
from openskill.models import PlackettLuce

_NEWCOMER = 1000


def note_who_began(apps: Any, _editor: object) -> None:
    seats, members, sides = (apps.get_model("games", each) for each in ("Seat", "Member", "Side"))
    member = members.objects.filter(club=OuterRef("room__club"), player=OuterRef("player"))
    running = seats.objects.filter(Exists(member), room__status="playing", name="")
    seats.objects.filter(id__in=running.values("id")).update(member=True)
    # The time of coming is cleared between the games of a pair, of whom both have played.
    came = Q(came_at__isnull=False) | Q(match__cup__best_of__gt=1)
    seated = seats.objects.filter(room__match=OuterRef("match"), player=OuterRef("entrant__player"))
    begun = sides.objects.filter(
        came, Exists(seated) | Q(entrant__player=None), match__rooms__seq__gt=0
    )
    sides.objects.filter(id__in=begun.values("id")).update(played=True)


def uncrown_the_absent(apps: Any, _editor: object) -> None:
    came = Q(played=True) | Q(came_at__isnull=False) | Q(match__outcome="organiser", place=1)
    sides = apps.get_model("games", "Side").objects
    theirs = sides.filter(came, entrant__cup=OuterRef("id"), entrant__player=OuterRef("champion"))
    apps.get_model("games", "Cup").objects.exclude(Exists(theirs)).update(champion=None)


def unrate_clubs_games(apps: Any, _editor: object) -> None:
    rooms, seats = (apps.get_model("games", each).objects for each in ("Room", "Seat"))
    # A cup's games are known by their manager, even if their club has been deleted.
    rooms.filter(Q(club__isnull=False) | Q(manager="cup")).update(never_rated=True)
    counted = seats.filter(rating_change__isnull=False)
    if counted.filter(room__never_rated=True).exists():
        _rate_again(apps, counted)
    counted.filter(room__never_rated=True).update(rating_change=None)
    rooms.filter(never_rated=True, rated=True).update(rated=False)


def _rate_again(apps: Any, counted: Any) -> None:
    """As if clubs' games had never counted. Whom none of them touched keeps their figure.

    An opponent whose account is gone left no history, and so is taken for a newcomer.
    """
    moves = apps.get_model("games", "Move").objects
    ended = Subquery(moves.filter(room=OuterRef("room"), seq=OuterRef("room__seq")).values("time"))
    rows = counted.annotate(
        ended=ended,
        game=F("room__game"),
        winner=F("room__winner"),
        of_a_club=F("room__never_rated"),
    )
    games: dict[str, list[Any]] = defaultdict(list)
    for seat in rows.order_by("ended", "room_id"):
        games[seat.room_id].append(seat)
    model, touched = PlackettLuce(), set[tuple[int, str]]()
    fresh = {"mu": model.mu, "sigma": model.sigma, "points": _NEWCOMER, "played": 0}
    ratings: dict[tuple[int | None, str], dict[str, Any]] = defaultdict(fresh.copy)
    for pair in games.values():
        pair.sort(key=lambda seat: seat.index != seat.winner)
        keys = [(seat.player_id, seat.game) for seat in pair]
        if changed := pair[0].of_a_club or not touched.isdisjoint(keys):
            touched.update(key for key in keys if key[0])
        if not pair[0].of_a_club:
            _rate(model, pair, [ratings[key] if key[0] else fresh.copy() for key in keys])
            if changed:
                counted.model.objects.bulk_update(pair, ["rating_change"])
    for player, game in touched:
        stored = apps.get_model("games", "Rating").objects.filter(player=player, game=game)
        if (player, game) in ratings:
            stored.update(**ratings[player, game])
        else:
            stored.delete()


def _rate(model: PlackettLuce, winner_first: list[Any], ratings: list[dict[str, Any]]) -> None:
    teams = model.rate([[model.rating(each["mu"], each["sigma"])] for each in ratings])
    for seat, rating, (rated,) in zip(winner_first, ratings, teams, strict=True):
        before, lost = rating["points"], seat is not winner_first[0]
        # A winner for whom a bot decided gained nothing.
        if lost or seat.rating_change:
            points = round(_NEWCOMER + 40 * rated.ordinal())
            rating.update(mu=rated.mu, sigma=rated.sigma)
            rating["points"] = min(points, before - 1) if lost else points
        rating["played"] += 1
        seat.rating_change = rating["points"] - before


class Migration(migrations.Migration):
    dependencies = [("games", "0010_drafts")]
    operations = [
        migrations.AddField("room", "never_rated", models.BooleanField(default=False)),
        migrations.AddField("seat", "member", models.BooleanField(default=False)),
        migrations.AddField("side", "played", models.BooleanField(default=False)),
        migrations.RunPython(note_who_began, migrations.RunPython.noop),
        migrations.RunPython(uncrown_the_absent, migrations.RunPython.noop),
        migrations.RunPython(unrate_clubs_games, migrations.RunPython.noop),
    ]
