"""A new room's options, and the copy of a map or an edition that they bring."""

import json

from django.utils import timezone

from games.base import limits
from games.base.parsing import read_form
from games.catalogue import Game, require_game
from games.models import Room, Setup
from games.models.clubs import Cup
from games.models.setups import content_of, digest_of
from games.rules.ruleset import Json

#: A private work's id opens all its later versions, so a room names its own copy instead.
_COPY = "copy"


def read_terms(game: str, options: Json) -> tuple[Game, Json, Json]:
    """The game, all its options, and the setup that those bring."""
    chosen = require_game(game)
    options = read_form(chosen.options, options, "options").model_dump()
    copy = copy_named(options.get(chosen.work_option) or "", chosen.id)
    return chosen, *without_key(chosen, options, copy or chosen.setup(options))


def without_key(game: Game, options: Json, setup: Json) -> tuple[Json, Json]:
    """The same terms, naming their own copy if their work is private."""
    name = game.work_option
    if not (options.get(name) and game.is_private(options[name])):
        return options, setup
    if "id" in setup[name]:
        setup = {name: setup[name] | {"id": _COPY}}
    return options | {name: f"{_COPY}-{digest_of(setup)}"}, setup


def store_setup(content: Json) -> str:
    """Returns its id. Inside the transaction that refers to it."""
    setup_id = digest_of(content)
    if not Setup.objects.filter(id=setup_id).update(used=timezone.now()):
        limits.STORED_BYTES.charge(len(json.dumps(content)))
        Setup.objects.get_or_create(id=setup_id, defaults={"content": content})
    return setup_id


def copy_named(work_id: str, game: str) -> Json | None:
    """Not an uploaded Record's, which is whatever its file said."""
    kind, _, setup_id = work_id.partition("-")
    if kind != _COPY or not setup_id.isalnum():
        return None
    same = {"game": game, "stored_setup_id": setup_id}
    played = Room.objects.filter(**same, imported=False).exists() or Cup.objects.filter(**same)
    return content_of(setup_id) if played else None
