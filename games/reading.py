"""Turning what people and programs send into values, or into a refusal that names the cause."""

import json
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn, TypeVar

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, ValidationError

from games.refusals import Invalid, TooLarge, Unreadable

MAX_BODY = 64 * 1024
MAX_DEPTH = 16
HALF_A_CHARACTER = ("unexpected end of data", "truncated data")
DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
#: Letters and symbols by Unicode's account, which draw nothing.
BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


class Form(BaseModel):
    """Strict, so that `true` is no number and `"3"` is no seat."""

    model_config = ConfigDict(strict=True)


AnyForm = TypeVar("AnyForm", bound=BaseModel)


def read_json(data: str | bytes, limit: int = MAX_BODY) -> Any:
    """Bytes may be UTF-8 or UTF-16, with or without a BOM."""
    if len(data) > limit:
        raise TooLarge(_("That is too large: the limit is %(size)d KB.") % {"size": limit // 1024})
    try:
        value = json.loads(data, parse_constant=_refuse_constant)
        _check(value, MAX_DEPTH)
    except json.JSONDecodeError as error:
        raise _not_json(error) from None
    except RecursionError:
        raise Unreadable(_("The JSON is nested too deeply.")) from None
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError) and error.reason in HALF_A_CHARACTER:
            raise _cut_short() from None
        raise Unreadable(
            _("This is not text in Unicode. JSON was expected, saved as UTF-8.")
        ) from None
    except ValueError:
        raise Unreadable(_("The JSON holds a number that cannot be read.")) from None
    return value


def read_form(form: type[AnyForm], data: object, within: str = "") -> AnyForm:
    try:
        return form.model_validate(data)
    except ValidationError as error:
        raise ill_formed(error.errors(), within) from None


def ill_formed(errors: Iterable[Mapping[str, Any]], within: str = "") -> Invalid:
    causes = []
    for error in list(errors)[:5]:
        field = ".".join(str(part)[:40] for part in (within, *error["loc"]) if part != "")
        causes.append(_cause(error, field or _("the body")))
    return Invalid(" ".join(causes))


def read_text(text: str, *, what: str, longest: int) -> str:
    """One line in any script, kept as it was typed but for its spacing."""
    text = " ".join(text.split())
    kinds = [unicodedata.category(letter) for letter in text if letter not in BLANKS]
    if "Cc" in kinds or "Cs" in kinds or DIRECTION_OVERRIDES & set(text):
        raise Invalid(_("%(what)s cannot hold control characters.") % {"what": what})
    if all(kind in ("Cf", "Zs", "Mn") for kind in kinds):
        raise Invalid(_("%(what)s cannot be blank.") % {"what": what})
    if len(text) > longest:
        raise Invalid(
            _("%(what)s is too long: %(length)d characters, and the limit is %(longest)d.")
            % {"what": what, "length": len(text), "longest": longest}
        )
    return text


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
        "greater_than_equal": _("%(field)s must be at least %(ge)s."),
        "less_than_equal": _("%(field)s must be at most %(le)s."),
        "string_pattern_mismatch": _("%(field)s must match %(pattern)s."),
    }
    if error["type"] in known:
        return known[error["type"]] % {**bounds, "field": field}
    return f"{field}: {error['msg']}."


def _not_json(error: json.JSONDecodeError) -> Unreadable:
    if not error.doc.strip():
        return Unreadable(_("It is empty, and JSON was expected."))
    # At a cut, nothing is closed after the place where the parser stopped.
    left_open = error.doc.lstrip()[0] in "[{" and not {"]", "}"} & set(error.doc[error.pos :])
    if error.msg.startswith("Unterminated") or (left_open and error.msg != "Extra data"):
        return _cut_short()
    place = {"line": error.lineno, "column": error.colno}
    return Unreadable(_("This is not JSON: see line %(line)d, column %(column)d.") % place)


def _cut_short() -> Unreadable:
    return Unreadable(_("The JSON is cut short: its end is missing."))


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _check(value: object, depth: int) -> None:
    """Refuse what no database could store: deep nesting, and half of a surrogate pair."""
    if isinstance(value, str):
        value.encode()
        if "\0" in value:
            raise Invalid(_("Text cannot hold the NUL character."))
    elif isinstance(value, dict | list):
        if depth == 0:
            raise RecursionError
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            _check(part, depth - 1)
