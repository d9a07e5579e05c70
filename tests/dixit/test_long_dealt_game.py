"""A long game's dealer starts from the room's reading, and holds what a full replay gives."""

import pytest

from games.dixit.dealing import CardMove, CardMoveKind, Dealer
from tests.dixit.play import FOUR, Play
from workshop.core.snapshot import snapshot
from workshop.decks.actions import create_deck
from workshop.dixit import table
from workshop.dixit.actions import phones, rounds
from workshop.models import Card, DealerMove, Phase


@pytest.fixture
def play(teacher, watch):
    deck = create_deck(teacher, "Deck")
    Card.objects.bulk_create(Card(deck=deck, name=str(n), picture=f"{n:064}") for n in range(40))
    play = Play(teacher, decks=[deck], dealt=True, target=None)
    watch(play.code)
    return play


def play_a_round(play):
    play.open()
    if play.table.round.phase == Phase.EXCHANGE:
        rounds.end_exchange(play.session, play.number)
    play.clue()
    for name in FOUR:
        phones.lay(play.session, play.phone(name), play.number, play.hand(name)[0])
    rounds.set_void(play.session, play.number, True)


def heaps(dealer):
    return dealer.pile, dealer.hands, dealer.discards


def pushed(play):
    with snapshot():
        return heaps(play.game.dealer)


def replayed(play):
    moves = play.game.dealer_moves
    return heaps(Dealer(CardMove(CardMoveKind(m.kind), tuple(m.cards), m.person_id) for m in moves))


def test_only_the_latest_rounds_moves_are_read(play, monkeypatch):
    for _ in range(6):
        play_a_round(play)
        assert pushed(play) == replayed(play)
    read = []
    monkeypatch.setattr(table, "CardMove", lambda *move: read.append(move) or CardMove(*move))
    rounds.open_round(play.session, 7)
    assert pushed(play) == replayed(play)
    lately = DealerMove.objects.filter(round__number__gte=6)
    assert read
    assert {cards for _, cards, _ in read} <= {tuple(move.cards) for move in lately}


def test_a_round_that_is_undone_and_dealt_again_leaves_nothing_in_the_reading(play):
    for _ in range(2):
        play_a_round(play)
    before = pushed(play)
    play.open()
    assert pushed(play) != before
    play.undo()
    assert pushed(play) == before
    play.open()
    assert pushed(play) == replayed(play)
