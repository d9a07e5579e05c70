from contextlib import suppress
from itertools import permutations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from games.refusal import Refusal
from games.zodiac.bots import choose_move, hint
from games.zodiac.cards import ACE, DECK, EIGHT, SUITS, read_cards, write_cards
from games.zodiac.hand import Hand, replay
from games.zodiac.moves import DRAW, Move
from games.zodiac.rules import TableOptions
from games.zodiac.turn import Turn
from tests.games.zodiac.play import every_card, offered_moves, shuffler

table_rules = st.builds(TableOptions, ace=st.sampled_from(["low", "high"]), free_draw=st.booleans())
# Few ranks, so that runs are common; among them the eight and both neighbours of the ace.
CLOSE_CARDS = [card for card in DECK if card.rank in {"K", "A", "2", "7", "8"}]


@st.composite
def turns(draw, most, among=CLOSE_CARDS):
    top, *cards = draw(st.permutations(among))[: draw(st.integers(2, most + 1))]
    return Turn(
        draw(table_rules),
        tuple(cards),
        top,
        named_suit=draw(st.sampled_from([None, *SUITS])) if top.rank == EIGHT else None,
        attack=draw(st.sampled_from([0, 2, 6])) if top.rank == ACE else 0,
        nothing_to_draw=draw(st.booleans()),
    )


@settings(max_examples=40)
@given(table_rules, st.integers(2, 4), st.integers())
def test_all_52_cards_are_always_accounted_for_and_a_hand_replays(rules, count, seed):
    chance = Random(seed)
    deck = shuffler(chance)(DECK)
    hand = Hand(rules, range(count), 0, deck)
    while not hand.outcome and len(hand.plays) < 150:
        turn = hand.turn
        # Drawing whenever allowed runs the stock out.
        hand.play(DRAW if turn.may_draw else choose_move(turn), shuffler(chance))
        assert every_card(hand) == sorted(DECK)

    moves = [play.move.code for play in hand.plays]
    again = replay(Hand(rules, range(count), 0, deck), moves, map(write_cards, hand.reshuffles))
    assert vars(again) == vars(hand)


@settings(max_examples=200)
@given(turns(most=5))
def test_the_moves_offered_are_exactly_the_moves_accepted(turn):
    runs = [run for length in range(1, 6) for run in permutations(turn.cards, length)]
    accepted = set()
    for move in [DRAW, Move((turn.top,)), *(Move(r, s) for r in runs for s in (None, *SUITS))]:
        with suppress(Refusal):
            turn.check(move)
            accepted.add(move)

    assert accepted
    assert set(offered_moves(turn)) == accepted


@settings(max_examples=200)
@given(turns(most=10) | turns(most=16, among=DECK))
def test_the_hint_is_legal_and_no_run_is_longer(turn):
    runs = {(), *(move.run for move in offered_moves(turn) if not move.named_suit)}

    assert hint(turn) in runs
    assert len(hint(turn)) == max(map(len, runs))


@given(turns(most=6))
def test_the_computer_moves_legally_and_goes_out_when_it_can(turn):
    offered, move = offered_moves(turn), choose_move(turn)

    assert move in offered
    assert (len(move.run) == len(turn.cards)) == any(len(m.run) == len(turn.cards) for m in offered)


def test_the_hint_for_the_example_in_the_rules():
    turn = Turn(TableOptions(), read_cards("2S 3S 3C 4C 7H 8H"), *read_cards("2H"))

    assert write_cards(turn.openers) == "2S 7H 8H"
    assert write_cards(hint(turn)) == "2S 3S 3C 4C"


def test_a_run_through_25_cards_of_adjacent_ranks_is_found():
    cards = tuple(card for card in DECK if card.rank in "234567" or card.code == "8S")
    turn = Turn(TableOptions(), cards, *read_cards("KH"))

    assert len(hint(turn)) == len(choose_move(turn).run) == 25
