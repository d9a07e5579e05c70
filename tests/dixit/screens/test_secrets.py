"""Two games that differ only in a secret must look the same to all who may not know it."""

import re

import pytest

from tests.database import Checkpoint
from tests.dixit.play import FOUR, Play
from workshop.decks import starter_deck
from workshop.dixit.actions import phones, rounds
from workshop.live.regions import Regions
from workshop.models import Session


def seen(play, console, names):
    """By the board, a visitor, a mirrored console and these people's phones."""
    regions = Regions(Session.objects.get(pk=play.session.pk))
    pages = [regions.board(), regions.scoreboard(), regions.personal("")]
    pages += [regions.personal(play.person(name).phone) for name in names]
    pages.append(console.get(f"/console/{play.code}/", headers={"HX-Request": "true"}).text)
    # The id of the step to undo comes from a sequence, which PostgreSQL does not set back.
    return [re.sub(r'name="step" value="\d*"', "", page) for page in pages]


def after(acts, look):
    """What `look` sees after these acts, which are then taken back."""
    checkpoint = Checkpoint()
    acts()
    view = look()
    checkpoint.go_back()
    return view


def test_votes_and_owners_change_nothing_that_others_see_before_the_reveal(teacher, console):
    play = Play(teacher)
    phone = {name: play.phone(name) for name in FOUR}
    play.open()
    play.clue()

    def round_(owners, votes, *ending):
        def acts():
            for name, place in owners.items():
                phones.claim(play.session, phone[name], 1, place, mine=True)
            for name, place in votes.items():
                phones.vote(play.session, phone[name], 1, place)
            for action in ending:
                action(play.session, 1)

        return after(acts, lambda: seen(play, console, ["Iga"]))

    one = {"Ala": 1, "Bożena": 2, "Eryk": 3}, {"Bożena": 1, "Eryk": 2}
    other = {"Eryk": 1, "Ala": 3, "Bożena": 4}, {"Eryk": 4, "Bożena": 1}
    assert round_(*one) == round_(*other)
    assert round_(*one, rounds.close_voting) == round_(*other, rounds.close_voting)
    assert round_(*one, rounds.reveal) != round_(*other, rounds.reveal)


@pytest.fixture
def dealt(teacher):
    play = Play(teacher, decks=[starter_deck.ensure(teacher)], dealt=True)
    for name in FOUR:
        play.phone(name)
    play.open()
    play.clue()
    return play


def test_a_hand_is_seen_only_on_its_owners_phone(dealt, console):
    planted = [dealt.game.pictures[card] for card in dealt.hand("Eryk")]
    phones.lay(dealt.session, dealt.phone("Eryk"), 1, dealt.hand("Eryk")[0])
    own = Regions(dealt.game.session).personal(dealt.phone("Eryk"))
    others = "".join(seen(dealt, console, ["Ala", "Bożena", "Iga"]))
    others += console.get(f"/console/{dealt.code}/?peek=1").text
    assert all(picture in own for picture in planted)
    assert not any(picture in others for picture in planted)


def test_nothing_ties_a_dealt_card_to_its_owner(dealt, console):
    for name in FOUR:
        phones.lay(dealt.session, dealt.phone(name), 1, dealt.hand(name)[0])
    laid = dealt.table.round.laid

    def swap_owners():
        ala, eryk = (laid.get(seat=dealt.seat(name)) for name in ("Ala", "Eryk"))
        laid.filter(pk=ala.pk).update(seat=eryk.seat_id, laid_by=eryk.laid_by_id)
        laid.filter(pk=eryk.pk).update(seat=ala.seat_id, laid_by=ala.laid_by_id)

    def look():
        return seen(dealt, console, ["Bożena", "Iga"])

    assert all(row.picture in look()[0] for row in dealt.table.laid)
    assert after(swap_owners, look) == look()


def test_the_order_of_laying_does_not_decide_the_places(dealt):
    def lay_all():
        for name in FOUR:
            phones.lay(dealt.session, dealt.person(name).phone, 1, dealt.hand(name)[0])

    # Twenty shuffles agree by chance once in 4 to the 19th.
    places = {after(lay_all, lambda: dealt.table.played.laid["Ala"][0]) for _ in range(20)}
    assert len(places) > 1


def test_the_console_shows_phone_votes_only_when_asked_and_never_on_one_screen(teacher, console):
    play = Play(teacher, list("ABCDEFGHI"))
    play.open()
    play.clue()
    phones.vote(play.session, play.phone("B"), 1, 7)

    def cell(query):
        page = console.get(f"/console/{play.code}/{query}").text
        return re.search(r"Vote, B:</span>(.*?)</button>", page, re.S)[1]

    assert cell("?peek=1").strip() == "7"
    assert "7" not in cell("") + cell("?peek=2") + cell("?peek=1&one_screen=1")
