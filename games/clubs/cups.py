"""What people do to a cup: announce it, enter, start, withdraw, and rule on it."""

from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.base import limits
from games.base.parsing import read_text
from games.base.refusals import Invalid, NotFound, RoomFull, TooFewPlayers, WrongStatus
from games.catalogue import get_game
from games.clubs.access import (
    changing_club,
    changing_cup,
    find_club,
    require_member,
    require_organiser,
)
from games.clubs.matches import Referee, move_cups_on
from games.clubs.rounds import open_next_round
from games.clubs.sheet import CupSheet
from games.models import Player, Rating, Room, Status
from games.models.clubs import LONGEST_TITLE, Cup, Entrant, Match
from games.models.rooms import UNDER_WAY, Ending
from games.notices import clubs as club_notices
from games.rooms.table import read_table
from games.rules.ruleset import Json
from games.services.ending import end_room
from games.services.locking import hold_player
from games.services.results import NEWCOMER
from games.services.rooms import announce_rooms
from games.services.seating import require_character_of
from games.services.setups import read_terms, store_setup

FEWEST_ENTRANTS = 3
MOST_ENTRANTS = {Cup.Format.KNOCKOUT.value: 64, Cup.Format.LEAGUE.value: 16}
MOST_HOURS = 720
#: In one club, that are not finished.
_MOST_CUPS = 10
UNFINISHED = (Cup.Stage.OPEN, Cup.Stage.PLAYING)


def announce_cup(
    *,
    player: Player,
    club_id: str,
    name: str,
    game: str,
    format: str,
    hours: float,
    options: Json,
    best_of: int = 1,
) -> Cup:
    require_organiser(find_club(club_id).id, player)
    name = read_text(name, what=_("The name"), longest=LONGEST_TITLE)
    chosen, options, setup = read_terms(game, {"clock": "live"} | options)
    if options["clock"] == "none":
        raise Invalid(_("A cup's games need a clock, so that they end."))
    if best_of > 1 and chosen.max_seats != 2:
        raise Invalid(_("Only a game for two can be played as the best of three."))
    if chosen.max_seats < 2:
        raise Invalid(_("A game for one player cannot have a cup."))
    with changing_club(club_id) as club:
        require_organiser(club_id, player)
        limits.check_count(
            club.cups.filter(status__in=UNFINISHED).count(),
            _MOST_CUPS,
            _("The club has %(most)d unfinished cups already. Finish or delete one first."),
        )
        limits.CUPS.charge()
        cup = club.cups.create(
            name=name,
            format=format,
            hours=hours,
            best_of=best_of,
            game=chosen.id,
            rules=chosen.rules_for(options),
            options=options,
            stored_setup_id=store_setup(setup),
        )
        club_notices.tell_of_cup(cup, player)
        return cup


def enter_cup(*, player: Player, cup_id: str, character: str) -> None:
    """Entering again changes their character."""
    with changing_cup(cup_id) as cup:
        require_member(cup.club_id, player)
        _require_stage(cup, Cup.Stage.OPEN)
        require_character_of(get_game(cup.game), character)
        hold_player(player)
        most = MOST_ENTRANTS[cup.format]
        if cup.entrants.exclude(player=player).count() >= most:
            raise RoomFull(_("This cup is full: it takes %(most)d players.") % {"most": most})
        cup.entrants.update_or_create(player=player, defaults={"character": character})


def start_cup(*, player: Player, cup_id: str) -> None:
    """Seeds go by rating, and then to whoever entered first."""
    with changing_cup(cup_id) as cup:
        require_organiser(cup.club_id, player)
        _require_stage(cup, Cup.Stage.OPEN)
        entrants = list(cup.entrants.all())
        if len(entrants) < FEWEST_ENTRANTS:
            message = _("Players entered: %(entered)d. A cup needs at least %(needed)d.")
            raise TooFewPlayers(message % {"entered": len(entrants), "needed": FEWEST_ENTRANTS})
        ratings = Rating.objects.filter(game=cup.game, player__entries__cup=cup)
        points: dict[int | None, int] = dict(ratings.values_list("player_id", "points"))
        entrants.sort(key=lambda each: (-points.get(each.player_id, NEWCOMER), each.id))
        for seed, entrant in enumerate(entrants, 1):
            entrant.seed = seed
        Entrant.objects.bulk_update(entrants, ["seed"])
        cup.status = Cup.Stage.PLAYING
        open_next_round(cup)


def withdraw(*, player: Player, cup_id: str, leaver: int) -> None:
    """Their own choice, or an organiser's."""
    with changing_cup(cup_id) as cup:
        if leaver == player.id:
            require_member(cup.club_id, player)
        else:
            require_organiser(cup.club_id, player)
        _require_stage(cup, *UNFINISHED)
        entries = cup.entrants.filter(player_id=leaver)
        if not entries.exists():
            raise NotFound(_("That player has not entered this cup."))
        strike_out(entries, by_organiser=leaver != player.id)
    move_cups_on(cup_id)


def strike_out(entries: QuerySet[Entrant], *, by_organiser: bool) -> list[str]:
    """Inside the club's lock. Returns the cups that have a match to look at."""
    entries.filter(cup__status=Cup.Stage.OPEN).delete()
    entered = entries.filter(cup__status=Cup.Stage.PLAYING, withdrawn="")
    leaving = [each for each in entered if each.seed not in CupSheet(each.cup).knocked_out]
    for entrant in leaving:
        how = Entrant.Withdrawal
        entrant.withdrawn = how.ORGANISER if by_organiser else how.OWN
        entrant.save(update_fields=["withdrawn"])
        Match.objects.filter(sides__entrant=entrant, outcome="").update(due_at=timezone.now())
    return [entrant.cup_id for entrant in leaving]


def extend_round(*, player: Player, cup_id: str, hours: float, number: int | None) -> None:
    """`number` is the round that the organiser means, which may have ended meanwhile."""
    with changing_cup(cup_id) as cup:
        require_organiser(cup.club_id, player)
        _require_stage(cup, Cup.Stage.PLAYING)
        undecided, more = cup.matches.filter(outcome=""), timedelta(hours=hours)
        if number not in (None, cup.round) or not undecided.exists():
            raise WrongStatus(_("That round is over."))
        latest = timezone.now() + timedelta(hours=MOST_HOURS)
        if undecided.filter(deadline__gt=latest - more).exists():
            raise Invalid(_("A deadline cannot be more than 30 days away."))
        # Their due times stay: a look that comes too early sets the next.
        undecided.update(deadline=F("deadline") + more, extended=F("extended") + hours)
        waiting = Room.objects.filter(match__in=undecided, status=Status.WAITING)
        rooms = list(waiting.values_list("id", flat=True))
        for room in waiting:
            club_notices.remind(room.id, list(room.seats.values_list("player_id", flat=True)))
    announce_rooms(rooms)


def award_match(*, player: Player, cup_id: str, match_id: int, winner: int) -> None:
    with changing_cup(cup_id) as cup:
        require_organiser(cup.club_id, player)
        match = cup.matches.filter(id=match_id).first()
        if match is None:
            raise NotFound(_("This cup has no such match."))
        if match.outcome:
            raise WrongStatus(_("That match is decided already."))
        referee = Referee(match)
        if referee.table.room.over:
            raise WrongStatus(_("That game has just ended, so nothing was done. Look again."))
        if winner not in referee.staying:
            raise Invalid(_("That player is not in this match."))
        referee.award(referee.staying[winner], player)
    move_cups_on(cup_id)


def delete_cup(*, player: Player, cup_id: str) -> None:
    """Games that were played to their end stay with the club."""
    with changing_cup(cup_id) as cup:
        require_organiser(cup.club_id, player)
        release_rooms(Room.objects.filter(match__cup=cup))
        cup.delete()


def release_rooms(rooms: QuerySet[Room]) -> None:
    """Before their cup or club is deleted: its matches are called off, and other games go on.

    All are locked first, since a game that is ending would write to rows that are about to go.
    """
    under_way = rooms.filter(status__in=UNDER_WAY).order_by("id").values_list("id", flat=True)
    for table in [read_table(room_id, lock=True) for room_id in under_way]:
        if table.room.match_id and not table.room.over:
            table.room.match_id = None
            end_room(table, Ending.CANCELLED)


def _require_stage(cup: Cup, *allowed: Cup.Stage) -> None:
    if cup.status not in allowed:
        reasons: dict[str, str] = {
            Cup.Stage.OPEN: _("The cup has not started yet."),
            Cup.Stage.PLAYING: _("The cup has started already."),
            Cup.Stage.FINISHED: _("The cup is over."),
        }
        raise WrongStatus(reasons[cup.status])
