import io
import json
import zipfile
from pathlib import Path

import pytest

from games.refusal import Refusal
from tests.decks.library import send
from tests.records.games import eventful
from tests.records.helpers import MINIMAL, exported
from workshop.decks import pictures
from workshop.models import Card, Deck, Session
from workshop.records import archive

RECORD = json.dumps(MINIMAL).encode()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as writer:
        for name, content in members.items():
            writer.writestr(name, content)
    return file.getvalue()


def read(content):
    return archive.read_file(io.BytesIO(content))


@pytest.fixture
def members(teacher):
    """Those of a real archive, whose pictures this data folder no longer has."""
    with zipfile.ZipFile(io.BytesIO(exported(eventful(teacher).session, "zip"))) as reader:
        found = {name: reader.read(name) for name in reader.namelist()}
    for card in Card.objects.all():
        pictures.forget(card.picture)
    return found


def kept():
    return [pictures.exists(card.picture) for card in Card.objects.all()]


def test_an_archive_that_was_unpacked_and_zipped_again_is_read(members):
    again = {f"Lew/{name}": content for name, content in members.items()}
    read(zipped(again | {"__MACOSX/Lew/._record.json": b"\0"}))
    assert kept() == [True] * 4


@pytest.mark.parametrize("harm", ["changed", "missing", "rotten"])
def test_one_damaged_picture_keeps_only_itself_out_and_is_named(members, harm, client, teacher):
    name, content = members.popitem()
    if harm != "missing":
        members[name] = content + b"mark"
    sent = zipped(members, zipfile.ZIP_STORED)
    if harm == "rotten":  # in the zip itself, so that its checksum fails
        sent = sent.replace(b"\xd9mark", b"\xd9murk")
    client.force_login(teacher)
    Session.objects.all().delete()
    page = send(client, "/import/", "game.zip", sent)
    assert page.status_code == 302
    assert kept() == [True, True, True, False]
    assert f"missing or damaged: {Card.objects.last().name}." in client.get(page.url).text


def test_a_released_archive_with_a_damaged_picture_brings_its_deck_all_the_same(client, teacher):
    with zipfile.ZipFile(Path(__file__).parents[1] / "releases/1.0/session.zip") as released:
        members = {name: released.read(name) for name in released.namelist()}
    name, content = members.popitem()
    for picture in archive.peek(io.BytesIO(zipped(members))).pictures:
        pictures.forget(picture)
    client.force_login(teacher)
    send(client, "/import/", "old.zip", zipped(members | {name: content[:50]}))
    assert kept().count(False) == 1
    send(client, "/import/", "good.zip", zipped(members | {name: content}))
    assert (all(kept()), Deck.objects.get().removed) == (True, False)


def test_a_damaged_picture_is_named_and_left_out_and_a_good_archive_heals_it(teacher):
    session = eventful(teacher).session
    good, card = exported(session, "zip"), Card.objects.first()
    assert archive.export_warning(session) == ""
    pictures.path_of(card.picture, "phone").write_bytes(b"\0" * 100)
    assert f"leaves them out: {card.name}." in archive.export_warning(session)
    assert card.picture.encode() + b"-large" not in exported(session, "zip")
    read(good)
    assert pictures.is_sound(card.picture)


def test_a_broken_record_keeps_the_pictures_out(members):
    members["record.json"] = members["record.json"].replace(b'"format": 1', b'"format": 2')
    with pytest.raises(Refusal, match="newer version"):
        read(zipped(members))
    assert kept() == [False] * 4


def test_peeking_keeps_nothing(members):
    assert archive.peek(io.BytesIO(zipped(members))).language == "pl"
    assert kept() == [False] * 4


def test_no_path_in_an_archive_is_followed(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "data" / "pictures"
    read(zipped({"record.json": RECORD, "../stray.txt": b"x", "pictures/stray.jpg": b"x"}))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"record.json": RECORD})[:-30], "damaged"),
        (zipped({"record.json": RECORD}, zipfile.ZIP_STORED).replace(b"Ala", b"Ola"), "damaged"),
        (zipped({"record.json": RECORD}, zipfile.ZIP_BZIP2), "damaged"),
        (zipped({"notes.txt": b"x"}), "it holds 0"),
        (zipped({"a/record.json": RECORD, "b/record.json": RECORD}), "it holds 2"),
        (zipped({"record.json": b" " * (21 * 2**20)}), "The limit is 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_archive_is_refused(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)


def test_the_limit_counts_what_an_archive_unpacks_to(monkeypatch):
    monkeypatch.setattr(archive, "LARGEST_ARCHIVE", 100_000)
    with pytest.raises(Refusal, match="too large for one session"):
        read(zipped({"record.json": RECORD, "padding": bytes(100_000)}))


def test_an_endless_list_of_members_is_refused_unread(monkeypatch):
    content = zipped({f"{n}.txt": b"" for n in range(100)})
    monkeypatch.setattr(archive, "LARGEST_RECORD", 1000)
    with pytest.raises(Refusal, match="too large for one session"):
        read(content)
