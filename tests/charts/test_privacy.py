"""No birth data is in what phones and the board get, in an export or a log."""

import io
import logging
import re
from zipfile import ZipFile

import pytest
from django.test import Client
from pypdf import PdfReader

from tests.charts.births import LEO, give_birth
from tests.charts.test_in_class import seated, show
from tests.courses.course import evening, finish_round, member, the_group
from tests.keys import cookies_of, phone_with_key
from workshop.live.frames import Viewer, render
from workshop.records.writing import FORMATS

# The birth's year in both calendars, its time there and in UTC, its town and its coordinates.
BIRTH_DATA = re.compile(r"\b(?:1968|1347|0?[56]:15|53\.18|18\.60?[E°])\b|Che[łl]m[żz]a|Europe/")
# A wheel's drawing is numbers in which anything may come up, and so is a token or a clock.
NOISE = re.compile(r' (?:d|c?[xy]|hx-headers|data-[\w-]+)=(?:"[^"]*"|\'[^\']*\')|:\d\d:\d\d')


def text_of(response):
    return _text(response.getvalue())


def _text(content):
    if content.startswith(b"%PDF"):
        return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)
    if content.startswith(b"PK"):
        archive = ZipFile(io.BytesIO(content))
        return " ".join(_text(archive.read(name)) for name in archive.namelist())
    return content.decode(errors="ignore")


def found_in(text):
    return set(BIRTH_DATA.findall(NOISE.sub("", text)))


@pytest.fixture
def play(teacher):
    play = evening(teacher, theme="leo")
    for person in the_group().members.all():
        give_birth(person.name, agreed=person.name != "Iga")
    return play


def test_the_search_finds_birth_data_where_it_belongs(console, play):
    page = console.get(f"/groups/people/{member('Ala').pk}/").text
    assert found_in(page) >= {"1968", "06:15", "Chełmża"}


def test_no_page_or_frame_for_the_room_has_birth_data(console, play):
    code = play.code
    phones = [Client(), seated(play, "Ala"), seated(play, "Iga")]
    key = phone_with_key(play.session)
    viewers = [
        Viewer.of("console", {}, cookies_of(key)),
        Viewer.of("board", {}, {}),
        Viewer.of("console", {"one_screen": "1"}, cookies_of(console)),
        *(Viewer.of("play", {}, cookies_of(phone)) for phone in phones),
    ]

    def everything_sent():
        pages = [Client().get(f"/board/{code}/"), key.get(f"/console/{code}/")]
        pages.append(key.get(f"/groups/people/{member('Ala').pk}/"))
        for phone in phones:
            pages += [phone.get(f"/play/{code}/{page}") for page in ("", "round/1/clue-form/")]
        pages += [
            phone.get(f"/play/{code}/recap{end}") for phone in phones for end in ("/", ".pdf")
        ]
        screens = render(code, viewers).screens.values()
        return " ".join([*map(text_of, pages), *(r for each in screens for r in each.regions)])

    play.open()
    sent = everything_sent()
    play.clue("Sun in Leo")
    for chart in (0, play.person("Ala").pk, play.person("Iga").pk):
        show(console, play, chart)
        sent += everything_sent()
    finish_round(play, 1)
    sent += everything_sent()
    for expected in ("Narrate your own chart", "The chart of Ala", "In your own chart"):
        assert expected in sent
    assert "The chart of Iga" not in sent
    assert "For you alone" not in sent
    assert found_in(sent) == set()


@pytest.mark.slow
def test_no_export_has_birth_data(console, play):
    play.open()
    play.clue("Sun in Leo")
    finish_round(play, 1)
    show(console, play, play.person("Ala").pk)
    addresses = [f"/export/{play.code}/{each}/" for each in FORMATS]
    addresses += [f"/groups/{the_group().pk}/export.xlsx", f"/history/{play.code}/recaps.zip"]
    for address in addresses:
        text = text_of(console.get(address))
        assert ("Ala" in text, found_in(text)) == (True, set()), address


def test_no_log_has_birth_data_even_after_a_fault(console, play, caplog, monkeypatch):
    def fail(*_):
        raise RuntimeError

    address = f"/groups/{the_group().pk}/births/"
    fields = {f"0-{part}": text for part, text in LEO._asdict().items()}
    fields |= {"do": "save", "row": "0", "0-member": member("Ala").pk}
    console.raise_request_exception = False
    with caplog.at_level(logging.DEBUG):
        assert console.post(f"{address}check/", fields).status_code == 200
        assert console.post(address, fields | {"0-time": "6:15?"}).status_code == 422
        monkeypatch.setattr("workshop.courses.actions.births._store", fail)
        assert console.post(address, fields).status_code == 500
    assert "RuntimeError" in caplog.text
    assert found_in(caplog.text) == set()
