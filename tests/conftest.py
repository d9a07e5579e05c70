import gc
import os

import hypothesis
import pytest
from django.db import connection
from django.test import Client
from django.utils import translation

from tests.database import empty_database
from tests.guesses import forget_guesses
from workshop.core import reading
from workshop.decks import tiles

pytest_plugins = ["tests.browser.fixtures"]

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")

# What a clone cannot bring with it, by the marker of the tests that need it.
OUTSIDE = {"postgres": "DATABASE_URL", "real_photos": "ASTRODIXIT_TEST_PHOTOS"}
LONG = ("browser", "real_photos", "slow")


def _lacking():
    return [marker for marker, variable in OUTSIDE.items() if not os.environ.get(variable)]


def pytest_xdist_auto_num_workers():
    """More than there are cores, since a browser test spends half its time waiting."""
    return min(2 * (os.cpu_count() or 1), 8)


def pytest_report_header():
    return [
        f"left out: the {marker} tests, as {OUTSIDE[marker]} is not set" for marker in _lacking()
    ]


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")
    if {"installation", "on_sqlite"} & set(item.fixturenames):  # they start the command afresh
        item.add_marker("slow")
    marked = any(map(item.get_closest_marker, ("django_db", "postgres")))
    if marked or {"_django_db_helper", "installation"} & set(item.fixturenames):
        item.add_marker("database")


def pytest_collection_modifyitems(config, items):
    unfit = _lacking() + ["sqlite"] * bool(os.environ.get("DATABASE_URL"))
    left_out = {item for item in items if any(map(item.get_closest_marker, unfit))}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]
    # The long files go first, so that no worker is left alone with one at the end.
    long = {item.path for item in items if any(map(item.get_closest_marker, LONG))}
    # The browser's files stay together, so that a worker starts it only once.
    browsing = {item.path for item in items if item.get_closest_marker("browser")}
    items.sort(key=lambda item: (item.path not in browsing, item.path not in long))


def pytest_collection_finish():
    """Python's usual search for garbage takes a twelfth of a worker's time."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_sessionfinish(session):
    """A skip means that a program is missing, which CI must not pass over."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def _django_db_helper(django_db_setup, django_db_blocker, _own_files):
    """Replaces what lies behind pytest-django's `db`, `transactional_db` and `django_db`.

    Its transaction around a test would switch off the room's reading, the snapshot, the write lock
    and whatever waits for a commit. Here every test commits, as the app does.
    """
    with django_db_blocker.unblock():
        yield
        empty_database()
        connection.close()


@pytest.fixture(autouse=True, scope="session")
def _no_waiting_for_the_disk():
    """A deck is hundreds of files, and no test needs them to survive a power cut."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: None)
        yield


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active in the thread that served it."""
    with translation.override("en"):
        yield


@pytest.fixture
def teacher(db, django_user_model):
    return django_user_model.objects.create_user("facilitator")


@pytest.fixture
def console(teacher):
    client = Client()
    client.force_login(teacher)
    return client


@pytest.fixture
def stranger(db, django_user_model):
    """Another teacher, signed in."""
    client = Client()
    client.force_login(django_user_model.objects.create_user("stranger"))
    return client


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path):
    """Rows' ids start again in each test, so files that wait under them must too."""
    settings.MEDIA_ROOT = tmp_path / "data" / "pictures"
    tiles._tile_of.cache_clear()  # another test may have had the same picture


@pytest.fixture(autouse=True)
def _no_earlier_guesses():
    forget_guesses()


@pytest.fixture
def watch():
    """Keep a session's reading, as the server does while a page of it is open."""
    codes = []
    yield lambda code: codes.append(code) or reading.watch(code)
    for code in codes:
        reading.stop_watching(code)
