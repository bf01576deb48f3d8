"""A duel as JSON, for keeping. It holds every secret, so it is never sent to anyone."""

from duels.rules.dice import Face, Roll
from duels.rules.state import Duel, Duelist, Phase, Play
from games.rules.ruleset import Json


def dump(duel: Duel) -> Json:
    return {
        "duelists": [_dump_duelist(one) for one in duel.duelists],
        "deck": list(duel.deck),
        "discard": list(duel.discard),
        "turn": duel.turn,
        "turn_number": duel.turn_number,
        "phase": str(duel.phase),
        "successes": duel.successes,
        "roll": _dump_roll(duel.roll) if duel.roll else None,
        "strike_card": duel.strike_card,
        "winner": duel.winner,
    } | in_force(duel)


def in_force(duel: Duel) -> Json:
    """What only some editions' cards bring about. None of it is secret."""
    if not (duel.pending or duel.again or duel.extra_turn or duel.drew):
        return {}
    facts = {
        "pending": duel.pending and duel.pending.as_json(),
        "again": duel.again,
        "extra_turn": duel.extra_turn,
        "drew": duel.drew,
    }
    return {key: fact for key, fact in facts.items() if fact}


def load(stored: Json) -> Duel:
    return Duel(
        duelists=tuple(map(_load_duelist, stored["duelists"])),
        deck=tuple(stored["deck"]),
        discard=tuple(stored["discard"]),
        turn=stored["turn"],
        turn_number=stored["turn_number"],
        phase=Phase(stored["phase"]),
        successes=stored["successes"],
        roll=_load_roll(stored["roll"]) if stored["roll"] else None,
        strike_card=stored["strike_card"],
        winner=stored["winner"],
        pending=Play(**stored["pending"]) if "pending" in stored else None,
        again=stored.get("again"),
        extra_turn=stored.get("extra_turn", False),
        drew=stored.get("drew", False),
    )


def _dump_duelist(one: Duelist) -> Json:
    stored = {"hero": one.hero, "life": one.life, "hand": list(one.hand), "air_bell": one.air_bell}
    return stored | {"seen": list(one.seen)} if one.seen else stored


def _load_duelist(one: Json) -> Duelist:
    seen = tuple(one.get("seen", ()))
    return Duelist(one["hero"], one["life"], tuple(one["hand"]), one["air_bell"], seen)


def _dump_roll(roll: Roll) -> Json:
    return {"seat": roll.seat, "values": list(roll.values), "faces": list(map(str, roll.faces))}


def _load_roll(stored: Json) -> Roll:
    return Roll(stored["seat"], tuple(stored["values"]), tuple(map(Face, stored["faces"])))
