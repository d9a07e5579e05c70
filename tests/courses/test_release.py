"""What earlier releases stored as text becomes groups and relations."""

import io
import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.servers import run_command
from workshop.backups.reading import checked
from workshop.backups.restoring import restore
from workshop.core.actions.sessions import describe
from workshop.core.showing import Showing
from workshop.dixit.actions import running_order
from workshop.groups.exercises import answered_at
from workshop.groups.revisiting import to_revisit
from workshop.groups.running_order import steps_of
from workshop.models import Card, Person, Session
from workshop.models.courses import Group, Member, Workshop
from workshop.models.steps import Answer, Exercise

pytestmark = pytest.mark.slow

RELEASE = Path(__file__).parents[1] / "releases" / "1.0"
# The release's sessions have no group, so copies are given one. One is made its sample game.
CHANGES = {
    "B66SRF": {"group": "Toruń"},
    "K7HDBK": {"group": "Toruń"},
    "HDT99R": {"group": "Przykład", "created_at": "2014-07-19 16:00:00"},
}


# Of the six people in one game and the four in the other, four have the same names.
EXPECTED = [1, 2, 6]
MODELS = (Group, Workshop, Member)


def test_its_data_folder(tmp_path):
    data = shutil.copytree(RELEASE / "data", tmp_path / "data")
    with closing(sqlite3.connect(data / "astrodixit.sqlite3", isolation_level=None)) as database:
        for code, fields in CHANGES.items():
            for name, value in fields.items():
                statement = f'UPDATE workshop_session SET "{name}" = ? WHERE code = ?'
                database.execute(statement, (value, code))
        assert run_command(data, "backup", tmp_path / "after.zip").returncode == 0
        tables = [model._meta.db_table for model in MODELS]
        tables.append("workshop_person WHERE member_id")
        counts = [database.execute(f"SELECT count(*) FROM {t}").fetchone()[0] for t in tables]
    assert counts == [*EXPECTED, 10]


@pytest.mark.parametrize("hosted", [False, True])
def test_its_backup(teacher, settings, tmp_path, hosted):
    settings.HOSTED, settings.DATA_DIR = hosted, tmp_path
    file = io.BytesIO()
    with zipfile.ZipFile(RELEASE / "backup.zip") as then, zipfile.ZipFile(file, "w") as changed:
        for name in then.namelist():
            content = then.read(name)
            if name == "database/session.jsonl":
                rows = [
                    row | CHANGES.get(row["code"], {})
                    for row in map(json.loads, content.splitlines())
                ]
                content = "\n".join(map(json.dumps, rows)).replace('16:00:00"', '16:00:00Z"')
            changed.writestr(name, content)
    with checked(file) as backup:
        restore(backup, teacher)
    assert [model.objects.count() for model in MODELS] == EXPECTED
    assert Person.objects.exclude(member=None).count() == 10
    assert Session.objects.get(sample=True).group_name == "Przykład"


def restored_from_1_1(teacher, change):
    """Restore the second release's backup, after `change` has been made to its tables."""
    file = io.BytesIO()
    with zipfile.ZipFile(RELEASE.with_name("1.1") / "backup.zip") as then:
        members = {name: then.read(name) for name in then.namelist()}
    paths = {Path(name).stem: name for name in members if name.startswith("database/")}
    tables = {key: [*map(json.loads, members[path].splitlines())] for key, path in paths.items()}
    change(tables)
    members |= {paths[key]: "\n".join(map(json.dumps, rows)) for key, rows in tables.items()}
    with zipfile.ZipFile(file, "w") as changed:
        for name, content in members.items():
            changed.writestr(name, content)
    with checked(file) as backup:
        restore(backup, teacher)


def named(rows, name, column="name"):
    return next(row for row in rows if row[column] == name)


@pytest.fixture(params=[False, True], ids=["laptop", "school"])
def _either_place(request, settings, tmp_path):
    settings.HOSTED, settings.DATA_DIR = request.param, tmp_path


@pytest.mark.usefixtures("_either_place")
def test_groups_that_differ_only_in_capitals_are_joined(teacher):
    def change(tables):
        named(tables["group"], "Online")["name"] = "toruń, ŚRODY"
        named(tables["session"], "Online", "group")["group"] = "toruń, ŚRODY"
        named(tables["member"], "Ben")["name"] = "ala"
        named(tables["member"], "Józef")["name"] = "Józef Wilk"  # merged, so found as Józef too
        named(tables["member"], "Finn")["name"] = "Józef"

    for _ in range(2):
        restored_from_1_1(teacher, change)
        group = Group.objects.get()
        assert (group.name, group.workshops.count(), group.members.count()) == (
            "Toruń, środy",
            4,
            7,
        )
        assert group.members.get(name="Ala").people.count() == 3
        assert group.members.get(name="Ala").names == ["Ala", "Ben"]


@pytest.mark.usefixtures("_either_place")
def test_what_was_not_yet_filed_is_filed_and_keeps_its_plan(teacher):
    def change(tables):
        named(tables["session"], "RHHH35", "code")["group"] = "Gdańsk"  # retyped
        named(tables["session"], "P3MSTC", "code")["group"] = "online"  # new
        tables["attendance"].remove(named(tables["attendance"], 13, "person_id"))  # a latecomer

    restored_from_1_1(teacher, change)
    moved = Session.objects.get(title="Baran").workshop
    assert (moved.group.name, moved.group.members.count(), moved.clues.exists()) == (
        "Gdańsk",
        4,
        True,
    )
    online = Group.objects.get(name="Online")
    came = {member.name: member.people.count() for member in online.members.all()}
    assert came == dict.fromkeys(["Ben", "Clara", "Dara", "Finn", "Shirin"], 1)


@pytest.mark.parametrize(
    ("packed", "showing"),
    [
        ("points", Showing("points")),
        ("meaning", Showing("discuss")),
        ("discuss:3:2", Showing("discuss", 3, page=2)),
        ("discuss:words", Showing("discuss", words=True)),
        ("discuss:line:7", Showing("discuss", line=7)),
    ],
)
def test_the_board_stays_on_its_view_and_no_card_keeps_a_code(
    teacher, settings, tmp_path, packed, showing
):
    def change(tables):
        named(tables["session"], "RHHH35", "code")["showing"] = packed
        tables["card"][0]["name"] = "RHHH35-2-5"

    settings.DATA_DIR = tmp_path
    restored_from_1_1(teacher, change)
    assert Showing.of(Session.objects.get(code="RHHH35")) == showing
    assert Card.objects.first().name == "S1-2-5"


@pytest.mark.usefixtures("_either_place")
def test_its_warm_ups_still_count(teacher, console):
    for _ in range(2):
        restored_from_1_1(teacher, lambda tables: None)
    session = Session.objects.get(title="Byk: co warto zachować")
    assert [step.kind for step in steps_of(session.workshop_id)] == ["warm-up", "game"]
    assert [s.kind for s in steps_of(Workshop.objects.get(theme="gemini").pk)] == ["game"]
    assert (Exercise.objects.count(), Answer.objects.count()) == (2, 2)

    [exercise] = answered_at(session.workshop_id)
    assert [(each.name, each.card) for each in exercise.answers] == [("Józef", 1), ("Żaneta", 2)]
    assert [card.number for card in exercise.cards if card.narrators] == [1]
    member = session.workshop.group.members.get(name="Józef")
    assert "The warm-up" in console.get(f"/groups/people/{member.pk}/").text

    # The round that was shown has been seen since, and so waits behind the one that was not.
    seen, unseen = (each.round for each in Exercise.objects.all())
    order = to_revisit(session.workshop.group, but=session)
    assert order.index(unseen) < order.index(seen)
    Exercise.objects.update(shown_at=None)
    order = to_revisit(session.workshop.group, but=session)
    assert order.index(unseen) > order.index(seen)


def answers_in(session):
    [exercise] = answered_at(session.workshop_id)
    return [(each.name, each.card) for each in exercise.answers]


@pytest.mark.usefixtures("_either_place")
@pytest.mark.parametrize("plan", ["kept", "none"])
@pytest.mark.parametrize(
    ("taken_out", "group"),
    [(["KTS9SM"], "Toruń, środy"), (["KTS9SM", "RHHH35"], "Byk: co warto zachować")],
    ids=["it alone", "its rounds too"],
)
def test_a_warm_up_waits_for_a_session_that_left_its_group(teacher, taken_out, group, plan):
    def change(tables):
        for code in taken_out:
            session = named(tables["session"], code, "code")
            session["group"] = ""
            named(tables["workshop"], session["id"], "session_id")["prepared"] = plan == "kept"

    for _ in range(2):
        restored_from_1_1(teacher, change)
    session = Session.objects.get(title="Byk: co warto zachować")
    assert session.workshop is None
    assert (Exercise.objects.count(), Answer.objects.count()) == (2, 2)
    describe(session, session.title, group, session.language)
    assert answers_in(session) == [("Józef", 1), ("Żaneta", 2)]


def test_a_warm_up_with_no_plan_outlives_leaving_the_group_now(teacher, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    restored_from_1_1(teacher, lambda tables: None)
    Workshop.objects.update(prepared=False)
    session = Session.objects.get(code="KTS9SM")
    for group in ("", "Toruń, środy"):
        describe(session, session.title, group, session.language)
    assert answers_in(session) == [("Józef", 1), ("Żaneta", 2)]


def test_an_answer_outlives_its_cards_picture(teacher, console, settings, tmp_path):
    def change(tables):
        for laid in tables["laidcard"]:
            if laid["place"] == tables["replayanswer"][-1]["place"]:
                laid["card_id"] = None

    settings.DATA_DIR = tmp_path
    restored_from_1_1(teacher, change)
    session = Session.objects.get(code="KTS9SM")
    [exercise] = answered_at(session.workshop_id)
    assert exercise.answered == 2
    lost = exercise.answers[-1]
    assert lost.card is None
    pages = [f"/groups/people/{lost.member_id}/", "/export/KTS9SM/pdf/", "/history/KTS9SM/"]
    for page in range(2):
        running_order.go_to(session, "warm-up", page)
        pages += ["/board/KTS9SM/", "/console/KTS9SM/"]
        assert {console.get(each).status_code for each in pages} == {200}


def test_a_warm_up_that_was_on_the_board_stays_there(teacher, client, settings, tmp_path):
    def change(tables):
        named(tables["session"], "KTS9SM", "code")["showing"] = "warm-up:1"

    settings.DATA_DIR = tmp_path
    restored_from_1_1(teacher, change)
    assert Session.objects.get(code="KTS9SM").showing == {}
    assert client.get("/board/KTS9SM/").text.count("dziś: 1") == 2
