"""A game as a file: writing, reading and replaying it. docs/records.md gives the format."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from django.conf import settings
from django.utils.translation import gettext as _
from pydantic import Field

from games.catalogue import BotLevel, Game
from games.forms import Count, Salt
from games.projection import iso, names_at, show_seat
from games.reading import Form, read_form, read_json
from games.refusals import Invalid, WrongStatus
from games.rules.chance import FairChance, commitment_to, join_salts
from games.rules.ruleset import Action, Event, IllegalActionError, Json, Ruleset, Step
from games.services.rooms import require_game
from games.table import Table

FORMAT = 1
Hash = Annotated[str, Field(pattern="^[0-9a-fA-F]{64}$")]


class RecordedSeat(Form):
    seat: Count
    name: str
    character: str
    salt: Salt
    bot: BotLevel | None


class RecordedMove(Form):
    seq: int
    seat: int | None
    action: Action
    events: list[Event]
    by: Literal["player", "bot", "clock"] = "player"
    time: str | None = None


class Record(Form):
    format: int
    game: str
    rules: int
    options: Json
    setup: Json
    commitment: Hash
    secret: Hash
    #: If it is left out, the moves say which.
    status: Literal["finished", "abandoned"] | None = None
    winner: int | None
    seats: list[RecordedSeat]
    moves: list[RecordedMove]


class FalseRecordError(Exception):
    """It can be read, but the game did not go as it says."""

    def __init__(self, seq: int, why: str) -> None:
        super().__init__(_("Move %(seq)d is false: %(why)s") % {"seq": seq, "why": why})
        self.seq = seq


def write_record(table: Table) -> Json:
    room = table.room
    if not room.over:
        raise WrongStatus(_("The Record is ready when the game is over."))
    names = names_at([table])
    seats = [show_seat(seat, names) for seat in table.seats]
    moves = room.moves.order_by("seq").values("seq", "seat", "by", "time", "action", "events")
    return {
        "format": FORMAT,
        "game": room.game,
        "rules": room.rules,
        "options": room.options,
        "setup": room.setup,
        "commitment": commitment_to(bytes.fromhex(room.secret)),
        "secret": room.secret,
        "status": room.status,
        "winner": room.winner,
        "seats": [RecordedSeat.model_validate(seat).model_dump() for seat in seats],
        "moves": [{**move, "time": iso(move["time"])} for move in moves],
    }


def read_record(data: bytes) -> Record:
    """Raises a refusal that names the cause. Whether the Record is true is for `replay`."""
    parsed = read_json(data, settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    if not isinstance(parsed, dict) or "format" not in parsed:
        raise Invalid(_("This is not a Korchma Record: it has no “format”."))
    if isinstance(parsed["format"], int) and parsed["format"] != FORMAT:
        message = _(
            "This Record has format %(format)s, and this Korchma reads format %(known)d. "
            "It may need an upgrade."
        )
        raise Invalid(message % {"format": str(parsed["format"])[:20], "known": FORMAT})
    record = read_form(Record, parsed)
    game = require_game(record.game)
    if record.rules not in game.rulesets:
        message = _(
            "This Record uses version %(rules)d of the rules, which this Korchma does not have. "
            "It may need an upgrade."
        )
        raise Invalid(message % {"rules": record.rules})
    known = {
        key: value for key, value in record.options.items() if key in game.options.model_fields
    }
    record.options = read_form(game.options, known, "options").model_dump()
    record.setup = game.read_setup(record.setup)
    return record


def rules_of(record: Record) -> Ruleset[Any]:
    return require_game(record.game).rulesets[record.rules](record.options, record.setup)


def starting_seats(record: Record) -> list[RecordedSeat]:
    latecomers = sum(move.action.get("type") == "join" for move in record.moves)
    return record.seats[: max(0, len(record.seats) - latecomers)]


def replay(record: Record) -> Iterator[Any]:
    """The state after each move. Raises FalseRecordError at the first one that is false."""
    game, rules, secret = require_game(record.game), rules_of(record), bytes.fromhex(record.secret)
    if commitment_to(secret) != record.commitment.lower():
        raise FalseRecordError(1, _("the secret does not match the commitment."))
    if game.is_forged(record.setup):
        raise FalseRecordError(1, _("the setup is not the one whose name it bears."))
    _check_seats(game, record)
    chance = FairChance(secret, join_salts(seat.salt for seat in starting_seats(record)))
    state, seated = None, len(starting_seats(record))
    for seq, move in enumerate(record.moves, 1):
        if move.seq != seq:
            raise FalseRecordError(seq, _("it is missing or out of order."))
        try:
            state, events = _step(game, rules, record, move, state, seated, chance)
        except IllegalActionError:
            raise FalseRecordError(
                seq, _("the rules do not allow that action from that seat.")
            ) from None
        _check_events(seq, move.events, events)
        seated += move.action["type"] == "join"
        yield state
    over = state is not None and rules.to_act(state) is None
    winner = rules.winner(state) if over else None
    status: Literal["finished", "abandoned"] = "finished" if over else "abandoned"
    record.status = record.status or status
    if (record.winner, record.status) != (winner, status):
        raise FalseRecordError(len(record.moves), _("the game did not end with that result."))


def _step(
    game: Game,
    rules: Ruleset[Any],
    record: Record,
    move: RecordedMove,
    state: Any,
    seated: int,
    chance: FairChance,
) -> Step[Any]:
    action, seat = move.action, move.seat
    if state is None:
        if action == {"type": "start"} and seat is None:
            return rules.start([each.character for each in record.seats[:seated]], chance)
    elif action.get("type") == "join":
        if game.takes_latecomers and seat == seated and seated < len(record.seats):
            latecomer = record.seats[seated]
            if action == {"type": "join", "character": latecomer.character} and not latecomer.salt:
                return game.join(rules, state, latecomer.character)
    elif action == {"type": "resign"}:
        if seat is not None and 0 <= seat < seated:
            return rules.resign(state, seat)
    elif seat is not None and seat == rules.to_act(state):
        return rules.play(state, action, chance)
    raise IllegalActionError(action)


def _check_seats(game: Game, record: Record) -> None:
    characters = [seat.character for seat in record.seats]
    if (
        [seat.seat for seat in record.seats] != list(range(len(characters)))
        or len(characters) > game.max_seats
        or any(seat.bot and seat.salt for seat in record.seats)
        or not set(characters) <= set(game.characters)
        or (game.characters_are_unique and len(set(characters)) < len(characters))
        or (record.moves and len(starting_seats(record)) < game.min_seats)
    ):
        raise FalseRecordError(1, _("this game cannot be played with those seats."))


def _check_events(seq: int, recorded: list[Event], true: list[Event]) -> None:
    for said, happened in zip(recorded, true, strict=False):
        if said.get("type") == happened["type"] == "die" and said.get("value") != happened["value"]:
            message = _("a die is written as %(said)s, and the secret and salts give %(true)d.")
            values = {"said": str(said.get("value"))[:20], "true": happened["value"]}
            raise FalseRecordError(seq, message % values)
        if said != happened:
            message = _("its “%(event)s” event is not what the rules give.")
            raise FalseRecordError(seq, message % {"event": happened["type"]})
    if len(recorded) != len(true):
        raise FalseRecordError(seq, _("it has events added or left out."))
