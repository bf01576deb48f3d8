"""Every way in which a request can be refused. A refusal changes nothing."""

from django.utils.translation import gettext as _

from games.rules.ruleset import Json


class RefusalError(Exception):
    status: int
    code: str

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message)
        self.message = message
        self.details = details

    def as_json(self) -> Json:
        return {"code": self.code, "message": self.message, **self.details}


class Unreadable(RefusalError):
    status, code = 400, "invalid"


class Invalid(RefusalError):
    status, code = 422, "invalid"


class IllegalAction(RefusalError):
    status, code = 422, "illegal_action"


class NoPlayer(RefusalError):
    status, code = 401, "no_player"


class NotYourTurn(RefusalError):
    status, code = 403, "not_your_turn"


class NotHost(RefusalError):
    status, code = 403, "not_host"


class Forbidden(RefusalError):
    status, code = 403, "forbidden"


class NotFound(RefusalError):
    status, code = 404, "not_found"


class WrongMethod(RefusalError):
    status, code = 405, "invalid"


class Stale(RefusalError):
    status, code = 409, "stale"


class Unanswered(RefusalError):
    """The same request came before, and what became of it is not known yet."""

    status, code = 409, "unanswered"


class WrongStatus(RefusalError):
    status, code = 409, "wrong_status"


class RoomFull(RefusalError):
    status, code = 409, "room_full"


class CharacterTaken(RefusalError):
    status, code = 409, "character_taken"


class TooFewPlayers(RefusalError):
    status, code = 409, "too_few_players"


class TooLarge(RefusalError):
    status, code = 413, "too_large"


class RateLimited(RefusalError):
    """Its `retry_after` detail is in seconds."""

    status, code = 429, "rate_limited"


class ServerError(RefusalError):
    status, code = 500, "server_error"


class Unavailable(RefusalError):
    status, code = 503, "unavailable"

    def __init__(self) -> None:
        super().__init__(_("The server cannot use its database just now. Try again in a moment."))
