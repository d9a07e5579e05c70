"""Whatever people do, in whatever order, the game stays whole and can go on."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from games.refusal import Refusal
from tests.dixit import random_moves
from tests.dixit.play import Play
from tests.records.helpers import imported, record_of, score_of
from workshop.core.snapshot import snapshot
from workshop.decks import starter_deck
from workshop.dixit.actions import steps
from workshop.dixit.screens.console import console
from workshop.dixit.state import DixitGame
from workshop.live.regions import Regions

pytestmark = pytest.mark.slow

CARDS = 22  # few, so that the pile runs out


class Workshop(RuleBasedStateMachine):
    def __init__(self, teacher, deck, watch):
        super().__init__()
        self.teacher, self.deck, self.watch = teacher, deck, watch
        self.last = lambda: None
        self.play = None

    @initialize(players=st.sampled_from(["ABC", "ABCD", [["A", "B"], ["C", "D"], "E", "F"]]))
    def set_up(self, players):
        decks = [self.deck] if self.deck else []
        self.play = Play(self.teacher, players, decks=decks, dealt=bool(decks), hand_size=3)
        self.session = self.play.session
        self.watch(self.play.code)
        self.play.open()

    def do(self, move):
        if move:
            self.last = lambda: move[0](self.session, *move[1:])
            self.repeat()

    @rule(chance=st.randoms(use_true_random=False), taps=st.integers(1, 12))
    def go_on(self, chance, taps):
        for _ in range(taps):
            if move := random_moves.asked_for(self.play, chance):
                move[0](self.session, *move[1:])
        self.check()

    @rule(chance=st.randoms(use_true_random=False))
    def come_and_go(self, chance):
        self.do(random_moves.coming_or_going(self.play, chance))

    @rule(chance=st.randoms(use_true_random=False))
    def enter_or_correct(self, chance):
        self.do(random_moves.entry_or_correction(self.play, chance))

    @rule(chance=st.randoms(use_true_random=False))
    def use_a_phone(self, chance):
        people = self.play.game.room.takeable
        for name in chance.sample([person.name for person in people], min(3, len(people))):
            for action, *arguments in random_moves.on_a_phone(self.play, chance, name):
                with suppress(Refusal):
                    action(self.session, *arguments)
        self.check()

    @rule(times=st.integers(1, 5))
    def undo(self, times):
        for _ in range(times):
            game = self.play.game
            if step := game.step_to_undo:
                self.do((steps.undo, step.pk))

    @rule()
    def repeat(self):
        with suppress(Refusal):
            self.last()
        self.check()

    def check(self):
        game = self.play.game
        assert all(total >= 0 for total in game.tally.totals.values())
        console(game, {})
        self.check_remembered()
        if self.deck and game.latest:
            self.check_cards(game)

    def check_remembered(self):
        """What is remembered of older rounds never differs from reading them all again."""
        with snapshot():
            remembering = self.play.game
            found = (remembering.tally, remembering.laps, remembering.next_narrators)
        afresh = self.play.game
        assert found == (afresh.tally, afresh.laps, afresh.next_narrators)

    def check_cards(self, game):
        dealer = game.dealer
        held = [card for hand in dealer.hands.values() for card in hand]
        assert sorted(dealer.pile + dealer.discards + held) == sorted(game.deck)
        on_table = [row.card_id for row in game.latest.laid]
        assert len(set(on_table)) == len(on_table)
        assert all(row.card_id in dealer.hands[row.laid_by_id] for row in game.latest.laid)
        for person, hand in dealer.hands.items():
            assert len(hand) <= 3
            assert not game.room.people[person].removed or set(hand) <= set(on_table)
        # Replayed without the dealer's code: no card is dealt from anywhere but the pile.
        where = {}
        for move in game.dealer_moves:
            for card in move.cards:
                if move.kind == "deal":
                    assert where[card] == "shuffle"
                elif move.kind == "shuffle":
                    assert where.get(card) in (None, "discard", "exchange")
                else:
                    assert where[card] == "deal"
                where[card] = move.kind

    def teardown(self):
        if self.play:
            self.check_screens_and_record()

    def check_screens_and_record(self):
        game = self.play.game
        regions = Regions(game.session)
        personal = map(regions.personal, game.room.phones)
        for html in (regions.board(), regions.scoreboard(), *personal):
            assert "hx-swap-oob" in html
        record = record_of(game.session)
        score, copy = score_of(record), DixitGame(imported(self.teacher, record))
        assert score.totals == copy.tally.totals == game.tally.totals
        assert score.winners == copy.winners == game.winners


@pytest.mark.parametrize("dealt", [False, True], ids=["with a box", "dealt"])
def test_random_play(teacher, dealt, watch):
    deck = starter_deck.ensure(teacher) if dealt else None
    if deck:
        deck.cards.filter(pk__gte=deck.cards.all()[CARDS].pk).delete()
    run_state_machine_as_test(
        lambda: Workshop(teacher, deck, watch),
        settings=settings(
            max_examples=10, stateful_step_count=30, suppress_health_check=list(HealthCheck)
        ),
    )
