"""Why a player's map or edition is refused, as data that can be told in any language."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from games.rules.json_reader import FLAW_SENTENCES
from games.rules.plain_text import translatable as _

#: A map is three deep, and an edition four. The rest is room for whatever an unknown key holds.
DEEPEST_FILE = 20
#: What can be wrong with any file, whatever it was meant to hold.
FILE_SENTENCES = FLAW_SENTENCES | {"repeated_key": _("“%(value)s” is given twice.")}


@dataclass(frozen=True)
class Defect:
    """Each game adds its own sentences, and its way to say where in the file a defect lies."""

    SENTENCES: ClassVar[Mapping[str, str]] = FILE_SENTENCES

    #: A key of SENTENCES.
    kind: str
    #: For the sentence. Short and printable, but a stranger's text: escape it for HTML.
    values: Mapping[str, object] = field(default_factory=dict, kw_only=True)

    def sentence(self, translate: Callable[[str], str], **more: object) -> str:
        return translate(self.SENTENCES[self.kind]) % {**self.values, **more}

    def told(self, translate: Callable[[str], str]) -> str:
        """With its place."""
        return self.sentence(translate)

    def __str__(self) -> str:
        return self.told(str)


_AnyDefect = TypeVar("_AnyDefect", bound=Defect)


class DefectsError(ValueError, Generic[_AnyDefect]):
    """`found` has all the defects at once. As text they are in English, one a line."""

    def __init__(self, found: Iterable[_AnyDefect]) -> None:
        self.found = list(found)
        super().__init__(self.found)

    def __str__(self) -> str:
        return "\n".join(map(str, self.found))
