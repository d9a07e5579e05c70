"""At a school, a backup's rows are copied under new ids, also those that JSON holds."""

import json
from contextlib import contextmanager

import pytest
from django.contrib.auth.models import User
from django.db import connection
from django.db.models import JSONField

from games.refusal import Refusal
from tests.backups.test_backups import backup_of, everything_of, members_of, restore_from, zipped
from tests.backups.test_every_model import MODELS, fill
from tests.dixit.play import Play
from tests.zodiac.table import EIGHTY, Table
from workshop.backups import restoring, twins
from workshop.backups.renumbering import IN_JSON
from workshop.core.catalogue import game_named
from workshop.decks import actions as decks
from workshop.models import Card, Deck, Person, Session

WITHOUT_IDS = {"Session.rules", "Workshop.rules", "Round.clue", "PlannedClue.clue", "Group.known"}
WITHOUT_IDS |= {"Card.known_as", "Card.replaces", "Member.keys", "ClassRound.clue"}
WITHOUT_IDS |= {"ChatPaste.read", "ChatPaste.asked", "ChatPaste.strangers"}
LEFT_BEHIND = {"Session.showing", "Step.replaced"}


@pytest.fixture
def colleague(db, settings, tmp_path):
    settings.HOSTED, settings.DATA_DIR, settings.MEDIA_ROOT = True, tmp_path, tmp_path / "pictures"
    return User.objects.create_user("colleague")


def records_of(teacher):
    sessions = Session.objects.filter(owner=teacher).order_by("pk")
    return [game_named(each.game).record.of_session(each) for each in sessions]


def deck_of(teacher, pictures):
    deck = decks.create_deck(teacher, "Dixit")
    Card.objects.bulk_create(Card(deck=deck, name=each, picture=each * 64) for each in pictures)
    return deck


def test_a_new_json_field_must_say_whether_it_holds_ids():
    fields = {str(f) for model in MODELS for f in model._meta.fields if isinstance(f, JSONField)}
    renumbered = {f"{model.__name__}.{name}" for model, name in IN_JSON}
    assert fields == {f"workshop.{name}" for name in renumbered | WITHOUT_IDS | LEFT_BEHIND}


@pytest.mark.slow
def test_added_sessions_have_the_same_records_and_no_phones(teacher, colleague):
    fill(teacher)
    Table(teacher, dealt=False).score("Dara", Shirin=EIGHTY)
    Play(teacher).round({"Bożena": 1, "Eryk": 2, "Iga": 2}, {"Ala": 1, "Bożena": 2})
    for deleted in (False, True):
        if deleted:
            decks.delete_deck(Deck.objects.get(owner=teacher))
            colleague = User.objects.create_user("another")
        content = backup_of(teacher)
        assert [restore_from(content, colleague).sessions for _ in range(2)] == [10, 0]
        assert records_of(colleague) == records_of(teacher)
        assert not Person.objects.filter(seat__session__owner=colleague).exclude(phone="")


def test_a_deck_here_in_another_order_does_not_hide_a_twin(teacher, colleague):
    Play(teacher, decks=[deck_of(teacher, "abc")])
    deck_of(colleague, "cba")
    content = backup_of(teacher)
    assert [restore_from(content, colleague).sessions for _ in range(2)] == [1, 0]
    assert Deck.objects.filter(owner=colleague).count() == 1


def test_a_restore_that_another_overtakes_adds_nothing(teacher, colleague, monkeypatch):
    Play(teacher)
    content, turn = backup_of(teacher), restoring.teachers_turn
    copies = [restoring.RowCopier]

    @contextmanager
    def overtaken(owner_id):
        if copies:
            with turn(owner_id):
                copies.pop()(colleague).copy({})
        with turn(owner_id):
            yield

    monkeypatch.setattr(restoring, "teachers_turn", overtaken)
    assert restore_from(content, colleague).sessions == 0
    assert Session.objects.filter(owner=colleague).count() == 1


def test_no_record_is_read_while_others_wait(transactional_db, teacher, colleague, monkeypatch):
    Play(teacher)
    content, digest, waited = backup_of(teacher), twins._digest, []

    def noted(record):
        waited.append(connection.in_atomic_block)
        return digest(record)

    monkeypatch.setattr(twins, "_digest", noted)
    for _ in range(2):
        restore_from(content, colleague)
    assert waited == [False] * 3


def test_damage_that_no_record_shows_still_changes_nothing(teacher, colleague):
    Table(teacher).deal()
    members, before = members_of(backup_of(teacher)), everything_of(colleague)
    name = "database/zodiachand.jsonl"
    members[name] = json.dumps(json.loads(members[name]) | {"reports": [{"winner": []}]})
    with pytest.raises(Refusal, match="damaged"):
        restore_from(zipped(members), colleague)
    assert everything_of(colleague) == before
