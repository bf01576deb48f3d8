import pytest
from django.utils.translation import gettext, override

from duels.editions import default_edition
from duels.rules import EditionError, read_edition


def defects_of(**changes):
    with pytest.raises(EditionError) as refusal:
        read_edition(default_edition() | changes)
    return refusal.value.found


def test_a_defect_is_told_in_the_readers_language():
    [defect] = defects_of(deck=None)
    assert str(defect) == "deck: expected a list, not null"
    with override("ru"):
        assert defect.told(gettext) == "deck: нужен список, а не null"


def test_checking_stops_at_a_hundred_defects_and_quotes_little():
    found = defects_of(damage=["x" * 10_000] * 1000)
    assert len(found) == 100
    assert max(len(str(defect)) for defect in found) < 120
