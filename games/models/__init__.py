from games.models.company import Knock, Message, Presence, Pulse
from games.models.jobs import Job
from games.models.players import Credential, Player, Rating, Tally
from games.models.rooms import Move, Room, Seat, Status, Visibility

__all__ = [
    "Credential",
    "Job",
    "Knock",
    "Message",
    "Move",
    "Player",
    "Presence",
    "Pulse",
    "Rating",
    "Room",
    "Seat",
    "Status",
    "Tally",
    "Visibility",
]
