"""The browser's texts are held to their English twins by the type check. These are the server's."""

import gettext
import io
import re

from babel.messages.extract import extract_python
from babel.messages.pofile import read_po
from django.utils.translation.template import templatize

from tests.support.prepared import ROOT

CATALOGUE = ROOT / "config/locale/ru/LC_MESSAGES/django"
KEYWORDS = ["_", "gettext", "gettext_lazy"]


def wording():
    for package in ("config", "games", "hunts", "duels"):
        for path in (ROOT / package).rglob("*.py"):
            yield from _messages(path.read_text("utf-8"))
    for path in (ROOT / "templates").rglob("*.html"):
        # Django blanks all but the calls. Without indents, what is left can be read as Python.
        yield from _messages(re.sub(r"(?m)^\s+", "", templatize(path.read_text("utf-8"))))


def _messages(source):
    found = extract_python(io.BytesIO(source.encode()), KEYWORDS, [], {})
    return [message for _line, _call, message, _comments in found if isinstance(message, str)]


def translations():
    with CATALOGUE.with_suffix(".po").open("rb") as file:
        return {each.id: each.string for each in read_po(file) if each.id and not each.fuzzy}


def test_everything_is_translated_and_nothing_else():
    assert set(wording()) == {english for english, russian in translations().items() if russian}


def test_translations_keep_their_placeholders():
    for english, russian in translations().items():
        places = [set(re.findall(r"%\(\w+\)[sd]|\{\w+\}", text)) for text in (english, russian)]
        assert places[0] == places[1], english


def test_the_compiled_catalogue_is_fresh():
    with CATALOGUE.with_suffix(".mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    assert {english: compiled.gettext(english) for english in translations()} == translations()
