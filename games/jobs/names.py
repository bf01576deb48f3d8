"""The names under which kinds of job and topics of notice are stored, wherever their code moves."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.utils.module_loading import import_string

_Thing = TypeVar("_Thing")


class Names(Generic[_Thing]):
    def __init__(self) -> None:
        self._things: dict[str, _Thing] = {}

    def add(self, name: str, thing: _Thing) -> _Thing:
        if self._things.setdefault(name, thing) is not thing:
            raise ValueError(f"The name {name!r} is taken.")
        return thing

    def find(self, name: str) -> _Thing:
        """Raises ImportError if there is none."""
        found: _Thing = self._things.get(name) or import_string(name)
        return found


def path_of(function: Callable[..., Any]) -> str:
    """The name of one that was given none."""
    return f"{function.__module__}.{function.__name__}"
