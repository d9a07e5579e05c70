"""A school's installation: accounts, HTTPS, and several processes on PostgreSQL."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.servers import Visitor, next_frame, wait_until

URL = "https://dixit.school.test"
PASSWORD = "seven wandering stars"
PLAYERS = ["Ala", "Eryk", "Iga"]
# The heartbeat also finds changes, and would hide a broken LISTEN.
WITHOUT_HEARTBEAT = [
    sys.executable,
    "-c",
    "import os; os.environ['DJANGO_SETTINGS_MODULE'] = 'workshop.settings'\n"
    "import django; django.setup()\n"
    "from workshop import cli; from workshop.live import hub\n"
    "hub.HEARTBEAT_SECONDS = 3600; cli.main()",
]


def signed_in(server, name):
    visitor = Visitor(server.port, URL)
    assert visitor.post("/sign-in/", {"username": name, "password": PASSWORD}).status == 302
    return visitor


@pytest.fixture
def school(installation):
    installation.variables["ASTRODIXIT_URL"] = URL
    return installation


def test_djangos_deployment_check_is_clean(school):
    checked = school.run("check", "--deploy", "--fail-level", "WARNING")
    assert (checked.returncode, checked.stderr) == (0, "")
    assert "no issues (0 silenced)" in checked.stdout


def test_teachers_have_accounts_and_see_only_their_own(school):
    assert "too short" in school.run("teacher", "anna", stdin="short").stderr
    for name in ("anna", "piotr"):
        assert school.run("teacher", name, stdin=f"{PASSWORD}\n").returncode == 0
    assert "--teacher" in school.run("backup", school.folder / "all.zip").stderr
    code = school.start_game(PLAYERS, "--teacher", "anna")

    with school.server() as server:
        assert "/sign-in/" not in server.output
        anna, piotr = signed_in(server, "anna"), signed_in(server, "piotr")
        assert anna.get(f"/console/{code}/").status == 200
        assert piotr.get(f"/console/{code}/").status == 404
        assert "dixit.school.test" in Visitor(server.port, URL).get(f"/board/{code}/").text
        assert Visitor(server.port, "https://other.test").get("/sign-in/").status == 400
        assert Visitor(server.port, "http://dixit.school.test").get("/").status == 301
        assert Visitor(server.port).get("/healthz").status == 200

        assert school.run("teacher", "anna", "--disable").returncode == 0
        assert anna.get(f"/console/{code}/").status == 302
        assert school.run("teacher").stdout == "anna (disabled)\npiotr\n"


class Cluster:
    """A PostgreSQL server of the test's own, since it must be restarted."""

    def __init__(self, folder):
        debians = [str(path) for path in sorted(Path("/usr/lib/postgresql").glob("*/bin"))]
        self.program = shutil.which("pg_ctl", path=os.pathsep.join([*debians, os.environ["PATH"]]))
        if self.program is None:
            pytest.skip("THE TWO-PROCESS TEST DID NOT RUN: install PostgreSQL's server, for pg_ctl")
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.control("initdb", "-o", "--username=school --auth=trust --encoding=UTF8 --no-sync")

    def control(self, *arguments):
        command = [self.program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, capture_output=True)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self.control("start", "-l", "log", "-o", options)

    def stop(self):
        self.control("stop")


@pytest.fixture
def cluster():
    with tempfile.TemporaryDirectory() as folder:
        running = Cluster(folder)
        running.start()
        yield running
        running.stop()


@pytest.mark.postgres
def test_two_processes_stay_in_step_across_a_restart_of_the_database(cluster, school):
    database = f"postgres://school@127.0.0.1:{cluster.port}/postgres"
    school.variables = {"ASTRODIXIT_URL": URL, "DATABASE_URL": database}
    school.run("teacher", "anna", stdin=PASSWORD)
    code = school.start_game(PLAYERS)

    with school.server() as acting, school.server(command=WITHOUT_HEARTBEAT) as watched:
        anna, phone = signed_in(acting, "anna"), Visitor(watched.port, URL)
        rename = f"/console/{code}/people/rename/"
        with phone.watch(f"/live/{code}/play/") as live:
            next_frame(live)

            def assert_seen(name):
                assert anna.post(rename, {"person": 1, "name": name}).status < 400
                next_frame(live, containing=name)

            assert_seen("Before")
            cluster.stop()
            assert anna.post(rename, {"person": 1, "name": "During"}).status == 503
            assert phone.get("/healthz").status == 503
            cluster.start()
            wait_until(lambda: phone.get("/healthz").status == 200)
            assert_seen("After")
        assert "Traceback" not in acting.output + watched.output
