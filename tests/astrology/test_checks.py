"""Ticking a text as checked: what a tick covers, when it lapses, and how it travels."""

import json

import pytest
from django.contrib.auth.models import User

from tests.astrology.test_own_texts import KEY, file_of, load, signed_in
from workshop.astrology import school_file, texts
from workshop.astrology.actions import set_texts
from workshop.astrology.checks import Checks
from workshop.astrology.texts import Texts
from workshop.models import CheckedText, Keywords


def tick(client, key, checked="1"):
    fields = {"texts": Texts(None, "en")[key].fingerprint, "checked": checked}
    return client.post("/reference/tick/", fields)


def is_checked(owner, key, language="en"):
    return Texts(owner.pk, language)[key] in Checks(owner.pk)


def test_a_tick_is_one_teachers_in_one_language_and_can_be_taken_back(teacher, console, stranger):
    for _ in range(2):
        assert 'aria-pressed="true"' in tick(console, KEY).text
    assert (is_checked(teacher, KEY), is_checked(teacher, KEY, "pl")) == (True, False)
    assert not is_checked(User.objects.get(username="stranger"), KEY)
    tick(stranger, KEY, checked="")
    assert console.get("/reference/leo/").text.count('tick" aria-pressed="true"') == 1
    assert 'aria-pressed="false"' in tick(console, KEY, checked="").text
    assert not is_checked(teacher, KEY)
    assert console.post("/reference/tick/", {"texts": "saturn", "checked": "1"}).status_code == 400


def test_a_tick_lapses_when_a_release_changes_the_original(teacher, console, monkeypatch):
    tick(console, KEY)
    tick(console, "leo.light")
    changed = {**texts.our_texts("en"), KEY: "Words that nobody has read yet."}
    monkeypatch.setattr(texts, "our_texts", lambda language: changed)
    assert (is_checked(teacher, KEY), is_checked(teacher, "leo.light")) == (False, True)


def test_rewriting_checks_a_text_until_the_original_is_brought_back(teacher):
    set_texts(teacher, {"en": {KEY: "A cold crown."}})
    assert is_checked(teacher, KEY)
    set_texts(teacher, {"en": {KEY: ""}})
    assert not is_checked(teacher, KEY)


def test_a_composed_text_is_checked_once_all_its_parts_are(teacher, console):
    own = {"virgo.reading": "It is neat.", "saturn.leo.question": "Who rules?"}
    set_texts(teacher, {"en": own})
    assert is_checked(teacher, "saturn.leo.virgo.question")
    assert not is_checked(teacher, "saturn.leo.virgo.reading")
    tick(console, KEY)
    assert is_checked(teacher, "saturn.leo.virgo.reading")
    assert not is_checked(teacher, "saturn.leo.virgo.plain")


def test_the_ticks_travel_in_the_file_of_texts_which_is_still_version_1(teacher, console):
    tick(console, KEY)
    content = console.get("/reference/export/").getvalue()
    assert json.loads(content)["format"] == "astrodixit-texts/1"
    other = User.objects.create_user("other")
    assert "Texts ticked as checked: 1." in load(signed_in(other), content)
    assert "Texts loaded: 1." in load(signed_in(other), file_of({"en": {"mars": "iron"}}))
    assert (is_checked(other, KEY), is_checked(other, "mars")) == (True, True)


@pytest.mark.parametrize("checked", [["saturn"], [5], "0" * 64, None])
def test_a_file_with_faulty_ticks_changes_nothing(console, checked):
    document = {"format": school_file.FORMAT, "texts": {"en": {"mars": "iron"}}, "checked": checked}
    assert "“checked”" in load(console, json.dumps(document).encode())
    assert Keywords.objects.count() == CheckedText.objects.count() == 0
