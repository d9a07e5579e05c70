"""Lists of births: a class list with columns for them, plain lines, or AAF."""

from workshop.records.births.listed import Listed
from workshop.records.births.reading import read_births

__all__ = ["Listed", "read_births"]
