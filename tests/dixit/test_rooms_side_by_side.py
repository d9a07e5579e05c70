from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from tests.servers import PATIENCE
from workshop.dixit import state
from workshop.models import Session


def test_one_rooms_reading_does_not_wait_for_anothers(monkeypatch):
    both_reading = Barrier(2, timeout=PATIENCE)
    monkeypatch.setattr(state, "FirstNameRoom", lambda session: both_reading.wait())
    games = [state.DixitGame(Session(rules={})) for _ in range(2)]
    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(lambda game: game.room, games)) == {0, 1}
