"""A whole round from a photo of the printed kit."""

import io
import json
from functools import cache

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.dixit.kit import OwnerToken, PlaceNumber
from tests.decks.library import deck_of, names, send
from tests.decks.photos.scenes import drawn_card
from tests.dixit.kit_tables import Kit, Table
from tests.dixit.play import Play
from workshop.decks import indexing
from workshop.dixit.actions import phones
from workshop.models import Phase

pytestmark = pytest.mark.slow

SEEDS = (3, 1, 4, 2)
# By pawn: Ala narrates, and then come Bożena, Eryk and Iga.
VOTES, OWNERS = {1: 2, 2: 2, 3: 1}, {0: 2, 1: 1, 2: 4, 3: 3}


@pytest.fixture(autouse=True)
def _no_warming(monkeypatch):
    monkeypatch.setattr(indexing, "warm", lambda cards: None)


@cache
def kit():
    return Kit(pawns=5, places=4)


def laid_out(votes=VOTES, owners=OWNERS, **how):
    table = Table(kit(), [drawn_card(seed) for seed in SEEDS], **how)
    table.own(owners)
    table.vote(votes.items())
    return table


def shot(table):
    return table.photograph(width=1600, tilt=25, blur=0.7).getvalue()


def voting(teacher, seeds=SEEDS):
    play = Play(teacher, decks=[deck_of(teacher, seeds)] if seeds else [])
    play.open()
    play.clue()
    return play


class Review:
    def __init__(self, console, play, table):
        address = reverse("add-table-photo", args=[play.code, 1])
        self.console = console
        self.url = send(console, address, "image.jpg", shot(table)).json()["next"]
        self.page = console.get(self.url)
        self.marks = self.page.context["marks"]
        self.questions = [asked.question for asked in self.page.context.get("questions") or ()]

    def post(self, *answers, **fields):
        answers = [*answers, *[""] * len(self.questions)]
        fields |= {f"answer-{q.key}": a for q, a in zip(self.questions, answers, strict=False)}
        return self.console.post(self.url, {"marks": json.dumps(self.marks), **fields})


def entered(play):
    """Votes and owners by pawn, and the cards' seeds by place."""
    table = play.table
    return (
        {seat.pawn: table.vote_of(seat) for seat in table.seats if seat.pk in table.votes},
        {seat.pawn: place for place, seat in table.owners.items()},
        [int(row.card.name[-1]) for row in table.round.laid.exclude(card=None).order_by("place")],
    )


@pytest.mark.parametrize("ring", [False, True])
def test_one_photo_is_one_step_that_undo_takes_back(console, teacher, ring):
    play = voting(teacher)
    review = Review(console, play, laid_out(ring=ring))
    assert (review.questions, entered(play)) == ([], ({}, {}, []))
    review.post()
    assert (entered(play), play.table.round.phase) == ((VOTES, OWNERS, [*SEEDS]), Phase.OWNERS)
    play.undo()
    assert (entered(play), play.table.round.phase) == (({}, {}, []), Phase.VOTING)


def test_it_needs_no_deck_and_starts_none_from_cards_under_tokens(console, teacher):
    play = voting(teacher, seeds=())
    Review(console, play, laid_out()).post(add_unknown="1")
    assert entered(play) == (VOTES, OWNERS, [])
    assert not play.session.decks.exists()


def test_a_photo_before_the_vote_shows_the_cards_and_starts_a_deck(console, teacher):
    play = voting(teacher, seeds=())
    Review(console, play, laid_out({}, {})).post(add_unknown="1")
    assert (entered(play), play.table.round.phase) == (({}, {}, [1, 2, 3, 4]), Phase.VOTING)
    assert names(play.session.decks.get()) == ["1", "2", "3", "4"]


def test_a_second_photo_adds_what_the_first_missed(console, teacher):
    play = voting(teacher)
    Review(console, play, laid_out({1: 2}, {0: 2})).post()
    assert (entered(play)[:2], play.table.round.phase) == (({1: 2}, {0: 2}), Phase.VOTING)
    # The cards are known by now, so this one needs no place numbers, and may be in any order.
    Review(console, play, laid_out({2: 2, 3: 1}, numbers=False, ring=True)).post()
    assert entered(play) == (VOTES, OWNERS, [*SEEDS])


def test_one_hidden_number_is_that_of_the_card_left_over(console, teacher):
    play, table = voting(teacher), laid_out()
    table.things = [thing for thing in table.things if thing.what != PlaceNumber(2)]
    Review(console, play, table).post()
    assert entered(play) == (VOTES, OWNERS, [*SEEDS])


def test_without_numbers_the_tokens_follow_their_cards(console, teacher):
    play = voting(teacher)
    review = Review(console, play, laid_out({}, numbers=False))
    review.marks.reverse()
    review.post()
    assert entered(play) == ({}, {pawn: 5 - place for pawn, place in OWNERS.items()}, [2, 4, 1, 3])


@pytest.mark.parametrize(("places", "lower"), [([1, 2, 3, 4], 108), ([1], 250)])
def test_numbers_that_lie_under_the_cards_or_aside_number_nothing(console, teacher, places, lower):
    table = laid_out({}, {}, numbers=False)
    for place in places:
        table.put(PlaceNumber(place), table.poses[place][0] + 1j * lower)
    review = Review(console, voting(teacher), table)
    assert not review.page.context["kit"].numbered
    assert [bool(mark["card"]) for mark in review.marks] == [True] * 4


def test_a_token_between_two_cards_and_a_spare_set_are_asked_about(console, teacher):
    play, table = voting(teacher), laid_out({1: 2, 4: 1}, {0: 2})
    table.put(OwnerToken(2), (table.poses[3][0] + table.poses[4][0]) / 2)
    review = Review(console, play, table)
    assert [(q.doubt, q.places) for q in review.questions] == [
        ("not-playing", ()),
        ("between-cards", (3, 4)),
    ]
    review.post(play.seat("Iga"), 4)
    assert entered(play)[:2] == ({1: 2, 3: 1}, {0: 2, 2: 4})


def test_a_phones_secret_is_not_shown_and_its_late_vote_is_not_overwritten(console, teacher):
    play = voting(teacher)
    phone = play.phone("Iga")
    review = Review(console, play, laid_out(owners={}))
    pages = []
    for place in (3, 4):
        phones.vote(play.session, phone, 1, place)
        pages.append(review.post(preview="1").text)
    assert pages[0] == pages[1]
    assert "a phone or the console says otherwise" in pages[0]

    refused = review.post()
    assert (refused.status_code, entered(play)) == (422, ({3: 4}, {}, []))
    review.questions = [asked.question for asked in refused.context["questions"]]
    review.post()
    assert entered(play)[0] == VOTES | {3: 4}


def test_the_votes_alone_can_be_taken_from_a_photo(console, teacher):
    play = voting(teacher)
    review = Review(console, play, laid_out(numbers=False))
    review.marks.pop()
    assert review.post().status_code == 422
    review.post(votes_only="1")
    assert entered(play) == (VOTES, {}, [])


def test_the_command_lists_the_cards_by_place_with_votes_and_owners(teacher, tmp_path):
    deck_of(teacher, SEEDS[:3])
    table = laid_out(ring=True)
    (tmp_path / "round.jpg").write_bytes(shot(table))
    out = io.StringIO()
    call_command("deck", "find", "Dixit", str(tmp_path / "round.jpg"), "--json", stdout=out)
    found = json.loads(out.getvalue())
    assert found["cards"] == ["card 3", "card 1", "card 4", None]
    assert (found["votes"], found["owners"]) == tuple(json.loads(json.dumps([VOTES, OWNERS])))
