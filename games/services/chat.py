"""Talk at the table."""

from django.utils.translation import gettext as _

from games.base import limits
from games.base.fields import Reaction
from games.base.parsing import read_text
from games.base.transactions import writing
from games.models import Message, Player
from games.models.visitors import LONGEST_MESSAGE
from games.rooms import shapes
from games.rooms.selectors import show_message
from games.services.announcing import announce_aside
from games.services.locking import hold_player, locked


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
