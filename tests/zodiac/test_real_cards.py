import pytest

from games.refusal import Refusal
from tests.zodiac.table import Table
from workshop.core.actions import seating
from workshop.zodiac.actions import hands, steps
from workshop.zodiac.actions.table import add_computer


@pytest.fixture
def table(teacher):
    table = Table(teacher, ["Dara", "Shirin", "Ola"], dealt=False)
    return table.score("Dara", Shirin="8S AH", Ola="KD 4C")


def correct(table, number, winner, **left):
    hands.correct_hand(table.session, number, table.seat(winner), table.left(**left))


def test_the_winner_scores_the_cards_left_once(table):
    with pytest.raises(Refusal, match="moved on"):
        hands.score_hand(table.session, 1, table.seat("Dara"), table.left(Shirin="8S", Ola="KD"))
    assert table.totals == {"Dara": 65, "Shirin": 0, "Ola": 0}


@pytest.mark.parametrize(
    ("left", "reason"),
    [
        ({"Shirin": "2S"}, "Tap the cards that Ola has left"),
        ({"Shirin": "2S", "Ola": "2S"}, "2♠ appears more than once"),
        ({"Dara": "3S", "Shirin": "2S", "Ola": "4S"}, "cannot have cards left"),
    ],
)
def test_an_impossible_hand_is_refused(table, left, reason):
    with pytest.raises(Refusal, match=reason):
        table.score("Dara", **left)
    assert len(table.game.hands) == 1


def test_a_seat_from_another_table_cannot_score(table, teacher):
    with pytest.raises(Refusal, match="not in this hand"):
        hands.score_hand(table.session, 2, Table(teacher).seat("Dara"), {})


def test_a_blocked_hand_counts_for_nobody_and_passes_the_deal(table):
    hands.score_hand(table.session, 2, None, {})

    assert table.game.match.track[0] == table.game.match.track[1]
    assert table.game.next_dealer == table.seat("Shirin")


def test_correcting_or_voiding_an_earlier_hand_changes_every_later_total(table):
    table.score("Dara", Shirin="8S", Ola="2C")
    assert table.game.winners == [table.seat("Dara")]

    correct(table, 1, "Ola", Dara="QS", Shirin="3D")
    assert (table.totals, table.game.winners) == ({"Dara": 52, "Shirin": 0, "Ola": 13}, [])

    hands.set_void(table.session, 1, True)
    assert (table.totals["Ola"], list(table.game.counted)) == (0, [2])


def test_undo_takes_back_one_step_however_often_it_is_sent(table):
    for _ in range(2):
        correct(table, 1, "Ola", Dara="QS", Shirin="3D")

    step = table.game.last_step.key
    steps.undo(table.session, step)
    with pytest.raises(Refusal, match="moved on"):
        steps.undo(table.session, step)
    assert table.totals["Dara"] == 65

    steps.undo(table.session, table.game.last_step.key)
    assert table.game.hands == []


def test_someone_who_sits_out_holds_no_cards_and_does_not_deal(table):
    seating.set_away(table.session, table.person("Dara").pk, True)
    table.score("Ola", Shirin="5S")

    assert table.game.latest.dealer_id == table.seat("Shirin")
    assert table.totals == {"Dara": 65, "Shirin": 0, "Ola": 5}


def test_real_and_dealt_cards_do_not_mix(table, teacher):
    with pytest.raises(Refusal, match="real cards"):
        table.deal()
    with pytest.raises(Refusal, match="real cards"):
        add_computer(table.session, 3)
    with pytest.raises(Refusal, match="scores it by itself"):
        Table(teacher).score("Dara", Shirin="2S")
    with pytest.raises(Refusal, match="only be voided"):
        correct(Table(teacher).deal(), 1, "Dara", Shirin="2S")
