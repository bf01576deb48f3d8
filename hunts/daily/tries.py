"""A player's one try at a day's hunt."""

from datetime import date

from games.models import Player, Seat, Visibility
from games.models.rooms import Manager
from games.reviews.judging import order_solution
from games.rooms.table import Table, read_table
from games.rules.ruleset import Json
from games.services.beginning import begin_game
from games.services.days import today
from games.services.locking import writing_as
from games.services.rooms import new_table
from games.services.seating import check_seats_held
from games.services.setups import read_terms
from hunts.daily.country import HOUSE_RULES, role_on
from hunts.daily.ranking import hunts_of
from hunts.models import Hunt


def options_on(day: date) -> Json:
    return {"map": f"daily:{day}", **HOUSE_RULES}


def try_today(*, player: Player) -> tuple[Table, bool]:
    """Their room, and whether it has just begun."""
    day = today()
    terms = read_terms("hunt", options_on(day))
    with writing_as(player):
        if begun := hunts_of(player.id, day, day).values_list("room_id", flat=True).first():
            return read_table(begun), False
        check_seats_held(player)
        table = new_table(player, Visibility.PRIVATE, *terms)
        table.room.manager = Manager.TRIAL
        table.room.save(update_fields=["manager"])
        seat = Seat.objects.create(room=table.room, index=0, player=player, character=role_on(day))
        table.seats.append(seat)
        begin_game(table)
        Hunt.objects.filter(room=table.room).update(day=day)
        order_solution(table)
        return table, True
