"""A club as its readers see it. Nothing here grows with its history."""

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.base.refusals import NotFound
from games.catalogue import all_games
from games.clubs import shapes
from games.clubs.access import find_club, holds_invite, removed_from, shut_out
from games.clubs.cups import UNFINISHED
from games.models import Player, Presence, Status
from games.models.clubs import Club, Cup, Member
from games.models.rooms import UNDER_WAY
from games.notices import groups, telegram
from games.rooms.listings import as_seen_by, listings, page_of, tables_of
from games.rooms.namesakes import marked, marks_among
from games.rooms.projection import iso
from games.rooms.shapes import Marked, Person

#: Of past games, past cups and each season table, on a club's page.
_ROWS = 8
#: A club's tables, and the matches of its cups that are being played, newest first.
_MOST_SHOWN = 60
_ORGANISER_DEEDS = (
    "rename", "remove_member", "change_roles", "replace_invite", "start_season", "announce_cup",
    "delete",
)  # fmt: skip


class ClubView:
    """Read once, and shown to any number of viewers."""

    def __init__(self, club_id: str) -> None:
        self.club = club = find_club(club_id)
        now = timezone.now()
        running = club.rooms.filter(status__in=UNDER_WAY).order_by("-created")
        shown = running.exclude(status=Status.WAITING, match__isnull=False)[:_MOST_SHOWN]
        self._tables = listings(tables_of(shown), None)
        at_tables = Presence.objects.filter(room__in=running.values("id"), expires__gt=now)
        here = {each for players in at_tables.values_list("players", flat=True) for each in players}
        # Whether a lease holds is asked of the database, which is cheaper than reading each time.
        members = club.members.annotate(leased=Q(here_until__gt=now)).order_by("id")
        rows = members.values_list("player_id", "player__name", "organiser", "notify", "leased")
        self._roles = {row[0]: row[2:4] for row in rows}
        self._removed, marks = removed_from(club), marks_in(club)
        self._members: list[shapes.ClubMember] = [
            {
                "id": who,
                "name": name,
                "organiser": organiser,
                "here": bool(leased) or who in here,
                **marks.get(who, {}),
            }
            for who, name, organiser, _notify, leased in rows
        ]
        self._cups = _headings(club, club.cups.filter(status__in=UNFINISHED).order_by("-created"))
        self._past_cups, self._past_games = past_cups(club), past_games(club, None)
        self._season = season_of(club, club.season, _ROWS)
        self._group: shapes.Group | None = None
        for group in groups.tied().filter(club=club):
            self._group = {
                "title": group.title,
                "rounds": group.tells_rounds,
                "champions": group.tells_champions,
                "daily": group.tells_days,
            }

    def shown_to(self, viewer: int | None, invite: str = "") -> shapes.Club:
        club, role = self.club, self._roles.get(viewer or 0)
        removed = viewer in self._removed
        if role is None and not holds_invite(club, invite):
            raise shut_out(removed=removed)
        organiser, notify = role or (False, False)
        can = ["open_table", "leave", *(_ORGANISER_DEEDS if organiser else ())]
        if organiser and telegram.is_set_up():
            can.append("tie_group")
        past = self._past_games
        return {
            "id": club.id,
            "name": club.name,
            "invite": club.invite,
            "members": self._members,
            "tables": [as_seen_by(each, viewer) for each in self._tables],
            "cups": self._cups,
            "past_cups": self._past_cups,
            "past_games": {**past, "rooms": [as_seen_by(each, viewer) for each in past["rooms"]]},
            "season": self._season,
            "season_began": iso(club.season_began),
            "can": can if role else [] if removed else ["join"],
            "removed": removed,
            "notify": notify,
            "group": self._group if role else None,
        }


def clubs_of(viewer: int | None) -> list[shapes.ClubHeading]:
    if viewer is None:
        return []
    own = Member.objects.filter(player_id=viewer).values("club_id")
    clubs = Club.objects.filter(id__in=own).annotate(size=Count("members")).order_by("created")
    return [{"id": club.id, "name": club.name, "members": club.size} for club in clubs]


def past_games(club: Club, viewer: int | None, cursor: str = "") -> shapes.PastGames:
    rooms, following = page_of(club.rooms.filter(status=Status.FINISHED), cursor, _ROWS)
    return {"rooms": listings(tables_of(rooms), viewer), "next": following}


def past_cups(club: Club, offset: int = 0) -> shapes.PastCups:
    finished = club.cups.filter(status=Cup.Stage.FINISHED).order_by("-finished")
    page = _headings(club, finished[offset : offset + _ROWS + 1])
    return {"cups": page[:_ROWS], "more": len(page) > _ROWS}


def season_of(club: Club, number: int, most: int | None = None) -> shapes.Season:
    """Its present members, by games won and then by the fewest played."""
    if not 1 <= number <= club.season:
        raise NotFound(_("The club has had no such season."))
    scores = club.scores.filter(_is_member(club, "player_id"), season=number)
    ranked = scores.order_by("-won", "played", "player_id")
    lines = ranked.values_list("player_id", "player__name", "played", "won")
    marks = marks_in(club)
    tables: dict[str, list[shapes.SeasonLine]] = {
        game.id: [
            {"id": who, "name": name, "played": played, "won": won, **marks.get(who, {})}
            for who, name, played, won in lines.filter(game=game.id)[:most]
        ]
        for game in all_games()
    }
    return {"number": number, "tables": tables}


def rivals_of(club: Club, player_id: int) -> list[shapes.Rival]:
    """Those whom they have met most come first."""
    if not club.members.filter(player_id=player_id).exists():
        raise NotFound(_("That player is not a member of this club."))
    rivalries = club.rivalries.filter(_is_member(club, "rival_id"), player_id=player_id)
    ranked = rivalries.order_by(-(F("won") + F("lost")), "id")
    rows = ranked.values_list("rival_id", "rival__name", "game", "won", "lost")
    marks = marks_in(club)
    return [
        {"id": who, "name": name, "game": game, "won": won, "lost": lost, **marks.get(who, {})}
        for who, name, game, won, lost in rows
    ]


def marks_in(club: Club, *others: Player | None) -> dict[int, Marked]:
    """Of the namesakes and programs among its members and those players, who may have left it."""
    rows = [
        *club.members.values_list("player_id", "player__name", "player__is_program"),
        *((each.id, each.name, each.is_program) for each in others if each),
    ]
    marks = marks_among({who: name for who, name, _program in rows})
    return {who: marked(marks.get(who), program=program) for who, _name, program in rows}


def cup_heading(cup: Cup, marks: dict[int, Marked]) -> shapes.CupHeading:
    return {
        "id": cup.id,
        "name": cup.name,
        "game": cup.game,
        "format": cup.format,
        "status": cup.status,
        "round": cup.round,
        "champion": person(cup.champion, marks),
        "finished": iso(cup.finished) if cup.finished else None,
    }


def person(player: Player | None, marks: dict[int, Marked]) -> Person | None:
    if player is None:
        return None
    return {"id": player.id, "name": player.name, **marks.get(player.id, {})}


def _headings(club: Club, cups: QuerySet[Cup]) -> list[shapes.CupHeading]:
    found = list(cups.select_related("champion").defer("options"))
    champions = [cup.champion for cup in found if cup.champion]
    marks = marks_in(club, *champions) if champions else {}
    return [cup_heading(cup, marks) for cup in found]


def _is_member(club: Club, column: str) -> Exists:
    return Exists(Member.objects.filter(club=club, player_id=OuterRef(column)))
