"""Talk at the table."""

from django.utils.translation import gettext as _

from games import limits, shapes
from games.announcing import announce_aside
from games.fields import Reaction
from games.models import Message, Player
from games.models.company import LONGEST_MESSAGE
from games.reading import read_text
from games.selectors import show_message
from games.services.locking import hold_player, locked
from games.transactions import writing


def say(*, player: Player, room_id: str, text: str, reaction: Reaction | None) -> shapes.Message:
    what = _("The message")
    text = "" if reaction else read_text(text, what=what, longest=LONGEST_MESSAGE, field="text")
    limits.CHAT.spend(player.id)
    with locked(room_id) as table:
        hold_player(player)
        message = Message.objects.create(
            room=table.room,
            player=player,
            text=text,
            reaction=reaction or "",
            spectator=player.id not in table.party,
        )
        announce_aside(room_id, "chat", shown := show_message(message))
    return shown


def remove_message(*, message: Message) -> None:
    with writing():
        announce_aside(message.room_id, "chat_removed", {"id": message.id})
        message.delete()
