"""Typing births, opening a list of them, and what becomes of them afterwards."""

from html.parser import HTMLParser

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from games.refusal import Refusal
from tests.charts.births import CROWDED, LEO, give_birth
from tests.courses.course import GROUP, evening, forget, member, play_round, the_group
from workshop.courses.actions.groups import create_group
from workshop.groups import members
from workshop.groups.charts import chart_of
from workshop.models.births import BirthData


class Fields(HTMLParser):
    """This collects what a browser would send from the table."""

    def __init__(self, response):
        super().__init__()
        self.sent, self.select = {"do": "save"}, ""
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag == "select":
            self.select = given["name"]
        elif tag == "option":
            self.sent.setdefault(self.select, given["value"])
        elif tag == "input" and given.get("name", "")[:1].isdigit():
            self.sent[given["name"]] = given.get("value", "on" * ("checked" in given))


@pytest.fixture
def address(teacher):
    group = create_group(teacher, GROUP, "Ala\nAnna Nowak\nEryk")
    return f"/groups/{group.pk}/births/"


def typed(number, written):
    return {f"{number}-{part}": text for part, text in written._asdict().items()}


def stored():
    return {each.member.name: (str(each.day), each.agreed) for each in BirthData.objects.all()}


def opened(console, address, *rows):
    text = "\n".join(["Name,Born,Time,Place", *rows])
    return console.post(address, {"do": "save", "file": SimpleUploadedFile("a.csv", text.encode())})


def test_a_row_with_a_question_loses_none_of_the_others(console, address):
    fields = Fields(console.get(address)).sent | typed(0, LEO) | {"0-agreed": "on"}
    answer = console.post(address, fields | typed(2, LEO._replace(date="03/04/1968")))
    assert stored() == {"Ala": ("1968-07-30", True)}
    assert answer.status_code == 422
    assert "3 April 1968 or 4 March 1968" in answer.text

    for _ in range(2):
        assert (
            console.post(address, Fields(answer).sent | {"0-date": "1968-04-03"}).status_code == 302
        )
    assert stored() == {"Ala": ("1968-07-30", True), "Eryk": ("1968-04-03", False)}
    assert "06:15 UTC+01:00" in console.get(address).text


def test_an_old_tab_undoes_nothing_and_a_cleared_row_is_deleted(console, address):
    give_birth("Ala")
    old = Fields(console.get(address)).sent
    give_birth("Ala", CROWDED, agreed=False)
    give_birth("Eryk")
    console.post(address, old)
    assert stored() == {"Ala": ("1962-02-05", False), "Eryk": ("1968-07-30", True)}
    console.post(address, old | {"0-date": "", "0-time": "", "0-place": ""})
    assert list(stored()) == ["Eryk"]


def test_consent_is_withdrawn_even_by_a_row_that_leaves_a_question(console, address):
    give_birth("Ala")
    console.post(address, Fields(console.get(address)).sent | {"0-agreed": "", "0-date": "?"})
    assert stored() == {"Ala": ("1968-07-30", False)}


def test_a_list_is_matched_to_members_and_a_likeness_is_only_a_question(console, address):
    names = {"NOWAK Anna": "25/12/1970", "Eryk Lis": "03/04/1971", "Olga Sowa": "1972-01-02"}
    table = opened(console, address, *(f"{name},{day},6:15,Toruń" for name, day in names.items()))
    assert stored() == {}
    for _ in range(2):
        answer = console.post(address, Fields(table).sent)
    assert stored() == {"Anna Nowak": ("1970-12-25", False), "Olga Sowa": ("1972-01-02", False)}
    assert "Who is this? Choose a person." in answer.text
    console.post(address, Fields(answer).sent | {"0-member": member("Eryk").pk})
    assert stored()["Eryk"] == ("1971-04-03", False)
    assert the_group().members.count() == 4


def test_two_rows_for_one_person_are_a_question(console, address):
    table = opened(console, address, "Ala,1.2.1970,6:15,Toruń", "Ala,1.2.1971,6:15,Toruń")
    answer = console.post(address, Fields(table).sent)
    assert stored() == {}
    console.post(address, Fields(answer).sent | {"0-taken": ""})
    assert stored() == {"Ala": ("1971-02-01", False)}


def test_an_aaf_record_keeps_its_offset_and_its_question(console, address):
    text = "#A93:*,{},f,30.7.1968,6:15,Toruń,PL\n#B93:{},53n01,18e36,2he,0\n"
    file = SimpleUploadedFile("a.aaf", (text.format("Ala", "*") + text.format("Eryk", 1)).encode())
    answer = console.post(address, Fields(console.post(address, {"do": "save", "file": file})).sent)
    assert (BirthData.objects.get().offset, answer.status_code) == (7200, 422)


def test_another_groups_member_gets_no_birth(console, address, teacher):
    stranger = create_group(teacher, "Gdańsk", "Olga").members.get()
    console.post(address, {"do": "save", "0-member": stranger.pk, **typed(0, LEO)})
    assert stored() == {}


def test_the_teacher_chooses_the_houses(console, address):
    give_birth("Ala")
    console.post(address, {"do": "casting", "houses": "whole-sign", "node": "mean"})
    assert chart_of(member("Ala")).chart.cusps[0] == pytest.approx(120)


def test_merging_keeps_a_birth_and_refuses_two_different_ones(address):
    give_birth("Ala")
    give_birth("Eryk", CROWDED)
    members.merge(member("Anna Nowak"), member("Ala"))
    with pytest.raises(Refusal, match="different births"):
        members.merge(member("Anna Nowak"), member("Eryk"))
    assert set(stored()) == {"Anna Nowak", "Eryk"}


def test_forgetting_deletes_the_birth(console, address):
    give_birth("Ala")
    forget(console, "Ala")
    assert stored() == {}


def test_a_persons_page_shows_the_placements_that_they_met(console, teacher):
    play = evening(teacher)
    for clue in ("Sun in Leo", "Moon in Leo"):
        play_round(play, clue)
    give_birth("Iga")
    chart = console.get(f"/groups/people/{member('Iga').pk}/").context["chart"]
    assert [clue.words for clue, _ in chart["own_met"]] == ["Sun in Leo"]
    unmet = [clue.words for clue in chart["own_unmet"]]
    assert ("Venus in Leo" in unmet, "Sun in Leo" in unmet) == (True, False)


@pytest.mark.parametrize("seen", [{"REMOTE_ADDR": "192.168.1.7"}, {"HTTP_COOKIE": "one_screen=1"}])
def test_births_stay_off_the_wifi_and_off_a_screen_that_the_room_sees(console, address, seen):
    give_birth("Ala", agreed=False)
    if "HTTP_COOKIE" in seen:
        console.cookies.load(seen["HTTP_COOKIE"])
        seen = {}
    assert console.get(address, **seen).status_code == 403
    person = f"/groups/people/{member('Ala').pk}/"
    assert 'class="wheel' not in console.get(person, **seen).text
    give_birth("Ala")
    page = console.get(person, **seen).text
    assert ('class="wheel' in page, "1968" in page, "°" in page) == (True, False, False)


def test_a_backup_with_births_does_not_cross_the_wifi(console, address):
    assert console.get("/backup/download/", REMOTE_ADDR="192.168.1.7").status_code == 200
    give_birth("Ala")
    assert console.get("/backup/download/", REMOTE_ADDR="192.168.1.7").status_code == 302
