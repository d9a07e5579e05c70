import re

import pytest
from django.apps import apps
from django.db import connection

from tests.courses.course import evening, forget, member, play_round, the_group
from workshop import limits
from workshop.backups.tables import owned_by, tables_in
from workshop.backups.writing import keep_backup
from workshop.core.catalogue import game_named
from workshop.core.mentions import NameSearch
from workshop.courses.actions import plans
from workshop.dixit.actions import rounds, teams
from workshop.groups import members
from workshop.models import Adjustment, Keywords, Person, Seat, Session
from workshop.models.discussion import Line
from workshop.records.reading import read_record
from workshop.serving import copies


def everything(teacher):
    return str([list(owned_by(teacher.pk, table).values()) for table in tables_in(apps)])


@pytest.mark.parametrize(
    ("name", "text", "marked"),
    [
        ("Jan Wilk", "Ten wilk wyje, a Wilk milczy", "Ten (wilk) wyje, a [Wilk] milczy"),
        ("Wilk", "Ten wilk wyje", "Ten (wilk) wyje"),
        ("Jan Baran", "Baran to ogień, mówi Jan Baran", "(Baran) to ogień, mówi [Jan Baran]"),
        ("Rak", "Rak w Raku", "(Rak) w Raku"),
        ("Nowak, Anna", "Nowak wie; anna nowak też", "[Nowak] wie; [anna nowak] też"),
        ("Anna Nowak", "Nowak, Anna, Anna", "[Nowak, Anna], [Anna]"),
        ("Ewa Lis-Kot", "Ewa Lis-Kot i Kot, nie Lisowski", "[Ewa Lis-Kot] i [Kot], nie Lisowski"),
        (
            "Anna W.",
            "Anna w domu, Anna W. w pracy, W nocy",
            "[Anna] w domu, [Anna W]. w pracy, W nocy",
        ),
        ("Jo", "Jo's card", "[Jo]'s card"),
        ("Żaneta", "Z\u0307aneta i ŻANETA", "[Z\u0307aneta] i [ŻANETA]"),
        ("علی کریمی", "علي كريمي گفت", "[علي كريمي] گفت"),
        ("علي", "کارت علی", "کارت [علی]"),
        ("ستاره احمدی", "این ستاره در آسمان", "این (ستاره) در آسمان"),
        ("Zofia Lis", "Zofia Mróz, Zofia i Zofia Lis", "Zofia Mróz, (Zofia) i [Zofia Lis]"),
        ("Zofia", "Zofia Mróz i Zofia", "Zofia Mróz i [Zofia]"),
        ("🙂", "a 🙂", "a 🙂"),
    ],
)
def test_a_mention_is_found_and_starts_ticked_only_if_it_is_likely(name, text, marked):
    for start, end, likely in reversed([*NameSearch([name], ["Zofia Mróz"]).mentions_in(text)]):
        before, after = "[]" if likely else "()"
        text = f"{text[:start]}{before}{text[start:end]}{after}{text[end:]}"
    assert text == marked


def test_other_peoples_words_stay_unless_they_are_ticked(teacher, console):
    play = evening(teacher, ["Jan Wilk", "Ewa Baran", "Iga", "Olek"])
    round_ = play_round(play, "Sun in Leo")
    play.session.rounds.update(note="Wilk i Ewa: Baran to ogień")
    Line.objects.create(round=round_, person=play.person("Iga"), text="Ten wilk wyje")
    Keywords.objects.create(owner=teacher, term="mars", language="pl", text="jak Jan Wilk")
    forget(console, "Jan Wilk")
    forget(console, "Ewa Baran")
    assert play.table.round.note == "Person 1 i Person 2: Baran to ogień"
    assert (Line.objects.get().text, Keywords.objects.get().text) == (
        "Ten wilk wyje",
        "jak Person 1",
    )


def test_a_note_that_changed_since_the_page_was_opened_is_asked_about(teacher, console):
    play = evening(teacher)
    play_round(play, "Sun in Leo")
    play.session.rounds.update(note="Ala wie")
    Session.objects.update(title="Ala ma kota")
    address = f"/groups/people/{member('Ala').pk}/forget/"
    title, note = (trace.key for trace, _ in console.get(address).context["places"])
    play.session.rounds.update(note="Tak, Ala wie")
    answer = console.post(address, {"shown": f"{title} {note}", "place": [note]})
    assert [ticked for _, ticked in answer.context["places"]] == [False, True]
    assert member("Ala").people.get().name == "Ala"


def test_a_second_tap_forgets_nobody_again(teacher, console):
    evening(teacher)
    address = f"/groups/people/{member('Ala').pk}/forget/"
    first, second = (console.post(address, {"name": "Ala"}) for _ in range(2))
    assert first.url == second.url == f"/groups/{the_group().pk}/forgotten/"
    assert Person.objects.order_by("pk").first().name == "Person 1"


def test_two_planned_clues_that_come_to_read_alike_are_both_kept(teacher, console):
    workshop = evening(teacher, ["Zofia Nowak", "Iga", "Olek"]).session.workshop
    plans.add_lines(workshop, "What Zofia dreamt\nWhat Nowak dreamt")
    forget(console, "Zofia Nowak")
    texts = [clue.clue_text for clue in workshop.clues.all()]
    assert texts == ["What Person 1 dreamt", "What Person 1 dreamt (2)"]


def test_the_page_says_where_the_name_stays_outside_the_group(teacher, console):
    evening(teacher)
    evening(teacher, ["ala", "Jan", "Ewa"], group="Gdańsk")
    evening(teacher, group="")
    page = console.get(f"/groups/people/{the_group().members.get(name='Ala').pk}/forget/")
    assert page.context["traces"].elsewhere == ["Archetypy Zodiaku", "Gdańsk"]


@pytest.mark.sqlite
def test_the_name_leaves_the_database_file_and_its_copies(teacher, console, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    connection.cursor().execute("PRAGMA secure_delete=OFF")  # as on Windows and macOS
    play = evening(teacher, ["Bonawentura", "Iga", "Olek", "Ewa"])
    play_round(play, "Sun in Leo")
    play.session.rounds.update(note="Bonawentura wie. " * 200)
    copies.make()
    play.session.rounds.update(note="")
    copies.make()

    def holding():
        files = [
            *copies.database().parent.glob(f"{copies.database().name}*"),
            *tmp_path.glob("copies/*"),
        ]
        return [file.name for file in files if b"Bonawentura" in file.read_bytes()]

    assert len(holding()) >= 3
    forget(console, "Bonawentura")
    assert holding() == []
    with copies.listed()[0].open() as copy:
        assert ("Person 1",) in copy.execute("SELECT name FROM workshop_person").fetchall()


def test_the_teachers_kept_backups_are_listed_and_deleted(teacher, console, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    evening(teacher)
    first, second = (keep_backup(teacher.pk, f"before-{each}") for each in ("restore", "update-x"))
    own = tmp_path / "backups" / "mine.zip"
    own.touch()
    address = forget(console, "Ala").url
    assert console.get(address).context["backups"] == [first, second]
    console.post(address, {"backup": [first.name, own.name, "../backups"]})
    assert (first.exists(), second.exists(), own.exists()) == (False, True, True)


def test_at_a_school_a_colleagues_backups_are_left_alone(
    teacher, console, stranger, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    evening(teacher)
    labels = ("before-update-facilitator", "before-update-stranger")
    own, theirs = (keep_backup(teacher.pk, label) for label in labels)
    address = forget(console, "Ala").url
    assert console.get(address).context["backups"] == [own]
    console.post(address, {"backup": [own.name, theirs.name]})
    assert (own.exists(), theirs.exists()) == (False, True)


def test_a_forgotten_name_is_left_nowhere_and_the_scores_stay(teacher, console):
    name = "Zofia Nowak"
    alone = evening(teacher, [name, "Eryk", "Iga", "Olek"])
    paired = evening(teacher, [[name, "Iga"], ["Eryk", "Ewa"], "Olek", "Jan"])
    absent = evening(teacher, ["Eryk", "Iga", "Olek", "Jan"])
    teams.rename_team(paired.session, paired.seat("Eryk"), "Rivals of ZOFIA")
    teams.move_person(alone.session, alone.person(name).pk, alone.seat("Olek"))
    for play in (paired, absent):
        round_ = play_round(play, "Sun in Leo")
        rounds.correct_clue(play.session, 1, "Like Zofia", None)
        rounds.correct_clue(play.session, 1, "Zofia's cat", None)
        play.session.rounds.update(note=f"{name} saw a king")
        round_.laid.update(note="as Nowak said")
        Line.objects.create(round=round_, person=play.person("Eryk"), text="zofia is right")
    Line.objects.create(round=paired.table.round, person=paired.person(name), text="my own words")
    seat = paired.seat("Olek")
    Adjustment.objects.create(
        session=paired.session, after_round=1, seat_id=seat, points=1, reason="Helped Zofia"
    )
    Session.objects.filter(pk=absent.session.pk).update(title="Zofia's birthday")
    workshop = plans.prepare_next(the_group())
    plans.add_lines(workshop, "Sun in Leo\nWhat Zofia dreamt")
    workshop.clues.update(comment="From Zofia's chart", question="Zofia?")
    totals = list(paired.totals.values())

    forget(console, name, tick_all=True)
    assert re.findall("zofia|nowak|my own words", everything(teacher), re.I) == []
    assert paired.person("Person 1").seat.name == "Person 1 + Iga"
    assert list(paired.totals.values()) == totals
    assert Line.objects.count() == 2
    assert console.get(f"/groups/people/{member('Person 1').pk}/").url.endswith("forgotten/")
    for session in Session.objects.all():
        assert read_record(game_named(session.game).record.of_session(session).as_json())


def test_forgetting_spares_namesakes_and_the_sign_of_the_same_name(teacher, console):
    play = evening(teacher, ["Leo", "Anna", "Anna K.", "Leon"])
    play_round(play, "Sun in Leo")
    Session.objects.update(title="Leo")
    forget(console, "Leo")
    forget(console, "Anna")
    names = ["Person 1", "Person 2", "Anna K.", "Leon"]
    assert [seat.name for seat in Seat.objects.all()] == names
    assert [person.name for person in Person.objects.all()] == names
    assert (Session.objects.get().title, play.table.round.clue_text) == ("Leo", "Sun in Leo")


def test_forgetting_one_of_two_who_were_split_leaves_the_other(teacher, console):
    first, second = (evening(teacher, [["Ala", "Iga"], "Eryk", "Olek"]) for _ in range(2))
    members.split(member("Ala"), [second.code], "Ala K.")
    forget(console, "Ala K.")
    seats = [play.person("Iga").seat.name for play in (first, second)]
    assert seats == ["Ala + Iga", "Person 1 + Iga"]


def test_a_team_whose_name_would_grow_too_long_gets_another(teacher, console):
    plays = [evening(teacher, [["Ala", "Iga"], "Eryk", "Olek"]) for _ in range(3)]
    teams.rename_team(plays[1].session, plays[1].seat("Ala"), "Ala + ".ljust(limits.NAME, "B"))
    forget(console, "Ala")
    seats = [play.person("Person 1").seat.name for play in plays]
    assert seats == ["Person 1 + Iga", "Team 1", "Person 1 + Iga"]


def test_someone_who_never_came_leaves_no_trace(teacher, console):
    console.post("/groups/", {"name": "Gdańsk", "names": "Ala"})
    forget(console, "Ala")
    assert "Ala" not in everything(teacher)
    assert console.get(f"/groups/{the_group('Gdańsk').pk}/").context["people"] == []


def test_forgetting_also_replaces_the_other_names_that_the_teacher_gives(teacher, console):
    session = evening(teacher).session
    Session.objects.update(title="Ala i karta Ali")
    members.describe(member("Ala"), "Alicja")
    address = f"/groups/people/{member('Alicja').pk}/forget/"
    assert "too long" in console.post(address, {"other_names": "x" * 100}).text
    assert console.post(address, {"other_names": "Ali,"}).status_code == 422  # it found more
    forget(console, "Alicja", other_names="Ali,")
    session.refresh_from_db()
    assert session.title == "Person 1 i karta Person 1"


def test_a_page_that_names_somebody_else_forgets_nobody(teacher, console):
    evening(teacher, ["Ala", "Eryk", "Iga"])
    answer = console.post(f"/groups/people/{member('Ala').pk}/forget/", {"name": "Zofia"})
    assert 'name="name" value="Ala"' in answer.text
    assert Person.objects.filter(name="Ala").exists()
