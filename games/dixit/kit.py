"""The pieces of the printed kit, and the id of the marker on each.

A printed kit outlives releases, so the ids are a public format: see docs/formats.md.
"""

from dataclasses import dataclass

from games.dixit.rules import MAX_CARDS

MARKED_NUMBERS = 21  # a voting card with a higher number has no marker
FIRST_TOKEN = 504
FIRST_PLACE = 528


@dataclass(frozen=True)
class VotingCard:
    pawn: int
    number: int

    @property
    def marker(self) -> int | None:
        if self.number > MARKED_NUMBERS:
            return None
        return MARKED_NUMBERS * self.pawn + self.number - 1


@dataclass(frozen=True)
class OwnerToken:
    """A player lays their token on their own card, to show whose it is."""

    pawn: int

    @property
    def marker(self) -> int:
        return FIRST_TOKEN + self.pawn


@dataclass(frozen=True)
class PlaceNumber:
    """A place number lies just above its card, as seen with the number upright."""

    number: int

    @property
    def marker(self) -> int:
        return FIRST_PLACE + self.number - 1


Piece = VotingCard | OwnerToken | PlaceNumber


def piece_with(marker: int) -> Piece | None:
    if marker < FIRST_TOKEN:
        pawn, position = divmod(marker, MARKED_NUMBERS)
        return VotingCard(pawn, position + 1)
    if marker < FIRST_PLACE:
        return OwnerToken(marker - FIRST_TOKEN)
    number = marker - FIRST_PLACE + 1
    return PlaceNumber(number) if number <= MAX_CARDS else None
