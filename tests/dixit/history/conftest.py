import pytest

from tests.dixit.play import Play
from workshop.decks import starter
from workshop.decks.actions import add_card, create_deck


@pytest.fixture
def cards(teacher):
    deck = create_deck(teacher, "Box")
    return [add_card(deck, f"Picture {n}", starter.store(n)) for n in range(8)]


@pytest.fixture
def evening(teacher):
    """All find the first card, nobody the second, and one of three the third."""
    play = Play(teacher)
    owners = {"Ala": 1, "Bożena": 2, "Eryk": 3, "Iga": 4}
    play.round({"Bożena": 1, "Eryk": 1, "Iga": 1}, owners, "Mars w Byku")
    play.round({"Ala": 3, "Eryk": 4, "Iga": 3}, owners, "Wenus w Rybach")
    play.round({"Ala": 3, "Bożena": 1, "Iga": 2}, owners, "Mars w Lwie")
    return play
