"""The four dice, what they score and the exact chance that they will."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import product
from math import prod


class Face(StrEnum):
    """In the order that a die's values run through them."""

    SWORD = "sword"
    MAGIC = "magic"
    ARROW = "arrow"
    CARD = "card"


SIDES = 6
#: A roll is three common dice and then the hero's.
ALL_FOUR = (0, 1, 2, 3)
SUCCESSES_FOR_ALIKE = {3: 1, 4: 2}

#: The faces of the values 1 to 6.
Die = tuple[Face, ...]
Faces = tuple[Face, ...]


@dataclass(frozen=True, slots=True)
class Roll:
    """The dice showing. A card can turn a face, so a value does not always tell it."""

    seat: int
    values: tuple[int, ...]
    faces: Faces


@dataclass(frozen=True, slots=True)
class Odds:
    """The chance of one Success, of two, and of either."""

    one: float
    two: float
    score: float


@lru_cache(maxsize=256)
def matching(faces: Faces) -> tuple[int, ...]:
    """Which dice are the three or four alike; none in a miss."""
    face, alike = Counter(faces).most_common(1)[0]
    if alike not in SUCCESSES_FOR_ALIKE:
        return ()
    return tuple(index for index in ALL_FOUR if faces[index] is face)


def score(faces: Faces) -> int:
    return SUCCESSES_FOR_ALIKE.get(len(matching(faces)), 0)


def magic_to_swords(faces: Faces) -> Faces:
    return tuple(Face.SWORD if face is Face.MAGIC else face for face in faces)


def with_face(faces: Faces, index: int, face: Face) -> Faces:
    return (*faces[:index], face, *faces[index + 1 :])


def turnings(faces: Faces) -> list[tuple[int, Face]]:
    """Each die, with each face that it does not show."""
    return [(index, face) for index in ALL_FOUR for face in Face if face is not faces[index]]


def outcomes(dice: tuple[Die, ...]) -> dict[Faces, int]:
    """Everything that these dice can show, and in how many ways."""
    return {
        tuple(face for face, _ in shown): prod(sides for _, sides in shown)
        for shown in product(*(Counter(die).items() for die in dice))
    }


@lru_cache(maxsize=4096)
def roll_odds(dice: tuple[Die, ...]) -> Odds:
    ways: Counter[int] = Counter()
    for faces, count in outcomes(dice).items():
        ways[score(faces)] += count
    total = ways.total()
    return Odds(ways[1] / total, ways[2] / total, (ways[1] + ways[2]) / total)


def reroll_odds(dice: tuple[Die, ...], faces: Faces, index: int) -> Odds:
    """The odds when one die is rolled again and the others stay as they lie."""
    return roll_odds(tuple(dice[each] if each == index else (faces[each],) for each in ALL_FOUR))


def settled_odds(faces: Faces) -> Odds:
    """The odds of dice that nobody is going to roll: all or nothing."""
    return roll_odds(tuple((face,) for face in faces))
