"""What the words in a class list are: headings, titles, numbering or names."""

import re
import unicodedata
from enum import Enum, auto


class Column(Enum):
    NAME = auto()
    PERSON = auto()  # "Student" may head names, or their numbers; NAME is preferred to it
    FIRST = auto()
    SURNAME = auto()
    TEAM = auto()
    GROUP = auto()  # a team, unless there is a TEAM column too
    OTHER = auto()


NAMING = {Column.NAME, Column.PERSON, Column.FIRST, Column.SURNAME}
LETTERS = str.maketrans("łيكى", "lیکی")
INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|"
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]"
)
NUMBERING = re.compile(r"^(?:\(?\d{1,3}\s*[.):\-–]+\s*|\d{1,3}\s+|[-–*]\s+|[•·▪●]\s*)(?=[^\W\d])")
FIGURES = re.compile(r"[\d\s.,:;/()<>+\-–—_*#•%`]*|=+")
EMAIL = re.compile(r"<?[^\s@<]+@[^\s@]+\.[^\s@]+")


def tidy(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(INVISIBLE.sub("", cell).split()))


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(LETTERS)
    return re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def _key(text: str) -> str:
    return "".join(words(re.sub(r"\(.*?\)|\[.*?\]", "", text[:100])))


HEADINGS = {
    _key(heading): column
    for column, headings in {
        Column.NAME: """name, names, full name, name and surname, name surname, surname and name,
            first and last name, first name and surname, first name and last name, display name,
            last name first name, imię i nazwisko, nazwisko i imię, imię nazwisko, nazwisko imię,
            imiona i nazwiska, nazwisko i imiona, imiona i nazwisko, نام و نام خانوادگی,
            نام کامل, نام خانوادگی و نام, اسامی""",
        Column.PERSON: """student, students, pupil, pupils, participant, participants, player,
            players, person, people, attendee, attendees, member, members, nickname, uczeń,
            uczniowie, uczennica, uczestnik, uczestnicy, uczestniczka, uczestniczki, gracz, gracze,
            osoba, osoby, studenci, słuchacz, słuchacze, dane ucznia, nazwa, pseudonim, بازیکن,
            بازیکنان, شرکت‌کننده, شرکت‌کنندگان, دانش‌آموز, دانش‌آموزان, دانشجو, هنرجو""",
        Column.FIRST: """first name, first names, first, given name, given names, forename, imię,
            imiona, pierwsze imię, نام, اسم, نام کوچک""",
        Column.SURNAME: """surname, surnames, last name, last names, last, family name, nazwisko,
            nazwiska, نام خانوادگی, فامیل, فامیلی, شهرت""",
        Column.TEAM: """team, teams, team name, team no, team number, pair, drużyna, drużyny,
            nazwa drużyny, nr drużyny, zespół, zespoły, nazwa zespołu, nr zespołu, para, تیم,
            نام تیم, شماره تیم""",
        Column.GROUP: "group, groups, group name, grupa, grupy, nr grupy, گروه, نام گروه",
        Column.OTHER: """no, nr, number, numer, lp, id, email, e-mail address, adres e-mail, mail,
            phone, telefon, tel, class, klasa, notes, uwagi, date, data, age, wiek, podpis,
            signature, ردیف, شماره, ایمیل, تلفن, کلاس, توضیحات""",
    }.items()
    for heading in headings.split(",")
}
# "Student name" and "Nazwisko ucznia" are headings; "Parent name" and "Imię ojca" are not.
WHOSE = re.compile(
    "^(?:student|pupil|participant|player|attendee|your|whatisyour|twoje|podaj(?:swoje)?)s?"
    "|(?:ucznia|uczniow|uczestnika|uczestnikow|gracza|studenta|sluchacza"
    "|بازیکن|دانشاموز|دانشجو|شرکتکننده)$"
)
TITLE_WORDS = set(
    words("""list lista class klasa klasy roster register attendance obecności workshop warsztat
        warsztaty course kurs grupa group szkoła school semestr semester spotkanie zajęcia dixit
        report raport export exported eksport generated wygenerowano participants uczestnicy
        uczestników students uczniowie uczniów players gracze lesson lekcja term edition edycja
        astrology astrological astrologia astrologii astrologiczny astrologiczne zodiac zodiak
        zodiaku archetypes archetypy فهرست لیست کلاس کارگاه اسامی دوره""")
)
TOTAL_WORDS = set(words("total totals sum razem suma łącznie ogółem جمع مجموع"))


def heading(cell: str) -> Column | None:
    key = _key(cell)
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


def is_total(line: str) -> bool:
    """The "Total: 12" under a list."""
    said = words(line)
    if not said or said[0] not in TOTAL_WORDS:
        return False
    return len(said) == 1 or any(word.isdigit() for word in said)


def could_be_name(cell: str) -> bool:
    """Anything but a number, a date, a telephone number, an e-mail address or a ruled line."""
    return not FIGURES.fullmatch(EMAIL.sub("", cell))


def bare_name(cell: str) -> str:
    """Without the numbering before it or the e-mail address after it."""
    return tidy(EMAIL.sub("", NUMBERING.sub("", cell))).strip(",; ")
