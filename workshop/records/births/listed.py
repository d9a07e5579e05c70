"""One person on a list of births."""

from collections.abc import Collection
from typing import NamedTuple

from workshop.charts.birth import Birth, Written, read_birth
from workshop.charts.dates import Order
from workshop.charts.question import Question


class Listed(NamedTuple):
    name: str
    written: Written
    answer: Birth | Question
    left_out: str = ""  # why the class list passes this row over, to be translated

    @classmethod
    def read(cls, name: str, written: Written, orders: Collection[Order] = ()) -> "Listed":
        try:
            return cls(name, written, read_birth(written, orders))
        except Question as question:
            return cls(name, written, question)
