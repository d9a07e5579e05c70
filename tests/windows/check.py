"""The installer and the installed app under Wine. .ci/windows runs it, in a network of its own.

Usage: python -m tests.windows.check INSTALLER UCRTBASE_DLL
"""

import json
import os
import socket
import struct
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import django
import openpyxl

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests import servers  # noqa: E402
from tests.decks.library import card_file  # noqa: E402
from tests.servers import Visitor, next_frame, wait_until  # noqa: E402
from tests.windows.wine import Wine, windows_on_screen, windows_path  # noqa: E402

servers.PATIENCE = 300
PLAYERS = ("Żaneta", "Bożena", "دارا", "Eryk")
RESETS = 50


def click_the_icon(wine, **variables):
    wine.start("start", "/unix", wine.home / "Desktop" / "astrodixit.lnk", **variables)


def open_the_app(wine):
    """The teacher's browser, at the link that the icon opened."""
    before = len(wine.links_opened())
    click_the_icon(wine)
    link = urlsplit(wait_until(lambda: wine.links_opened()[before:], "the browser")[0])
    teacher = Visitor(link.port)
    assert teacher.get(link.path).status == 302
    assert 'action="/quit/"' in teacher.get("/").text
    return teacher


def answers(port):
    with suppress(OSError):
        return Visitor(port).get("/healthz").status == 200


def start_game(wine):
    book = openpyxl.Workbook()
    for name in ("Imię", *PLAYERS):
        book.active.append([name])
    book.save(file := wine.folder / "klasa.xlsx")
    return wine.command("new", "Lew", "--roster", windows_path(file)).split()[-1]


def play_a_round(teacher, code):
    """In a new database, the seats and the people are numbered from 1."""
    phone = Visitor(teacher.port)

    def tap(visitor, path, **fields):
        answer = visitor.post(path, fields, htmx=True)
        assert answer.status == 200, (path, answer.text)

    phone.get(f"/play/{code}/")
    tap(phone, f"/play/{code}/seat/", person=2)
    with teacher.watch(f"/live/{code}/board/") as board, phone.watch(f"/live/{code}/play/") as own:
        round_ = f"/console/{code}/round/1"
        tap(teacher, f"{round_}/open/")
        tap(teacher, f"{round_}/clue/", clue="Mars w Byku")
        next_frame(own, "Mars in Taurus")
        tap(phone, f"/play/{code}/round/1/vote/", card=1)
        tap(teacher, f"{round_}/owner/", place=1, seat=1)
        tap(teacher, f"{round_}/reveal/")
        next_frame(board, 'data-view="revealed"')


def cast_a_chart(wine):
    """The chart cast under Wine, and the one cast here, from the same list of births."""
    births = wine.folder / "urodziny.csv"
    births.write_text("Imię;Data;Godzina;Miejsce\nŻaneta;30.07.1968;6:15;Toruń\n", "utf-8")
    there = wine.command("chart", windows_path(births), "--json")
    here = servers.run_command(wine.folder / "unused", "chart", births, "--json").stdout
    return json.loads(there), json.loads(here)


def reset_connections(port):
    """All at once, so that most are reset before the server has accepted them."""
    for _ in range(RESETS):
        with socket.create_connection(("127.0.0.1", port)) as phone:
            phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def check(wine, installer):
    wine.install(installer)
    [in_start_menu] = wine.home.glob("AppData/Roaming/**/astrodixit.lnk")
    assert "pillow" in (wine.app / "licences" / "README.txt").read_text(encoding="utf-8")
    yield "installs silently, with icons and licences"

    with socket.create_server(("127.0.0.1", 8000)):
        teacher = open_the_app(wine)
    assert teacher.port == 8001
    assert "conhost" not in windows_on_screen().lower()
    assert open_the_app(wine).port == teacher.port
    yield "the icon starts it past a busy port, opens the browser, and opens it again"

    code = start_game(wine)
    play_a_round(teacher, code)
    yield "a round is played over WebSockets, from a class list in XLSX"

    (picture := wine.folder / "karta.jpg").write_bytes(card_file(1))
    assert "1 added" in wine.command("deck", "add", "Żywioły", windows_path(picture))
    assert teacher.get(f"/export/{code}/pdf/").body.startswith(b"%PDF")
    yield "a picture joins a deck, and a PDF is exported"

    there, here = cast_a_chart(wine)
    assert (there["utc"], there["positions"]["sun"]["sign"]) == ("1968-07-30T05:15:00Z", "leo")
    assert there == here
    yield "a chart is cast, with its town and time zone, as on Linux"

    reset_connections(teacher.port)
    assert answers(teacher.port)
    assert "The log is empty" in teacher.get("/report/").text, teacher.get("/report/").text
    yield f"it survives {RESETS} resets, and logs nothing"

    record = teacher.get(f"/export/{code}/json/").body
    (wine.app / "from-an-older-version.py").touch()
    wine.install(installer)
    assert not answers(teacher.port)
    assert not (wine.app / "from-an-older-version.py").exists()
    teacher = open_the_app(wine)
    assert teacher.get(f"/export/{code}/json/").body == record
    yield "an upgrade closes the running app, and keeps the data"

    assert teacher.post("/quit/").status == 200
    wait_until(lambda: not (wine.data / "listening").exists(), "the app to stop")
    assert not answers(teacher.port)
    yield "Quit stops it"

    stored = {file: file.read_bytes() for file in wine.data.rglob("*") if file.is_file()}
    click_the_icon(wine, ASTRODIXIT_DATA=windows_path(picture))
    wait_until(lambda: '"astrodixit"' in windows_on_screen(), "a message")
    wine.shut_down()
    yield "a failure to start shows a message"

    wine.run(wine.app / "uninstall.exe", "/S")
    wait_until(lambda: not in_start_menu.exists(), "the removal")
    assert not (wine.home / "Desktop" / "astrodixit.lnk").exists()
    assert not list(wine.app.parent.iterdir())
    assert wine.data / "astrodixit.sqlite3" in stored
    assert all(file.read_bytes() == content for file, content in stored.items())
    yield "removing it keeps the data"


if __name__ == "__main__":
    with ExitStack() as stack:
        wine = Wine(Path(stack.enter_context(tempfile.TemporaryDirectory())), sys.argv[2])
        stack.callback(wine.shut_down)
        for passed in check(wine, sys.argv[1]):
            print(f"ok: {passed}", flush=True)
