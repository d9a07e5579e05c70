"""How long a group's file takes to write, to import, and to take back.

python -m tests.benchmarks.handing_on [--sessions 4 40 200]
"""

import argparse
import time
from contextlib import contextmanager

from tests.benchmarks.chores import User, data, database, play_season
from workshop.core.actions.enrolling import put_in_group
from workshop.courses.actions import plans
from workshop.courses.receiving import import_group
from workshop.courses.sending import group_file
from workshop.decks import starter_deck
from workshop.models.courses import Group


@contextmanager
def timed(what):
    clock, cpu = time.perf_counter(), time.process_time()
    yield
    print(f"  {what}: {time.perf_counter() - clock:.2f} s, CPU {time.process_time() - cpu:.2f} s")


def measure(count):
    """Each evening has a ready plan, eight players and ten rounds with the starter deck."""
    teacher, substitute = (User.objects.create_user(f"{who}{count}") for who in "ts")
    deck = starter_deck.ensure(teacher)
    for session in play_season(teacher, count, 10, deck.cards.all()):
        put_in_group(session, "Toruń")
        session.decks.add(deck)
        plans.use_ready_plan(session.workshop, "leo", "beginners")
    print(f"{count} evenings")
    for giver, taker, verb in ((teacher, substitute, "import"), (substitute, teacher, "take back")):
        with timed("write"):
            file = group_file(Group.objects.get(owner=giver)).file
        with file, timed(verb):
            import_group(taker, file)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, nargs="+", default=[4, 40, 200])
    with database():
        data.prepare()
        for count in parser.parse_args().sessions:
            measure(count)


if __name__ == "__main__":
    main()
