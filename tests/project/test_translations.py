"""Texts are collected here as `makemessages` would, since that needs GNU gettext installed."""

import ast
import re
from functools import cache
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils.translation.template import templatize

ROOT = Path(__file__).parents[2]
TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]
MARKERS = re.compile(r"_|Refusal|BirthQuestion|n?p?gettext(_lazy|_noop)?")
LITERAL = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"\b(?:_|n?p?gettext)\({LITERAL}(?:, {LITERAL})*")
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|</?\w+")


def texts_in(source):
    """Each as (context, text)."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call) and MARKERS.fullmatch(name := ast.unparse(call.func)):
            words = [each.value for each in call.args if isinstance(each, ast.Constant)]
            if "pgettext" in name and len(words) > 1:
                yield words[0], words[1]
            elif words:
                yield None, words[0]


@cache
def texts_in_use():
    sources = [
        file.read_text(encoding="utf-8")
        for package in ("games", "workshop")
        for file in (ROOT / package).rglob("*.py")
    ]
    for file in (ROOT / "templates").rglob("*.html"):
        calls = TEMPLATE_CALL.findall(templatize(file.read_text(encoding="utf-8")))
        sources += [f"{call})" for call in calls]
    return {text for source in sources for text in texts_in(source)}


@cache
def catalogue(language):
    return polib.pofile(str(ROOT / f"workshop/locale/{language}/LC_MESSAGES/django.po"))


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_and_no_translation_is_left_over(language):
    done = {(entry.msgctxt, entry.msgid) for entry in catalogue(language).translated_entries()}
    assert texts_in_use() - done == set()
    assert {(entry.msgctxt, entry.msgid) for entry in catalogue(language)} <= texts_in_use()


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_translation_keeps_the_placeholders_and_tags_of_its_text(language):
    for entry in catalogue(language):
        wanted = set(PLACEHOLDER.findall(entry.msgid + entry.msgid_plural))
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        found = [set(PLACEHOLDER.findall(form)) for form in forms]
        # The form for one may spell its number out.
        assert found[0] <= wanted, entry.msgid
        assert found[-1] == wanted, entry.msgid


def test_persian_texts_use_the_same_digits_as_the_numbers_beside_them():
    assert [entry.msgid for entry in catalogue("fa") if re.search("[۰-۹]", str(entry))] == []
