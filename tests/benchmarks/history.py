"""The pages that look back, with 500 sessions of 30 rounds: python -m tests.benchmarks.history"""

import os
import sys
from statistics import median
from time import perf_counter, process_time

import django

SESSIONS, ROUNDS, REQUESTS, SLOWEST_MS = 500, 30, 9, 300


def measure(client, path):
    """The median of whole requests after one to warm up: by the clock, and in processor time."""
    times = []
    for _ in range(1 + REQUESTS):
        clock, processor = perf_counter(), process_time()
        response = client.get(path)
        times.append((perf_counter() - clock, process_time() - processor))
        assert response.status_code == 200, path
    return [1000 * median(column) for column in zip(*times[1:], strict=True)]


def run():
    from django.contrib.auth.models import User
    from django.db import transaction
    from django.test import Client

    from tests.dixit.history.seasons import play_season
    from workshop.decks import starter_deck

    teacher = User.objects.create_user("facilitator")
    with transaction.atomic():
        cards = list(starter_deck.ensure(teacher).cards.all())
        sessions = play_season(teacher, SESSIONS, ROUNDS, cards)
    client = Client()
    client.force_login(teacher)
    pages = {
        "session list": "/sessions/",
        "search": "/sessions/?q=lucja+torun",
        "debrief": f"/history/{sessions[-1].code}/",
        "atlas": "/atlas/",
        "atlas, one group": "/atlas/?group=Toruń+3&since=2024-03-01",
        "atlas by card": "/atlas/cards/",
        "one archetype": "/atlas/leo/",
        "one card": f"/atlas/cards/{cards[0].pk}/",
    }
    slowest = 0
    for name, path in pages.items():
        clock, processor = measure(client, path)
        slowest = max(slowest, clock)
        print(f"{name:<18}{clock:5.0f} ms  ({processor:.0f} ms of processor time)")
    return slowest < SLOWEST_MS


def main(run, failure):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from django.test.utils import setup_databases, teardown_databases

    databases = setup_databases(verbosity=0, interactive=False)
    try:
        return 0 if run() else failure
    finally:
        teardown_databases(databases, verbosity=0)


if __name__ == "__main__":
    sys.exit(main(run, f"A page took over {SLOWEST_MS} ms."))
