"""What a teacher's laptop does to the app: resets, sleep, a busy port, a full disk, a kill."""

import asyncio
import os
import socket
import subprocess
import sys
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import TZPATH, ZoneInfo

import pytest
import tzlocal
import wakepy
from django.db import OperationalError, connection

from games.refusal import Refusal
from tests.servers import PATIENCE, wait_until
from workshop import cli
from workshop.core.files import remove_leftovers, scratch_folder
from workshop.serving import data, desktop, environment, housekeeping, loop, space
from workshop.serving.server import listen_on_free_port


def test_accepting_goes_on_after_resets_but_not_after_the_port_is_closed():
    resets = 55

    async def accept(listener):
        nonlocal resets
        resets -= 1
        if resets >= 0:
            raise OSError(22, "The specified network name is no longer available")
        return "a phone"

    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert asyncio.run(loop.accept_until_done(accept, listener)) == "a phone"
    resets = 1
    with pytest.raises(OSError, match="no longer available"):
        asyncio.run(loop.accept_until_done(accept, listener))


def test_a_reset_is_not_reported_but_a_fault_is(caplog):
    with asyncio.Runner(loop_factory=loop.new_event_loop) as runner:
        for error in (ConnectionResetError(), KeyError()):
            runner.get_loop().call_exception_handler({"message": "m", "exception": error})
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]


def test_the_laptop_is_held_awake_while_anyone_watches(db, settings, tmp_path, monkeypatch):
    settings.DATA_DIR, watchers, holds = tmp_path, [], []

    @contextmanager
    def hold(on_fail):
        holds.append(True)
        yield
        holds.pop()

    monkeypatch.setattr(wakepy.keep, "presenting", hold)
    monkeypatch.setattr(housekeeping, "EVERY_SECONDS", 0.01)
    monkeypatch.setattr(housekeeping, "follow_network", lambda: False)
    chores = housekeeping.Housekeeping(lambda: bool(watchers), lambda: None, lambda: None)
    chores.start()
    try:
        watchers.append("a phone")
        wait_until(lambda: holds == [True])
        watchers.clear()
        wait_until(lambda: holds == [])
    finally:
        chores.stop()


@pytest.mark.parametrize("city", ["Europe/Warsaw", "Asia/Tehran", "Australia/Sydney"])
def test_a_time_zone_with_no_name_is_found_by_its_clock(city, monkeypatch):
    file = next(file for folder in TZPATH if (file := Path(folder, city)).exists())
    with file.open("rb") as content:
        nameless = ZoneInfo.from_file(content, key="local")
    monkeypatch.setattr(tzlocal, "get_localzone", lambda: nameless)
    found = ZoneInfo(environment.time_zone())
    for month in range(1, 13):
        day = datetime(datetime.now().year, month, 15)
        assert found.utcoffset(day) == nameless.utcoffset(day)


@pytest.mark.parametrize(("zone", "name"), [(UTC, "UTC"), (ZoneInfo("Asia/Tehran"), "Asia/Tehran")])
def test_a_time_zone_keeps_its_name(zone, name, monkeypatch):
    monkeypatch.setattr(tzlocal, "get_localzone", lambda: zone)
    assert environment.time_zone() == name


def test_a_busy_default_port_is_passed_over():
    with socket.create_server(("127.0.0.1", 0)) as other:
        busy = other.getsockname()[1]
        with listen_on_free_port("127.0.0.1", busy) as ours:
            assert ours.getsockname()[1] != busy


def test_quit_on_the_first_page_and_the_command_both_stop_it(on_sqlite):
    with on_sqlite.server() as server:
        teacher = server.facilitator()
        assert 'action="/quit/"' in teacher.get("/").text
        assert "Everything is saved" in teacher.post("/quit/").text
        assert server.process.wait(PATIENCE) == 0

        server.start()
        assert on_sqlite.run("quit").stdout == "Stopped.\n"
        server.process.wait(PATIENCE)
    (on_sqlite.data / "process").write_text(str(os.getpid()))  # as a power cut would leave it
    assert on_sqlite.run("quit").stdout == "astrodixit is not running.\n"


def test_with_no_terminal_a_failure_is_shown_in_a_message(monkeypatch, tmp_path, settings):
    settings.DATA_DIR, shown = tmp_path / "data", []
    settings.DATA_DIR.write_text("a file, in the folder's place")
    with monkeypatch.context() as patch:
        patch.setattr(desktop, "show_message", shown.append)
        patch.setattr(desktop, "language", lambda: "pl")
        patch.setattr(cli.django, "setup", lambda: None)
        patch.setenv("DJANGO_SETTINGS_MODULE", "tests.settings")
        for name, value in {"stdout": None, "stderr": None, "argv": ["astrodixit"]}.items():
            patch.setattr(sys, name, value)
        with pytest.raises(SystemExit):
            cli.main()
        sys.stdout.close()
    [message] = shown
    assert (str(settings.DATA_DIR) in message, "Cannot write" in message) == (True, False)


def test_a_full_disk_gives_up_the_reserve_and_then_says_how_much_to_free(
    db, settings, tmp_path, monkeypatch
):
    settings.DATA_DIR, settings.SECRET_KEY_FILE = tmp_path, tmp_path / "secret-key"
    space.keep_reserve()
    assert (tmp_path / "reserve").stat().st_size == space.RESERVE

    def cannot_open():
        raise OperationalError("unable to open database file")

    monkeypatch.setattr(space, "free", lambda: 0)
    monkeypatch.setattr(connection, "vendor", "sqlite")
    monkeypatch.setattr(data, "_migrate", cannot_open)
    with pytest.raises(Refusal, match="Free at least 8 MB"):
        data.prepare()
    assert not (tmp_path / "reserve").exists()
    monkeypatch.undo()


def test_what_a_kill_leaves_is_removed_and_nothing_else(tmp_path, monkeypatch):
    with subprocess.Popen([sys.executable, "-c", ""]) as killed:
        pass
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / f"astrodixit-{killed.pid}-k3_x9abc").mkdir()
    (tmp_path / f"astrodixit-{killed.pid}-k3_x9abc.part").touch()
    for name in ("astrodixit-backup-2026.zip", "film.part"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 0))
    kept = tmp_path / "astrodixit-backup-2026.zip"
    with scratch_folder() as in_use:
        remove_leftovers(tmp_path.iterdir())
        left = {str(path) for path in tmp_path.iterdir()}
    assert left == {in_use, str(tmp_path / "film.part"), str(kept)}


if connection.vendor == "sqlite":

    def test_commits_reach_the_disk_on_macos(db):
        with connection.cursor() as cursor:
            assert cursor.execute("PRAGMA fullfsync").fetchone() == (1,)
