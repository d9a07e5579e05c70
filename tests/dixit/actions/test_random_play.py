"""Whatever people do, in whatever order, the game stays whole and can go on."""

from contextlib import suppress
from uuid import uuid4

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from games.refusal import Refusal
from tests.dixit.play import Play
from tests.records.helpers import imported, record_of, score_of
from workshop.core.actions import seating, sessions
from workshop.decks import starter_deck
from workshop.dixit.actions import adjustments, entries, phones, rounds, steps, teams
from workshop.dixit.screens.console import console
from workshop.dixit.screens.prompt import prompt_for
from workshop.dixit.state import DixitGame
from workshop.live.regions import Regions
from workshop.models import Phase

pytestmark = pytest.mark.slow

CARDS = 22  # few, so that the pile runs out


class Workshop(RuleBasedStateMachine):
    def __init__(self, teacher, deck):
        super().__init__()
        self.teacher, self.deck = teacher, deck
        self.last = lambda: None
        self.play = None

    @initialize(players=st.sampled_from(["ABC", "ABCD", [["A", "B"], ["C", "D"], "E", "F"]]))
    def set_up(self, players):
        decks = [self.deck] if self.deck else []
        self.play = Play(self.teacher, players, decks=decks, dealt=bool(decks), hand_size=3)
        self.session = self.play.session
        self.play.open()

    def do(self, action, *arguments):
        self.last = lambda: action(self.session, *arguments)
        with suppress(Refusal):
            self.last()
        self.check()

    @rule(chance=st.randoms(use_true_random=False), taps=st.integers(1, 12))
    def go_on(self, chance, taps):
        """Do what the console asks, which must always be possible."""
        for _ in range(taps):
            self.next_step(chance)
        self.check()

    def next_step(self, chance):
        play, session, game = self.play, self.session, self.play.game
        table = game.latest
        if len(game.room.playing) < 3 and not (table and table.round.phase == Phase.VOTING):
            seating.add_person(session, f"N{game.session.revision}")
            return
        if table is None or table.round.revealed:
            if table is not None or not game.cards_short:
                play.open()
            return
        number, prompt = table.round.number, prompt_for(table, "")
        match prompt.kind:
            case "exchange":
                rounds.end_exchange(session, number)
            case "clue":
                play.clue()
            case "laying":
                self.lay_a_card(game, table)
            case "vote":
                free = [p for p in table.places if p not in table.own_places(prompt.seat)]
                entries.enter_vote(session, number, prompt.seat.pk, chance.choice([*free, None]))
            case "waiting":
                rounds.close_voting(session, number)
            case "card":
                entries.enter_owner(session, number, chance.choice(table.places), prompt.seat.pk)
            case "owner" | "contested":
                entries.enter_owner(session, number, prompt.place, chance.choice(prompt.seats).pk)
            case "own-vote":
                entries.enter_vote(session, number, prompt.seat.pk, None)
            case "no-votes":
                rounds.set_void(session, number, True)
            case kind:
                assert kind == "ready"
                play.reveal()

    def lay_a_card(self, game, table):
        on_table = {row.card_id for row in table.laid}
        for person in game.room.everyone_present:
            hand = [card for card in self.play.hand(person.name) if card not in on_table]
            playing = hand and person.pk in table.seat_of
            if playing and len(table.laid_beside(person)) < table.lays(person):
                phones.lay(self.session, self.play.phone(person.name), table.round.number, hand[0])
                return
        try:
            rounds.end_laying(self.session, table.round.number)
        except Refusal:
            rounds.set_void(self.session, table.round.number, True)

    @rule(chance=st.randoms(use_true_random=False))
    def come_and_go(self, chance):
        room = self.play.game.room
        if not room.people:
            return
        person, seat = chance.choice(list(room.people)), chance.choice(list(room.seats))
        name = chance.choice("ABGHIa")
        self.do(
            *chance.choice(
                [
                    (adjustments.add_latecomer, name, None, chance.choice([0, 4])),
                    (adjustments.add_latecomer, name, seat, 0),
                    (seating.set_away, person, True),
                    (seating.set_away, person, False),
                    (seating.remove_person, person),
                    (seating.rename_person, person, name),
                    (seating.move_seat, seat, chance.randrange(5)),
                    (teams.move_person, person, chance.choice([seat, None])),
                    (rounds.choose_narrator, self.play.number, person),
                    (adjustments.adjust, seat, chance.choice([-9, 30]), "why", 0),
                    (sessions.set_ended, False),
                ]
            )
        )

    @rule(chance=st.randoms(use_true_random=False))
    def enter_or_correct(self, chance):
        game = self.play.game
        if not game.latest:
            return
        number = chance.choice([self.play.number, chance.randint(1, self.play.number)])
        seat, place = chance.choice(list(game.room.seats)), chance.randint(1, 6)
        action, *arguments = chance.choice(
            [
                (entries.enter_vote, seat, chance.choice([place, place, None])),
                (entries.enter_owner, place, chance.choice([seat, seat, None])),
                (entries.enter_no_card, seat, chance.random() < 0.7),
                (entries.set_cards, place),
                (entries.set_hints, place),
                (rounds.set_void, chance.random() < 0.5),
                (rounds.reveal,),
            ]
        )
        self.do(action, number, *arguments)

    @rule(chance=st.randoms(use_true_random=False))
    def use_a_phone(self, chance):
        people = self.play.game.room.people.values()
        for name in chance.sample([person.name for person in people], min(3, len(people))):
            hand, place = self.play.hand(name) or [0], chance.randint(1, 5)
            phone = self.play.phone(name)
            for action, *arguments in [
                (phones.vote, place),
                (phones.claim, chance.randint(1, 5), True),
                (phones.lay, chance.choice(hand)),
                (phones.exchange, hand[:place]),
            ]:
                with suppress(Refusal):
                    action(self.session, phone, self.play.number, *arguments)
        self.check()

    @rule(times=st.integers(1, 5))
    def undo(self, times):
        for _ in range(times):
            game = self.play.game
            if step := game.step_to_undo:
                self.do(steps.undo, step.pk)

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
        remembering, afresh = self.play.game, self.play.game
        afresh.session.edition = uuid4()
        found = (remembering.tally, remembering.laps, remembering.next_narrators)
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
            assert not game.room.people[person].away or set(hand) <= set(on_table)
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
        for html in (regions.board(), regions.scoreboard(), *map(regions.personal, regions.seated)):
            assert "hx-swap-oob" in html
        record = record_of(game.session)
        score, copy = score_of(record), DixitGame(imported(self.teacher, record))
        assert score.totals == copy.tally.totals == game.tally.totals
        assert score.winners == copy.winners == game.winners


@pytest.mark.parametrize("dealt", [False, True], ids=["with a box", "dealt"])
def test_random_play(teacher, dealt):
    deck = starter_deck.ensure(teacher) if dealt else None
    if deck:
        deck.cards.filter(pk__gte=deck.cards.all()[CARDS].pk).delete()
    run_state_machine_as_test(
        lambda: Workshop(teacher, deck),
        settings=settings(
            max_examples=10, stateful_step_count=30, suppress_health_check=list(HealthCheck)
        ),
    )
