"""A console on a phone holds a key. Which routes it opens is in test_every_route.py."""

from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session as SignIn
from django.db import connection
from django.test import Client
from django.utils import timezone
from websockets import ConnectionClosed

from tests.dixit.play import Play
from tests.keys import age_keys, age_sessions, cookies_of, phone_with_key
from tests.servers import ThreadServer, next_frame
from workshop.access import actions as access
from workshop.core.actions import sessions
from workshop.live import hub
from workshop.models import Session
from workshop.models.access import Device, Handover, SignInLink


@pytest.fixture
def play(teacher):
    return Play(teacher, group="Friday stargazers")


@pytest.fixture
def phone(play):
    return phone_with_key(play.session)


def leads(client, play):
    return client.get(f"/console/{play.code}/").status_code == 200


def test_an_overheard_cookie_downloads_no_backup(phone, play, settings):
    overheard = Client()
    overheard.cookies.load(cookies_of(phone))
    assert leads(overheard, play)
    page = overheard.get("/backup/download/", follow=True)
    assert page.status_code == 403
    assert "Open this on the laptop" in page.text


def test_a_key_lasts_twelve_hours_however_much_it_is_used(phone, play):
    age_keys(hours=11, minutes=55)
    assert phone.post(f"/console/{play.code}/round/1/open/").status_code == 200
    age_keys(minutes=5)
    assert "Move the console here again" in phone.get(f"/console/{play.code}/", follow=True).text


def test_a_key_opens_no_other_teachers_console(phone, django_user_model):
    assert not leads(phone, Play(django_user_model.objects.create_user("other")))


def test_a_new_key_ends_the_phones_old_one(phone, play):
    overheard = Client()
    overheard.cookies.load(cookies_of(phone))
    link = f"/take-over/{access.offer_handover(play.session).token}/"
    access.confirm_handover(play.session.owner, phone.get(link).context["number"])
    phone.get(link)
    assert leads(phone, play)
    assert not leads(overheard, play)


def test_the_laptop_lists_a_key_and_takes_it_back(console, phone, play):
    assert "Only games and decks" in console.get("/devices/").text
    console.post("/devices/")
    assert not leads(phone, play)


def test_a_key_neither_sees_nor_changes_a_games_group(phone, play):
    address = f"/console/{play.code}/settings/"
    page = phone.get(address)
    assert "Friday" not in page.text
    fields = {each.name: each.value() for each in page.context["form"] if each.value() is not None}
    assert phone.post(address, fields | {"title": "Leo", "group": "Mine"}).status_code == 302
    session = Session.objects.get()
    assert (session.title, session.workshop.group.name) == ("Leo", "Friday stargazers")


def test_a_phone_can_be_a_camera_when_the_last_game_is_long_over(play):
    sessions.set_ended(play.session, True)
    age_sessions(days=7)
    phone = phone_with_key(play.session)
    assert "Photograph or upload a deck" in phone.get("/").text
    assert phone.post("/decks/", {"name": "Odyssey"}, follow=True).status_code == 200
    assert not leads(phone, play)


def test_on_a_schools_server_a_key_can_still_sign_in(phone, teacher, settings):
    settings.HOSTED = True
    teacher.set_password("seven wandering stars")
    teacher.save()
    assert "?password" in phone.get("/groups/", follow=True).text
    phone.post(
        "/sign-in/?password", {"username": "facilitator", "password": "seven wandering stars"}
    )
    assert phone.get("/groups/").status_code == 200
    assert Device.objects.get().key_until is None


@pytest.mark.parametrize("audience", ["console", "board"])
def test_an_open_socket_closes_when_its_time_is_up(phone, play, audience, monkeypatch):
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 0.05)
    sessions.set_ended(play.session, True)
    later = timezone.now() + timedelta(hours=12 if audience == "console" else 24)
    with ThreadServer() as server:
        visitor = server.visitor(**cookies_of(phone))
        with visitor.watch(f"/live/{play.code}/{audience}/") as live:
            next_frame(live)
            monkeypatch.setattr(timezone, "now", lambda: later)
            with pytest.raises(ConnectionClosed):
                next_frame(live)


def test_what_has_expired_is_deleted_and_nothing_else(console, phone, play, teacher, monkeypatch):
    access.make_link(teacher)
    access.offer_handover(play.session)
    stored = (SignIn, Device, SignInLink, Handover)
    access.delete_expired()
    assert [model.objects.count() for model in stored] == [2, 1, 1, 1]

    later = timezone.now() + timedelta(days=15)
    monkeypatch.setattr(timezone, "now", lambda: later)
    access.delete_expired()
    assert [model.objects.count() for model in stored] == [1, 0, 0, 0]
    assert leads(console, play)


def test_the_update_ends_the_sign_ins_that_phones_had(teacher, play):
    laptop, phone = Client(), Client(REMOTE_ADDR="192.0.2.9")
    for client in (laptop, phone):
        client.get(f"/sign-in/{access.make_link(teacher)}/")
    migration = import_module("workshop.migrations.0013_keys_and_held_clues")
    migration.sign_phones_out(apps, SimpleNamespace(connection=connection))
    assert (leads(laptop, play), leads(phone, play)) == (True, False)
