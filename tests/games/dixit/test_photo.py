from types import SimpleNamespace

import pytest

from games.dixit.kit import OwnerToken, PlaceNumber, VotingCard, piece_with
from games.dixit.photo import TOKEN, VOTE, Doubt, LaidToken, Reading
from games.dixit.rules import Rules
from games.dixit.table import Ballot, Laid, Table

NARRATOR, ALA, IGA, OLA = 10, 11, 12, 13  # seats, whose pawns are 0 to 3


def read(votes=(), tokens=(), answer=None, *, seats=4, **entered):
    """With the first question answered, if an answer is given."""
    ids = range(NARRATOR, NARRATOR + seats)
    round_ = SimpleNamespace(
        narrator_id=NARRATOR, lineup={str(pk): [] for pk in ids}, laid_no_card=[], cards=5
    )
    table = Table(
        Rules(),
        {pk: SimpleNamespace(pk=pk, name=str(pk)) for pk in ids},
        {},
        round_,
        entered.get("ballots", ()),
        entered.get("laid", ()),
        entered.get("claims"),
    )
    seen = (
        [VotingCard(*vote) for vote in votes],
        [LaidToken(pawn, tuple(places), len(places) == 1) for pawn, *places in tokens],
    )
    reading = Reading(table, dict(enumerate(ids)), 5, *seen, {})
    if answer is None:
        return reading
    return Reading(table, dict(enumerate(ids)), 5, *seen, {reading.questions[0].key: str(answer)})


def test_the_ids_are_those_of_the_published_format():
    pieces = {
        0: VotingCard(0, 1),
        44: VotingCard(2, 3),
        503: VotingCard(23, 21),
        504: OwnerToken(0),
        527: OwnerToken(23),
        528: PlaceNumber(1),
        567: PlaceNumber(40),
    }
    assert {piece.marker: piece for piece in pieces.values()} == pieces
    assert [piece_with(marker).marker for marker in range(568)] == list(range(568))
    assert (piece_with(568), VotingCard(0, 22).marker) == (None, None)


def test_a_plain_table_raises_no_question():
    reading = read([(1, 3), (2, 3), (2, 3)], [(0, 3), (1, 1)], ballots=[Ballot(ALA, 3, True)])
    assert reading.questions == []
    assert (reading.votes, reading.owners) == ({ALA: 3, IGA: 3}, {3: NARRATOR, 1: ALA})


def test_with_three_seats_a_player_owns_two_cards():
    reading = read(tokens=[(1, 2), (1, 5)], seats=3)
    assert (reading.questions, reading.owners) == ([], {2: ALA, 5: ALA})


@pytest.mark.parametrize(
    ("doubt", "seen", "answer", "votes", "owners"),
    [
        (Doubt.TWO_VOTES, {"votes": [(1, 2), (1, 4)]}, 4, {ALA: 4}, {}),
        (Doubt.TWO_VOTES, {"votes": [(1, 2), (1, 9)]}, 9, {}, {}),
        (Doubt.NO_SUCH_CARD, {"votes": [(1, 9)]}, 9, {}, {}),
        (Doubt.NARRATORS_VOTE, {"votes": [(0, 2)]}, 2, {}, {}),
        (Doubt.NOT_PLAYING, {"votes": [(7, 2)], "tokens": [(7, 1)]}, OLA, {OLA: 2}, {1: OLA}),
        (Doubt.BETWEEN_CARDS, {"tokens": [(1, 2, 3)]}, 3, {}, {3: ALA}),
        (Doubt.TWO_TOKENS, {"tokens": [(1, 2), (1, 3)]}, 2, {}, {2: ALA}),
        (Doubt.TWO_OWNERS, {"tokens": [(1, 2), (2, 2)]}, IGA, {}, {2: IGA}),
        (Doubt.OWN_VOTE, {"votes": [(1, 2)], "tokens": [(1, 2)]}, TOKEN, {ALA: None}, {2: ALA}),
        (Doubt.OWN_VOTE, {"votes": [(1, 2)], "tokens": [(1, 2)]}, VOTE, {ALA: 2}, {}),
        (Doubt.OTHER_VOTE, {"votes": [(1, 2)], "ballots": [Ballot(ALA, 4)]}, VOTE, {ALA: 2}, {}),
        (Doubt.OTHER_VOTE, {"votes": [(1, 2)], "claims": {ALA: [2]}}, VOTE, {ALA: 2}, {}),
        (Doubt.OTHER_OWNER, {"tokens": [(1, 2)], "claims": {ALA: [4]}}, TOKEN, {}, {2: ALA}),
        (Doubt.OTHER_OWNER, {"tokens": [(1, 2)], "claims": {IGA: [2]}}, TOKEN, {}, {2: ALA}),
        (Doubt.OTHER_OWNER, {"tokens": [(1, 2)], "ballots": [Ballot(ALA, 2)]}, TOKEN, {}, {2: ALA}),
        (
            Doubt.OTHER_OWNER,
            {"tokens": [(1, 2)], "laid": [Laid(4, ALA)]},
            TOKEN,
            {},
            {2: ALA, 4: None},
        ),
    ],
)
def test_a_doubt_is_asked_and_enters_nothing_until_answered(doubt, seen, answer, votes, owners):
    unanswered, answered = read(**seen), read(**seen, answer=answer)
    assert [question.doubt for question in unanswered.questions] == [doubt]
    assert (unanswered.votes, unanswered.owners) == ({}, {})
    assert (answered.votes, answered.owners) == (votes, owners)
