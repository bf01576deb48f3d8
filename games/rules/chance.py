"""Where dice, coins and shuffles come from. Rules are handed one of these."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Protocol

SECRET_BYTES = 32


class Chance(Protocol):
    def die(self) -> int:
        """The next die, 1 to 6."""

    def pick(self, outcomes: int) -> int:
        """The next coin, shuffle step or blind pick, from 0 to `outcomes` - 1."""


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def join_salts(salts: Iterable[str]) -> str:
    return ",".join(salts)


@dataclass
class FairChance:
    """The streams that anyone can recompute once the secret is revealed."""

    secret: bytes
    salts: str
    dice_drawn: int = 0
    cards_drawn: int = 0

    def die(self) -> int:
        self.dice_drawn += 1
        return 1 + self._draw("dice", self.dice_drawn - 1, 6)

    def pick(self, outcomes: int) -> int:
        self.cards_drawn += 1
        return self._draw("cards", self.cards_drawn - 1, outcomes)

    def _draw(self, stream: str, number: int, outcomes: int) -> int:
        digest = hmac.digest(self.secret, f"{stream}:{self.salts}:{number}".encode(), "sha256")
        return int.from_bytes(digest, "big") % outcomes


class QuickChance:
    """A fast seeded generator, for simulations."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def die(self) -> int:
        return 1 + int(self._random() * 6)

    def pick(self, outcomes: int) -> int:
        return int(self._random() * outcomes)
