from random import Random

import pytest

from games.refusal import Refusal
from tests.dixit.play import FOUR, Play
from tests.records.helpers import record_of, score_of
from workshop.core.actions import seating
from workshop.decks import starter_deck
from workshop.dixit.actions import phones, rounds
from workshop.models import Phase


@pytest.fixture
def dealt(teacher):
    deck = starter_deck.ensure(teacher)
    return lambda players=FOUR, **rules: Play(teacher, players, decks=[deck], dealt=True, **rules)


def lay(play, name, nth=0):
    card = play.hand(name)[nth]
    phones.lay(play.session, play.phone(name), play.number, card)
    return card


def test_the_last_card_laid_turns_them_up_and_hands_refill_for_the_next_round(dealt):
    play = dealt()
    play.open()
    assert [len(play.hand(name)) for name in FOUR] == [7] * 4
    with pytest.raises(Refusal, match="Wait for the Narrator's clue"):
        lay(play, "Eryk")
    lay(play, "Ala", 3)
    play.clue()
    laid = {name: lay(play, name) for name in FOUR}
    table = play.table
    assert table.round.phase == Phase.VOTING
    assert {table.owners[place].name: row.card_id for place, row in table.at.items()} == laid
    phones.vote(play.session, play.phone("Iga"), 1, table.played.laid["Ala"][0])
    play.reveal()
    play.open()
    assert [len(play.hand(name)) for name in FOUR] == [7] * 4
    assert sorted(play.game.dealer.discards) == sorted(laid.values())


def test_only_a_card_of_ones_own_hand_is_laid(dealt):
    play = dealt()
    play.open()
    with pytest.raises(Refusal, match="not in your hand"):
        phones.lay(play.session, play.phone("Ala"), 1, play.hand("Iga")[0])


def test_three_seats_lay_five_cards(dealt):
    play = dealt(FOUR[:3])
    play.open()
    play.clue()
    for name, nth in (("Ala", 0), ("Bożena", 0), ("Bożena", 1), ("Eryk", 0), ("Eryk", 1)):
        lay(play, name, nth)
    assert [len(places) for places in play.table.played.laid.values()] == [1, 2, 2]


def test_the_facilitator_moves_on_without_someone_and_can_undo_it(dealt):
    play = dealt()
    play.open()
    play.clue()
    lay(play, "Eryk")
    with pytest.raises(Refusal, match="Narrator has not laid"):
        rounds.end_laying(play.session, 1)
    lay(play, "Ala")
    rounds.end_laying(play.session, 1)
    assert list(play.table.played.laid) == ["Ala", "Eryk"]
    play.undo()
    assert [seat.name for seat in play.table.yet_to_lay] == ["Bożena", "Iga"]


def test_a_latecomer_is_dealt_in_and_a_leavers_cards_go_back(dealt):
    play = dealt()
    play.open()
    left = play.hand("Iga")
    seating.remove_person(play.session, play.person("Iga").pk)
    seating.add_person(play.session, "Żaneta")
    assert (play.hand("Iga"), len(play.hand("Żaneta"))) == ([], 7)
    assert play.game.dealer.discards == left


def test_whoever_sits_out_comes_back_to_the_same_hand(dealt):
    play = dealt()
    play.open()
    hand = play.hand("Iga")
    seating.set_away(play.session, play.person("Iga").pk, True)
    seating.add_person(play.session, "Żaneta")
    rounds.set_void(play.session, 1, True)
    play.open()
    seating.set_away(play.session, play.person("Iga").pk, False)
    assert play.hand("Iga") == hand


def test_a_hand_that_sits_out_is_taken_back_when_the_others_lack_cards(dealt):
    play = dealt([f"P{n}" for n in range(17)])
    play.open()
    seating.set_away(play.session, play.person("P5").pk, True)
    seating.add_person(play.session, "Żaneta")
    assert (play.hand("P5"), len(play.hand("Żaneta"))) == ([], 7)


def test_too_few_cards_are_counted_out(dealt):
    play = dealt([f"P{n}" for n in range(18)])
    with pytest.raises(Refusal, match="6 more are needed"):
        play.open()


@pytest.mark.slow
def test_sixteen_people_in_teams_play_a_whole_game(dealt):
    chance = Random(6)
    teams = [[f"A{n}", f"B{n}"] for n in range(8)]
    play = dealt(teams, hand_size=5, target=None, laps=2)
    phone = {name: play.phone(name) for team in teams for name in team}
    narrators = []
    while not play.game.winners:
        play.open()
        number = play.number
        if play.table.round.phase == Phase.EXCHANGE:
            for name in phone:
                before = play.hand(name)
                phones.exchange(play.session, phone[name], number, before[:2])
                assert play.hand(name)[:3] == before[2:]
        assert sorted(map(len, play.game.dealer.hands.values())) == [5] * 16
        narrators.append(play.table.narrated_by.name)
        play.clue()
        for team in teams:
            for name in team if narrators[-1] in team else team[:1]:
                lay(play, name)
        table = play.table
        assert (table.round.cards, sum(row.decoy for row in table.laid)) == (9, 1)
        for seat in table.voters:
            layer, voter = (person.name for person in table.people_at(seat))
            place = chance.choice([p for p in table.places if p not in table.places_of(seat)])
            with pytest.raises(Refusal, match="a teammate votes"):
                phones.vote(play.session, phone[layer], number, place)
            phones.vote(play.session, phone[voter], number, place)
        play.reveal()
    assert narrators == [f"{member}{n}" for member in "ABAB" for n in range(8)]
    score = score_of(record_of(play.session))
    assert (score.totals, score.winners) == (play.totals, play.game.winners)
