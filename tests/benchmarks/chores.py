"""How long a restore and a forgetting take, and how long another teacher's room waits for them.

    python -m tests.benchmarks.chores [laptop] [school] [--sessions 2000]

The school is on SQLite, or on PostgreSQL if DATABASE_URL is set, in a database made for the run.
"""

import argparse
import os
import resource
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median
from unittest.mock import patch
from urllib.parse import urlsplit

import django
import psutil
from PIL import Image

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings  # noqa: E402
from django.contrib.auth.models import User  # noqa: E402
from django.core.files.uploadedfile import SimpleUploadedFile  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart  # noqa: E402
from django.test.utils import setup_databases, teardown_databases  # noqa: E402
from django.urls import reverse  # noqa: E402

from tests import servers  # noqa: E402
from tests.dixit.history.seasons import play_season  # noqa: E402
from tests.dixit.play import Play  # noqa: E402
from workshop.backups.writing import save_backup  # noqa: E402
from workshop.decks import actions as decks  # noqa: E402
from workshop.decks import pictures  # noqa: E402
from workshop.models import Session  # noqa: E402
from workshop.models.courses import Member  # noqa: E402
from workshop.serving import data  # noqa: E402

ROUNDS, CARDS = 4, 84  # with eight players, in ten groups
SCHOOL = "https://dixit.school.example"
servers.PATIENCE = 600


@contextmanager
def database():
    """Yield the variables with which a command uses this process's database."""
    if connection.vendor == "sqlite":
        yield {}
        return
    made = setup_databases(verbosity=0, interactive=False)
    try:
        url = urlsplit(os.environ["DATABASE_URL"])
        yield {"DATABASE_URL": url._replace(path=connection.settings_dict["NAME"]).geturl()}
    finally:
        teardown_databases(made, verbosity=0)


def backup_of_evenings(count):
    teacher, file = User.objects.create_user("anna"), settings.DATA_DIR / "evenings.zip"
    # Among 2,000 codes drawn by chance, two are the same in one run of a hundred.
    with transaction.atomic(), patch("workshop.models.sessions.secrets", Random(0)):
        deck = decks.create_deck(teacher, "Dixit")
        for shade in range(CARDS):
            picture = pictures.store(Image.new("RGB", (40, 60), (3 * shade, 0, 0)))
            deck.cards.create(name=str(shade), picture=picture)
        deck.sessions.add(*play_season(teacher, count, ROUNDS, deck.cards.all()))
    client = Client()
    client.force_login(teacher)
    client.get("/groups/")  # version 1.1 files sessions in their groups only now
    save_backup(teacher.pk, file)
    return file


def laptop(backup, _variables):
    with tempfile.TemporaryDirectory() as folder:
        for label in ("restore, to an empty laptop", "restore, over as many"):
            clock, processor = time.perf_counter(), children_seconds()
            done = servers.run_command(Path(folder), "restore", backup)
            assert done.returncode == 0, done.stderr
            report(label, time.perf_counter() - clock, children_seconds() - processor)


def children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def school(backup, variables):
    play = Play(User.objects.create_user("celina"))
    play.open()
    play.clue()
    newcomer = User.objects.create_user("bea")
    member = Member.objects.filter(group__name="Toruń 1").get(name="Bożena")
    with servers.ProcessServer(settings.DATA_DIR, ASTRODIXIT_URL=SCHOOL, **variables) as server:
        phone = visitor(server, {"phone": str(play.person("Iga").pk)})
        play.phone("Iga")
        path, places = f"/play/{play.code}/round/1/vote/", cycle((1, 2))
        refused = []

        def vote():
            time.sleep(0.05)
            started = time.perf_counter()
            answer = phone.post(path, {"card": next(places)}, htmx=True)
            assert answer.status in (200, 503), answer
            refused.append(answer.status == 503)  # a writer gives up on SQLite in the end
            return time.perf_counter() - started

        def beside_votes(label, chore, *arguments):
            clock, processor = time.perf_counter(), server_seconds(server)
            refused.clear()
            with ThreadPoolExecutor(1) as teacher:
                doing = teacher.submit(lambda: (chore(*arguments), time.perf_counter()))
                waits = [vote()]
                while not doing.done():
                    waits.append(vote())
            answer, ended = doing.result()
            assert answer.status == 302, answer
            votes = f"; votes: median {median(waits):.3f} s, slowest {max(waits):.3f} s"
            votes += f", {sum(refused)} of {len(waits)} refused"
            report(label, ended - clock, server_seconds(server) - processor, votes)

        quiet = median(vote() for _ in range(10))
        print(f"A school on {connection.vendor}, where a vote alone takes {quiet:.3f} s")
        assert play.table.votes
        bea = visitor(server, servers.sign_in_cookie(newcomer))
        anna = visitor(server, servers.sign_in_cookie(member.group.owner))
        for label in ("restore", "restore again"):
            beside_votes(label, upload, bea, backup)
            added = Session.objects.filter(owner=newcomer).count()
            assert added == Session.objects.filter(owner=member.group.owner).count()
        forget = reverse("forget-member", args=[member.pk])
        label = f"forget, in {member.group.workshops.count()} workshops"
        beside_votes(label, anna.post, forget, {"name": member.name})
        assert Member.objects.get(pk=member.pk).forgotten


def visitor(server, cookies):
    browser = servers.Visitor(server.port, SCHOOL)
    browser.cookies |= cookies
    return browser


def upload(teacher, backup):
    body = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile("b.zip", backup.read_bytes())})
    return teacher.request("POST", "/backup/", body, {"Content-Type": MULTIPART_CONTENT})


def server_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def report(label, clock, processor, more=""):
    print(f"{label:<28}{clock:6.1f} s ({processor:.1f} s of processor time){more}", flush=True)


def main():
    rows = {"laptop": laptop, "school": school}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", default=list(rows))
    parser.add_argument("--sessions", type=int, default=2000)
    asked = parser.parse_args()
    with database() as variables:
        data.prepare()
        backup = backup_of_evenings(asked.sessions)
        for row in asked.rows:
            rows[row](backup, variables)


if __name__ == "__main__":
    main()
