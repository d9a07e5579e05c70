from itertools import combinations
from random import Random

import pytest

from games.dixit.seating import mixed_tables, table_counts, teams_at


def pairs(tables):
    return {frozenset(pair) for table in tables for pair in combinations(table, 2)}


def test_fourteen_people_are_offered_no_tables():
    assert not any(table_counts(people) for people in range(15))


@pytest.mark.parametrize("people", range(15, 61))
def test_every_larger_class_is_offered_tables_of_five_to_eight(people):
    assert table_counts(people)
    for count in table_counts(people):
        tables = mixed_tables(range(people), count, [], Random(1))
        assert sorted(person for table in tables for person in table) == list(range(people))
        assert {len(table) for table in tables} <= {5, 6, 7, 8}


@pytest.mark.parametrize(("people", "count", "fewest"), [(30, 6, 0), (32, 4, 16), (60, 10, 0)])
def test_as_few_as_can_be_sit_with_somebody_from_last_time(people, count, fewest):
    chance, meetings = Random(2), []
    for _ in range(4):
        meetings.append(mixed_tables(range(people), count, meetings, chance))
    assert len(pairs(meetings[-1]) & pairs(meetings[-2])) == fewest


@pytest.mark.parametrize(("people", "size", "teams"), [(8, 2, 4), (7, 2, 3), (5, 2, 5), (8, 4, 4)])
def test_a_table_has_at_least_three_teams(people, size, teams):
    assert len(teams_at(range(people), size)) == teams
