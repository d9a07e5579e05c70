import json
import shutil
import sys

from tests.servers import Visitor
from workshop import migrations
from workshop.backups.tables import known_migrations

PLAYERS = ["Ala", "Eryk", "Iga"]
# The next release: the same app, with one more migration.
NEXT_RELEASE = """
import sys
from workshop import cli, settings
sys.path.append(sys.argv.pop(1))
settings.MIGRATION_MODULES = {"workshop": "later"}
cli.main()
"""
MIGRATION = """
from django.db import migrations

def shout(apps, editor):
    apps.get_model("workshop", "Session").objects.using(editor.connection.alias).update(title="LEW")

class Migration(migrations.Migration):
    dependencies = [("workshop", "{latest}")]
    operations = [migrations.RunPython(shout)]
"""


def title_of(installation, code, **options):
    file = installation.folder / "export.json"
    exported = installation.run("export", code, "--format", "json", "--output", file, **options)
    assert exported.returncode == 0, exported.stderr
    return json.loads(file.read_bytes())["title"]


def test_backup_and_restore_work_beside_a_running_server(installation):
    code, file = installation.start_game(PLAYERS), installation.folder / "backup.zip"
    with installation.server() as server:
        facilitator = server.facilitator()
        assert installation.run("backup", file).returncode == 0
        facilitator.post(f"/console/{code}/people/rename/", {"person": 1, "name": "Alicja"})
        assert "Alicja" in Visitor(server.port).get(f"/play/{code}/").text

        assert "before-restore" in installation.run("restore", file).stdout
        page = facilitator.get(f"/console/{code}/people/")
        assert (page.status, "Alicja" in page.text) == (200, False)


def test_a_damaged_database_is_set_aside_and_restored(on_sqlite):
    code, file = on_sqlite.start_game(PLAYERS), on_sqlite.folder / "backup.zip"
    on_sqlite.run("backup", file)
    (on_sqlite.data / "astrodixit.sqlite3").write_bytes(b"ruined" * 1000)
    assert "astrodixit restore FILE" in on_sqlite.run("backup", file).stderr

    assert on_sqlite.run("restore", file).returncode == 0
    assert title_of(on_sqlite, code) == "Lew"
    [kept] = on_sqlite.data.glob("backups/*/astrodixit.sqlite3")
    assert kept.read_bytes() == b"ruined" * 1000


def test_an_update_first_makes_a_backup_that_both_releases_restore(on_sqlite):
    code = on_sqlite.start_game(PLAYERS)
    migration = MIGRATION.format(latest=max(known_migrations()))
    later = shutil.copytree(migrations.__path__[0], on_sqlite.folder / "later")
    (later / "9000_shout.py").write_text(migration)
    newer = [sys.executable, "-c", NEXT_RELEASE, str(on_sqlite.folder)]

    assert title_of(on_sqlite, code, command=newer) == "LEW"
    [backup] = on_sqlite.data.glob("backups/*before-update*.zip")
    assert on_sqlite.run("restore", backup, command=newer).returncode == 0
    assert title_of(on_sqlite, code, command=newer) == "LEW"
    assert on_sqlite.run("restore", backup).returncode == 0
    assert title_of(on_sqlite, code) == "Lew"


def test_an_update_that_is_interrupted_again_and_again_keeps_one_backup(on_sqlite):
    code = on_sqlite.start_game(PLAYERS)
    later = shutil.copytree(migrations.__path__[0], on_sqlite.folder / "later")
    newer = [sys.executable, "-c", NEXT_RELEASE, str(on_sqlite.folder)]
    first, second = (MIGRATION.format(latest=n) for n in (max(known_migrations()), "9000_shout"))
    kill = "def shout(apps, editor):\n    __import__('os')._exit(9)"

    def backups_after_update(status, **steps):
        for name, source in steps.items():
            (later / f"{name[1:]}.py").write_text(source)
        assert (
            on_sqlite.run("backup", on_sqlite.folder / "own.zip", command=newer).returncode
            == status
        )
        return list(on_sqlite.data.glob("backups/*"))

    killed = first.replace("def shout(apps, editor):", kill)
    assert len(backups_after_update(9, _9000_shout=killed)) == 1
    since = on_sqlite.start_game(PLAYERS)  # the earlier release still opens the data
    killed = second.replace("def shout(apps, editor):", kill)
    [backup] = backups_after_update(9, _9000_shout=first, _9001_more=killed)
    assert backups_after_update(9) == [backup]
    assert backups_after_update(0, _9001_more=second) == [backup]
    assert on_sqlite.run("restore", backup).returncode == 0
    assert [title_of(on_sqlite, each) for each in (code, since)] == ["Lew", "Lew"]
    assert len(backups_after_update(0)) == 3  # the database set aside, and a new update's backup
