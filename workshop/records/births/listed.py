"""One person on a list of births."""

from collections.abc import Collection
from typing import NamedTuple

from workshop.charts.birth import Birth, Written, read_birth
from workshop.charts.dates import Order, date_as_typed, read_date
from workshop.charts.question import BirthQuestion


class ListedBirth(NamedTuple):
    name: str
    written: Written
    answer: Birth | BirthQuestion
    left_out: str = ""  # why the class list passes this row over, to be translated

    @classmethod
    def read(cls, name: str, written: Written, orders: Collection[Order] = ()) -> "ListedBirth":
        try:
            # The date is written out, since the row may be answered apart from its file.
            written = written._replace(date=date_as_typed(read_date(written.date, orders)))
            return cls(name, written, read_birth(written))
        except BirthQuestion as question:
            return cls(name, written, question)
