import io
import json
import re
from pathlib import Path

import openpyxl
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.astrology.parser import parse
from games.astrology.vocabulary import HOUSES, PLANETS, SIGNS
from tests.courses.course import GROUP, evening, member, play_round, started, the_group
from tests.dixit.play import Play
from tests.records.helpers import exported
from workshop.core.actions import seating, sessions
from workshop.courses.actions import groups, plans
from workshop.dixit.record.sample import read_sample
from workshop.dixit.screens.atlas import Scope
from workshop.groups.course import Course
from workshop.groups.state import last_team_size
from workshop.models import Session
from workshop.models.courses import Group, Member, Workshop
from workshop.records.importing import import_record
from workshop.records.reading import read_record

EVENING = Path(__file__).parents[1] / "cases" / "evening.json"


def test_an_imported_record_joins_its_group_and_people_of_one_name_are_one(teacher, console):
    record = json.loads(EVENING.read_bytes()) | {"group": GROUP}
    imported = import_record(teacher, read_record(json.dumps(record).encode()))
    names = list(imported.seats.values_list("people__name", flat=True))
    evening(teacher, [names[0].upper(), "Nowa", "Nowy"])
    assert GROUP in console.get("/groups/").text
    assert the_group().workshops.count() == 2
    assert Member.objects.count() == len(names) + 2
    assert member(names[0]).people.count() == 2


def test_a_latecomer_joins_and_someone_who_was_only_listed_did_not_come(teacher):
    play = evening(teacher)
    seating.set_away(play.session, play.person("Iga").pk, True)
    seating.add_person(play.session, "Olek")
    play_round(play, "Sun in Leo")
    seating.set_away(play.session, play.person("Eryk").pk, True)
    came = {Member.objects.get(pk=pk).name for pk in Course(the_group()).came_to}
    assert came == {"Ala", "Bożena", "Eryk", "Olek"}


def test_a_session_follows_its_group_and_a_plan_outlives_its_session(teacher):
    moved, deleted, planned = (evening(teacher).session for _ in range(3))
    plans.add_lines(planned.workshop, "Sun in Leo")
    sessions.describe(moved, "Moved", "Gdańsk", "en")
    sessions.delete(deleted)
    sessions.delete(planned)
    assert [(w.first_session, w.clues.count()) for w in the_group().workshops.all()] == [(None, 1)]
    assert [m.people.count() for m in the_group("Gdańsk").members.all()] == [1] * 4
    assert the_group().members.count() == 4


def test_a_groups_name_in_other_capitals_makes_no_second_group(teacher):
    planned = evening(teacher).session
    plans.add_lines(planned.workshop, "Sun in Leo")
    for name in ("toruń", "Łódź", "łódź"):
        sessions.describe(Play(teacher).session, "Typed", name, "en")
    sessions.describe(planned, "Retyped", "TORUŃ", "en")
    assert {g.name: g.workshops.count() for g in Group.objects.all()} == {GROUP: 2, "Łódź": 2}
    assert Workshop.objects.get(sessions=planned).clues.count() == 1
    assert the_group().members.get(name="Ala").people.count() == 2


@pytest.mark.parametrize("language", ["en", "pl", "fa"])
def test_the_sample_game_is_in_no_group_and_no_atlas_whatever_it_is_called(teacher, language):
    session = import_record(teacher, read_sample(language))
    sessions.describe(session, "Mine", "Mine", language)
    again = import_record(teacher, read_record(exported(session, "json")))
    assert (again.sample, again.group_name) == (True, "Mine")
    assert (Group.objects.count(), Scope(teacher).rounds.count()) == (0, 0)


def test_renaming_or_deleting_a_group_keeps_its_sessions(teacher, console):
    play = evening(teacher)
    evening(teacher, group="Gdańsk")
    address = f"/groups/{the_group().pk}/settings/"
    for taken in ("Gdańsk", "GDAŃSK"):
        assert (
            "already a group “Gdańsk”"
            in console.post(address, {"do": "rename", "name": taken}).text
        )
    console.post(address, {"do": "rename", "name": "łódź"}, follow=True)
    console.post(address, {"do": "rename", "name": "Łódź"}, follow=True)
    assert the_group("Łódź").workshops.get().first_session == play.session
    deleting = address.replace("settings", "delete")
    assert [console.post(deleting).url for _ in range(2)] == ["/groups/"] * 2
    assert Session.objects.get(pk=play.session.pk).group_name == ""
    assert [group.name for group in Group.objects.all()] == ["Gdańsk"]


def test_a_second_tap_makes_no_second_group_or_workshop(console):
    for _ in range(2):
        console.post("/groups/", {"name": GROUP, "names": "Ala\nIga"})
        console.post(f"/groups/{the_group().pk}/prepare/", {"seen": 0})
    assert (Member.objects.count(), Workshop.objects.count()) == (2, 1)


def test_suggestions_keep_to_what_the_group_knows(teacher, console):
    play = evening(teacher, theme="leo")
    address = f"/groups/{the_group().pk}/taught/"
    assert "a planet and a sign" in console.post(address, {"terms": ["sun"]}).text
    console.post(address, {"do": "basics"})
    for _ in range(14):
        answer = console.get(f"/clue/{play.code}/", {"do": "suggest"})
        clue = parse(re.search('data-text="(.*?)"', answer.text)[1]).clue
        assert clue.kind == "placement"
        assert {"leo"} <= set(clue.archetypes) <= {*PLANETS, *SIGNS, *HOUSES}


def test_the_export_counts_a_teams_vote_apart_and_keeps_names_as_text(teacher, console):
    play_round(evening(teacher, ["Ala", "=1+1", "Eryk"], two_cards=False), "Sun in Leo")
    teams = [["Iga", "Ala"], ["=1+1", "Olek"], ["Ewa", "Jan"]]
    play_round(evening(teacher, teams, two_cards=False), "Moon in Leo", finders=0)
    content = console.get(f"/groups/{the_group().pk}/export.xlsx").getvalue()
    book = openpyxl.load_workbook(io.BytesIO(content))
    attendance, people, archetypes = (list(sheet.values) for sheet in book)
    assert {("Ala", 2, 1, 1, 1), ("Eryk", 1, 0, 1, 0)} <= set(attendance)
    assert {("=1+1", "Leo", 2, 0, 1, 1, 1, 0), ("Ala", "Leo", 2, 1, 0, 0, 0, 0)} <= set(people)
    assert {("Leo", 2, 4, 1), ("Mars", 0, 0, 0)} <= set(archetypes)
    assert {cell.data_type for cell in book.worksheets[0]["A"]} == {"s"}


def test_query_counts_do_not_grow_with_people_or_workshops(teacher, console, cards):
    def counts():
        group = f"/groups/{the_group().pk}/"
        pages = ["/groups/", group, f"{group}export.xlsx", f"/groups/people/{member('Ala').pk}/"]
        found = []
        for path in pages:
            with CaptureQueriesContext(connection) as queries:
                assert console.get(path).status_code == 200
            found.append(len(queries))
        return found

    play_round(evening(teacher), "Sun in Leo", cards=cards)
    few = counts()
    for names in ("ABC", "DEF"):
        play_round(evening(teacher, ["Ala", *names]), "Moon in Cancer", cards=cards)
        plans.add_lines(plans.prepare_next(the_group()), "Mars in Aries")
    groups.create_group(teacher, "Gdańsk", "Olek")
    assert counts() == few


def test_a_new_groups_page_lists_no_archetypes_until_it_has_met_one(teacher, console):
    console.post("/groups/", {"name": GROUP, "names": "Ala"})
    page = f"/groups/{the_group().pk}/"
    assert "not yet" not in console.get(page).text
    play_round(Play(teacher, group=GROUP), "Sun in Leo")
    assert "Archetypes met: 2 of" in console.get(page).text


@pytest.mark.parametrize(
    ("people", "chosen", "offered"),
    [(30, None, None), (40, None, None), (8, None, None), (8, 2, 2), (30, 3, 3)],
)
def test_only_teams_that_were_chosen_are_offered_again(teacher, people, chosen, offered):
    names = "\n".join(f"Osoba {number}" for number in range(people))
    group = groups.create_group(teacher, GROUP, names)
    started(plans.prepare_next(group), team_size=chosen)
    assert last_team_size(group) == offered
