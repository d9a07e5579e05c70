"""Lists of births: a class list with columns for them, plain lines, or AAF."""

from workshop.records.births.listed import ListedBirth
from workshop.records.births.reading import read_births

__all__ = ["ListedBirth", "read_births"]
