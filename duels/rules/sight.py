"""What a viewer is shown. Whatever is not listed here stays hidden."""

from duels.rules.dice import Roll, matching
from duels.rules.edition import Edition
from duels.rules.heroes import LIFE
from duels.rules.hindrances import hindrances
from duels.rules.state import Duel, Phase
from duels.rules.storage import in_force
from duels.rules.strike import strike_damage
from games.rules.ruleset import Event, Json, Sight

#: The facts of each event that anyone may see.
PUBLIC_FACTS = {
    "coin": ("seat",),
    "shuffle": ("deck",),
    "draw": ("seat", "deck"),
    "turn": ("seat", "number", "again"),
    "die": ("seat", "index", "value", "face"),
    "turned": ("seat", "dice", "face", "card"),
    "score": ("seat", "successes", "damage", "gained", "face", "dice", "chance", "card"),
    "miss": ("seat", "successes", "damage", "chance", "card"),
    "forfeit": ("seat", "successes", "damage"),
    "gain": ("seat", "successes", "damage", "gained"),
    "trade": ("seat", "successes"),
    "discard": ("seat", "card"),
    "play": ("seat", "card"),
    "take": ("seat", "target"),
    "forced_discard": ("seat", "card"),
    "look": ("seat", "target"),
    "again": ("seat", "card"),
    "skip": ("seat", "card"),
    "keep": ("seat", "successes", "damage"),
    "allow": ("seat", "card"),
    "cancel": ("seat", "card"),
    "air_bell": ("seat", "card"),
    "air_bell_spent": ("seat", "card"),
    "strike": ("seat", "target", "successes", "damage", "card"),
    "hit": ("seat", "target", "damage"),
    "life": ("seat", "amount", "life", "card"),
    "resign": ("seat",),
    "victory": ("seat",),
}
#: Events with a secret card, and the facts that name the seats who know it.
WITNESSES = {"draw": ("seat",), "take": ("seat", "target")}


def show_event(event: Event, sight: Sight) -> Event:
    kind = event["type"]
    shown = {"type": kind}
    for fact in PUBLIC_FACTS[kind]:
        if fact in event:
            shown[fact] = event[fact]
    if kind in WITNESSES:
        witnessed = any(event[fact] in sight for fact in WITNESSES[kind])
        shown["card"] = event["card"] if witnessed else None
    return shown


def show_state(edition: Edition, duel: Duel, sight: Sight) -> Json:
    damage = strike_damage(edition, duel.successes, duel.strike_card, duel.defender.air_bell)
    striking = duel.phase is Phase.DEFENCE
    return {
        "turn": duel.turn,
        "turn_number": duel.turn_number,
        **_show_phase(duel),
        "successes": duel.successes,
        "damage": damage,
        "dice": _show_dice(duel.roll) if duel.roll else [],
        "rolled_by": duel.roll.seat if duel.roll else None,
        "strike": {"card": duel.strike_card, "damage": damage} if striking else None,
        "deck": len(duel.deck),
        "discard": list(duel.discard),
        "duelists": [
            _show_duelist(edition, duel, 0, sight),
            _show_duelist(edition, duel, 1, sight),
        ],
        **in_force(duel),
    }


def _show_phase(duel: Duel) -> Json:
    if duel.pending or duel.must_discard:
        return {"phase": "answer" if duel.pending else "discard", "resumes": str(duel.phase)}
    return {"phase": str(duel.phase)}


def _show_dice(roll: Roll) -> list[Json]:
    alike = matching(roll.faces)
    return [
        {"value": value, "face": str(roll.faces[index]), "matches": index in alike}
        for index, value in enumerate(roll.values)
    ]


def _show_duelist(edition: Edition, duel: Duel, seat: int, sight: Sight) -> Json:
    duelist, hand_open = duel.duelists[seat], seat in sight
    return {
        "hero": duelist.hero,
        "life": duelist.life,
        "starting_life": LIFE[duelist.hero],
        "air_bell": duelist.air_bell,
        "cards": len(duelist.hand),
        "hand": list(duelist.hand) if hand_open else None,
        "hindrances": hindrances(edition, duel, seat) if hand_open else None,
        # Both duelists know what was seen, and a spectator does not.
        **({"seen": list(duelist.seen)} if sight and duelist.seen else {}),
    }
