"""Reading rounds' rows into the tables that the rules work on."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from django.db import connection
from django.utils.functional import cached_property

from games.dixit.dealing import CardMoveKind
from games.dixit.rules import Rules
from games.dixit.table import Ballot, Laid, Table
from games.dixit.turns import Narration
from workshop.core.room import Room
from workshop.models import Person, Round, Seat

# Every tap and every push runs these, and the ORM takes ten times as long to write each one as the
# database takes to answer it.
VOTES = "SELECT round_id, seat_id, place, by_phone FROM workshop_vote WHERE round_id IN ({rounds})"
LAID = """
    SELECT round_id, place, seat_id, decoy, card_id, laid_by_id, laid.note,
        COALESCE(picture, ''), laid.id
    FROM workshop_laidcard laid LEFT JOIN workshop_card card ON card.id = card_id
    WHERE round_id IN ({rounds})
"""
CLAIMS = """
    SELECT round_id, seat_id, place FROM workshop_claim WHERE round_id IN ({rounds}) ORDER BY id
"""


# mypy checks the bounds before it has inferred the types of the models' fields.
class StoredTable(Table[Seat, Person]):  # type: ignore[type-var]
    """A table that also knows its room and its round's row."""

    round: Round

    def __init__(
        self,
        room: Room,
        rules: Rules,
        round_: Round,
        votes: Iterable[Ballot] = (),
        laid: Iterable[Laid] = (),
        claims: Mapping[int, list[int]] | None = None,
    ) -> None:
        super().__init__(rules, room.seats, room.people, round_, votes, laid, claims)
        self.room = room

    @cached_property
    def exchanged(self) -> set[int | None]:
        """The ids of the people who have had this round's exchange."""
        moves = self.round.dealer_moves.filter(kind=CardMoveKind.EXCHANGE)
        return set(moves.values_list("person", flat=True))

    @property
    def narration(self) -> Narration:
        return replace(
            super().narration,
            keeps_turn=self.round.void and self.round.keeps_turn,
            announced_at=self.round.announced_at,
            revealed_at=self.round.revealed_at,
        )


def read_tables(room: Room, rules: Rules, rounds: list[Round]) -> list[StoredTable]:
    votes, laid = defaultdict(list), defaultdict(list)
    claims: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for pk, seat, place, by_phone in _rows(VOTES, rounds):
        votes[pk].append(Ballot(seat, place, bool(by_phone)))
    for pk, place, seat, decoy, *card in _rows(LAID, rounds):
        laid[pk].append(Laid(place, seat, bool(decoy), *card))
    for pk, seat, place in _rows(CLAIMS, [each for each in rounds if not each.revealed]):
        claims[pk].setdefault(seat, []).append(place)
    return [StoredTable(room, rules, r, votes[r.pk], laid[r.pk], claims[r.pk]) for r in rounds]


def _rows(query: str, rounds: list[Round]) -> list[tuple[Any, ...]]:
    if not rounds:
        return []
    with connection.cursor() as cursor:
        cursor.execute(query.format(rounds=", ".join(["%s"] * len(rounds))), [r.pk for r in rounds])
        return list(cursor.fetchall())
