from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.dixit.play import Play
from workshop.access import actions as access
from workshop.access import throttle
from workshop.models.access import Device, SignInLink

PASSWORD = "seven wandering stars"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1"


def is_signed_in(client):
    return client.get("/devices/").status_code == 200


def by_link(teacher, **headers):
    client = Client(headers=headers)
    client.get(f"/sign-in/{access.make_link(teacher)}/")
    return client


def by_password(password, client=None, name="facilitator", then="/"):
    fields = {"username": name, "password": password}
    return (client or Client()).post("/sign-in/", fields, query_params={"next": then})


@pytest.fixture
def school(settings, teacher):
    settings.HOSTED = True
    teacher.set_password(PASSWORD)
    teacher.save()


def test_a_link_works_once_and_leaves_the_address_bar(teacher, client):
    link = f"/sign-in/{access.make_link(teacher)}/"
    assert SignInLink.objects.get().secret not in link
    assert client.get(link).url == "/"
    assert is_signed_in(client)
    assert client.get(link).url == "/"

    second = Client()
    assert "used already" in second.get(link).text
    assert not is_signed_in(second)


@pytest.mark.parametrize("signed_out", [False, True])
def test_an_open_tab_can_still_tap_after_a_new_link_is_opened(teacher, signed_out):
    play, browser = Play(teacher), Client(enforce_csrf_checks=True)
    browser.get(f"/sign-in/{access.make_link(teacher)}/")
    tab = {"X-CSRFToken": str(browser.get(f"/console/{play.code}/").context["csrf_token"])}
    if signed_out:
        access.sign_out(teacher, Device.objects.all())
    browser.get(f"/sign-in/{access.make_link(teacher)}/")
    assert browser.post(f"/console/{play.code}/round/1/open/", headers=tab).status_code == 200


def test_an_old_link_is_refused(teacher, client):
    secret = access.make_link(teacher)
    SignInLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.get(f"/sign-in/{secret}/").status_code == 403


def test_a_laptop_explains_the_way_in_and_takes_no_password(teacher, client):
    teacher.set_password(PASSWORD)
    teacher.save()
    page = by_password(PASSWORD, client).text.lower()
    assert "run <code>astrodixit</code> again" in page
    assert "password" not in page
    assert "account" not in page
    assert not is_signed_in(client)


def test_a_tap_after_being_signed_out_reloads_the_page(teacher, client):
    path = f"/console/{Play(teacher).code}/round/1/open/"
    answer = client.post(path, headers={"HX-Request": "true"})
    assert client.get(answer.url, headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_one_device_can_be_signed_out(teacher):
    laptop, tablet, phone = by_link(teacher), by_link(teacher), by_link(teacher, user_agent=IPHONE)
    assert "iPhone · Safari" in laptop.get("/devices/").text
    chosen = {"device": Device.objects.get(name="iPhone · Safari").pk}
    for _ in range(2):
        assert laptop.post("/devices/", chosen).status_code == 302
    assert laptop.post("/devices/", {"device": "all"}).status_code == 422
    assert [is_signed_in(device) for device in (laptop, tablet, phone)] == [True, True, False]


def test_another_teachers_device_cannot_be_signed_out(teacher, django_user_model):
    laptop = by_link(teacher)
    chosen = {"device": Device.objects.get().pk}
    by_link(django_user_model.objects.create_user("other")).post("/devices/", chosen)
    assert is_signed_in(laptop)


@pytest.mark.usefixtures("school")
class TestAtSchool:
    def test_signing_in_and_out(self, client):
        assert by_password("wrong", client).status_code == 422
        assert not is_signed_in(client)
        assert by_password(PASSWORD, client, then="/backup/").url == "/backup/"
        assert is_signed_in(client)
        client.post("/sign-out/")
        assert not is_signed_in(client)
        assert not Device.objects.exists()

    @pytest.mark.parametrize("then", ["https://elsewhere.test/", "//elsewhere.test", "backup"])
    def test_it_leads_nowhere_else(self, then):
        assert by_password(PASSWORD, then=then).url == "/"

    def test_guessing_locks_out_neither_colleagues_nor_the_teachers_browser(
        self, django_user_model
    ):
        django_user_model.objects.create_user("colleague", password=PASSWORD)
        own = Client()
        by_password(PASSWORD, own)
        own.post("/sign-out/")

        for _ in range(throttle.WRONG_PASSWORDS_A_NAME):
            assert by_password("guess").status_code == 422
        assert by_password(PASSWORD).status_code == 429
        assert by_password(PASSWORD, name=" ｆacilitator ").status_code == 429
        assert by_password(PASSWORD, name="colleague").status_code == 302
        assert by_password(PASSWORD, own).status_code == 302

    def test_trying_one_password_on_many_names_is_stopped(self, monkeypatch):
        monkeypatch.setattr(throttle, "WRONG_PASSWORDS_AN_ADDRESS", 5)
        statuses = [by_password("guess", name=f"name{n}").status_code for n in range(6)]
        assert statuses == [422] * 5 + [429]

    def test_right_passwords_are_never_counted(self):
        for _ in range(throttle.WRONG_PASSWORDS_A_NAME + 1):
            assert by_password(PASSWORD).status_code == 302

    def test_a_new_password_signs_the_other_devices_out(self, teacher):
        laptop, phone = by_link(teacher), by_link(teacher)
        new = dict.fromkeys(["new_password1", "new_password2"], "twelve bright houses")
        assert laptop.post("/password/", {"old_password": "wrong", **new}).status_code == 422
        laptop.post("/password/", {"old_password": PASSWORD, **new})
        assert (is_signed_in(laptop), is_signed_in(phone)) == (True, False)
        assert by_password("twelve bright houses").status_code == 302
