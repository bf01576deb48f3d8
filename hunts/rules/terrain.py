"""The thirteen terrains, and what a die finds in each."""

from enum import StrEnum

from hunts.rules.foes import Foe


class Terrain(StrEnum):
    CITY = "city"
    FIELD = "field"
    MEADOW = "meadow"
    BRUSH = "brush"
    FOREST = "forest"
    THICKET = "thicket"
    WASTELAND = "wasteland"
    MOUNTAINS = "mountains"
    SWAMP = "swamp"
    RIVER = "river"
    CAVE = "cave"
    HUT = "hut"
    SPRING = "spring"


class Find(StrEnum):
    """Whatever a table holds that is not a foe."""

    NOTHING = "nothing"
    EMPTY = "empty"
    THORNS = "thorns"
    BOG = "bog"
    DROWNING = "drowning"
    WHIRLPOOL = "whirlpool"
    MEDICINE = "medicine"
    POISON = "poison"
    VIGOUR = "vigour"
    MIGHT = "might"
    SWIFTNESS = "swiftness"
    WEAKNESS = "weakness"
    SLOWNESS = "slowness"
    SNAKE = "snake"
    SORCERER = "sorcerer"
    MAIDEN = "maiden"
    TRACKS = "tracks"


def _table(row: str) -> tuple[Foe | Find, ...]:
    known: dict[str, Foe | Find] = {each: each for each in Foe} | {each: each for each in Find}
    return tuple(known[name] for name in row.split())


TABLES = {
    #                         1          2          3        4             5             6
    Terrain.FIELD:     _table("nothing   wild_dog   deer     wolf          snake         robber"),
    Terrain.MEADOW:    _table("nothing   deer       deer     wolf          wild_dog      snake"),
    Terrain.BRUSH:     _table("nothing   thorns     boar     tiger         maiden        tracks"),
    Terrain.FOREST:    _table("boar      bear       leopard  lion          maiden        tracks"),
    Terrain.THICKET:   _table("tiger     boar       bear     lion          black_hunter  tracks"),
    Terrain.WASTELAND: _table("robber    leucrotta  griffin  dragon        sorcerer      tracks"),
    Terrain.MOUNTAINS: _table("leopard   maiden     tiger    griffin       bear          tracks"),
    Terrain.SWAMP:     _table("bog       drowning   lizard   sorcerer      boar          tracks"),
    Terrain.RIVER:     _table("nothing   whirlpool  lizard   snake         deer       leucrotta"),
    Terrain.CAVE:      _table("leucrotta griffin    dragon   maiden        tracks        tracks"),
    Terrain.HUT:       _table("empty     sorcerer   robber   black_hunter  maiden      medicine"),
    Terrain.SPRING:    _table("vigour    might      swiftness poison       weakness    slowness"),
}  # fmt: skip

#: Where the hunter chooses whether to go in before any die is rolled.
THRESHOLDS = frozenset({Terrain.HUT, Terrain.CAVE})

#: The finds that cost the next turn.
DELAYS = frozenset({Find.THORNS, Find.BOG})

#: The finds that only change a figure on the sheet.
CHANGES = {
    Find.MEDICINE: ("life", +4),
    Find.VIGOUR: ("life", +2),
    Find.MIGHT: ("strength", +1),
    Find.SWIFTNESS: ("agility", +1),
    Find.POISON: ("life", -1),
    Find.WEAKNESS: ("strength", -1),
    Find.SLOWNESS: ("agility", -1),
}


class Spell(StrEnum):
    MIGHT = "might"
    SWIFTNESS = "swiftness"
    VIGOUR = "vigour"
    WEAKNESS = "weakness"
    THEFT = "theft"
    BANISHMENT = "banishment"


#: The Sorcerer's die.
SPELLS = tuple(Spell)


class Cry(StrEnum):
    """What a Maiden's cry turns out to be, when no captor holds her."""

    LOST = "lost"
    WITCH = "witch"
    MIMICRY = "mimicry"


#: The Maiden's die.
CRIES: tuple[Foe | Cry, ...] = (Foe.ROBBER, Foe.BLACK_HUNTER, Foe.DRAGON, *Cry)
