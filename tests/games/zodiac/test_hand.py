from copy import deepcopy
from random import Random

import pytest

from games.refusal import Refusal
from games.zodiac.cards import DECK, read_cards, write_cards
from games.zodiac.hand import Hand, replay
from games.zodiac.match import next_dealer, score_match
from games.zodiac.moves import read_move
from games.zodiac.rules import TableOptions
from games.zodiac.scoring import Outcome, reported_outcome, value
from tests.games.zodiac.play import every_card, shuffler, stacked_deck

EXAMPLE = "2S 3S 3C 4C 7H 8H KD"
OTHER = "4H QD 4S 9S 6S 10C KS"
ACES = [
    "AD 2C 3C 4C 5C 6C 7C",
    "AS 2H 3H 4H 5H 6H 7H",
    "AH 2S 3S 4S 5S 6S 7S",
    "AC 2D 3D 4D 9D 6D 7D",
]


def deal(*hands, top, **rules):
    players = range(len(hands))
    return Hand(TableOptions(**rules), players, players[-1], stacked_deck(*hands, top=top))


def play(hand, *moves):
    for move in moves:
        hand.play(read_move(move), shuffler(Random(1)))
    return hand


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    hand = Hand(TableOptions(), ["north", "east", "south"], "east", DECK)

    assert hand.player == "south"
    assert write_cards(hand.held["south"]) == "AS 4S 7S 10S KS 3H 6H"
    assert write_cards(hand.held["east"]) == "3S 6S 9S QS 2H 5H 8H"
    assert (write_cards(hand.pile), len(hand.stock)) == ("9H", 30)


@pytest.mark.parametrize(("top", "move"), [("AH", "7H"), ("8D", "KD")])
def test_the_first_upturned_card_has_no_effect(top, move):
    assert write_cards(play(deal(EXAMPLE, OTHER, top=top), move).pile) == f"{top} {move}"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (["2S 3C"], "3♣ does not follow 2♠."),
        (["3S"], "3♠ matches 2♥ in neither suit nor rank."),
        (["2S 3S 2S"], "2♠ appears more than once."),
        (["4H"], "4♥ is not in this player's hand."),
        (["draw"], "Whoever can discard must, and 2♠ can be played."),
        (["7H 8H>C"], "Only an eight played alone names a suit."),
        (["7H>C"], "Only an eight played alone names a suit."),
        (["8H>X"], "“X” is not a suit. Write S, H, D or C."),
        (["1H"], "“1H” is not a card. Write cards like 2S, 10H or QD."),
        ([" "], "A move needs at least one card, or the word “draw”."),
        (["8H>C", "4H"], "4♥ is neither an eight nor of the named suit, ♣."),
    ],
)
def test_an_illegal_move_is_refused_in_words_and_changes_nothing(moves, reason):
    hand = play(deal(EXAMPLE, OTHER, top="2H"), *moves[:-1])
    before = deepcopy(vars(hand))

    with pytest.raises(Refusal) as refusal:
        play(hand, moves[-1])

    assert str(refusal.value) == reason
    assert vars(hand) == before


def test_a_run_may_change_direction():
    hand = play(deal("5H 6H 6S 5S 4S KD QC", "2C 3C 4C 5C 6C 7C 9C", top="2H"), "5H 6H 6S 5S 4S")
    assert write_cards(hand.held[0]) == "KD QC"


def test_a_named_suit_stands_through_a_draw_until_somebody_discards():
    hand = play(deal(EXAMPLE, "4H QD 4S 9S 6S 10H KS", top="2H"), "8H>C", "draw")
    assert write_cards(hand.turn.openers) == "3C 4C"
    assert play(hand, "4C").named_suit is None


def test_an_eight_may_open_a_run_on_a_named_suit():
    hand = play(deal(EXAMPLE, "8S 9S 4H QD 6S 10H KS", top="2H"), "8H>C", "8S 9S")
    assert (str(hand.pile[-1]), hand.named_suit) == ("9♠", None)


def test_a_lone_eight_that_names_no_suit_must_match():
    assert play(deal(EXAMPLE, OTHER, top="2H"), "8H").named_suit is None
    with pytest.raises(Refusal, match="8♥ matches 5♦ in neither"):
        play(deal(EXAMPLE, OTHER, top="5D"), "8H")


def test_holding_only_an_eight_to_play_forbids_the_draw():
    with pytest.raises(Refusal, match="8♥ can be played"):
        play(deal("2S 3S 3C 4C 7H 8H KH", OTHER, top="5D"), "draw")


def test_each_ace_adds_two_and_taking_the_cards_ends_the_attack():
    hand = play(deal(*ACES, top="5D"), "AD", "AS", "AH", "AC", "draw")

    assert [step.attack for step in hand.plays] == [2, 4, 6, 8, 0]
    assert (len(hand.held[0]), hand.player) == (14, 1)


def test_a_player_with_an_ace_may_take_the_cards_and_a_later_ace_starts_afresh():
    assert play(deal(*ACES, top="5D"), "AD", "draw", "AH").attack == 2


def test_a_run_of_aces_attacks_for_two_and_does_not_answer_an_attack():
    hand = play(deal("AD AS 3C 4C 5C 6C 7C", "AH AC 3H 4H 5H 6H 7H", top="5D"), "AD AS")
    assert hand.attack == 2
    with pytest.raises(Refusal, match="Only a lone ace"):
        play(hand, "AH AC")


def test_a_last_ace_makes_nobody_draw():
    hand = play(deal("7D 6D 5D 4D 3D 2D AD", OTHER, top="9D"), "7D 6D 5D 4D 3D 2D AD")

    assert (hand.attack, hand.outcome.winner, hand.outcome.points) == (0, 0, 53)
    with pytest.raises(Refusal, match="already over"):
        play(hand, "draw")


@pytest.mark.parametrize("last", ["8C", "8C>H"])
def test_a_last_eight_is_wild_with_or_without_a_suit(last):
    hand = play(deal("7D 6D 5D 4D 3D 2D 8C", OTHER, top="9D"), "7D 6D 5D 4D 3D 2D", "QD", last)
    assert (hand.outcome.winner, hand.named_suit) == (0, None)


def test_drawing_the_stocks_last_card_leaves_the_pile_alone():
    hand = play(deal(EXAMPLE, OTHER, top="2H", free_draw=True), "2S 3S", *["draw"] * 37)
    assert (hand.stock, write_cards(hand.pile), hand.reshuffles) == ([], "2H 2S 3S", [])

    play(hand, "draw")

    assert (len(hand.stock), write_cards(hand.pile)) == (1, "3S")
    assert every_card(hand) == sorted(DECK)


@pytest.mark.parametrize(("buried", "drawn", "stock"), [(0, 7, 0), (10, 8, 9)])
def test_taking_eight_cards_from_a_stock_of_three(buried, drawn, stock):
    hand = play(deal(*ACES, top="5D"), "AD", "AS", "AH", "AC")
    last_three, rest = hand.stock[:3], hand.stock[3:]
    hand.stock = list(last_three)
    hand.pile[:0] = rest[:buried]
    hand.held[2] += rest[buried:]

    play(hand, "draw")

    assert (hand.plays[-1].drawn, len(hand.stock), write_cards(hand.pile)) == (drawn, stock, "AC")
    assert set(last_three) < set(hand.held[0])
    assert every_card(hand) == sorted(DECK)
    assert (hand.attack, hand.player, hand.outcome) == (0, 1, None)


def test_with_free_draw_nobody_who_can_discard_passes_on_nothing():
    hand = play(deal(EXAMPLE, OTHER, top="2H", free_draw=True), *["draw"] * 37)
    with pytest.raises(Refusal, match="There is nothing to draw"):
        play(hand, "draw")


def test_a_hand_in_which_everyone_passes_is_blocked():
    # With a whole deck somebody would hold an eight, so this table has lost most of its cards.
    hand = deal(EXAMPLE, OTHER, top="2H")
    hand.stock, hand.held = [], {0: list(read_cards("KD")), 1: list(read_cards("9S"))}

    assert play(hand, "draw").outcome is None
    assert (play(hand, "draw").outcome.winner, hand.outcome.points) == (None, 0)


@pytest.mark.parametrize(
    ("reshuffles", "reason"), [([], "gives no reshuffle"), (["2H 3S"], "not the cards from under")]
)
def test_a_replay_needs_the_right_reshuffle(reshuffles, reason):
    hand = deal(EXAMPLE, OTHER, top="2H", free_draw=True)
    with pytest.raises(Refusal, match=f"Move 39: .*{reason}"):
        replay(hand, ["2S 3S", *["draw"] * 38], reshuffles)


def test_a_deck_must_be_whole():
    with pytest.raises(Refusal, match="The deck lacks K♦"):
        Hand(TableOptions(), [0, 1], 0, DECK[:-1])


def test_cards_may_be_written_with_signs_commas_or_small_letters():
    assert write_cards(read_cards("2♠, 10♥\ufe0f  qd")) == "2S 10H QD"


def test_the_whole_deck_is_worth_508():
    assert value(DECK) == 4 * (50 + 3 * 10 + 1 + 2 + 3 + 4 + 5 + 6 + 7 + 9 + 10)


@pytest.mark.parametrize(
    ("left", "reason"),
    [
        ({0: "2S", 1: "3S"}, "cannot have cards left"),
        ({1: "3S", 2: ""}, "at least one card"),
        ({1: "3S", 2: "3S"}, "3♠ appears more than once"),
    ],
)
def test_an_impossible_report_is_refused(left, reason):
    with pytest.raises(Refusal, match=reason):
        reported_outcome(0, {player: read_cards(cards) for player, cards in left.items()})


def test_a_match_is_won_at_the_target_or_by_the_leaders_when_ended():
    fifty = {2: read_cards("8S")}
    outcomes = [Outcome(0, fifty), Outcome(None, fifty), Outcome(1, fifty)]

    assert score_match(TableOptions(), [0, 1, 2], outcomes).winners == []
    assert score_match(TableOptions(), [0, 1, 2], outcomes, ended=True).winners == [0, 1]
    match = score_match(TableOptions(), [0, 1, 2], [*outcomes, Outcome(1, fifty)])
    assert (match.winners, [totals[1] for totals in match.track]) == ([1], [0, 0, 50, 100])


def test_the_deal_passes_left():
    assert [next_dealer([4, 5, 6], dealer) for dealer in (None, 6, 4)] == [6, 4, 5]
