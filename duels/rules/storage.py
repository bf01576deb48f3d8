"""A duel as JSON, for keeping. It holds every secret, so it is never sent to anyone."""

from duels.rules.dice import Face, Roll
from duels.rules.state import Duel, Duelist, Phase
from games.rules.ruleset import Json


def dump(duel: Duel) -> Json:
    return {
        "duelists": [
            {"hero": one.hero, "life": one.life, "hand": list(one.hand), "air_bell": one.air_bell}
            for one in duel.duelists
        ],
        "deck": list(duel.deck),
        "discard": list(duel.discard),
        "turn": duel.turn,
        "turn_number": duel.turn_number,
        "phase": duel.phase.value,
        "successes": duel.successes,
        "roll": _dump_roll(duel.roll) if duel.roll else None,
        "strike_card": duel.strike_card,
        "winner": duel.winner,
    }


def load(stored: Json) -> Duel:
    return Duel(
        duelists=tuple(
            Duelist(one["hero"], one["life"], tuple(one["hand"]), one["air_bell"])
            for one in stored["duelists"]
        ),
        deck=tuple(stored["deck"]),
        discard=tuple(stored["discard"]),
        turn=stored["turn"],
        turn_number=stored["turn_number"],
        phase=Phase(stored["phase"]),
        successes=stored["successes"],
        roll=_load_roll(stored["roll"]) if stored["roll"] else None,
        strike_card=stored["strike_card"],
        winner=stored["winner"],
    )


def _dump_roll(roll: Roll) -> Json:
    return {"seat": roll.seat, "values": list(roll.values), "faces": list(map(str, roll.faces))}


def _load_roll(stored: Json) -> Roll:
    return Roll(stored["seat"], tuple(stored["values"]), tuple(map(Face, stored["faces"])))
