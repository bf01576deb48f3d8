"""All that a club's group is told. Each gives None if there is nothing to say any more."""

from datetime import date
from typing import NamedTuple

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.catalogue import all_games
from games.models import Status
from games.models.clubs import Cup
from games.models.notices import ClubGroup, TableMessage
from games.notices import links, telegram
from games.notices.tables import find_table, names_of
from games.rooms.table import Table

#: Characters of a list. Each may take two of the 4096 units that a message has.
_LONGEST_LIST = 1800


class Post(NamedTuple):
    #: These may hold names, and Korchma's `own` follow them.
    words: str
    own: str = ""
    button: telegram.Button | None = None
    #: The message that it is, or takes the place of. With no button, it has said its last.
    keeps: TableMessage | None = None


def greeting(group: ClubGroup) -> Post:
    words = _("This group is now the home of the club “%(club)s”. To open a table:")
    commands = [f"/{game.id}@{telegram.bot_name()} · {game.title}" for game in all_games()]
    advice = _(
        "If you play in Korchma already, first link Telegram in “My account”, "
        "so that you come as yourself."
    )
    own = ["", *commands, "", advice, links.address_for(group, "/account#notices")]
    return Post(words % {"club": group.club.name}, "\n".join(own))


def remark(group: ClubGroup, *, words: str, message_id: int | None = None) -> Post:
    """An answer to a command, perhaps with the button of a table's message."""
    return Post(words, button=telegram.Button(_("Join"), str(message_id)) if message_id else None)


def table(group: ClubGroup, *, message_id: int) -> Post | None:
    message = group.tables.filter(id=message_id).first()
    if message is None:
        return None
    found = find_table(message.room_id) if message.room_id else None
    if found is None or found.room.status == Status.ABANDONED:
        return Post(_("This table is closed."), keeps=message)
    room, names = found.room, {"names": ", ".join(names_of(found.seats))}
    if room.over:
        words = _listed(str(found.game.title), _("Played: %(names)s") % names, _result(found))
        replay = _("The replay: %(link)s") % {"link": links.address_for(group, f"/rooms/{room.id}")}
        return Post(words, f"\n{replay}", keeps=message)
    if room.status == Status.WAITING:
        opened = {"name": room.host or _("Someone"), "game": found.game.title}
        heading, label = _("%(name)s has opened a table: %(game)s.") % opened, _("Join")
        seated = _("Seated: %(names)s") % names if found.seats else _("Nobody has sat down yet.")
    else:
        heading, label = str(found.game.title), _("To the table")
        seated = _("Playing now: %(names)s") % names
    words, button = _listed(heading, seated), telegram.Button(label, str(message.id))
    return None if words == message.text else Post(words, button=button, keeps=message)


def cup_round(group: ClubGroup, *, cup_id: str, number: int) -> Post | None:
    cup = Cup.objects.filter(id=cup_id).first()
    if cup is None or not group.tells_rounds:
        return None
    matches = cup.matches.filter(round=number, rooms__isnull=False).distinct().order_by("index")
    lines = [
        " – ".join(str(side.entrant.player or _("Someone")) for side in sides)
        for match in matches
        if (sides := match.sides.select_related("entrant__player").order_by("entrant__seed"))
    ]
    heading = _("%(cup)s: round %(number)d has begun.") % {"cup": cup.name, "number": number}
    return Post(_listed(heading, *lines), _link(group, cup.get_absolute_url())) if lines else None


def champion(group: ClubGroup, *, cup_id: str) -> Post | None:
    cup = Cup.objects.filter(id=cup_id).first()
    if cup is None or not group.tells_champions:
        return None
    return Post(_listed(cup.name, end_of_cup(cup)), _link(group, cup.get_absolute_url()))


def end_of_cup(cup: Cup) -> str:
    if cup.champion:
        return _("The champion is %(name)s!") % {"name": cup.champion.name}
    return _("The cup is over, with no champion.")


def day_ranking(group: ClubGroup, *, day: str) -> Post | None:
    if not group.tells_days:
        return None
    when = date.fromisoformat(day)
    ranking = [each for game in all_games() for each in game.day_ranking(when, group.club_id)]
    gave_up = _("(gave up)")
    lines = [
        f"{place}. {name} {gave_up if grade is None else '★' * grade + '☆' * (5 - grade)}"
        for place, (name, grade) in enumerate(ranking, 1)
    ]
    heading = ", ".join([_("Hunt of the day"), date_format(when, "j E")])
    return Post(_listed(heading, *lines), _link(group, f"/daily?date={day}")) if lines else None


def _result(over: Table) -> str:
    if over.room.winner is None:
        return _("Nobody won.")
    return _("%(name)s won.") % {"name": names_of([over.seats[over.room.winner]])[0]}


def _listed(*lines: str) -> str:
    text = "\n".join(lines)
    return text if len(text) <= _LONGEST_LIST else text[:_LONGEST_LIST].rpartition("\n")[0] + "\n…"


def _link(group: ClubGroup, path: str) -> str:
    return f"\n{links.address_for(group, path)}"
