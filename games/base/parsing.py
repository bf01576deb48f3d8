"""Turning what people and programs send into values, or into a refusal that names the cause."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from games.base.refusals import Invalid, RefusalError, TooLarge, Unreadable
from games.rules import json_reader, plain_text
from games.rules.json_reader import Flaw, JsonError

MAX_BODY = 64 * 1024
MAX_DEPTH = 16
_CAUSES_TOLD = 5


class Form(BaseModel):
    """Strict, so that `true` is no number and `"3"` is no seat."""

    model_config = ConfigDict(strict=True)

    @model_validator(mode="before")
    @classmethod
    def _few_unknown_keys(cls, data: Any) -> Any:
        """Pydantic builds an error for each forbidden key, and only a few are told."""
        if cls.model_config.get("extra") != "forbid" or not isinstance(data, dict):
            return data
        unknown = islice((key for key in data if key not in cls.model_fields), _CAUSES_TOLD)
        return {key: data[key] for key in (*cls.model_fields, *unknown) if key in data}


def at_most(items: int) -> Any:
    """For every list in a form, as `Annotated[list[X], at_most(6)]`. It stops at one bad item."""
    return Field(max_length=items, fail_fast=True)


AnyForm = TypeVar("AnyForm", bound=BaseModel)


def read_json(data: str | bytes, limit: int = MAX_BODY) -> Any:
    try:
        return json_reader.read_value(data, limit=limit, deepest=MAX_DEPTH)
    except JsonError as error:
        raise refusal_of(error, limit) from None


def read_form(form: type[AnyForm], data: object, within: str = "") -> AnyForm:
    try:
        return form.model_validate(data)
    except ValidationError as error:
        raise ill_formed(error.errors(include_url=False, include_input=False), within) from None


def ill_formed(errors: Iterable[Mapping[str, Any]], within: str = "") -> Invalid:
    """Its `field` is the first one at fault, so that a form can point to it."""
    fields, causes = [], []
    for error in islice(errors, _CAUSES_TOLD):
        fields.append(".".join(str(part)[:40] for part in (within, *error["loc"]) if part != ""))
        causes.append(_cause(error, fields[-1] or _("the body")))
    return Invalid(" ".join(causes), field=fields[0])


def read_text(text: str, *, what: str, longest: int, field: str = "name") -> str:
    """One line of plain text. A refusal calls it `what`, and points to that `field`."""
    text = plain_text.one_line(text)
    if not (flaws := plain_text.flaws_in(text, longest)):
        return text
    message = {
        "control": _("%(what)s cannot hold control characters."),
        "blank": _("%(what)s cannot be blank."),
        "long": _("%(what)s is too long: %(length)d characters, and the limit is %(longest)d."),
    }[flaws[0]]
    raise Invalid(message % {"what": what, "length": len(text), "longest": longest}, field=field)


def _cause(error: Mapping[str, Any], field: str) -> str:
    bounds = dict(error.get("ctx", {}))
    bounds["expected"] = str(bounds.get("expected")).replace(" or ", " / ").replace(", ", " / ")
    known = {
        "missing": _("%(field)s is missing."),
        "extra_forbidden": _("%(field)s is not known here."),
        "literal_error": _("%(field)s must be %(expected)s."),
        "int_type": _("%(field)s must be a whole number."),
        "int_parsing": _("%(field)s must be a whole number."),
        "bool_type": _("%(field)s must be true or false."),
        "string_type": _("%(field)s must be text."),
        "dict_type": _("%(field)s must be an object."),
        "model_type": _("%(field)s must be an object."),
        "model_attributes_type": _("%(field)s must be an object."),
        "list_type": _("%(field)s must be a list."),
        "too_long": _("%(field)s is too long: the limit is %(max_length)s."),
        "string_too_long": _("%(field)s is too long: the limit is %(max_length)s."),
        "greater_than_equal": _("%(field)s must be at least %(ge)s."),
        "less_than_equal": _("%(field)s must be at most %(le)s."),
        "string_pattern_mismatch": _("%(field)s must match %(pattern)s."),
    }
    if error["type"] in known:
        return known[error["type"]] % {**bounds, "field": field}
    return f"{field}: {error['msg']}."


def refusal_of(error: JsonError, limit: int) -> RefusalError:
    refusals = {Flaw.TOO_LARGE: TooLarge, Flaw.TOO_MANY_VALUES: Invalid, Flaw.NUL: Invalid}
    return refusals.get(error.flaw, Unreadable)(
        _(json_reader.FLAW_SENTENCES[error.flaw]) % error.values(limit)
    )
