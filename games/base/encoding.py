"""JSON as the site sends it."""

from django.core.serializers.json import DjangoJSONEncoder
from pydantic_core import to_json


def json_bytes(body: object) -> bytes:
    """The fallback translates lazy text."""
    return to_json(body, fallback=DjangoJSONEncoder().default)
