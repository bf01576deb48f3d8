"""A card for each effect that `korchma-1` does not use, and editions made at random."""

from copy import deepcopy

from duels.editions import default_edition
from duels.rules import LIFE, Effect, Face
from duels.rules.cards import EFFECTS
from tests.duels.rulebook import CARDS, edition, rules_for
from tests.support.written import WrittenChance

MORE_CARDS = {
    "bolt": (2, "deal_damage", 3),
    "scrolls": (2, "draw_cards", 2),
    "wind": (1, "force_discard", 2),
    "eye": (1, "see_hand", None),
    "fetters": (1, "skip_turn", None),
    "hourglass": (1, "extra_turn", None),
    "twist": (2, "turn_die", None),
    "casket": (2, "keep_successes", None),
}
VETO = {"veto": (2, "cancel", None)}
PLAIN = rules_for(edition(CARDS | MORE_CARDS))
WITH_VETO = rules_for(edition(CARDS | MORE_CARDS | VETO))


def with_every_effect(owner):
    edition = deepcopy(default_edition())
    for card, (copies, effect, amount) in (MORE_CARDS | VETO).items():
        terms = {"id": card, "copies": copies, "effect": effect, "amount": amount}
        edition["deck"].append(terms | {"name": {"en": "Rune", "ru": "Руна"}})
    return owner.ok("POST", "/editions", edition | {"name": "Every effect"})["id"]


def moves(rules, duel, *actions, picks=()):
    """The duel after them all, and the events of the last. No die may be thrown."""
    chance = WrittenChance([], picks)
    for action in actions:
        duel, events = rules.play(duel, action, chance)
    chance.assert_spent()
    return duel, events


def random_edition(rng):
    def die():
        sides = rng.choices(list(map(str, Face)), k=6)
        return {face: sides.count(face) for face in sides}

    def card(effect):
        amount, counted = rng.choice([1, 2, 3, 5, 50, 100]), EFFECTS[effect].amount
        return rng.choice([1, 1, 2, 5]), str(effect), counted and min(amount, counted.most)

    effects = rng.choices([*Effect, Effect.CANCEL], k=rng.choice([2, 3, 6, 30]))
    return edition(
        {f"{effect}-{number}": card(effect) for number, effect in enumerate(effects)},
        damage=[1, 3, *sorted(rng.randint(3, 40) for _ in range(rng.randint(0, 6)))],
        common_die=die(),
        hero_dice={hero: die() for hero in LIFE},
    )
