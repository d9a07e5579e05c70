from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.refusal import Refusal
from tests.dixit.play import FOUR, Play
from workshop.dixit.actions import phones, rounds
from workshop.dixit.screens.prompt import prompt_for
from workshop.models import Session, Vote


@pytest.fixture
def play(teacher):
    play = Play(teacher)
    play.open()
    phones.give_clue(play.session, play.phone("Ala"), 1, "a free clue", None, planned=True)
    return play


def vote(play, name, place):
    phones.vote(play.session, play.phone(name), 1, place)


def mark(play, name, place):
    phones.claim(play.session, play.phone(name), 1, place, mine=True)


def test_a_room_of_phones_needs_only_the_reveal(play):
    for place, name in enumerate(FOUR, start=1):
        mark(play, name, place)
    for name, place in (("Bożena", 3), ("Bożena", 1), ("Eryk", 2), ("Iga", 2)):
        vote(play, name, place)
    assert prompt_for(play.table, "").kind == "ready"
    play.reveal()
    assert play.totals == {"Ala": 3, "Bożena": 5, "Eryk": 0, "Iga": 0}


def test_only_the_narrator_gives_the_clue(teacher):
    play = Play(teacher)
    play.open()
    with pytest.raises(Refusal, match="Only the Narrator"):
        phones.give_clue(play.session, play.phone("Iga"), 1, "mine", None)


def test_a_phone_acts_only_for_its_seat_and_in_the_right_phase(play):
    mark(play, "Eryk", 3)
    vote(play, "Eryk", 2)
    for message, act in {
        "no seat": lambda: phones.vote(play.session, "a stranger", 1, 2),
        "is the Narrator": lambda: vote(play, "Ala", 2),
        "their own card": lambda: vote(play, "Eryk", 3),
        "cannot be yours": lambda: mark(play, "Eryk", 2),
        "no card 9": lambda: vote(play, "Eryk", 9),
        "moved on": lambda: phones.vote(play.session, play.phone("Eryk"), 2, 1),
    }.items():
        with pytest.raises(Refusal, match=message):
            act()
    rounds.close_voting(play.session, 1)
    with pytest.raises(Refusal, match="moved on"):
        vote(play, "Eryk", 1)
    assert play.table.played.votes == {"Eryk": 2}


def test_two_claims_on_one_card_wait_for_the_facilitator(play):
    for name, place in (("Ala", 1), ("Bożena", 2), ("Eryk", 2)):
        mark(play, name, place)
    vote(play, "Iga", 2)
    rounds.close_voting(play.session, 1)
    prompt = prompt_for(play.table, "")
    assert (prompt.kind, [seat.name for seat in prompt.seats]) == ("contested", ["Bożena", "Eryk"])
    with pytest.raises(Refusal, match="Two phones claim card 2"):
        play.reveal()
    play.own("Eryk", 2)
    play.reveal()
    assert play.totals["Eryk"] == 1


def test_the_facilitator_overrules_a_phone_and_undo_gives_its_vote_back(play):
    vote(play, "Eryk", 2)
    play.vote("Eryk", 4)
    with pytest.raises(Refusal, match="facilitator has entered your vote"):
        vote(play, "Eryk", 1)
    play.undo()
    assert play.table.played.votes == {"Eryk": 2}


def test_undo_never_takes_back_a_phones_entry(teacher):
    play = Play(teacher)
    play.open()
    play.clue()
    play.vote("Iga", 1)
    vote(play, "Eryk", 2)
    play.undo()
    assert play.table.played.votes == {"Eryk": 2}
    assert play.game.step_to_undo is None


def test_any_member_casts_the_teams_one_vote_but_not_the_narrators_partner(teacher):
    play = Play(teacher, [["A", "B"], ["C", "D"], ["E", "F"], ["G", "H"]])
    play.open()
    play.clue()
    vote(play, "C", 1)
    vote(play, "D", 2)
    with pytest.raises(Refusal, match="does not vote"):
        vote(play, "B", 1)
    with pytest.raises(Refusal, match="no card to mark"):
        mark(play, "B", 1)
    assert play.table.played.votes == {"C + D": 2}


def at_once(*acts):
    ready = Barrier(len(acts))

    def run(act):
        ready.wait()
        try:
            return act()
        except Refusal as refusal:
            return refusal
        finally:
            connection.close()

    with ThreadPoolExecutor(len(acts)) as pool:
        return list(pool.map(run, acts))


def fresh(play):
    return Session.objects.get(pk=play.session.pk)


def test_of_two_votes_sent_from_one_seat_at_once_exactly_one_stands(transactional_db, play):
    phone = play.phone("Eryk")
    results = at_once(*(lambda p=p: phones.vote(fresh(play), phone, 1, p) for p in (1, 2)))
    assert results == [None, None]
    assert list(Vote.objects.values_list("place", flat=True)) in ([1], [2])


def test_two_tabs_revealing_at_once_give_the_points_once(transactional_db, play):
    play.vote("Eryk", 1)
    play.own("Ala", 1)
    results = at_once(*[lambda: rounds.reveal(fresh(play), 1)] * 2)
    assert results.count(None) == 1
    assert play.totals["Ala"] == 3
