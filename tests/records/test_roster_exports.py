"""Class lists in the shapes that other systems export. The people are made up."""

import json
from pathlib import Path

import pytest

from games.refusal import Refusal
from tests.records.helpers import read_roster
from workshop.records.roster.reading import read_text

CASES = Path(__file__).parents[1] / "cases" / "class-lists"
EXPECTED = json.loads((CASES / "expect.json").read_text("utf-8"))
THREE = ["Anna Nowak", "Piotr Lis", "Ewa Sowa"]
GONE = [("Jan Wrona", "withdrawn or not attending")]

EXPORTS = {
    "Teams report": (
        "1. Summary\nMeeting title\tZodiac\nAttended participants\t3\n"
        "Start time\t3/5/26, 6:00:00 PM\n\n2. Participants\n"
        "Name\tFirst Join\tLast Leave\tIn-Meeting Duration\tEmail\tParticipant ID (UPN)\tRole\n"
        "Anna Nowak\t3/5/26, 6:00 PM\t3/5/26, 7:00 PM\t1h\ta@x.org\ta@x.org\tOrganizer\n"
        "Piotr Lis\t3/5/26, 6:01 PM\t3/5/26, 7:00 PM\t59m\tp@x.org\tp@x.org\tAttendee\n"
        "Ewa Sowa\t3/5/26, 6:02 PM\t3/5/26, 7:00 PM\t58m\t\t\tAttendee\n\n"
        "3. In-Meeting Activities\nName\tJoin Time\tLeave Time\tDuration\tEmail\tRole\n"
        "Piotr Lis\t3/5/26, 6:01 PM\t3/5/26, 6:30 PM\t29m\tp@x.org\tAttendee\n\n"
        "4. Meeting Engagement\nName\tEngagement Type\tTime\n"
        "Ewa Sowa\tRaised hand\t3/5/26, 6:10 PM\n"
    ),
    "Teams report in Polish": (
        "1. Podsumowanie\nTytuł spotkania\tZodiak\nUczestnicy\t3\n\n2. Uczestnicy\n"
        "Imię i nazwisko\tPierwsze dołączenie\tAdres e-mail\tRola\n"
        "Anna Nowak\t5.03.26, 18:00\ta@x.org\tOrganizator\n"
        "Piotr Lis\t5.03.26, 18:00\tp@x.org\tUczestnik\n"
        "Ewa Sowa\t5.03.26, 18:00\te@x.org\tUczestnik\n\n3. Działania podczas spotkania\n"
        "Imię i nazwisko\tGodzina dołączenia\tCzas trwania\tAdres e-mail\tRola\n"
        "Anna Nowak\t5.03.26, 18:00\t1 godz.\ta@x.org\tOrganizator\n"
    ),
    "Zoom log": (
        "Topic,ID,Host,Duration (minutes),Start time,End time,Participants\n"
        "Zodiac,1,Iga Kruk,60,03/05/2026 06:00 PM,03/05/2026 07:00 PM,4\n\n"
        "Name (original name),Email,Join time,Leave time,Duration (minutes),Guest,In waiting room\n"
        "Anna Nowak,,06:00 PM,06:01 PM,1,Yes,Yes\nAnna Nowak,a@x.org,06:01 PM,07:00 PM,59,Yes,No\n"
        "Piotr Lis,,06:00 PM,07:00 PM,60,Yes,No\nEwa Sowa,,06:00 PM,07:00 PM,60,Yes,No\n"
    ),
    "Canvas": (
        "Student,ID,Section,Essay (1)\n,,,Muted\n    Points Possible,,,5\nAnna Nowak,1,A,4\n"
        'Piotr Lis,2,A,4\nEwa Sowa,3,A,4\n"Student, Test",4,A,\n'
    ),
    "Moodle": (
        '"First name","Last name","ID number","Email address","Course total (Real)"\n'
        "Anna,Nowak,,a@x.org,-\nPiotr,Lis,,p@x.org,-\nEwa,Sowa,,e@x.org,-\n"
    ),
    "Classroom": (
        "Last Name,First Name,Email Address,Essay\nDate,,,5-Mar-26\nPoints,,,100\n"
        "Class average,,,90\nNowak,Anna,a@x.org,90\nLis,Piotr,p@x.org,90\nSowa,Ewa,e@x.org,90\n"
    ),
    "Brightspace": (
        "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
        "#1,#an,Nowak,Anna,#\n#2,#pl,Lis,Piotr,#\n#3,#es,Sowa,Ewa,#\n"
    ),
    "a form filled in twice": (
        "Sygnatura czasowa,Imię i nazwisko\n2026-03-01,Anna Nowak\n2026-03-01,Piotr Lis\n"
        "2026-03-02,anna nowak\n2026-03-02,Ewa Sowa\n"
    ),
    "a register with a block and a footer": (
        "Szkoła;SP 4\nNazwa;Warsztaty\nLiczba uczniów;3\n"
        + "Uwaga;przynieść karty\n" * 25
        + "\nNr;Uczeń;5.03;12.03\n1;Anna Nowak;ob;nb\n2;Piotr Lis;nb;ob\n3;Ewa Sowa;ob;ob\n4;;;\n\n"
        ";Podpis nauczyciela:;;\nWygenerowano 12.03.2026;;;\n"
    ),
    "roles that read as headings": "Name,Role\nAnna Nowak,Student\nPiotr Lis,Student\nEwa Sowa,\n",
    "no heading, with roles": "Anna Nowak\tStudent\nPiotr Lis\tStudent\nEwa Sowa\tStudent\n",
    "no heading, with a teacher": "Anna Nowak;Student\nPiotr Lis;Teacher\nEwa Sowa;Teacher\n",
    "no heading, with a footer": "Anna;Nowak\nPiotr;Lis\nEwa;Sowa\n\nProwadzi: Jan Wrona\n",
    "numbers before surnames": "Nazwisko;Imię\n1. Nowak;Anna\n2. Lis;Piotr\n3. Sowa;Ewa\n",
    "a date under a title": "Participants\n12.03.2026\nAnna Nowak\nPiotr Lis\nEwa Sowa\n",
    "two titles": "Uczestnicy\nKlasa 3b\n\nImię;Nazwisko\nAnna;Nowak\nPiotr;Lis\nEwa;Sowa\n",
    "two parts": "Uczestniczki\nAnna Nowak\n\nUczestnicy\nPiotr Lis\nEwa Sowa\n",
    "a printout's pages": (
        "Uczeń\nAnna Nowak\nPiotr Lis\n\nStrona 2\nUczeń\nEwa Sowa\nWygenerowano 12.03.2026\n"
    ),
}


@pytest.mark.parametrize(("file", "expected"), EXPECTED.items())
def test_a_labelled_file_is_read_as_labelled(file, expected):
    data = (CASES / file).read_bytes()
    if expected == "refuse":
        with pytest.raises(Refusal, match="No column is headed"):
            read_roster(data, file)
    else:
        assert [entry.name for entry in read_roster(data, file)] == expected


@pytest.mark.parametrize("system", EXPORTS)
def test_an_export_gives_its_people_and_nobody_else(system):
    assert [entry.name for entry in read_roster(EXPORTS[system].encode(), "a.csv")] == THREE


@pytest.mark.parametrize(
    ("heading", "plays", "gone"),
    [
        ("Attendee Status", "Attending", "Not Attending"),
        ("Approval Status", "approved", "cancelled by self"),
        ("Response", "Tentative", "Declined"),
        ("Status", "absent", "Dropped (3/5/26)"),
        ("Availability", "Yes", "No"),
        ("Will you attend?", "Maybe", "No - sorry"),
        ("Czy weźmiesz udział w warsztacie?", "Tak", "Nie"),
        ("Are you coming on Friday?", "Yes", "Can't make it"),
        ("Uwagi", "spóźni się", "zrezygnował 5.03"),
        ("skreslony", "0.0", "1.0"),
        ("rezygnacja", "NIE", "TAK"),
        ("Data skreślenia", "", "2026-03-05"),
        ("وضعیت", "فعال", "انصراف"),
    ],
)
def test_somebody_who_has_withdrawn_is_left_out_with_the_reason(heading, plays, gone):
    lines = [f"Name;{heading}", *(f"{name};{plays}" for name in THREE), f"Jan Wrona;{gone}"]
    table = read_text("\n".join(lines))
    assert [entry.name for entry in table.certain_entries()] == THREE
    assert table.passed_over == GONE


@pytest.mark.parametrize(
    "text", ["Name,Email,Time\nAla,a@x.org,18:00\nAla,b@x.org,18:05", "Name,Class\nAla,3b\nAla,3b"]
)
def test_namesakes_are_not_taken_for_one_person(text):
    assert [entry.name for entry in read_text(text).entries] == ["Ala", "Ala"]


def test_a_row_with_no_name_is_reported_unless_it_is_only_numbered():
    table = read_text("No;Name;Notes\n1;Ala;\n2;;late\n3;;")
    assert table.passed_over == [("2, late", "no name")]


def test_a_flag_in_scientific_notation_still_marks_a_withdrawal():
    data = b"nazwisko;imie;skreslony\nNowak;Anna;0E+00\nKruk;Iga;1E+00\nLis;Piotr;0E+00"
    assert [entry.name for entry in read_roster(data, "a.csv")] == ["Anna Nowak", "Piotr Lis"]


@pytest.mark.parametrize(("at", "count"), [(0, 3), (3, 4)])
def test_a_lone_word_is_a_second_heading_row_only_right_under_the_first(at, count):
    rows = ["Anna,Nowak,5", "Piotr,Lis,4", "Ewa,Sowa,3"]
    rows.insert(at, "Ocena,," if at == 0 else "Iga,,")
    data = "\n".join(["First name,Last name,Score", *rows]).encode()
    assert len(read_roster(data, "a.csv")) == count


@pytest.mark.parametrize(
    ("heading", "usual", "odd"),
    [
        ("Photo consent", "Given", "Declined"),
        ("Obiad", "wege", "rezygnacja"),
        ("Czy będziesz na obiedzie?", "Tak", "Nie"),
        ("10 Jan;14 Feb", "present;present", "cancelled;present"),
    ],
)
def test_a_no_to_something_else_is_no_withdrawal(heading, usual, odd):
    lines = [f"Name;{heading}", *(f"{name};{usual}" for name in THREE), f"Jan Wrona;{odd}"]
    assert [e.name for e in read_text("\n".join(lines)).entries] == [*THREE, "Jan Wrona"]


def test_a_later_no_in_a_forms_answers_takes_back_a_yes():
    answers = [*((name, "Tak") for name in ["Jan Wrona", *THREE]), ("Jan Wrona", "Nie")]
    lines = [f"2026-03-01 10:0{n};{name};{answer}" for n, (name, answer) in enumerate(answers)]
    heading = "Sygnatura czasowa;Jak masz na imię?;Czy będziesz na warsztacie?"
    table = read_text("\n".join([heading, *lines]))
    assert ([entry.name for entry in table.certain_entries()], table.passed_over) == (THREE, GONE)


def test_times_of_birth_make_no_log():
    table = read_text("Imię;Godzina urodzenia\nAnna;11:20\nOlaf;13:20\nAnna;14:20")
    assert [entry.name for entry in table.entries] == ["Anna", "Olaf", "Anna"]


NUMBERED = "Lp.;Imię i nazwisko\n1;Anna Nowak\n2;Piotr Lis\n3;Ewa Sowa\n"
TEACHER = "Prowadzący\nImię;Nazwisko;E-mail\nJan;Wrona;j@x.org\n"


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("people", [NUMBERED, "Imię;Nazwisko\nAnna;Nowak\nPiotr;Lis\nEwa;Sowa\n"])
def test_the_teachers_own_table_is_not_the_class(people, step):
    table = read_text("\n".join([people, TEACHER][::step]))
    assert [entry.name for entry in table.certain_entries()] == THREE


def test_titles_under_the_teachers_table_do_not_make_it_a_class():
    people = "Imię;Nazwisko;Telefon;Uwagi\nAnna;Nowak;1;\nPiotr;Lis;2;\nEwa;Sowa;3;\n"
    table = read_text(f"{TEACHER}\nDom Kultury\nWtorkowe wieczory\n{people}")
    assert [entry.name for entry in table.certain_entries()] == THREE


EVENING = "Imię;Nazwisko;E-mail\nJan;Wrona;j@x.org\nIga;Kruk;i@x.org\nOla;Gil;o@x.org\n"


@pytest.mark.parametrize("text", [f"{EVENING}\n{NUMBERED}", f"{NUMBERED}4;Ula Bąk\n\n{EVENING}"])
def test_a_later_or_longer_list_under_other_headings_is_a_doubt(text):
    with pytest.raises(Refusal, match="one list among several"):
        read_text(text).certain_entries()


def test_a_short_list_above_a_fuller_heading_is_left_out_with_the_reason():
    table = read_text(f"Imię;Nazwisko\nAnna;Nowak\n\n{EVENING}")
    assert [entry.name for entry in table.certain_entries()] == ["Jan Wrona", "Iga Kruk", "Ola Gil"]
    assert ("Anna Nowak", "in another list") in table.passed_over


@pytest.mark.parametrize(
    "title",
    ["Lista rezerwowa\nLp.;Imię i nazwisko", "Waiting list:", "لیست انتظار", "Teacher;Email"],
)
def test_reserves_and_teachers_under_the_class_are_left_out_with_the_reason(title):
    table = read_text(f"{NUMBERED}\n{title}\n1;Jan Wrona\n2;Iga Kruk\n3;Ola Gil")
    assert [entry.name for entry in table.certain_entries()] == THREE
    assert ("Iga Kruk", "in another list") in table.passed_over


@pytest.mark.parametrize("footer", ["Podpis prowadzącego", "امضای مدیر", "Ogólna średnia"])
def test_a_footer_in_the_column_of_names_is_no_person(footer):
    assert [entry.name for entry in read_text(f"{NUMBERED};{footer}").entries] == THREE


@pytest.mark.parametrize("second", ["IMIĘ;NAZWISKO", "First name;Surname"])
@pytest.mark.parametrize("at", [1, 2])
def test_a_part_of_one_person_under_a_like_heading_is_of_the_class(second, at):
    rows = [name.replace(" ", ";") for name in THREE]
    table = read_text("\n".join(["Imię;Nazwisko", *rows[:at], "", second, *rows[at:]]))
    assert [entry.name for entry in table.certain_entries()] == THREE


@pytest.mark.parametrize(
    "above",
    [
        "Uczestnicy\nDom Kultury\nSala;4\nTemat;Wenus\nSzkoła;SP 4\n\n",
        "Prowadzący\nImię;Nazwisko;E-mail\nJan;Wrona;j@x.org\nIga;Kruk;i@x.org\n\n",
    ],
)
def test_details_or_two_teachers_above_the_class_raise_no_doubt(above):
    assert [entry.name for entry in read_text(above + NUMBERED).certain_entries()] == THREE


def test_a_role_among_others_heads_nothing():
    text = "Anna Nowak;Student\nPiotr Lis;Auditor\nEwa Sowa;Student\nJan Wrona;Student"
    assert read_text(text, typed=False).heading is None


def test_a_title_over_a_repeated_heading_is_no_person():
    table = read_text("Uczeń\nAnna Nowak\nPiotr Lis\n\nKlasa 3b\nUczeń\nEwa Sowa")
    assert [entry.name for entry in table.certain_entries()] == THREE


def test_a_numbered_person_with_a_telling_surname_is_no_title():
    table = read_text("Name;Notes\n1. Ivy Green;late\n2. May List;\n3. Tom Bell;")
    assert [entry.name for entry in table.entries] == ["Ivy Green", "May List", "Tom Bell"]


def test_a_titled_table_with_other_headings_does_not_continue_the_teachers():
    teachers = "Opiekunowie\nImię i nazwisko;Telefon\nJan Wrona;600100200\n\n"
    people = "Uczniowie\nImię i nazwisko;Klasa\n" + "".join(f"{name};3b\n" for name in THREE)
    assert [entry.name for entry in read_text(teachers + people).certain_entries()] == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Imię i nazwisko dziecka,Klasa\nAnna Nowak,5a\nPiotr Lis,5b\nEwa Sowa,5a",
        "Child's Name\nAnna Nowak\nPiotr Lis\nEwa Sowa",
        "Grupa 1:\nAnna Nowak\nPiotr Lis\n\nGrupa 2:\nEwa Sowa",
        "Name,Email\nJan Wrona,j@x.org\nName,Email\nIga Kruk,i@x.org\nOla Gil,o@x.org\n"
        "First Name,Last Name,Email\nAnna,Nowak,a@x.org\nPiotr,Lis,p@x.org\nEwa,Sowa,e@x.org",
    ],
    ids=["a child", "a child in English", "labels of groups", "a webinar's hosts"],
)
def test_labels_and_hosts_are_not_players(text):
    assert [entry.name for entry in read_text(text).certain_entries()] == THREE


def test_sexes_are_no_teams():
    table = read_text("Ala Kruk\tK\nJan Gil\tM\nOla Lis\tK\nAdam Sowa\tM")
    assert [entry.team for entry in table.certain_entries()] == [""] * 4


def test_a_first_name_that_reads_as_a_mark_leaves_the_heading_standing():
    assert [entry.name for entry in read_text("Name\nX\nY\nZ").certain_entries()] == list("XYZ")


def test_a_class_with_few_notes_does_not_give_way_to_details():
    details = "Name;Zodiac course\nHost;Jo Fox\nRoom;4\nTopic;Venus\n\n"
    table = read_text(details + "Student;Notes\nAnna Nowak;late\nPiotr Lis;\nEwa Sowa;")
    assert [entry.name for entry in table.certain_entries()] == THREE


def test_details_under_the_teachers_table_do_not_make_it_a_class():
    details = "Szkoła;SP 4\nTemat;Wenus\nSala;4\n"
    people = "Imię;Nazwisko;Telefon;Uwagi\nAnna;Nowak;1;\nPiotr;Lis;2;\nEwa;Sowa;3;\n"
    table = read_text("\n".join([TEACHER, details, people]))
    assert [entry.name for entry in table.certain_entries()] == THREE


@pytest.mark.parametrize(
    "text",
    [
        "Teachers\nName;Email\nJan Wrona;j@x.org\n\nName;Email\nAnna Nowak\nPiotr Lis\nEwa Sowa",
        "Teacher:\nName;Email\nAnna Nowak;a@x.org\n\nName;Email\nPiotr Lis\nEwa Sowa",
        "Nazwisko;Imię\nWrona;Jan\n\nImię;Nazwisko;Klasa\nAnna;Nowak\nPiotr;Lis\nEwa;Sowa",
        "#;Name;Essay\n1;Anna Nowak;5\n\n#;Student;Quiz;Town\n2;Piotr Lis;4\n3;Ewa Sowa;4",
        "Role;Name;Email\nStudent;Anna Nowak\nAuditor;Piotr Lis\n\nStudent;Ewa Sowa\nHost",
        "Name;Type;Status\nAnna Nowak;Student;Active\nPiotr Lis;Auditor;Active\nEwa Sowa;Student",
        "Timestamp;Name\n2026-03-01;Anna Nowak\nTimestamp;Name\n2026;Piotr Lis\n2026;Ewa Sowa",
        "Name;Essay\nClass average;4\nAnna Nowak;5\nName;Essay\nPiotr Lis;4\nEwa Sowa;3",
        "Name;Zodiac\nRoom;4\nHost;Jo Fox\n\nName;Essay\nAnna Nowak;5\nPiotr Lis;4\nEwa Sowa;3",
        "Nazwa;Zodiak\n\nZapisano;Uczestnik\n1.03;Anna Nowak\n2.03;Piotr Lis\n3.03;Ewa Sowa",
        "Name\nAnna Nowak\nPiotr Lis\nEwa Sowa\n\nLiczba osób: 3",
        "Anna Nowak – a@x.org\nPiotr Lis - p@x.org\nEwa Sowa",
        "Name;Status\nAnna Nowak;approved\nJan Wrona;waitlist\nPiotr Lis;\nEwa Sowa;",
    ],
    ids=[
        "teachers under the same heading",
        "an empty field for the teacher",
        "a table with the surname first",
        "a part under a reworded heading",
        "roles before the names",
        "roles and statuses",
        "a log in two parts",
        "an average in the first of two parts",
        "details that begin like the heading",
        "one detail over a plain heading",
        "a count",
        "dashes before addresses",
        "a guest who waits",
    ],
)
def test_the_class_is_found_whole_and_alone(text):
    assert [entry.name for entry in read_text(text).certain_entries()] == THREE


@pytest.mark.parametrize("first", ["Rola", "Host"])
def test_a_name_that_is_also_a_word_is_kept(first):
    assert read_roster(f"{first}\nAnna\nPiotr".encode(), "a.csv")[0].name == first
