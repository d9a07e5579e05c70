import json
import os
import secrets
import shutil
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.servers import ProcessServer, run_command


class Installation:
    """A data folder and a database of its own, used only through the `astrodixit` command."""

    def __init__(self, folder, migrated=None, **variables):
        self.folder, self.data, self.variables = folder, folder / "data", variables
        self.migrated = migrated

    def run(self, *arguments, **options):
        return run_command(self.data, *arguments, **self.variables | options)

    def server(self, **options):
        return ProcessServer(self.data, **self.variables | options)

    def start_game(self, players, *options):
        """Return its code. In a new database, the seats and the people are numbered from 1."""
        if self.migrated and not self.data.exists():
            self.data.mkdir(mode=0o700)
            shutil.copy(self.migrated, self.data)
        record = {"format": 1, "game": "astro-dixit", "title": "Lew", "language": "en"}
        file = self.folder / "game.json"
        file.write_text(json.dumps(record | {"players": list(players), "rounds": []}))
        imported = self.run("import", file, *options)
        assert imported.returncode == 0, imported.stderr
        return imported.stdout.strip()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database for tests that begin with a game. Migrating costs three commands' time."""
    folder = tmp_path_factory.mktemp("migrated")
    done = run_command(folder, "migrate")
    assert done.returncode == 0, done.stderr
    return folder / "astrodixit.sqlite3"


@pytest.fixture
def on_sqlite(tmp_path, migrated):
    return Installation(tmp_path, migrated)


@pytest.fixture
def installation(tmp_path, migrated):
    """On the kind of database that the other tests run on."""
    if not (url := os.environ.get("DATABASE_URL")):
        yield Installation(tmp_path, migrated)
        return
    name = f"test_astrodixit_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield Installation(tmp_path, DATABASE_URL=urlsplit(url)._replace(path=f"/{name}").geturl())
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
