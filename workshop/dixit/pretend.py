"""The practice's two rounds, as its pretend players play them."""

from typing import NamedTuple

from workshop.dixit.table import StoredTable
from workshop.models import Seat


class PretendRound(NamedTuple):
    clue: str  # in English; it is shown in the teacher's language
    cards: tuple[str, ...]  # by place, as the starter deck names them in English
    narrators: int  # the place of the card that suits the clue
    votes: tuple[int, ...]  # of the other seats in order, which own the other places in order

    def owners(self, table: StoredTable) -> dict[int, Seat]:
        others = (place for place in table.places if place != self.narrators)
        return {self.narrators: table.narrator} | dict(zip(others, table.voters, strict=False))

    def card_of(self, table: StoredTable, seat: Seat) -> int:
        return next((place for place, owner in self.owners(table).items() if owner == seat), 1)

    def vote_of(self, table: StoredTable, seat: Seat) -> int:
        return dict(zip(table.voters, self.votes, strict=False)).get(seat, self.narrators)


ROUNDS = (
    PretendRound(
        "Moon in Cancer", ("Lullaby", "The nest", "Home goes along", "The wall"), 2, (2, 1, 2)
    ),
    PretendRound(
        "Sun in Leo",
        ("The sun on a string", "The fire horse", "The first night", "The juggler"),
        3,
        (3, 1, 3),
    ),
)
