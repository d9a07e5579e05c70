"""The `astrodixit` command, as a process."""

import re
import signal
import socket
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.servers import PATIENCE, Visitor, wait_until


def assert_fails_plainly(result, words):
    assert (result.returncode, result.stdout) == (1, "")
    assert words in result.stderr
    assert len(result.stderr.splitlines()) == 1


def test_first_run_lets_in_only_the_first_visitor_with_the_link(installation):
    with installation.server() as server:
        neighbour = Visitor(server.port)
        assert neighbour.get("/healthz").status == 200
        assert neighbour.get("/static/core/base.css").status == 200
        assert neighbour.get("/backup/").status == 302  # though it comes from loopback

        assert server.facilitator().get("/backup/").status == 200
        assert neighbour.get(server.link).status == 403
        assert neighbour.get("/backup/").status == 302


def test_a_second_run_gives_a_new_link_to_the_running_server(installation):
    with installation.server() as server:
        second = installation.run("--no-browser")
        assert second.returncode == 0
        [link] = re.findall(rf"http://127.0.0.1:{server.port}(/sign-in/\S+)", second.stdout)
        visitor = Visitor(server.port)
        visitor.get(link)
        assert visitor.get("/backup/").status == 200


def test_ctrl_c_stops_it_cleanly_and_the_sign_in_outlasts_a_restart(on_sqlite):
    code = on_sqlite.start_game(["Ala", "Eryk", "Iga"])
    with on_sqlite.server() as server:
        facilitator = server.facilitator()
        with facilitator.watch(f"/live/{code}/console/"):
            if sys.platform == "win32":  # where a test cannot send Ctrl-C to one process
                server.stop()
            else:
                server.process.send_signal(signal.SIGINT)
                assert server.process.wait(PATIENCE) == 0
                wait_until(lambda: server.output.endswith("Stopped. Everything is saved.\n"))
        assert "Traceback" not in server.output

        server.start()
        assert facilitator.get(f"/console/{code}/").status == 200


def test_a_busy_port_is_named(on_sqlite):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = on_sqlite.run("--host", "127.0.0.1", "--port", port, "--no-browser")
    assert_fails_plainly(result, f"Port {port} is in use")


def test_a_folder_that_cannot_be_written_is_named(on_sqlite):
    on_sqlite.data.write_text("a file, in the folder's place")
    result = on_sqlite.run("--host", "127.0.0.1", "--no-browser")
    assert_fails_plainly(result, f"Cannot write to the data folder {on_sqlite.data}")


@pytest.mark.parametrize(
    ("name", "value"), [("DATABASE_URL", "mysql://x"), ("ASTRODIXIT_URL", "http://school.test/a")]
)
def test_a_wrong_variable_is_named(on_sqlite, name, value):
    assert_fails_plainly(on_sqlite.run("backup", "x.zip", **{name: value}), name)


def test_data_from_a_newer_version_is_refused_and_left_alone(on_sqlite):
    on_sqlite.start_game(["Ala", "Eryk", "Iga"])
    database = on_sqlite.data / "astrodixit.sqlite3"
    with closing(sqlite3.connect(database)) as newer, newer:
        newer.execute(
            "INSERT INTO django_migrations VALUES (999, 'workshop', '9999_later', '2040')"
        )
    before = database.read_bytes()

    assert_fails_plainly(on_sqlite.run("--host", "127.0.0.1", "--no-browser"), "newer version")
    assert database.read_bytes() == before
