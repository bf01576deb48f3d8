"""Reading a game's file, and replaying it. docs/records.md gives the format."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Annotated, Any, Literal

from django.conf import settings
from django.utils.translation import gettext as _
from pydantic import Field

from games.base.fields import Count, Salt
from games.base.parsing import Form, at_most, read_form, refusal_of
from games.base.refusals import Invalid, TooLarge
from games.catalogue import BotLevel, Game, require_game
from games.records.pieces import MOST_AT_ONCE, Pieces
from games.records.writing import FORMAT
from games.rules.chance import FairChance, commitment_to, join_salts
from games.rules.json_reader import JsonError
from games.rules.moves import apply_move
from games.rules.ruleset import Action, Event, IllegalActionError, Json, Ruleset

#: Every game this long fits in the largest upload, however eventful it was.
_MOVES_THAT_FIT = 20_000
_MOST_MOVES = 100_000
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
    events: Annotated[list[Event], at_most(10_000)]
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
    seats: Annotated[list[RecordedSeat], at_most(100)]
    moves: Annotated[list[RecordedMove], at_most(_MOST_MOVES)]


class FalseRecordError(Exception):
    """It can be read, but the game did not go as it says."""

    def __init__(self, seq: int, why: str) -> None:
        super().__init__(_("Move %(seq)d is false: %(why)s") % {"seq": seq, "why": why})
        self.seq = seq


class RecordFile:
    """A Record whose moves stay as bytes until they are wanted.

    Making one raises a refusal that names the cause. Whether it is true is for `replay`.
    """

    def __init__(self, data: bytes) -> None:
        if len(data) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            raise too_long()
        with _in_words():
            self._pieces = Pieces(data)
        #: All but the moves.
        self.head = _read_head(self._pieces.head)
        self.length = self._latecomers = 0
        for move in self.moves():
            self.length += 1
            self._latecomers += _is_join(move)
            if self.length > _MOST_MOVES:
                raise too_long()

    @property
    def starting_seats(self) -> list[RecordedSeat]:
        return self.head.seats[: max(0, len(self.head.seats) - self._latecomers)]

    def moves(self) -> Iterator[RecordedMove]:
        with _in_words():
            for number, move in enumerate(self._pieces.moves()):
                yield read_form(RecordedMove, move, f"moves.{number}")

    def replay(self) -> Iterator[tuple[RecordedMove, Any]]:
        """Each move and the state after it. Raises FalseRecordError at the first false one."""
        return _replay(self.head, self.moves(), len(self.starting_seats), self.length)


def too_long() -> TooLarge:
    message = _(
        "This Record is too large: the limits are %(size)d MB and %(most)d moves. "
        "Every game of up to %(sure)d moves fits, as Korchma saves it."
    )
    size = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024**2
    return TooLarge(message % {"size": size, "most": _MOST_MOVES, "sure": _MOVES_THAT_FIT})


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except JsonError as error:
        raise refusal_of(error, MOST_AT_ONCE) from None


def _read_head(parsed: object) -> Record:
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
    record.options = _read_options(game, record)
    if game.rules_for(record.options) < record.rules:
        message = _("This Record names version %(rules)d of the rules, and its options do not.")
        raise Invalid(message % {"rules": record.rules})
    record.setup = game.read_setup(record.setup)
    return record


def _read_options(game: Game, record: Record) -> Json:
    """One that the game does not know, or that came with later rules, is ignored."""
    later, given = _later_options(game, record.rules), record.options
    known = {key: given[key] for key in game.options.model_fields if key in given.keys() - later}
    options = read_form(game.options, known, "options").model_dump()
    # Rooms list those too, switched off, and a Record downloads as it was uploaded.
    return {
        key: each for key, each in options.items() if key not in later or given.get(key) == each
    }


@cache
def _later_options(game: Game, version: int) -> frozenset[str]:
    """Those of which some choice needs a later version of the rules."""
    usual = game.options().model_dump()
    newest = max(version, game.rules_for(usual))
    return frozenset(
        key
        for key, schema in game.options.model_json_schema()["properties"].items()
        for choice in ([True, False] if schema.get("type") == "boolean" else schema.get("enum", []))
        if game.rules_for(usual | {key: choice}) > newest
    )


def rules_of(record: Record) -> Ruleset[Any]:
    return require_game(record.game).rulesets[record.rules](record.options, record.setup)


def _is_join(move: RecordedMove) -> bool:
    return move.action.get("type") == "join"


def _replay(
    record: Record, moves: Iterable[RecordedMove], seated: int, length: int
) -> Iterator[tuple[RecordedMove, Any]]:
    game, rules, secret = require_game(record.game), rules_of(record), bytes.fromhex(record.secret)
    if commitment_to(secret) != record.commitment.lower():
        raise FalseRecordError(1, _("the secret does not match the commitment."))
    if game.is_forged(record.setup):
        raise FalseRecordError(1, _("the setup is not the one whose name it bears."))
    _check_seats(game, record, seated if length else None)
    chance = FairChance(secret, join_salts(seat.salt for seat in record.seats[:seated]))
    state, join = None, game.join if game.takes_latecomers else None
    characters = [seat.character for seat in record.seats[:seated]]
    latecomers = iter(record.seats[seated:])
    for seq, move in enumerate(moves, 1):
        if move.seq != seq:
            raise FalseRecordError(seq, _("it is missing or out of order."))
        try:
            joining = [_character_of(next(latecomers, None), move)] if _is_join(move) else []
            state, events = apply_move(
                rules, state, move.seat, move.action, chance, characters=characters, join=join
            )
        except IllegalActionError:
            raise FalseRecordError(
                seq, _("the rules do not allow that action from that seat.")
            ) from None
        _check_events(seq, move.events, events)
        # Equal is not the same: a file may say 1 for 1.0, or for true.
        move.events = events
        characters = characters + joining
        yield move, state
    over = state is not None and rules.to_act(state) is None
    winner = rules.winner(state) if over else None
    status: Literal["finished", "abandoned"] = "finished" if over else "abandoned"
    record.status = record.status or status
    if (record.winner, record.status) != (winner, status):
        raise FalseRecordError(length, _("the game did not end with that result."))


def _character_of(latecomer: RecordedSeat | None, join: RecordedMove) -> str:
    if latecomer is None or latecomer.salt or join.action.get("character") != latecomer.character:
        raise IllegalActionError(join.action)
    return latecomer.character


def _check_seats(game: Game, record: Record, starting: int | None) -> None:
    """`starting` is None if the game never started."""
    characters = [seat.character for seat in record.seats]
    if (
        [seat.seat for seat in record.seats] != list(range(len(characters)))
        or len(characters) > game.max_seats
        or any(seat.bot and seat.salt for seat in record.seats)
        or not set(characters) <= set(game.characters)
        or (game.characters_are_unique and len(set(characters)) < len(characters))
        or (starting is not None and starting < game.min_seats)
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
