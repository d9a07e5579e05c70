"""Who lays, who votes and how claims settle, with no database."""

from types import SimpleNamespace as Row

from games.dixit.game import Game
from games.dixit.round import PlayedRound
from games.dixit.rules import Rules
from games.dixit.table import Laid, Table
from games.dixit.tally import PointsByHand
from games.dixit.turns import Narration

SEATS = {pk: Row(pk=pk, name=name) for pk, name in enumerate("ABCD", 1)}
PEOPLE = {pk: Row(pk=pk, name=f"P{pk}", phone="phone", away=False) for pk in range(1, 7)}


def table(**entries):
    """P1 narrates beside P5, and P2 plays with P6."""
    round_ = Row(
        narrator_id=1,
        narrated_by_id=1,
        lineup={"1": [1, 5], "2": [2, 6], "3": [3], "4": [4]},
        laid_no_card=[],
        cards=5,
        revealed=False,
    )
    return Table(Rules(), SEATS, PEOPLE, round_, **entries)


def test_the_narrators_partner_adds_a_decoy_and_their_team_does_not_vote():
    assert [pk for pk, person in PEOPLE.items() if table().adds_decoy(person)] == [5]
    assert [seat.name for seat in table().yet_to_vote] == ["B", "C", "D"]
    assert table().cards_expected == 5


def test_one_member_lays_and_another_votes():
    laid = table(laid=[Laid(1, seat_id=2, laid_by_id=2), Laid(2, seat_id=3, laid_by_id=3)])
    assert [laid.casts_vote(PEOPLE[pk]) for pk in (2, 6, 3)] == [False, True, True]


def test_a_claim_stands_unless_it_is_contested_or_overruled():
    claims = {1: [1], 2: [2], 3: [2], 4: [4]}
    assert table(claims=claims).contested == [2]
    settled = table(claims=claims, laid=[Laid(3, seat_id=3), Laid(4, decoy=True)])
    assert {place: seat.name for place, seat in settled.owners.items()} == {1: "A", 2: "B", 3: "C"}


def test_a_game_carried_on_from_a_summary_is_the_same_game():
    seats = {name: [name] for name in "ABC"}
    rounds = [
        (PlayedRound(name, 3, {name: [1]}, {voter: 1}), Narration(name, frozenset(seats)))
        for name, voter in ("AB", "BC", "CA", "AB")
    ]
    adjustments = [PointsByHand(after, "C", points) for after, points in ((0, 2), (2, -9), (7, 1))]
    rules = Rules(target=6)
    first = Game(rules, seats, rounds[:2], adjustments=adjustments).summary
    carried = Game(rules, seats, rounds[2:], adjustments=adjustments, earlier=first)
    whole = Game(rules, seats, rounds, adjustments=adjustments)
    assert carried.tally == whole.tally
    assert carried.tally.totals == {"A": 6, "B": 3, "C": 4}
    assert (carried.winners, carried.narrators_after(4)) == (["A"], ["B", "C", "A"])
    assert carried.adjustments_after(4) == adjustments[2:]
