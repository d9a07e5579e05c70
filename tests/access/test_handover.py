from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client

from tests.dixit.play import Play
from workshop.core import addresses
from workshop.models.access import Handover

AGAIN = {"HX-Request": "true"}


@pytest.fixture
def code(teacher):
    return Play(teacher).code


@pytest.fixture
def link(console, code, monkeypatch):
    monkeypatch.setattr(addresses, "phone_origin", lambda: "http://192.0.2.7:8000")
    console.post(f"/console/{code}/handover/")
    return f"/take-over/{Handover.objects.get().token}/"


def scan(link):
    phone = Client()
    return phone, phone.get(link).context["number"]


def confirm(client, code, number):
    return client.post(f"/console/{code}/handover/", {"number": number}).status_code


def has_console(phone, link, code):
    phone.get(link, headers=AGAIN)
    return phone.get(f"/console/{code}/").status_code == 200


def wait(seconds):
    Handover.objects.update(expires_at=F("expires_at") - timedelta(seconds=seconds))


def test_only_the_phone_that_the_laptop_confirms_gets_in(console, code, link):
    (pupil, _), (own, number) = scan(link), scan(link)
    assert own.get(link).context["number"] == number
    assert not has_console(own, link, code)

    assert confirm(console, code, number) == confirm(console, code, number) == 200
    assert not has_console(pupil, link, code)
    assert has_console(own, link, code)
    assert Client().get(link).status_code == 422


def test_the_code_lasts_a_minute(console, code, link):
    wait(45)  # the test itself takes time too
    phone, number = scan(link)
    wait(16)
    assert "has run out" in Client().get(link).text
    assert confirm(console, code, number) == 200
    assert has_console(phone, link, code)


def test_a_phone_cannot_be_confirmed_much_later(console, code, link):
    phone, number = scan(link)
    wait(121)
    assert confirm(console, code, number) == 422
    assert not has_console(phone, link, code)


def test_a_new_code_ends_the_old_one(console, code, link):
    console.post(f"/console/{code}/handover/")
    assert Client().get(link).status_code == 422


def test_nobody_else_can_confirm(code, link, django_user_model):
    phone, number = scan(link)
    other, colleague = django_user_model.objects.create_user("other"), Client()
    colleague.force_login(other)
    assert confirm(phone, code, number) == 302
    assert confirm(colleague, code, number) == 404
    assert confirm(colleague, Play(other).code, number) == 422
    assert not has_console(phone, link, code)


@pytest.mark.parametrize("typed", ["", "abcd", "12", "9" * 30])
def test_a_mistyped_number_can_be_typed_again(console, code, link, typed):
    _, number = scan(link)
    assert confirm(console, code, typed) == 422
    assert confirm(console, code, number) == 200


def test_a_mistyped_number_leaves_the_code_on_show(console, code, link):
    page = console.post(f"/console/{code}/handover/", {"number": "12"})
    assert page.context["link"].endswith(link)


def test_back_and_reload_after_the_move_show_no_error(console, code, link):
    phone, number = scan(link)
    confirm(console, code, number)
    assert has_console(phone, link, code)
    assert confirm(console, code, number) == 200
    assert phone.get(link).url == f"/console/{code}/"
