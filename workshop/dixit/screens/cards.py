"""The cards on the table, as the whole room may see them."""

from dataclasses import dataclass, field
from functools import lru_cache

from workshop.decks.pictures import url_of
from workshop.dixit.table import StoredTable
from workshop.models import Seat
from workshop.models.dixit import CARDS_ARE_UP


@dataclass(frozen=True)
class ShownCard:
    place: int
    picture: str = ""  # its address, where the app knows the card
    # The rest stays blank until the reveal.
    owner: Seat | None = None
    narrators: bool = False
    decoy: bool = False
    voters: list[Seat] = field(default_factory=list)
    note: str = ""


@lru_cache(maxsize=8)  # every phone asks for the same
def shown_cards(table: StoredTable, size: str) -> list[ShownCard]:
    """List the table's cards in order of place, or none before they are turned up."""
    round_ = table.round
    turned_up = round_.phase in CARDS_ARE_UP
    if not (turned_up or table.rules.open_spread):
        return []
    if table.rules.dealt and round_.void and not table.at:
        return []
    return [_shown(table, place, size) for place in table.places]


def _shown(table: StoredTable, place: int, size: str) -> ShownCard:
    row = table.at.get(place)
    picture = url_of(row.picture, size, table.room.session.code) if row and row.picture else ""
    if not table.round.revealed:
        return ShownCard(place, picture)
    owner, voters = table.owners.get(place), table.voters_for(place)
    # Only a scored round has had every voted card's owner entered.
    by_elimination = bool(voters) and not table.round.void
    decoy = owner is None and (by_elimination or bool(row and row.decoy))
    return ShownCard(
        place,
        picture,
        owner=owner,
        narrators=owner == table.narrator,
        decoy=decoy and not table.rules.open_spread,  # there it goes without saying
        voters=voters,
        note=row.note if row else "",
    )
