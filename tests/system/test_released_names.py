"""Every public Python name of a release is where it was, and takes its arguments.

Each list has what its release added. A line is a module and its names, and `=` marks an argument
that has a default.
"""

import inspect
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from tests.server import korchma

LISTS = Path(__file__).parent.glob("release-*-names.txt")
LINES = [line for each in LISTS for line in each.read_text().splitlines()]


@pytest.mark.no_cluster
def test_each_is_importable_and_takes_its_arguments(tmp_path):
    # In a process of its own, since importing Daphne installs an event loop.
    code = f"from {__name__} import faults; print(list(faults()))"
    assert korchma("shell", "-v0", "-c", code, data=tmp_path).stdout == "[]\n"


def faults():
    for module, *names in map(str.split, LINES):
        for name, called, arguments in (each.rstrip(")").partition("(") for each in names):
            try:
                found = reduce(getattr, name.split("."), import_module(module))
                if called:
                    check_call(inspect.signature(found), arguments)
            except (ImportError, AttributeError, TypeError, AssertionError) as error:
                yield f"{module}.{name}: {error!r}"


def check_call(signature, arguments):
    in_order, _, by_name = (part.split(",") for part in arguments.partition("*"))
    for optional_too in (False, True):
        first, rest = (
            [each.rstrip("=") for each in part if each and (optional_too or each[-1] != "=")]
            for part in (in_order, by_name)
        )
        bound = signature.bind(*first, **{each: each for each in rest})
        named = {key: value for key, value in bound.arguments.items() if isinstance(value, str)}
        assert all(key == value for key, value in named.items())
