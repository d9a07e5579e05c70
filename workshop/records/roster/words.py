"""What the words in a class list are: headings, titles, marks or names."""

import re
import unicodedata
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import zip_longest

from workshop.core.list_marks import MARK
from workshop.core.names import flat, likeness


class Column(Enum):
    NAME = auto()
    PERSON = auto()  # "Student" may head names, or their numbers; NAME is preferred to it
    ACCOUNT = auto()  # "User name" may head logins, so it is the last resort
    FIRST = auto()
    SURNAME = auto()
    TEAM = auto()
    GROUP = auto()  # a team, unless there is a TEAM column too
    DATE = auto()  # the table is a log
    TIME = auto()  # likewise
    GONE = auto()  # a yes means withdrawn
    COMING = auto()  # a no means withdrawn
    ATTENDED = auto()  # a no means absent
    STATUS = auto()  # how a person stands in the course
    OTHER = auto()


# In order of preference.
NAMING = (Column.NAME, Column.FIRST, Column.PERSON, Column.ACCOUNT, Column.SURNAME)
ATTENDANCE = (Column.TIME, Column.GONE, Column.COMING, Column.ATTENDED, Column.STATUS)
LETTERS = str.maketrans("łيكى", "lیکی")
NUMBERING = re.compile(rf"^(?:{MARK.pattern}|\d{{1,3}}\s+)(?=[\"„“«]?[^\W\d])|^• ")
# What Polish letters become when a file is read in the wrong code page.
_STRAY = "[±¶¦¬ˇ¡£³¹¼¿\ufffd]"
WRONG_LETTER = re.compile(rf"[^\W\d]{_STRAY}|{_STRAY}[^\W\d]|[a-złó]Ľ")
FIGURES = re.compile(r"[\d\s.,:;/()<>+\-–—_*#•%`]*|=+")
EMAIL = re.compile(r"<?[^\s@<]+@[^\s@]+\.[^\s@]+")
DAY = re.compile(r"\d(?!\d?[.)]\s*[^\W\d])")  # unlike a form's "2. Your answer"
CLOCK = re.compile(r"\d:\d\d")


def words(text: str) -> list[str]:
    """Split the text into words, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(LETTERS)
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _key(text: str) -> str:
    return "".join(words(re.sub(r"\(.*?\)|\[.*?\]", "", text[:100])))


def _keys(listed: str) -> set[str]:
    return set(map(_key, listed.split(",")))


HEADINGS = {
    key: column
    for column, headings in {
        Column.NAME: """name, names, full name, name and surname, name surname, surname and name,
            first and last name, first name and surname, first name and last name, display name,
            first name surname, first name last name, first last, last first, sortable name,
            last name first name, imię i nazwisko, nazwisko i imię, imię nazwisko, nazwisko imię,
            imiona i nazwiska, nazwisko i imiona, imiona i nazwisko, نام و نام خانوادگی,
            نام کامل, نام خانوادگی و نام, اسامی, jak się nazywasz""",
        Column.PERSON: """student, students, pupil, pupils, participant, participants, player,
            players, person, people, attendee, attendees, member, members, nickname, uczeń,
            uczniowie, uczennica, uczestnik, uczestnicy, uczestniczka, uczestniczki, gracz, gracze,
            osoba, osoby, studenci, słuchacz, słuchacze, dane ucznia, nazwa, pseudonim, بازیکن,
            بازیکنان, شرکت‌کننده, شرکت‌کنندگان, دانش‌آموز, دانش‌آموزان, دانشجو, هنرجو""",
        Column.ACCOUNT: """user name, screen name, guest name, learner, learner name, member name,
            preferred name, nazwa użytkownika, nazwa wyświetlana, kursant, فراگیر, زبان‌آموز""",
        Column.FIRST: """first name, first names, first, first middle, given name, given names,
            forename, imię, imiona, imię imiona, pierwsze imię, نام, اسم, نام کوچک""",
        Column.SURNAME: """surname, surnames, last name, last names, last, family name, nazwisko,
            nazwiska, نام خانوادگی, فامیل, فامیلی, شهرت""",
        Column.TEAM: """team, teams, team name, team no, team number, pair, drużyna, drużyny,
            nazwa drużyny, nr drużyny, zespół, zespoły, nazwa zespołu, nr zespołu, para, تیم,
            نام تیم, شماره تیم""",
        Column.GROUP: "group, groups, group name, grupa, grupy, nr grupy, گروه, نام گروه",
        Column.DATE: "date, data, تاریخ",
        Column.TIME: """time, timestamp, join time, first join, duration, user action, czas,
            godzina, czas trwania, sygnatura czasowa, زمان, ساعت""",
        Column.GONE: """withdrawn, withdrew, dropped, cancelled, canceled, inactive, suspended,
            withdrawal date, drop date, skreślony, skreślona, rezygnacja, wypisany,
            data skreślenia, data rezygnacji, انصراف""",
        Column.COMING: """attending, coming, going, rsvp, active, enrolled, availability, udział,
            aktywny, czy będziesz, شرکت می‌کنید""",
        Column.ATTENDED: """attended, attendance, present, obecność, obecny, obecna, obecni,
            uczestniczył, uczestniczyła, wziął udział, wzięła udział, حضور, حاضر""",
        # Not "rola", which is also a first name.
        Column.STATUS: "status, role, section, score, grade, ocena, وضعیت",
        Column.OTHER: """no, nr, number, numer, lp, id, email, e-mail address, adres e-mail, mail,
            phone, telefon, tel, class, klasa, notes, uwagi, age, wiek, podpis, signature,
            ردیف, شماره, ایمیل, تلفن, کلاس, توضیحات""",
    }.items()
    for key in _keys(headings)
}
# "Student name" and "Nazwisko ucznia" are headings; "Parent name" and "Imię ojca" are not.
WHOSE = re.compile(
    "^(?:student|pupil|participant|player|attendee|child|your|whatisyour|twoje|podaj(?:swoje)?)s?"
    "|^jakmaszna"
    "|(?:ucznia|uczniow|uczestnika|uczestnikow|gracza|studenta|sluchacza|dziecka"
    "|کودک|بازیکن|دانشاموز|دانشجو|شرکتکننده)$"
)
ASKS_IF_COMING = re.compile(
    "(?:will|can|are)you(?:be)?(?:attend|come|coming)"
    "|czy(?:wezmieszudzial|przyjdziesz|bedziesz(?:na|obecn))"
)
# Under these, "declined" is no withdrawal, and a time of day makes no log.
ASIDES = re.compile(
    r"\b(?:birth|born|consent|photo|newsletter|subscri|lunch|dinner|meal|accommodation"
    "|urodz|zgod|wizerun|obi[ae]d|kolacj|posil|nocleg|تولد|رضایت|ناهار)"
)
# Titles over people who are not of the class.
OTHERS = _keys("""teacher, teachers, instructor, instructors, facilitators, staff, host, hosts,
    host details, panelist details, organizers, waiting list, waitlist, reserves, prowadzący,
    prowadząca, nauczyciel, nauczyciele, opiekun, opiekunowie, organizatorzy, kadra, rezerwa,
    rezerwowi, lista rezerwowa,
    مدرس, مدرسان, اسامی مدرسان, استاد, استادان, معلم, معلمان, لیست انتظار, فهرست انتظار""")
SIGNATURES = _keys("signature, podpis, امضا, امضای, امضاء")
TITLE_WORDS = set(
    words("""list lista class klasa klasy roster register attendance obecności workshop warsztat
        warsztaty course kurs grupa group szkoła school semestr semester spotkanie zajęcia dixit
        report raport export exported eksport generated wygenerowano participants uczestnicy
        uczestników students uczniowie uczniów players gracze lesson lekcja term edition edycja
        astrology astrological astrologia astrologii astrologiczny astrologiczne zodiac zodiak
        zodiaku archetypes archetypy topic temat room teacher instructor nauczyciel prowadzący
        prowadząca فهرست لیست کلاس کارگاه اسامی دوره""")
)
FOOTER_WORDS = set(
    words("""total totals sum count average generated printed exported razem suma łącznie ogółem
        liczba średnia wygenerowano wydrukowano strona جمع مجموع""")
)
NOBODY = _keys("""date, due date, points, weight, termin, punkty,
    points possible, max points, maximum points, possible points, test student,
    student test, preview user, average, class average, overall average, group average, median,
    średnia, średnia klasy, ogólna średnia, średnia grupy, maks. punktów, możliwe punkty,
    student testowy, uczestnik testowy, obecnych, nieobecnych, waiting list, lista rezerwowa,
    میانگین, معدل کلاس""")
WITHDRAWN = _keys("""withdrawn, withdrew, dropped, dropped out, cancelled, canceled, refunded,
    declined, not attending, not going, not coming, can't make it, waitlist, waitlisted,
    unenrolled, not enrolled, inactive, suspended, denied, cancelled by self, cancelled by host,
    skreślony, skreślona, rezygnacja, zrezygnował, zrezygnowała, wypisany, wypisana, anulowano,
    anulowany, anulowana, anulowane, odrzucono, nieaktywny, nieaktywna, nie uczestniczy,
    nie będzie, nie przyjdzie, nie bierze udziału, nie weźmie udziału, انصراف, انصرافی,
    انصراف داده, حذف, حذف شده, حذف اضطراری, حذف ترم, لغو, لغو شده, غیرفعال, شرکت نمی‌کند""")
YES = _keys("x, y, yes, true, t, tak, prawda, بله, آری")
NO = _keys("0, ۰, no, false, nie, fałsz, نه, خیر")
ROLES = _keys("""student, teacher, instructor, organizer, presenter, attendee, participant,
    uczeń, uczennica, nauczyciel, organizator, prowadzący, uczestnik, دانشجو, معلم, استاد""")
ROLE_HEADINGS = _keys("""role, roles, role name, course role, user role, type, user type,
    enrollment type, rola, rola w kursie, funkcja, نقش, نقش‌ها, سمت""")
STAFF = set(
    words("""instructor teacher teaching lecturer tutor trainer facilitator ta nauczyciel
        nauczycielka prowadzący prowadząca wykładowca instruktor instruktorka trener trenerka
        مدرس معلم استاد مربی""")
)
PRESENCE = _keys("present, absent, late, obecny, obecna, nieobecny, nieobecna, حاضر, غایب")
SEXES = _keys("f, k, m, female, male, kobieta, mężczyzna, زن, مرد")
MARKS = YES | NO | WITHDRAWN | ROLES | PRESENCE | SEXES


@lru_cache(4096)
def heading(cell: str) -> Column | None:
    key = _key(cell)
    if ASKS_IF_COMING.match(key):
        return Column.COMING
    return HEADINGS.get(key) or HEADINGS.get(WHOSE.sub("", key))


def is_title(line: str) -> bool:
    said = words(line)
    return (
        line.endswith(":")
        or line.startswith(("#", "```"))
        or bool(re.search(r"(?<!\w)(?:19|20|14)\d\d(?!\w)", line))
        # List and Kurs are surnames too, and a surname comes second of two words.
        or not TITLE_WORDS.isdisjoint(said[:1] if len(said) == 2 and line.istitle() else said)
    )


def means_others(cell: str) -> bool:
    return _key(cell) in OTHERS


def is_note(line: str) -> bool:
    """Say whether a lone cell in a wider table is a note, such as "Teacher: Ewa Lis"."""
    return not NUMBERING.match(line) and (is_title(line) or ": " in line)


def is_numbered(cell: str) -> bool:
    return cell.isdigit() or bool(MARK.fullmatch(cell) or NUMBERING.match(cell))


def is_nobody(name: str) -> bool:
    return name.endswith(":") or _key(name) in NOBODY or not SIGNATURES.isdisjoint(words(name))


@lru_cache(4096)
def is_day(cell: str) -> bool:
    """Say whether a heading is the date of one meeting in a register: "10 Jan", "3.03"."""
    return not heading(cell) and bool(DAY.match(cell))


@lru_cache(4096)
def is_aside(cell: str) -> bool:
    """Say whether a heading is about something other than taking part, such as lunch."""
    return heading(cell) in (None, Column.COMING) and bool(
        ASIDES.search(" ".join(words(cell[:100])))
    )


@lru_cache(4096)
def means_withdrawn(cell: str, under: str) -> bool:
    """Say whether a cell marks a withdrawal, by its own words or as an answer to its heading."""
    answer = "".join(words(cell)[:1])
    number = re.match(r"\d+", answer)  # a spreadsheet may write 1 as "1E+00"
    if heading(under) is Column.GONE and (answer in YES or (number and int(number[0]))):
        return True
    if heading(under) is Column.COMING and answer in NO:
        return True
    return not WITHDRAWN.isdisjoint(map(_key, re.split(r"[(),:]| [-–] |\d", cell[:60])))


def means_absent(cell: str, under: str) -> bool:
    said = words(cell)
    is_no = bool(said) and said[0] in {"n", *NO} and not re.search("[1-9]", cell)
    return is_no and heading(under) is Column.ATTENDED


def means_staff(cell: str, under: str) -> bool:
    """Say whether a cell gives a teacher's role. Under "Job", a teacher is one of the class."""
    return _key(under) in ROLE_HEADINGS and not STAFF.isdisjoint(words(cell))


def about_taking_part(headings: Sequence[str], cells: Sequence[str]) -> list[tuple[str, str]]:
    """Pair a row's cells with their headings, leaving out asides and all days but the last."""
    said = [(under, cell) for under, cell in zip_longest(headings, cells, fillvalue="") if cell]
    days = [pair for pair in said if is_day(pair[0])]
    return [pair for pair in said if not (is_day(pair[0]) or is_aside(pair[0]))] + days[-1:]


def is_mark(cell: str) -> bool:
    return _key(cell) in MARKS


def team_key(cell: str) -> str:
    return likeness(cell).strip(".,;-–—")


def is_footer(line: str) -> bool:
    """Say whether a line is a list's footer, such as "Total: 12" or "Printed 12.03.2026"."""
    said = words(line)
    if not said or said[0] not in FOOTER_WORDS:
        return False
    return len(said) == 1 or any(word.isdigit() for word in said)


def could_be_name(cell: str) -> bool:
    """Any cell could be a name but a number, bullet, date, e-mail address or ruled line."""
    return not (FIGURES.fullmatch(EMAIL.sub("", cell)) or MARK.fullmatch(cell))


def name_in(cell: str) -> str:
    """Return the name in a cell without its numbering or e-mail address, or "" if it has none."""
    name = flat(EMAIL.sub("", NUMBERING.sub("", cell))).strip(",;-–— ")
    return name if could_be_name(name) else ""
