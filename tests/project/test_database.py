"""However a test asks for the database, it runs the code that the app runs."""

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from tests.database import empty_database
from tests.dixit.play import Play
from workshop.core.snapshot import snapshot
from workshop.core.write_lock import write_lock
from workshop.models import Person, Session


def commits_happen():
    committed = []
    with transaction.atomic():
        transaction.on_commit(lambda: committed.append(True))
    return bool(committed)


def test_the_fixture_commits(db):
    assert commits_happen()


@pytest.mark.django_db
def test_the_mark_commits():
    assert commits_happen()


def test_the_snapshot_is_on(db):
    with CaptureQueriesContext(connection) as queries, snapshot():
        assert queries[-1]["sql"].startswith("BEGIN")


def test_writers_take_turns_on_sqlite_only(db):
    assert hasattr(write_lock(), "acquire") == (connection.vendor == "sqlite")


def test_nothing_is_left_for_the_next_test(teacher, django_user_model):
    Play(teacher).open()
    empty_database()
    assert not any(model.objects.exists() for model in (django_user_model, Session, Person))
