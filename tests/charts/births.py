"""Gives a group's members births, through the action."""

from tests.courses.course import member
from workshop.charts.birth import Written
from workshop.courses.actions.births import save_births
from workshop.courses.birth_rows import BirthRow

# The Sun, Venus, Jupiter and the Ascendant of this birth are in or near Leo.
LEO = Written("30.07.1968", "6:15", "Chełmża")
# This one has six planets in Aquarius.
CROWDED = Written("05.02.1962", "1:10", "Ciechocinek")
TIMELESS = Written("20.03.2000", "", "Włocławek")


def give_birth(name, written=LEO, agreed=True):
    who = member(name)
    row = BirthRow(name, str(who.pk), written, agreed, had_agreed=not agreed)
    assert save_births(who.group, [row]) == []
