import os
from dataclasses import dataclass

import numpy as np
import pytest

from games.rules import solutions


@dataclass(frozen=True)
class Squares:
    """Its rules are a number, and its evaluator is the array itself."""

    version: int = 1

    def subject(self, rules):
        return str(rules)

    def solve(self, rules):
        return {"squares": np.arange(1000) * rules**2}

    def evaluator(self, rules, solution):
        return [solution["squares"]]


@pytest.fixture
def folder(tmp_path):
    before = solutions.kept_in()
    solutions.keep_in(tmp_path)
    yield tmp_path
    solutions.keep_in(before)


def test_a_solution_is_ready_once_solved_and_only_for_its_version(folder):
    assert solutions.ready(Squares(), 3) is None
    assert solutions.solved(Squares(), 3)[0][2] == solutions.ready(Squares(), 3)[0][2] == 18
    assert solutions.ready(Squares(version=2), 3) is None


def test_the_oldest_go_when_the_folder_is_full(folder, monkeypatch):
    monkeypatch.setattr(solutions, "MOST_BYTES", 20_000)
    for number in range(4):
        solutions.solved(Squares(), number)
        os.utime(folder / solutions.name_of(Squares(), number), (number, number))
    assert [solutions.is_ready(Squares(), n) for n in range(4)] == [False, False, True, True]


def _overwrite(file):
    with file.open("rb+") as opened:
        opened.seek(500)
        opened.write(b"damage")
    # A file system's time may not have moved on yet.
    os.utime(file, (1, 1))


@pytest.mark.parametrize(
    "damage",
    [
        os.remove,
        lambda file: os.truncate(file, 0),
        lambda file: os.truncate(file, 7000),
        _overwrite,
    ],
)
@pytest.mark.parametrize("name", ["squares.npy", "contents.json"])
def test_a_damaged_solution_is_not_used_and_is_solved_again(folder, damage, name):
    solutions.solved(Squares(), 3)
    damage(folder / solutions.name_of(Squares(), 3) / name)
    assert solutions.ready(Squares(), 3) is None
    assert not solutions.is_ready(Squares(), 3)
    assert list(solutions.solved(Squares(), 3)[0]) == [9 * n for n in range(1000)]
