"""A group's pages, with 60 people and 100 workshops: python -m tests.benchmarks.courses"""

import sys
from random import Random

from tests.benchmarks.history import SLOWEST_MS, main, measure

PEOPLE, WORKSHOPS, ROUNDS, TEAM = 60, 100, 10, 3


def hold_workshops(teacher, count, cards):
    """Everybody comes, and plays in twenty teams of three."""
    from tests.dixit.history.seasons import play_season
    from workshop.core.actions.enrolling import put_in_group
    from workshop.models import Person

    teams = [f"Team {number}" for number in range(PEOPLE // TEAM)]
    chance = Random(count)
    for session in play_season(teacher, count, ROUNDS, cards, teams):
        put_in_group(session, "")
        names = iter(chance.sample([f"Person {number}" for number in range(PEOPLE)], PEOPLE))
        lineup = {}
        for seat in session.seats.all():
            seat.people.update(name=next(names))
            Person.objects.bulk_create(Person(seat=seat, name=next(names)) for _ in range(TEAM - 1))
            lineup[seat.pk] = list(seat.people.values_list("pk", flat=True))
        session.seats.update(team=True)
        session.rounds.update(lineup=lineup)
        put_in_group(session, "Toruń")


def run():
    from django.contrib.auth.models import User
    from django.db import connection, transaction
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from workshop.courses.actions.plans import prepare_next
    from workshop.decks import starter_deck
    from workshop.models.courses import Group

    teacher = User.objects.create_user("facilitator")
    client = Client()
    client.force_login(teacher)
    cards = list(starter_deck.ensure(teacher).cards.all())

    def queries(path):
        with CaptureQueriesContext(connection) as captured:
            client.get(path)
        return len(captured)

    hold_workshops(teacher, 2, cards)
    group = Group.objects.get()
    pages = {
        "groups": "/groups/",
        "group": f"/groups/{group.pk}/",
        "person": f"/groups/people/{group.members.first().pk}/",
        "who came": f"/groups/workshops/{prepare_next(group).pk}/start/",
    }
    few = {name: queries(path) for name, path in pages.items()}
    with transaction.atomic():
        hold_workshops(teacher, WORKSHOPS - 2, cards)

    passed = True
    for name, path in pages.items():
        clock, processor = measure(client, path)
        many = queries(path)
        passed &= clock < SLOWEST_MS and many == few[name]
        print(
            f"{name:<10}{clock:5.0f} ms  ({processor:.0f} ms of processor time)"
            f"  {many} queries, and {few[name]} with two workshops"
        )
    return passed


if __name__ == "__main__":
    sys.exit(main(run, f"A page took over {SLOWEST_MS} ms, or its queries grew."))
