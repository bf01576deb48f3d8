"""The one JSON reader, and forms that stop at their first few errors."""

import json
import tracemalloc
from typing import Annotated

import pytest

from games.base.parsing import Form, at_most, read_form, read_json
from games.base.refusals import Invalid
from games.catalogue import RoomOptions
from games.rules.json_reader import Flaw, JsonError, read_value

MB = 1024 * 1024


def flaw_of(data):
    with pytest.raises(JsonError) as refusal:
        read_value(data, limit=16 * MB, deepest=3)
    return refusal.value.flaw


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_every_unicode_reads_the_same_and_is_cut_short_wherever_it_is_cut(encoding):
    value = {"ёж🦄": [None, True, -1.5e-30, '\x01"']}
    data = json.dumps(value, ensure_ascii=False).encode(encoding)
    assert read_value(data, limit=MB, deepest=2) == value
    assert {flaw_of(data[:end]) for end in range(8, len(data))} == {Flaw.CUT_SHORT}


@pytest.mark.parametrize(
    ("data", "flaw"),
    [
        (b" \n", Flaw.EMPTY),
        (b"hello", Flaw.NOT_JSON),
        (b"{} x", Flaw.NOT_JSON),
        (b"[1,]", Flaw.NOT_JSON),
        (b"[[[[]]]]", Flaw.TOO_DEEP),
        (b"[" * 100_000, Flaw.TOO_DEEP),
        (b"[NaN]", Flaw.BAD_NUMBER),
        (b"[1e999]", Flaw.BAD_NUMBER),
        (b"9" * 5000, Flaw.BAD_NUMBER),
        (rb'{"\u0000": 1}', Flaw.NUL),
        (rb'["\ud800"]', Flaw.BAD_ENCODING),
        ("Мёд".encode("cp1251"), Flaw.BAD_ENCODING),
    ],
    ids=lambda each: each if isinstance(each, Flaw) else "",
)
def test_a_flaw_is_named(data, flaw):
    assert flaw_of(data) == flaw


@pytest.mark.parametrize("size", [MB, 16 * MB])
@pytest.mark.parametrize("item", [b"{},", b"[],", b"0,", b'{"a":{}},'])
def test_a_crowd_of_values_is_refused_before_it_is_built(item, size):
    data = b"[" + item * (size // len(item) - 2) + b"0]"
    tracemalloc.start()
    try:
        assert flaw_of(data) == Flaw.TOO_MANY_VALUES
        assert tracemalloc.get_traced_memory()[1] < MB
    finally:
        tracemalloc.stop()
    with pytest.raises(Invalid, match="too many values"):
        read_json(data, 16 * MB)


class Numbers(Form):
    numbers: Annotated[list[int], at_most(100)]


@pytest.mark.parametrize(
    ("form", "data", "built", "told"),
    [
        (Numbers, {"numbers": ["x"] * 100}, 1, "numbers.0 must be a whole number."),
        (Numbers, {"numbers": [1] * 101}, 1, "numbers is too long: the limit is 100."),
        (RoomOptions, {f"k{n}": 0 for n in range(5000)}, 5, "k0 is not known here."),
    ],
)
def test_a_form_builds_no_more_errors_than_it_tells(form, data, built, told):
    with pytest.raises(Invalid) as refusal:
        read_form(form, data)
    assert refusal.value.message.startswith(told)
    assert refusal.value.__context__.error_count() == built
