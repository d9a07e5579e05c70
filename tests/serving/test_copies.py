"""The automatic copies: when they are made, and which are kept."""

import signal
from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from tests.decks.library import deck_of
from tests.servers import PATIENCE, wait_until
from workshop.decks import pictures
from workshop.decks.actions import create_deck, delete_deck
from workshop.models.courses import Group
from workshop.serving import copies, space
from workshop.serving.copier import Copier

pytestmark = pytest.mark.sqlite


@pytest.fixture(autouse=True)
def _own_copies(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def copier(db):
    copier = Copier(on_damage=pytest.fail)
    yield copier
    copier.stop()


@pytest.fixture
def copy_on(monkeypatch):
    """Make a copy so many days from now, by the computer's clock."""
    start, ticks = timezone.now().replace(hour=12), count()

    def copy(day):
        moment = start + timedelta(days=day, seconds=next(ticks))
        monkeypatch.setattr(timezone, "now", lambda: moment)
        copies.make()
        return moment

    return copy


def names_in(copy, table="deck"):
    with copy.open() as opened:
        return [name for (name,) in opened.execute(f"SELECT name FROM workshop_{table}")]


def test_any_change_is_copied_after_a_pause_and_nothing_else_is(teacher, copier):
    def copies_at(now):
        copier.step(now)
        return len(copies.listed())

    assert (copies_at(0), copies_at(100)) == (1, 1)
    create_deck(teacher, "Żywioły")
    assert copies_at(103) == 2
    Group.objects.create(owner=teacher, name="Toruń")
    assert (copies_at(106), copies_at(115), copies_at(200)) == (2, 3, 3)
    newest = copies.listed()[0]
    assert (names_in(newest), names_in(newest, "group")) == (["Żywioły"], ["Toruń"])


def test_a_change_that_found_the_disk_full_is_copied_once_there_is_room(copier, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(space, "free", lambda: 0)
        copier.step(0)
    assert copies.listed() == []
    copier.step(3)
    assert len(copies.listed()) == 1


@pytest.mark.parametrize("wrong_by", [3650, -3650])
def test_a_wrong_year_neither_hides_the_newest_copy_nor_stays_on_top(teacher, copy_on, wrong_by):
    for number, day in enumerate([0, wrong_by, *[1] * 8], start=1):
        create_deck(teacher, str(number))
        copy_on(day)
        assert len(names_in(copies.listed()[0])) == number
    assert len(names_in(copies.listed()[-1])) == 1


def test_a_busy_day_leaves_copies_that_are_days_and_weeks_old(db, copy_on):
    for day in [*range(60), *[60] * 20]:
        now = copy_on(day)
    ages = [(now - copy.made_at).days for copy in copies.listed()]
    assert ages[:7] == [0, 0, 0, 1, 2, 3, 4]
    assert (ages[-1] >= 28, len(ages) <= 12) == (True, True)


def test_the_unnumbered_copies_of_release_1_1_count_as_the_oldest(db, tmp_path):
    copies.make()
    old = copies.listed()[0].path.rename(tmp_path / "copies/2099-01-01-120000-000000-utc.sqlite3")
    copies.make()
    assert [copy.path == old for copy in copies.listed()] == [False, True]
    copies.erase_deleted_text()
    assert not old.exists()


def test_a_deleted_decks_pictures_stay_as_long_as_a_copy_holds_it(teacher, copy_on):
    deck = deck_of(teacher, [1])
    copied = deck.cards.get().picture
    copy_on(0)
    other = deck_of(teacher, [2], "Other")
    never_copied = other.cards.get().picture
    delete_deck(deck)
    delete_deck(other)
    for week in range(1, 6):
        copy_on(7 * week)
        assert (pictures.is_sound(copied), pictures.exists(never_copied)) == (True, False)
    copy_on(42)
    assert not pictures.exists(copied)


def test_a_commands_change_is_copied_and_an_export_makes_no_copy(on_sqlite, settings):
    settings.DATA_DIR = on_sqlite.data
    code = on_sqlite.start_game(["Ala", "Eryk", "Iga"])
    assert on_sqlite.run("export", code, "--output", on_sqlite.folder / "a.json").returncode == 0
    [copy] = copies.listed()
    assert names_in(copy, "seat") == ["Ala", "Eryk", "Iga"]


def test_closing_the_terminal_copies_the_last_change(on_sqlite, settings):
    settings.DATA_DIR = on_sqlite.data
    usual = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may run under `nohup`
    with on_sqlite.server() as server:
        signal.signal(signal.SIGHUP, usual)
        wait_until(copies.listed, "the first copy")
        server.facilitator().post("/decks/", {"name": "Żywioły"})
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(PATIENCE) == 0
    assert names_in(copies.listed()[0]) == ["Żywioły"]


def test_a_lost_log_drops_nothing_that_a_copy_holds(on_sqlite, settings):
    settings.DATA_DIR = on_sqlite.data
    with on_sqlite.server() as server:
        teacher = server.facilitator()
        teacher.post("/decks/", {"name": "Żywioły"})
        wait_until(lambda: any(map(names_in, copies.listed())), "a copy with the deck")
        server.kill()
        (on_sqlite.data / "astrodixit.sqlite3-wal").unlink()
        assert "Żywioły" in server.start().facilitator().get("/decks/").text
