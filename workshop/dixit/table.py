"""Reading rounds' rows into the tables that the rules work on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from django.utils.functional import cached_property

from games.dixit.dealing import CardMove, CardMoveKind
from games.dixit.rules import Rules
from games.dixit.table import Ballot, Laid, Table
from games.dixit.turns import Narration
from workshop.core.reading import kept
from workshop.core.room import Room
from workshop.models import Claim, DealerMove, LaidCard, Person, Round, Seat, Session, Vote

Reader = Callable[[list[int]], Mapping[int, Any]]  # one kind of row, by the id of its round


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
        moves = dealer_moves(self.room.session, only(self.round.number))
        return {move.person for move in moves if move.kind == CardMoveKind.EXCHANGE}

    @property
    def narration(self) -> Narration:
        return replace(
            super().narration,
            keeps_turn=self.round.void and self.round.keeps_turn,
            announced_at=self.round.announced_at,
            revealed_at=self.round.revealed_at,
        )


def only(number: int) -> range:
    return range(number, number + 1)


def read_table(room: Room, rules: Rules, round_: Round) -> StoredTable:
    """Read one round, from the room's reading where that has its rows."""

    def rows(read: Reader) -> Any:
        return _kept_for(room.session, only(round_.number), round_.pk, read)

    claims = None if round_.revealed else rows(_claims)
    return StoredTable(room, rules, round_, rows(_votes), rows(_laid), claims)


@kept
def _kept_for(session: Session, numbers: range, pk: int, read: Reader) -> Any:
    return read([pk])[pk]


def read_tables(room: Room, rules: Rules, rounds: list[Round]) -> list[StoredTable]:
    """Read many rounds at once. Their rows are too many to keep."""
    votes, laid = _votes([each.pk for each in rounds]), _laid([each.pk for each in rounds])
    claims = _claims([each.pk for each in rounds if not each.revealed])
    return [StoredTable(room, rules, r, votes[r.pk], laid[r.pk], claims[r.pk]) for r in rounds]


def _votes(rounds: list[int]) -> dict[int, list[Ballot]]:
    rows = Vote.objects.filter(round__in=rounds).values_list("round", *Ballot._fields)
    votes = defaultdict(list)
    for pk, *ballot in rows:
        votes[pk].append(Ballot._make(ballot))
    return votes


def _laid(rounds: list[int]) -> dict[int, list[Laid]]:
    columns = ("place", "seat", "decoy", "card", "laid_by", "note")
    rows = LaidCard.objects.filter(round__in=rounds).order_by("pk")
    laid = defaultdict(list)
    for pk, *row, picture, id_ in rows.values_list("round", *columns, "card__picture", "pk"):
        laid[pk].append(Laid._make([*row, picture or "", id_]))
    return laid


def _claims(rounds: list[int]) -> dict[int, dict[int, list[int]]]:
    rows = Claim.objects.filter(round__in=rounds).order_by("pk")
    claims: dict[int, dict[int, list[int]]] = defaultdict(dict)
    for pk, seat, place in rows.values_list("round", "seat", "place"):
        claims[pk].setdefault(seat, []).append(place)
    return claims


@kept
def dealer_moves(session: Session, numbers: range) -> list[CardMove]:
    moves = DealerMove.objects.filter(
        round__session=session, round__number__range=(numbers.start, numbers.stop - 1)
    )
    rows = moves.values_list("kind", "cards", "person")
    return [CardMove(CardMoveKind(kind), tuple(cards), person) for kind, cards, person in rows]
