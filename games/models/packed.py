"""A column for JSON that is never searched, and of which there is very much."""

import zlib
from typing import Any

from django.db import models
from msgspec.json import decode, encode

#: In bytes. A shorter text would save less than deflating it costs.
_LONGEST_PLAIN = 1024


def pack(value: dict[str, Any]) -> bytes:
    text = encode(value)
    # A small window and little memory make zlib quick to set up.
    return text if len(text) <= _LONGEST_PLAIN else zlib.compress(text, 1, wbits=12)


def unpack(stored: bytes | str) -> Any:
    """SQLite gives text for what was stored as text."""
    if isinstance(stored, str) or stored.startswith(b"{"):
        return decode(stored)
    return decode(zlib.decompress(stored))


class PackedJSON(models.Field):
    """An object, deflated if it is long."""

    def get_internal_type(self) -> str:
        return "BinaryField"

    def get_prep_value(self, value: dict[str, Any]) -> bytes:
        return pack(value)

    def from_db_value(self, value: bytes | str, *_: object) -> Any:
        return unpack(value)

    def value_to_string(self, obj: models.Model) -> Any:
        """For `dumpdata`, which writes JSON itself."""
        return self.value_from_object(obj)
