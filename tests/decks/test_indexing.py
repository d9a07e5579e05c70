from unittest.mock import Mock

import pytest
from PIL import Image

from tests.decks.library import deck_of
from workshop.decks import indexing
from workshop.decks.photos import recognition, survey


@pytest.fixture
def cards(teacher):
    indexing.forget()
    return list(deck_of(teacher, range(3)).cards.all())


@pytest.fixture
def builds(monkeypatch):
    """Sends a photo for these cards, and says whether an index had to be built."""
    monkeypatch.setattr(recognition, "Index", built := Mock())
    monkeypatch.setattr(survey, "mark_table", Mock())

    def send(cards):
        built.reset_mock()
        indexing.recognise(cards, Image.new("RGB", (1, 1)))
        return built.called

    yield send
    indexing.forget()


def test_the_two_latest_indexes_are_kept(cards, builds):
    built = [builds([cards[n]]) for n in (0, 1, 0, 2, 0, 1)]
    assert built == [True, True, False, True, False, True]


def test_a_large_index_is_kept_alone_and_until_it_is_forgotten(cards, builds, monkeypatch):
    monkeypatch.setattr(indexing, "MOST_INDEXED", 2)
    built = [builds(some) for some in (cards[:1], cards, cards, cards[:1], cards)]
    assert built == [True, True, False, True, True]
    indexing.forget()
    assert builds(cards)


@pytest.mark.parametrize(("platform", "calls"), [("linux", ["malloc_trim"]), ("win32", [])])
def test_forgetting_asks_linux_to_take_its_memory_back(platform, calls, monkeypatch):
    monkeypatch.setattr(indexing, "sys", Mock(platform=platform))
    monkeypatch.setattr(indexing.ctypes, "CDLL", Mock(return_value=(libc := Mock())))
    indexing.forget()
    assert [name for name, _, _ in libc.method_calls] == calls
