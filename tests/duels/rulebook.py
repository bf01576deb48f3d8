"""Words for writing duels down, and an edition of the tests' own that tuning cannot move."""

from duels.bots.plain import EasyBot
from duels.bots.planning import PlanningBot
from duels.rules import LIFE, Duel, Duelist, DuelRules
from tests.support.written import WrittenChance

FACES = ("sword", "magic", "arrow", "card")
HERO_DICE = {
    "elien": (3, 2, 1, 0),
    "gaet": (4, 1, 1, 0),
    "shet": (2, 2, 0, 2),
    "urain": (3, 3, 0, 0),
    "askutakhe": (2, 1, 1, 2),
    "gerfegest": (3, 0, 2, 1),
    "levorgo": (3, 0, 0, 3),
    "oira": (3, 0, 1, 2),
    "tara": (3, 1, 0, 2),
}
CARDS = {
    "honey": (2, "heal", 2),
    "air_bell": (2, "shield", 3),
    "bat": (1, "steal", None),
    "sign": (1, "gain_success", 1),
    "diorkh": (3, "reroll_one", None),
    "second_birth": (2, "reroll_all", None),
    "singing_weapon": (2, "magic_to_swords", None),
    "arrows_of_alash": (2, "shoot_arrows", 1),
    "everonoths": (2, "strike_after_all", None),
    "sword_of_ellat": (2, "add_damage", 2),
    "kutakh": (1, "double_damage", 6),
    "cup_of_hoomer": (1, "drain", 50),
    "sands": (2, "block", 2),
    "icy_waters": (1, "reflect", 50),
}


def sides(*counts):
    return dict(zip(FACES, counts, strict=True))


def edition(cards=CARDS, **changes):
    return {
        "id": "written",
        "damage": [1, 3, 7, 12, 18, 25, 33],
        "common_die": sides(3, 1, 1, 1),
        "hero_dice": {hero: sides(*die) for hero, die in HERO_DICE.items()},
        "deck": [
            {"id": card, "name": {"en": card, "ru": card}, "copies": copies, "effect": effect}
            | ({"amount": amount} if amount else {})
            for card, (copies, effect, amount) in cards.items()
        ],
    } | changes


def rules_for(data, **options):
    return DuelRules(options, {"edition": data})


RULES = rules_for(edition())
#: How each level plays from the edition alone.
UNSOLVED_BOTS = {"easy": EasyBot, "strong": PlanningBot}
SPECTATOR, BOTH = frozenset(), frozenset({0, 1})
ROLL, STRIKE, TRADE, PASS = ({"type": kind} for kind in ("roll", "strike", "trade", "pass"))

THREE_SWORDS = "sword sword magic sword"
FOUR_SWORDS = "sword sword sword sword"
A_MISS = "sword arrow arrow sword"


def card(name, **more):
    return {"type": "play", "card": name, **more}


def strike_with(name):
    return {"type": "strike", "card": name}


def discard(name):
    return {"type": "discard", "card": name}


def hero(name, *hand, life=None, air_bell=False):
    return Duelist(
        name, LIFE[name] if life is None else life, hand, "air_bell" if air_bell else None
    )


def elien(*hand, **more):
    return hero("elien", *hand, **more)


def gaet(*hand, **more):
    return hero("gaet", *hand, **more)


def duel_of(attacker=None, defender=None, deck=("bat", "sign", "kutakh", "honey"), **more):
    return Duel((attacker or elien(), defender or gaet()), deck, **more)


def step(duel, action, dice="", picks=()):
    """The dice are written as faces, and each comes up as the lowest value with that face."""
    four = RULES.edition.dice_of(duel.attacker.hero)
    thrown = [four[action["die"]]] if "die" in action else four
    values = [die.index(face) + 1 for die, face in zip(thrown, dice.split(), strict=False)]
    chance = WrittenChance(values, picks)
    result = RULES.play(duel, action, chance)
    chance.assert_spent()
    return result


def play(duel, action, dice="", picks=()):
    return step(duel, action, dice, picks).state


def missed(attacker, dice=A_MISS, defender=None, successes=0):
    return play(duel_of(attacker, defender, successes=successes), ROLL, dice)


def offered(duel):
    return RULES.actions(duel)


def shown(duel, sight=SPECTATOR):
    return RULES.show_state(duel, sight)


def lives(duel):
    return tuple(duelist.life for duelist in duel.duelists)


def kinds(events):
    return [event["type"] for event in events]
