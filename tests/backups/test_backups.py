import io
import json
import random
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.apps import apps
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db import connection
from PIL import Image

from games.refusal import Refusal
from tests.dixit.play import Play
from tests.servers import ThreadServer, next_frame
from workshop.access import actions as access
from workshop.backups import reading, tables, writing
from workshop.backups.reading import checked
from workshop.backups.restoring import restore
from workshop.backups.writing import write_backup
from workshop.core.actions import sessions
from workshop.decks import actions as decks
from workshop.decks import pictures
from workshop.models import Card, Deck, Keywords, Session
from workshop.records.importing import import_record
from workshop.records.reading import read_record

CASES = Path(__file__).parent.parent / "cases"


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.DATA_DIR, settings.MEDIA_ROOT = tmp_path, tmp_path / "pictures"


@pytest.fixture
def play(teacher):
    """A library, a finished evening, and a game in the middle of its second round."""
    deck = decks.create_deck(teacher, "Żywioły")
    for colour in ("red", "navy"):
        decks.add_card(deck, colour, pictures.store(Image.new("RGB", (40, 60), colour)))
    Keywords.objects.create(owner=teacher, term="mars", language="fa", text="شجاعت")
    evening = read_record((CASES / "evening.json").read_bytes())
    sessions.set_archived(import_record(teacher, evening), True)

    play = Play(teacher, decks=[deck])
    play.round({"Bożena": 1, "Eryk": 2, "Iga": 2}, {"Ala": 1, "Bożena": 2})
    play.open()
    play.clue()
    play.vote("Iga", 3)
    return play


def backup_of(teacher):
    file = io.BytesIO()
    write_backup(teacher.pk, file)
    return file.getvalue()


def restore_from(content, teacher):
    with checked(io.BytesIO(content)) as backup:
        return restore(backup, teacher)


def everything_of(teacher):
    return {
        table.__name__: [
            row | {"revision": None} for row in tables.owned_by(teacher.pk, table).values()
        ]
        for table in tables.tables_in(apps)
    }


def members_of(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_a_laptop_goes_back_to_the_backup_and_keeps_what_that_replaces(play, teacher, settings):
    then, content = everything_of(teacher), backup_of(teacher)
    play.vote("Ala", 4)
    Play(teacher)
    later = everything_of(teacher)

    restored = restore_from(content, teacher)
    assert (restored.sessions, everything_of(teacher)) == (2, then)
    restore_from(restored.replaced.read_bytes(), teacher)
    assert everything_of(teacher) == later

    shutil.rmtree(settings.MEDIA_ROOT)
    restore_from(content, teacher)
    assert [pictures.exists(card.picture) for card in Card.objects.all()] == [True, True]
    play.undo()
    assert play.table.votes == {}
    assert Play(teacher).session.pk > play.session.pk


def test_a_backup_holds_no_way_in_and_nothing_of_other_teachers(play, teacher, console, settings):
    console.get(f"/sign-in/{access.make_link(teacher)}/")
    other = User.objects.create_user("other")
    theirs = pictures.store(Image.new("RGB", (40, 60), "green"))
    decks.add_card(decks.create_deck(other, "Their deck"), "green", theirs)
    secrets = [
        settings.SECRET_KEY,
        teacher.password,
        console.session.session_key,
        access.offer_handover(play.session).token,
        Play(other, ["Zenon", "Zofia", "Zyta"]).code,
        *("Zenon", "Their deck", theirs),
    ]
    content = str(members_of(b"".join(console.get("/backup/download/").streaming_content)))
    assert play.code in content
    assert [secret for secret in secrets if secret in content] == []


def test_at_school_a_backup_is_added_to_the_account_once(play, teacher, settings):
    content, before = backup_of(teacher), everything_of(teacher)
    settings.HOSTED = True
    colleague = User.objects.create_user("colleague")
    own = Play(colleague)
    decks.create_deck(colleague, "Żywioły")

    assert restore_from(content, colleague).sessions == 2
    assert restore_from(content, colleague).sessions == 0
    assert everything_of(teacher) == before
    kept, evening, game = Session.objects.filter(owner=colleague).order_by("pk")
    assert (kept.code, evening.archived) == (own.code, True)
    assert game.decks.get().name == "Żywioły (2)"
    assert Deck.objects.filter(owner=colleague).count() == 2
    assert Keywords.objects.get(owner=colleague).text == "شجاعت"
    totals, play.session = play.totals, game
    assert play.totals == totals
    assert play.table.votes[play.seat("Iga")].place == 3


def test_open_screens_follow_a_restore(transactional_db, play, teacher):
    content = backup_of(teacher)
    play.vote("Ala", 4)
    with (
        ThreadServer() as server,
        server.visitor(teacher).watch(f"/live/{play.code}/console/") as live,
    ):
        before, _ = next_frame(live)
        restore_from(content, teacher)
        assert next_frame(live)[0] > before


def test_a_backup_shows_one_moment_of_a_running_game(transactional_db, play, teacher, monkeypatch):
    then, owned_by = everything_of(teacher), tables.owned_by

    def with_a_round_played_meanwhile(teacher_id, table):
        if table.__name__ == "Round":
            with ThreadPoolExecutor(1) as elsewhere:
                elsewhere.submit(lambda: (Play(teacher).open(), connection.close())).result()
        return owned_by(teacher_id, table)

    with monkeypatch.context() as patch:
        patch.setattr(writing, "owned_by", with_a_round_played_meanwhile)
        content = backup_of(teacher)
    assert Session.objects.count() == 3
    restore_from(content, teacher)
    assert everything_of(teacher) == then


def with_manifest(members, **changes):
    manifest = json.loads(members["backup.json"]) | changes
    return zipped(members | {"backup.json": json.dumps(manifest)})


BROKEN = {
    "empty": (lambda m: b"", "damaged"),
    "cut short": (lambda m: zipped(m)[:-200], "damaged"),
    "another zip": (lambda m: zipped({"notes.txt": ""}), "not a backup"),
    "newer format": (lambda m: with_manifest(m, format=2), "newer version"),
    "newer tables": (lambda m: with_manifest(m, migrations=["9999_later"]), "newer version"),
    "path as picture": (lambda m: with_manifest(m, pictures=["../../secret-key"]), "damaged"),
    "lost seats": (lambda m: zipped(m | {"database/seat.jsonl": ""}), "damaged"),
    "endless nesting": (lambda m: zipped(m | {"database/vote.jsonl": "[" * 10**5}), "damaged"),
}


@pytest.mark.parametrize(("spoil", "cause"), BROKEN.values(), ids=BROKEN)
def test_a_broken_backup_is_refused_and_changes_nothing(play, teacher, console, spoil, cause):
    before, file = everything_of(teacher), io.BytesIO(spoil(members_of(backup_of(teacher))))
    file.name = "backup.zip"
    answer = console.post("/backup/", {"file": file})
    assert answer.status_code == 422
    assert cause in answer.context["problem"]
    assert everything_of(teacher) == before


def test_a_backup_that_would_unpack_too_large_is_refused(play, teacher, monkeypatch):
    monkeypatch.setattr(reading, "LARGEST_DATABASE", 1000)
    with pytest.raises(Refusal, match="too large"):
        restore_from(backup_of(teacher), teacher)


def test_a_backup_zipped_again_in_a_folder_is_read(play, teacher):
    members = members_of(backup_of(teacher))
    again = zipped({f"backup/{name}": content for name, content in members.items()})
    assert restore_from(again, teacher).sessions == 2


def test_rows_spoiled_at_random_are_added_or_refused_but_crash_nothing(play, teacher, settings):
    settings.HOSTED = True
    members, chance = members_of(backup_of(teacher)), random.Random(1)
    names = [name for name, content in members.items() if name.endswith(".jsonl") and content]
    refused = 0
    for _ in range(15):
        name = chance.choice(names)
        rows = [json.loads(line) for line in members[name].splitlines()]
        row = chance.choice(rows)
        odd = [None, -1, 0, 2**70, 1.5, "", "x" * 500, "\0", "\ud800", [], [[]], {}, {"1": 1}]
        row[chance.choice(list(row))] = chance.choice(odd)
        try:
            restore_from(zipped(members | {name: "\n".join(map(json.dumps, rows))}), teacher)
        except Refusal:
            refused += 1
    assert refused > 0


def test_the_commands_name_a_wrong_path(teacher, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for command, file, cause in [
        ("backup", "missing/backup.zip", "no folder"),
        ("backup", "notes.txt", "is not a zip"),
        ("backup", ".", "is a folder"),
        ("restore", "missing.zip", "missing.zip"),
        ("restore", "notes.txt", "not a backup"),
    ]:
        with pytest.raises(CommandError, match=cause):
            call_command(command, tmp_path / file)
    assert (tmp_path / "notes.txt").read_text() == "mine"
