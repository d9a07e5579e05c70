"""A damaged database, and the automatic copies that bring it back."""

import re
import shutil
import sqlite3
from contextlib import closing, suppress

import pytest

from tests.servers import Visitor, wait_until
from tests.serving import damage
from tests.serving.test_errors import failing
from workshop.serving.running import running

PLAYERS = ["Ala", "Eryk", "Iga"]
SCHOOL = {"ASTRODIXIT_URL": "https://dixit.school.example"}


def health(server):
    with suppress(OSError):
        return Visitor(server.port).get("/healthz").status


def recover(server, link, **fields):
    """Return the teacher's browser, and the page that it is led to."""
    teacher = Visitor(server.port)
    assert teacher.post(link, fields).status == 200
    wait_until(lambda: health(server) == 200, "the server to come back")
    return teacher, teacher.get(teacher.get(link).headers["Location"]).text


@pytest.mark.parametrize(
    "ruin", [damage.overwrite_the_seats, damage.flip_a_bit_in_an_index, damage.empty]
)
def test_damage_is_found_at_start_and_one_tap_brings_back_the_newest_copy(on_sqlite, ruin):
    code = on_sqlite.start_game(PLAYERS)
    with on_sqlite.server() as server:
        other_device = server.facilitator()
        wait_until(lambda: len(list(on_sqlite.data.glob("copies/*.sqlite3"))) > 1, "a copy")
        server.stop()
        ruin(on_sqlite.data / "astrodixit.sqlite3")
        ruined = (on_sqlite.data / "astrodixit.sqlite3").read_bytes()

        server.start()
        assert "The database is damaged" in server.output
        neighbour = Visitor(server.port)
        assert health(server) == 503
        assert "The database is damaged" in neighbour.get(f"/play/{code}/").text
        assert neighbour.post("/recover/guessed/").status == 404
        assert neighbour.get("/recover/guessed/report/").status == 404
        assert "Free on the disk" in neighbour.get(f"{server.link}report/").text

        teacher, page = recover(server, server.link)
        assert "The copy is back (" in page
        assert "Eryk" in teacher.get(f"/console/{code}/").text
        assert neighbour.get(server.link).headers["Location"] == "/"
        assert [each.get("/backup/").status for each in (neighbour, other_device)] == [302, 302]
    [kept] = on_sqlite.data.glob("backups/*-unusable/astrodixit.sqlite3")
    assert kept.read_bytes() == ruined


def test_damage_that_the_copier_meets_stops_play_and_offers_the_copy(on_sqlite):
    code = on_sqlite.start_game(PLAYERS)
    with on_sqlite.server() as server:
        wait_until(lambda: len(list(on_sqlite.data.glob("copies/*.sqlite3"))) > 1, "a copy")
        damage.flip_a_bit_in_an_index(on_sqlite.data / "astrodixit.sqlite3")
        server.facilitator()  # any change
        wait_until(lambda: "/recover/" in server.output, "the offer")
        assert "The database is damaged" in Visitor(server.port).get(f"/play/{code}/").text
        link = re.search(r"/recover/\S+", server.output)[0]
        assert "damaged" in Visitor(server.port).get(f"{link}report/").text
        teacher, _ = recover(server, link)
        assert "Eryk" in teacher.get(f"/console/{code}/").text


def test_the_command_brings_back_a_schools_copy_past_a_leftover_log(on_sqlite):
    on_sqlite.start_game(PLAYERS)
    database = on_sqlite.data / "astrodixit.sqlite3"
    assert "not damaged" in on_sqlite.run("recover", **SCHOOL).stderr
    with closing(sqlite3.connect(database, isolation_level=None)) as opened:
        opened.execute("DELETE FROM workshop_seat")
        log = database.with_name("astrodixit.sqlite3-wal").read_bytes()
    database.unlink()
    database.with_name("astrodixit.sqlite3-wal").write_bytes(log)
    (on_sqlite.data / "copies/999999_2020-01-01-120000-000000-utc.sqlite3").touch()

    for command in (["serve", "--port", "0"], ["teacher"]):
        assert "astrodixit recover" in on_sqlite.run(*command, **SCHOOL).stderr
    assert "is back" in on_sqlite.run("recover", **SCHOOL).stdout
    with closing(sqlite3.connect(database)) as opened:
        assert opened.execute("SELECT count(*) FROM workshop_seat").fetchone() == (3,)


def test_the_command_goes_back_to_a_named_copy_but_not_under_a_running_server(on_sqlite):
    first = on_sqlite.start_game(PLAYERS)
    [copy] = on_sqlite.data.glob("copies/*")
    second = on_sqlite.start_game(PLAYERS)
    assert "not an automatic copy" in on_sqlite.run("recover", "--copy", "game.json").stderr
    with on_sqlite.server() as server:
        assert "astrodixit quit" in on_sqlite.run("recover", "--copy", copy).stderr
        server.stop()
        assert on_sqlite.run("recover", "--copy", copy).returncode == 0
        visitor = Visitor(server.start().port)
        assert [visitor.get(f"/board/{code}/").status for code in (first, second)] == [200, 404]


def test_with_no_sound_copy_a_damaged_index_is_built_afresh(on_sqlite):
    code = on_sqlite.start_game(PLAYERS)
    shutil.rmtree(on_sqlite.data / "copies")
    damage.flip_a_bit_in_an_index(on_sqlite.data / "astrodixit.sqlite3")
    assert "is back" in on_sqlite.run("recover").stdout
    output = ["--output", on_sqlite.folder / "game.csv", "--teacher", "facilitator"]
    assert on_sqlite.run("export", code, *output).returncode == 0


def test_with_nothing_to_go_back_to_the_command_starts_empty_only_if_told(on_sqlite):
    on_sqlite.start_game(PLAYERS)
    shutil.rmtree(on_sqlite.data / "copies")
    damage.overwrite_the_seats(on_sqlite.data / "astrodixit.sqlite3")
    assert "--empty" in on_sqlite.run("recover").stderr
    assert "The database is empty" in on_sqlite.run("recover", "--empty").stdout
    assert on_sqlite.start_game(PLAYERS)


def test_damage_met_in_play_is_not_blamed_on_the_app(console, monkeypatch):
    monkeypatch.setattr(running, "damage_seen", False)
    error = sqlite3.DatabaseError("database disk image is malformed")
    error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
    with failing(error):
        page = console.get("/backup/")
    assert (page.status_code, "The database is damaged" in page.text) == (503, True)
    assert console.get("/healthz").status_code == 503
