import json
import os
import secrets
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.servers import ProcessServer, run_command


class Installation:
    """A data folder and a database of its own, used only through the `astrodixit` command."""

    def __init__(self, folder, **variables):
        self.folder, self.data, self.variables = folder, folder / "data", variables

    def run(self, *arguments, **options):
        return run_command(self.data, *arguments, **self.variables | options)

    def server(self, **options):
        return ProcessServer(self.data, **self.variables | options)

    def start_game(self, players, *options):
        """Return its code. In a new database, the seats and the people are numbered from 1."""
        record = {"format": 1, "game": "astro-dixit", "title": "Lew", "language": "en"}
        file = self.folder / "game.json"
        file.write_text(json.dumps(record | {"players": list(players), "rounds": []}))
        imported = self.run("import", file, *options)
        assert imported.returncode == 0, imported.stderr
        return imported.stdout.strip()


@pytest.fixture
def on_sqlite(tmp_path):
    return Installation(tmp_path)


@pytest.fixture
def installation(tmp_path):
    """On the kind of database that the other tests run on."""
    if not (url := os.environ.get("DATABASE_URL")):
        yield Installation(tmp_path)
        return
    name = f"test_astrodixit_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield Installation(tmp_path, DATABASE_URL=urlsplit(url)._replace(path=f"/{name}").geturl())
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
