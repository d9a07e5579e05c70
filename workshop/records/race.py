"""How the score race is drawn, alike in the workbook and in the handout."""

from workshop.core.pawns import pawn_colour
from workshop.records.record import Record


def line_of(record: Record, seat: str) -> tuple[str, bool]:
    """Return a seat's colour, and whether to dash its line because an earlier seat has it too."""
    seats = list(record.seats)
    *earlier, colour = (pawn_colour(record.pawn_of(s)) for s in seats[: seats.index(seat) + 1])
    return colour, colour in earlier
