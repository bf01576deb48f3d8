"""A shown state as a duel again, with a blank for each card that the viewer does not know.

A hidden hand is any cards that the discard, the Air Bells, the viewer's hand and the cards seen
leave, each as likely.
"""

from collections.abc import Iterable
from dataclasses import replace

from duels.evaluator.hands import Hands, Values
from duels.rules import HAND_LIMIT, Duel, Duelist, Face, Phase
from duels.rules.dice import Roll
from duels.rules.state import Play
from games.rules.ruleset import Json

BLANK = ""


def read_shown(shown: Json) -> Duel:
    values = tuple(die["value"] for die in shown["dice"])
    faces = tuple(Face(die["face"]) for die in shown["dice"])
    return Duel(
        tuple(map(_duelist, shown["duelists"])),
        deck=(BLANK,) * shown["deck"],
        discard=tuple(shown["discard"]),
        turn=shown["turn"],
        phase=Phase(shown.get("resumes") or shown["phase"]),
        successes=shown["successes"],
        roll=Roll(shown["rolled_by"], values, faces) if faces else None,
        strike_card=shown["strike"] and shown["strike"]["card"],
        pending=Play(**shown["pending"]) if "pending" in shown else None,
        again=shown.get("again"),
        extra_turn=shown.get("extra_turn", False),
        drew=shown.get("drew", False),
    )


def _duelist(one: Json) -> Duelist:
    known = one["hand"] or one.get("seen", [])
    hand = (*known, *[BLANK] * (one["cards"] - len(known)))
    return Duelist(one["hero"], one["life"], hand, one["air_bell"])


def with_hand(duel: Duel, seat: int, hand: Iterable[str]) -> Duel:
    duelists = list(duel.duelists)
    duelists[seat] = replace(duelists[seat], hand=tuple(hand))
    return replace(duel, duelists=tuple(duelists))


def unseen(hands: Hands, duel: Duel) -> tuple[int, ...]:
    """How many of each kind may be behind a blank."""
    held = (card for one in duel.duelists for card in (*one.hand, one.air_bell))
    left = list(hands.copies)
    for card in filter(None, (*duel.discard, *held, duel.pending and duel.pending.card)):
        left[hands.kind_of[card]] -= 1
    return tuple(left)


def likely_hands(hands: Hands, held: tuple[str, ...], left: tuple[int, ...]) -> Values:
    """The chance of each hand, but for any blanks over the limit."""
    return hands.completing(hands.of(filter(None, held)), min(len(held), HAND_LIMIT), left)
