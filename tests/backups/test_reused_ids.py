"""Another laptop's backup gives the same row ids to other sessions, decks and rounds."""

import io

import pytest
from django.test import Client
from django.urls import reverse
from websockets import ConnectionClosed, InvalidStatus

from games.refusal import Refusal
from tests.backups.test_backups import backup_of, restore_from
from tests.dixit.play import Play
from tests.servers import PATIENCE, ThreadServer, next_frame
from tests.zodiac.table import Table
from workshop.core import changes
from workshop.core.actions import sessions
from workshop.decks import actions as decks
from workshop.decks.inbox import Upload
from workshop.live import hub
from workshop.models import Card, Deck, Round, Session
from workshop.zodiac.bots import PACE_SECONDS, Bots

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.DATA_DIR, settings.MEDIA_ROOT = tmp_path, tmp_path / "pictures"


def as_from_another_laptop(teacher):
    """Back up what is here. Afterwards, the rows here are other things under the same ids."""
    content = backup_of(teacher)
    Session.objects.update(code="HERE22")
    Deck.objects.update(created_at="2020-01-01T00:00Z")
    return content


@pytest.mark.parametrize("announced", [True, False], ids=["in the server", "by the command"])
def test_a_board_is_closed_and_never_shown_the_other_group(teacher, monkeypatch, announced):
    Play(teacher, ["Stranger", "B", "C", "D"])
    theirs = as_from_another_laptop(teacher)
    seat = Session.objects.get().seats.get(name="Stranger")
    seat.name = "Ala"
    seat.save()
    seat.people.update(name="Ala")
    path = "/live/HERE22/board/"
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 3600)

    with ThreadServer() as server, server.visitor().watch(path) as board:
        assert "Ala" in next_frame(board)[1]
        live = server.uvicorn.config.app.hub
        if not announced:
            changes.unsubscribe(live.announce)
        restore_from(theirs, teacher)

        with pytest.raises(InvalidStatus, match="403"), server.visitor().watch(path):
            pass
        if not announced:
            live.announce_all()
        with pytest.raises(ConnectionClosed):
            board.recv(PATIENCE)


def test_a_form_left_open_in_another_tab_deletes_no_other_deck(teacher):
    deck = decks.create_deck(teacher, "Theirs")
    theirs = as_from_another_laptop(teacher)
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(teacher)
    page = browser.get(reverse("deck", args=[deck.pk]))
    form = {"csrfmiddlewaretoken": str(page.context["csrf_token"])}

    restored = browser.post(reverse("backup"), form | {"file": io.BytesIO(theirs)})
    answer = browser.post(reverse("delete-deck", args=[deck.pk]), form)

    assert (restored.status_code, answer.status_code) == (302, 403)
    assert "out of date" in answer.text
    assert Deck.objects.get(removed=False).name == "Theirs"


def test_an_action_begun_before_the_restore_changes_no_other_session(teacher):
    Play(teacher)
    theirs = as_from_another_laptop(teacher)
    ours = Session.objects.get()
    restore_from(theirs, teacher)

    with pytest.raises(Refusal, match="deleted"):
        sessions.set_ended(ours, True)
    assert not Session.objects.get().ended


def test_a_tap_overtaken_by_the_restore_is_not_answered_with_another_session(
    teacher, console, monkeypatch
):
    Play(teacher)
    theirs = as_from_another_laptop(teacher)

    def overtaken(tap):
        tap()
        restore_from(theirs, teacher)

    monkeypatch.setattr("workshop.pages.views.console.attempt", overtaken)

    assert console.post(reverse("end", args=["HERE22"])).status_code == 404
    assert Session.objects.get().code != "HERE22"


def test_a_waiting_photo_stays_with_its_own_deck_and_round(teacher):
    decks.create_deck(teacher, "Dixit")
    Play(teacher).open()
    theirs, ours = as_from_another_laptop(teacher), backup_of(teacher)
    tokens = {
        model: Upload.keep(model.objects.get(), io.BytesIO(b"x"), "photo.jpg").token
        for model in (Deck, Round)
    }

    def found():
        return [bool(Upload.find(model.objects.get(), token)) for model, token in tokens.items()]

    restore_from(theirs, teacher)
    assert found() == [False, False]
    restore_from(ours, teacher)
    assert found() == [True, True]


def test_work_on_a_deck_does_not_spill_into_another(teacher):
    decks.create_deck(teacher, "Dixit")
    theirs = as_from_another_laptop(teacher)
    ours = Deck.objects.get()
    restore_from(theirs, teacher)

    with pytest.raises(Refusal, match="deleted"):
        decks.add_card(ours, "Moon", "0" * 64)
    decks.delete_deck(ours)

    assert not Card.objects.exists()
    assert not Deck.objects.get().removed


def test_a_move_planned_for_one_table_is_not_played_at_another(teacher):
    table, process = Table(teacher, [], computers=2).deal(), Bots()
    theirs = as_from_another_laptop(teacher)
    process.step(0, set())
    restore_from(theirs, teacher)

    process.step(PACE_SECONDS, set())

    assert table.moves == []
