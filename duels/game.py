"""The Sign of Destruction's entry in the catalogue."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import BeforeValidator

from duels.bots import make_bot
from duels.editions import FEATURED, default_edition, read_edition_file
from duels.evaluator import SOLVER
from duels.rules import HAND_LIMIT, LIFE, DuelRules, EditionError, read_edition
from duels.rules.dice import roll_odds
from duels.services.duels import keep_duel
from duels.services.edition_files import as_file, without
from duels.services.editions import editions, file_of, is_private_edition, require_edition
from duels.services.orders import Defence
from duels.services.summary import summarise_duel
from duels.words import card_words, words
from games.base.refusals import Invalid, NotFound
from games.catalogue import Game, RoomOptions
from games.models import Move, Room, Seat
from games.rules.ruleset import Json


def _no_lookalike(first: object) -> object:
    """To pydantic's Literal, true and 1.0 are both 1."""
    return str(first) if isinstance(first, bool | float) else first


class DuelOptions(RoomOptions):
    first: Annotated[Literal["coin", 0, 1], BeforeValidator(_no_lookalike)] = "coin"
    #: A built-in or a saved edition's id; korchma-1 if left out.
    edition: str | None = None


class SignOfDestruction(Game):
    id = "duel"
    app = "duels"
    title = gettext_lazy("The Sign of Destruction")
    characters = tuple(LIFE)
    min_seats = max_seats = 2
    options = DuelOptions
    usual_options = {"edition": FEATURED}
    work_option = "edition"
    rulesets = {1: DuelRules}
    make_bot = staticmethod(make_bot)
    solver = SOLVER
    orders = Defence()
    simulation = "duels.simulation.command"
    urls = "duels.urls"
    api = "duels.api.router"
    pages = (("/editions", gettext_lazy("Editions")),)
    characters_are_unique = True
    head_to_head = True

    def setup(self, options: Json) -> Json:
        if options["edition"] is None:
            return {"edition": _tables()["edition"]}
        try:
            return {"edition": file_of(require_edition(options["edition"]))}
        except NotFound:
            message = _("There is no such edition. Give a saved one's id, or one of: %(known)s.")
            raise Invalid(message % {"known": ", ".join(editions())}) from None

    def is_private(self, work_id: str) -> bool:
        return is_private_edition(work_id)

    def outline(self, setup: Json) -> Json:
        edition = setup["edition"]
        if edition["id"] in editions():
            return setup
        return {"edition": edition | without(edition, "name", "text")}

    def read_setup(self, setup: Json) -> Json:
        # As a file, so that it is held to a file's size: every view of the room carries it.
        try:
            return {"edition": read_edition_file(as_file(setup.get("edition")))}
        except EditionError as error:
            message = _("The edition is broken: %(defect)s")
            raise Invalid(message % {"defect": error.found[0].told(_)}) from None

    def is_forged(self, setup: Json) -> bool:
        edition = setup["edition"]
        return bool(editions().get(edition["id"], edition) != edition)

    def may_be_rated(self, setup: Json) -> bool:
        return setup["edition"]["id"] in editions()

    def keep(self, room: Room, seats: list[Seat], move: Move, before: Any, after: Any) -> None:
        keep_duel(room, seats, before, after)

    def options_ahead(self) -> list[Json]:
        return [{"edition": each} for each in editions()]

    def describe(self) -> Json:
        return _tables()

    def words(self) -> Json:
        return words()

    def setup_words(self, setup: Json) -> Json:
        return {"cards": card_words(setup["edition"])}

    def summarise(self, rules: DuelRules, moves: Iterable[Move]) -> Json:
        return summarise_duel(moves)


@cache
def _tables() -> Json:
    data = default_edition()
    edition = read_edition(data)
    return {
        "characters": [
            {
                "id": hero,
                "life": life,
                "die": edition.hero_dice[hero],
                "chance": roll_odds(edition.dice_of(hero)).score,
            }
            for hero, life in LIFE.items()
        ],
        "hand_limit": HAND_LIMIT,
        "edition": data,
        "editions": list(editions()),
    }
