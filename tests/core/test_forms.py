import pytest
from django import forms
from django.urls import reverse

from games.refusal import Refusal
from tests.dixit.play import Play
from workshop.core.forms import FlagField, NumberField, TextField, cleaned
from workshop.courses.actions.groups import create_group
from workshop.courses.actions.plans import prepare_next


class Tap(forms.Form):
    points = NumberField()
    seat = NumberField(required=False)
    reason = TextField()
    away = FlagField()


def test_what_is_left_out_is_blank():
    sent = cleaned(Tap({"points": "0", "seat": " "}))
    assert sent == {"points": 0, "seat": None, "reason": "", "away": False}


@pytest.mark.parametrize(("flag", "away"), [("1", True), ("0", False)])
def test_values_arrive_as_they_were_meant(flag, away):
    sent = cleaned(Tap({"points": "−3", "seat": "7", "reason": " late ", "away": flag}))
    assert sent == {"points": -3, "seat": 7, "reason": " late ", "away": away}


@pytest.mark.parametrize(
    ("sent", "message"),
    [
        ({}, "Type a whole number."),
        ({"points": "1", "seat": "1.5"}, "Type a whole number."),
        ({"points": str(2**31), "seat": "x"}, "That number is too large."),
    ],
)
def test_the_first_faulty_field_is_refused(sent, message, settings):
    settings.LANGUAGE_CODE = "en"
    with pytest.raises(Refusal) as refused:
        cleaned(Tap(sent))
    assert refused.value.message == message


def test_no_page_lets_the_browser_cut_a_pasted_text(console, teacher):
    code = Play(teacher).code
    workshop = prepare_next(create_group(teacher, "Toruń"))
    pages = [reverse(name) for name in ("new-dixit", "new-zodiac", "groups", "decks", "keywords")]
    for page in (*pages, reverse("people", args=[code]), reverse("plan", args=[workshop.pk])):
        assert "maxlength" not in console.get(page).text, page
