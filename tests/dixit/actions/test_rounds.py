import pytest

from games.refusal import Refusal
from games.standings import places
from tests.dixit.play import Play
from workshop.core.actions import sessions
from workshop.dixit.actions import adjustments, entries, rounds, steps
from workshop.dixit.screens.prompt import prompt_for
from workshop.models import Phase

IN_ORDER = {"Ala": 1, "Bożena": 2, "Eryk": 3, "Iga": 4}


@pytest.fixture
def play(teacher):
    return Play(teacher)


@pytest.fixture
def voting(play):
    play.open()
    play.clue()
    return play


def asked(play):
    prompt = prompt_for(play.table, "")
    return prompt.kind, prompt.place or (prompt.seat and prompt.seat.name)


def test_the_console_asks_for_votes_then_the_narrator_then_only_cards_with_votes(voting):
    assert asked(voting) == ("vote", "Bożena")
    voting.vote("Bożena", 1)
    voting.vote("Eryk", 2)
    voting.vote("Iga", None)
    assert asked(voting) == ("card", "Ala")
    voting.own("Ala", 1)
    assert asked(voting) == ("owner", 2)
    voting.own("Bożena", 2)
    assert asked(voting) == ("ready", None)
    assert set(voting.totals.values()) == {0}
    voting.reveal()
    assert voting.totals == {"Ala": 3, "Bożena": 4, "Eryk": 0, "Iga": 0}


@pytest.mark.parametrize(
    ("name", "place", "message"),
    [
        ("Bożena", 5, "no card 5: the table has places 1 to 4"),
        ("Bożena", 0, "no card 0"),
        ("Ala", 2, "Ala is the Narrator"),
        ("Eryk", 3, "Eryk cannot vote for their own card"),
    ],
)
def test_a_bad_vote_is_refused_and_the_others_stay(voting, name, place, message):
    voting.vote("Bożena", 1)
    voting.own("Eryk", 3)
    with pytest.raises(Refusal, match=message):
        voting.vote(name, place)
    assert voting.table.played.votes == {"Bożena": 1}


def test_a_vote_for_ones_own_card_comes_to_light_with_the_owners(voting):
    for name in ("Bożena", "Eryk", "Iga"):
        voting.vote(name, 2)
    voting.own("Ala", 1)
    voting.own("Bożena", 2)
    assert asked(voting) == ("own-vote", 2)
    with pytest.raises(Refusal, match="Bożena cannot vote for their own card"):
        voting.reveal()
    voting.vote("Bożena", None)
    voting.reveal()
    assert voting.totals["Bożena"] == 2


def test_a_round_is_not_revealed_while_something_that_counts_is_unknown(voting):
    with pytest.raises(Refusal, match="at least one vote"):
        voting.reveal()
    voting.vote("Bożena", 3)
    with pytest.raises(Refusal, match="Narrator's card is not known"):
        voting.reveal()
    voting.own("Ala", 1)
    with pytest.raises(Refusal, match="Card 3 drew a vote"):
        voting.reveal()
    voting.own(None, 3)
    voting.reveal()
    assert voting.table.played.laid == {"Ala": [1], "Bożena": [], "Eryk": [], "Iga": []}


def test_repeated_and_late_actions_change_nothing(play):
    play.round({"Bożena": 1, "Eryk": 2}, IN_ORDER)
    play.open()
    revision = play.game.session.revision
    for late in (
        lambda: rounds.reveal(play.session, 1),
        lambda: rounds.open_round(play.session, 2),
        lambda: rounds.open_round(play.session, 3),
        lambda: rounds.give_clue(play.session, 1, "another", None),
        lambda: entries.enter_vote(play.session, 2, play.seat("Ala"), 1),
    ):
        with pytest.raises(Refusal) as refused:
            late()
        assert refused.value.code == sessions.LATE
    assert play.game.session.revision == revision


def test_changing_a_vote_of_round_two_recomputes_later_totals_with_the_floor(play):
    play.round({"Bożena": 1, "Eryk": 1, "Iga": 1}, IN_ORDER)
    play.round({"Ala": 2, "Eryk": 1, "Iga": 1}, IN_ORDER)
    play.round({"Ala": 3, "Bożena": 1, "Iga": 2}, IN_ORDER)
    play.open()
    assert [totals["Bożena"] for totals in play.game.tally.track] == [0, 3, 4]
    play.vote("Ala", 4, number=2)
    # Bożena now loses 3 that she does not have, and round 3 builds on 0, not on −3.
    assert [totals["Bożena"] for totals in play.game.tally.track] == [0, 0, 1]
    assert play.totals == {"Ala": 9, "Bożena": 1, "Eryk": 3, "Iga": 0}
    assert play.table.narrator.name == "Iga"


def test_a_correction_must_leave_the_round_fit_to_score(play):
    play.round({"Bożena": 3}, IN_ORDER)
    with pytest.raises(Refusal, match="at least one vote"):
        play.vote("Bożena", None)
    with pytest.raises(Refusal, match="their own card"):
        play.own("Bożena", 3)
    play.own("Ala", 3)
    assert play.table.played.laid == {"Ala": [3], "Bożena": [2], "Eryk": [1], "Iga": [4]}


def test_a_vote_corrected_onto_an_unnoted_card_asks_for_its_owner(play):
    play.round({"Bożena": 1, "Eryk": 1}, {"Ala": 1})
    play.vote("Eryk", 4)
    assert asked(play) == ("owner", 4)


def test_undo_walks_back_through_every_step_to_the_lobby(play):
    states = []
    for act in (
        play.open,
        lambda: rounds.choose_narrator(play.session, 1, play.person("Eryk").pk),
        play.clue,
        lambda: play.vote("Ala", 3),
        lambda: play.vote("Ala", 2),
        lambda: entries.enter_no_card(play.session, 1, play.seat("Iga"), True),
        lambda: entries.set_hints(play.session, 1, 1),
        lambda: play.own("Eryk", 1),
        lambda: play.own("Eryk", 2),
        play.reveal,
        play.open,
    ):
        table = play.table
        states.append(table and (table.round.phase, table.round.clue_text, table.played))
        act()
    for state in reversed(states):
        play.undo()
        table = play.table
        assert (table and (table.round.phase, table.round.clue_text, table.played)) == state


def test_a_double_click_on_undo_takes_back_one_step(voting):
    voting.vote("Bożena", 1)
    voting.vote("Eryk", 1)
    last = voting.game.step_to_undo.pk
    steps.undo(voting.session, last)
    with pytest.raises(Refusal, match="moved on"):
        steps.undo(voting.session, last)
    assert voting.table.played.votes == {"Bożena": 1}


def test_a_void_round_scores_nothing_and_keeps_the_rotation(play):
    play.round({"Bożena": 1}, {"Ala": 1})
    play.open()
    rounds.set_void(play.session, 1, True)
    assert (play.totals["Ala"], play.table.narrator.name) == (0, "Bożena")
    rounds.set_void(play.session, 1, False)
    assert play.totals["Ala"] == 3
    rounds.set_void(play.session, 2, True)
    with pytest.raises(Refusal, match="at least one vote"):
        rounds.set_void(play.session, 2, False)


def test_a_seat_that_laid_no_card_shrinks_the_table_and_escapes_the_penalty(voting):
    adjustments.adjust(voting.session, voting.seat("Iga"), 5, "a head start", earlier=0)
    entries.enter_no_card(voting.session, 1, voting.seat("Iga"), True)
    assert voting.table.round.cards == 3
    voting.vote("Iga", 2)
    voting.own("Ala", 1)
    voting.own("Bożena", 2)
    voting.reveal()
    assert voting.totals["Iga"] == 5


def test_the_table_cannot_shrink_past_a_vote(voting):
    voting.vote("Bożena", 4)
    with pytest.raises(Refusal, match="Card 4 has a vote"):
        entries.set_cards(voting.session, 1, 3)


def test_three_seats_lay_two_cards_each(teacher):
    play = Play(teacher, ["Ala", "Bożena", "Eryk"])
    play.open()
    play.clue()
    assert play.table.round.cards == 5
    play.own("Bożena", 2)
    play.own("Bożena", 5)
    assert play.table.played.laid["Bożena"] == [2, 5]


def test_the_game_ends_at_the_target_and_a_correction_or_playing_on_reopens_it(teacher):
    play = Play(teacher, target=3)
    play.round({"Bożena": 1, "Eryk": 4}, IN_ORDER)
    assert play.game.winners == ["Ala"]
    assert places(play.totals) == {"Ala": 1, "Bożena": 2, "Iga": 3, "Eryk": 4}
    entries.set_hints(play.session, 1, 1)
    assert play.game.winners == []
    entries.set_hints(play.session, 1, 0)
    play.open()
    assert (play.game.winners, play.table.round.phase) == ([], Phase.CLUE)
    sessions.set_ended(play.session, True)
    assert play.game.winners == ["Ala"]


def test_two_cannot_start(teacher):
    with pytest.raises(Refusal, match="at least three"):
        Play(teacher, ["Ala", "Eryk"]).open()


def test_an_adjustment_needs_a_reason_and_counts_once(play):
    with pytest.raises(Refusal, match="Give a reason"):
        adjustments.adjust(play.session, play.seat("Ala"), 2, " ", earlier=0)
    adjustments.adjust(play.session, play.seat("Ala"), 2, "best story", earlier=0)
    with pytest.raises(Refusal, match="moved on"):
        adjustments.adjust(play.session, play.seat("Ala"), 2, "best story", earlier=0)
    assert play.totals["Ala"] == 2


def test_another_sessions_seat_cannot_be_named(voting, teacher):
    stranger = Play(teacher).seat("Bożena")
    with pytest.raises(Refusal, match="no longer on the list"):
        entries.enter_vote(voting.session, 1, stranger, 1)


@pytest.mark.parametrize(("cards", "vote", "placed"), [(4, 4, [4]), (4, 1, []), (5, 4, [])])
def test_the_last_voted_card_goes_to_the_only_seat_left(teacher, cards, vote, placed):
    play = Play(teacher)
    play.open()
    play.clue()
    entries.set_cards(play.session, 1, cards)
    for name, place in {"Bożena": 3, "Eryk": vote, "Iga": 2}.items():
        play.vote(name, place)
    for place, name in enumerate(["Ala", "Bożena", "Eryk"], start=1):
        play.own(name, place)
    assert [place for place, seat in play.table.owners.items() if seat.name == "Iga"] == placed
    play.undo()
    assert list(play.table.owners) == [1, 2]
