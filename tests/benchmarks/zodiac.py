"""How well and how fast the computer plays Zodiac: python -m tests.benchmarks.zodiac"""

import sys
from random import Random
from statistics import median
from time import process_time

from games.zodiac.bots import choose_move, hint
from games.zodiac.cards import DECK, RANKS
from games.zodiac.hand import Hand
from games.zodiac.match import next_dealer, score_match
from games.zodiac.rules import TableOptions
from games.zodiac.turn import Turn
from tests.games.zodiac.play import offered_moves, shuffler

MATCHES, CROWDED_HANDS = 1000, 1000
LEAST_WINS, SLOWEST_MS = 0.88, 50
PLAYERS = COMPUTER, UNIFORM = 0, 1


def timed(choose, turn, times):
    start = process_time()
    move = choose(turn)
    times.append(1000 * (process_time() - start))
    return move


def computer_wins(chance, times):
    rules, outcomes, dealer = TableOptions(), [], chance.choice(PLAYERS)
    shuffle = shuffler(chance)
    while not (winners := score_match(rules, PLAYERS, outcomes).winners):
        hand = Hand(rules, PLAYERS, dealer, shuffle(DECK))
        while not hand.outcome:
            if hand.player == COMPUTER:
                hand.play(timed(choose_move, hand.turn, times), shuffle)
            else:
                hand.play(chance.choice(offered_moves(hand.turn)), shuffle)
        outcomes.append(hand.outcome)
        dealer = next_dealer(PLAYERS, dealer)
    return winners == [COMPUTER]


def crowded_turn(chance):
    """25 cards from seven to nine adjacent ranks, where the runs are beyond counting."""
    width = chance.randint(7, 9)
    lowest = chance.randint(0, len(RANKS) - width)
    cards = chance.sample([card for card in DECK if card.rank in RANKS[lowest:][:width]], 25)
    top = chance.choice([card for card in DECK if card not in cards])
    return Turn(TableOptions(), TableOptions().sort(cards), top)


def main():
    chance = Random(1)
    in_play, crowded, hints = [], [], []
    wins = sum(computer_wins(chance, in_play) for _ in range(MATCHES))
    for _ in range(CROWDED_HANDS):
        turn = crowded_turn(chance)
        turn.check(timed(choose_move, turn, crowded))
        timed(hint, turn, hints)
    print(f"Won {wins} of {MATCHES} matches against a uniform choice among legal moves.")
    for name, times in [("Move", in_play), ("Move, 25 cards", crowded), ("Hint, 25 cards", hints)]:
        print(f"{name}: median {median(times):.2f} ms, slowest {max(times):.1f} ms of CPU time")
    return wins >= LEAST_WINS * MATCHES and max(in_play + crowded) < SLOWEST_MS


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
