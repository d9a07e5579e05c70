import pytest
from django.urls import reverse

from games.dixit.rules import Rules
from tests.decks.library import deck_of
from tests.dixit.play import Play
from tests.zodiac.table import Table
from workshop.core.actions import joining, seating
from workshop.dixit.actions import rounds
from workshop.dixit.views.settings_form import as_initial
from workshop.models import Person, Session
from workshop.models.courses import Group

DIXIT = {name: value for name, value in as_initial(Rules()).items() if value is not None}
ANSWERS = {
    "new-dixit": DIXIT,
    "new-zodiac": {"title": "Zodiac", "cards": "dealt", "target": 100, "ace": "low"},
}
both_games = pytest.mark.parametrize("page", ANSWERS)


def start(console, page, names="Ala\nIga\nEwa", **more):
    fields = ANSWERS[page] | {"language": "en", "names": names, "form_key": "first"} | more
    response = console.post(reverse(page), fields)
    return (
        Session.objects.get(code=response.url.split("/")[-2])
        if response.status_code == 302
        else None
    )


def shown(console, page, **query):
    return console.get(reverse(page), query).context["form"].initial


def test_a_group_is_spelt_as_it_is_known(console, teacher):
    Group.objects.create(owner=teacher, name="Toruń")
    assert start(console, "new-dixit", group="toruń").group_name == "Toruń"


@both_games
def test_the_same_form_makes_one_session(console, page):
    assert start(console, page) == start(console, page) == Session.objects.get()


@both_games
@pytest.mark.parametrize("keys", [("first", "second"), ("", "")])
def test_another_form_makes_another_session(console, page, keys):
    assert len({start(console, page, form_key=key).code for key in keys}) == 2


@both_games
def test_a_mended_form_keeps_the_code_and_the_seated_phones(console, page):
    first = start(console, page)
    joining.join(first, "a phone", "Iga")
    mended = start(console, page, names="Ala\nIga\nEwelina")
    assert (Session.objects.get().code, mended.revision > first.revision) == (first.code, True)
    people = dict(Person.objects.values_list("name", "phone"))
    assert people == {"Ala": "", "Iga": "a phone", "Ewelina": ""}


@both_games
def test_a_mended_form_keeps_those_who_came_since(console, page):
    first = start(console, page, names="Ala\nEwa")
    for name in ("Jan", "Ola"):
        seating.add_person(first, name)
    joining.join(first, "a phone", "Ola")
    start(console, page, names="Ala\nIga")
    start(console, page, names="Ala\nIga\njan")
    people = dict(Person.objects.values_list("name", "phone"))
    assert people == {"Ala": "", "Iga": "", "jan": "", "Ola": "a phone"}


@both_games
def test_a_refused_form_leaves_the_session_alone(console, page):
    first = start(console, page)
    assert start(console, page, names="Ala\nAla\nIga") is None
    assert Session.objects.get() == first


def test_a_game_that_has_begun_is_never_replaced(console):
    first = start(console, "new-dixit")
    rounds.open_round(first, 1)
    assert start(console, "new-dixit") == first
    assert start(console, "new-dixit", names="Jan\nOla\nEryk").code != first.code
    assert first.rounds.count() == 1


def test_the_last_rules_box_and_decks_are_remembered(console, teacher):
    deck_of(teacher, [1], "Not used")
    used = deck_of(teacher, [2], "Used")
    Play(teacher, decks=[used], scoring="classic", box=168, target=None, laps=2, theme="leo")
    console.post(reverse("sample"))
    initial = shown(console, "new-dixit")
    wanted = {"preset": "classic", "box": 168, "unit": "laps", "length": 2, "decks": [used]}
    assert initial == initial | wanted | {"theme": None, "dealt": "False"}
    assert shown(console, "new-dixit", dealt="")["decks"] == []


def test_zodiac_remembers_its_rules(console, teacher):
    Table(teacher, ace="high")
    assert shown(console, "new-zodiac")["ace"] == "high"


def test_play_again_leaves_out_those_who_were_removed(console, teacher):
    play, table = Play(teacher), Table(teacher, names=("Dara", "Shirin", "Iga")).deal()
    play.round({"Bożena": 1}, {"Ala": 1})
    for page, session, names in [
        ("new-dixit", play.session, "Ala\nBożena\nEryk"),
        ("new-zodiac", table.session, "Dara\nShirin"),
    ]:
        seating.remove_person(session, Person.objects.get(seat__session=session, name="Iga").pk)
        assert shown(console, page, **{"from": session.code})["names"] == names


def test_zodiac_says_whom_a_pasted_list_leaves_out(console):
    names = "Name\tStatus\nAla Nowak\tconfirmed\nJan Kot\tcancelled\nIga Lis\tconfirmed"
    page = console.post(reverse("new-zodiac"), {"names": names}, headers={"HX-Trigger": "left-out"})
    assert ("Jan Kot" in page.text, "Ala Nowak" in page.text) == (True, False)
    assert not Session.objects.exists()


def test_a_game_without_a_box_says_who_can_join(console, teacher):
    warning = "Only phones on this computer"
    assert warning in console.get(reverse("new-dixit"), {"dealt": ""}).text
    assert warning in console.get(reverse("console", args=[Play(teacher, dealt=True).code])).text
    assert warning not in console.get(reverse("new-dixit")).text


def test_a_blank_title_is_filled_in_the_boards_language(console):
    start(console, "new-dixit", title="", language="pl")
    assert Session.objects.get().title == "Dixit astrologiczny"
