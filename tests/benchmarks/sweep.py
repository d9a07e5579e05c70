"""Times every page, download and command, and a workshop's taps, in processor time.

python -m tests.benchmarks.sweep [TIMES_THE_USUAL_SIZE]
"""
# ruff: noqa: E402

import gc
import os
import subprocess
import sys
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from unittest.mock import patch

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.test import Client
from django.urls import reverse
from PIL import Image

from tests import phones
from tests.benchmarks.long_history import LINE, long_zodiac
from tests.courses.course import finish_round, play_round, playing_in
from tests.decks.library import card_file, table_file
from tests.dixit.history.seasons import play_season
from tests.dixit.tables.classes import THIRTY, Class
from tests.every_route import routes
from workshop import limits
from workshop.charts.birth import Written
from workshop.core.actions.enrolling import put_in_group
from workshop.core.phones import phone_of
from workshop.courses.actions import births, groups, plans, playing
from workshop.courses.birth_rows import BirthRow
from workshop.decks import actions as decks
from workshop.decks import pictures, starter_deck
from workshop.dixit.actions import running_order
from workshop.models import Person
from workshop.models.steps import Answer, Exercise
from workshop.records.writing import FORMATS
from workshop.serving import data, teachers

CHANCE = Random(0)
GROUP = "Toruń"
SURNAMES = ("Nowak", "Wójcik", "Mazur", "Król", "Zając", "Sikora")
NAMES = [f"{name} {surname}" for surname in SURNAMES for name in THIRTY]
TOWNS = ("Toruń", "Gdańsk", "Kraków", "Łódź", "Tehran", "Chełmża", "Berlin", "Wrocław")


class Course:
    """A group with births and past workshops, in the middle of its next, and a class at tables."""

    def __init__(self, teacher, size):
        self.deck = starter_deck.ensure(teacher)
        self.cards = list(self.deck.cards.all())
        for number in range(len(self.cards), min(100 * size, 1000)):
            picture = Image.new("RGB", (40, 60), (number % 32 * 8, number // 32 * 8, 0))
            decks.add_card(self.deck, str(number), pictures.store(picture))
        self.group = groups.create_group(teacher, GROUP, "\n".join(NAMES[: 18 * size]))
        self.members = list(self.group.members.all())
        self.came = [member.name for member in self.members[: limits.PEOPLE]]
        births.save_births(self.group, [self.birth_of(member) for member in self.members])
        for session in play_season(teacher, 6 * size, 6, self.cards, NAMES[:18]):
            put_in_group(session, GROUP)
            session.decks.add(self.deck)
            self.plan(session.workshop)
            self.answer_the_exercises(session)
        self.past = session
        workshop = self.plan(plans.prepare_next(self.group))
        plans.prepare_game(workshop, {}, [self.deck], "pl")
        self.play = playing_in(playing.start(workshop, self.members[: limits.PEOPLE]))
        self.answer_the_exercises(self.play.session)
        running_order.go_to(self.play.session, "game", 0)
        for _ in range(4 * size):
            play_round(self.play, "Słońce w Lwie", 2, CHANCE.sample(self.cards, 6))
        self.next = self.plan(plans.prepare_next(self.group))
        people, tables = (30, 4) if size == 1 else (60, 10)
        self.class_ = Class.seated(
            teacher, NAMES[:people], tables, group="Gdańsk", decks=[self.deck]
        )
        for _ in range(1 + size):
            self.class_.call("Księżyc w Raku")
            for table in self.class_.tables:
                finish_round(table, 1, CHANCE.sample(self.cards, 4))
        self.zodiac = long_zodiac(teacher, 8 * size)

    def birth_of(self, member):
        day = f"{CHANCE.randint(13, 28)}.{CHANCE.randint(1, 12)}.{CHANCE.randint(1950, 2005)}"
        written = Written(day, f"{CHANCE.randint(13, 23)}:15", CHANCE.choice(TOWNS))
        return BirthRow(member.name, str(member.pk), written, agreed=True)

    def list_of_births(self):
        rows = [";".join([each.name, *self.birth_of(each).written[:3]]) for each in self.members]
        return "\n".join(["Name;Date of birth;Time of birth;Place of birth", *rows]).encode()

    def plan(self, workshop):
        plans.use_ready_plan(workshop, CHANCE.choice(("leo", "virgo", "pisces")), "beginners")
        return workshop

    def answer_the_exercises(self, session):
        for step in session.workshop.steps.filter(kind__in=("question", "choice")):
            running_order.go_to(session, step.key, 0)
        people = Person.objects.filter(seat__session=session)
        for exercise in Exercise.objects.filter(step__workshop=session.workshop):
            offered = list(exercise.cards.all()) or [None]
            text = "ciepło" if exercise.step.in_words else LINE
            answer = partial(Answer, exercise=exercise, shown=True)
            Answer.objects.bulk_create(
                answer(number=n, person=person, pick=CHANCE.choice(offered), text=f"{text} {n}")
                for n, person in enumerate(people, 1)
            )

    def addresses(self):
        """Fill in every route, and those of a session for each kind of session."""
        sessions = {
            "game": self.play.session,
            "hall": self.class_.session,
            "table": self.class_.tables[0].session,
            "zodiac": self.zodiac,
        }
        for route, arguments in routes():
            options = {
                "code": {name: session.code for name, session in sessions.items()},
                "workshop_id": {"past": self.past.workshop_id, "next": self.next.pk},
                "format": {name: name for name in FORMATS},
                "pk": {"": self.cards[0].pk if route.endswith("card") else self.deck.pk},
                "number": {"": 1},
                "person_id": {"": self.play.person(self.came[0]).pk},
                "group_id": {"": self.group.pk},
                "member_id": {"": self.members[0].pk},
                "name": {"": "guide.md"},
                "term": {"": "leo"},
            }
            if set(arguments) <= set(options):
                for chosen in product(*(options[name].items() for name in arguments)):
                    label = " ".join([route, *(name for name, _ in chosen if name)])
                    yield label, reverse(route, args=[value for _, value in chosen])


def timed(request, *arguments):
    """Give the response, with its milliseconds and its count of queries."""
    queries = []

    def count(execute, *query):
        queries.append(None)
        return execute(*query)

    start = process_time()
    with connection.execute_wrapper(count):
        response = request(*arguments)
        response.getvalue()
    return response, 1000 * (process_time() - start), len(queries)


def gets(course, client):
    """Time a page's first request, and then the median of three more. A download is timed once."""
    for label, address in course.addresses():
        response, first, queries = timed(client.get, address)
        if response.status_code != 200:
            continue
        if "html" in response["Content-Type"]:
            later = median(timed(client.get, address)[1] for _ in range(3))
            yield "page", later, f"{label}: {queries} queries, {first:.0f} ms at first"
        else:
            yield "download", first, f"{label}: {queries} queries"


def posts(course, client):
    """Time each once. A form's time includes that of the page which follows it."""

    def tap(label, address, **fields):
        post = partial(client.post, headers={"HX-Request": "true"})
        return sent("tap", label, post, f"/console/{address}/", fields)

    def form(label, address, **fields):
        return sent("form", label, partial(client.post, follow=True), f"/groups/{address}/", fields)

    def sent(kind, label, *request):
        response, took, queries = timed(*request)
        assert response.status_code == 200, label
        return kind, took, f"{label}: {queries} queries"

    play, hall = course.play, course.class_.session
    for step in play.session.workshop.steps.all():
        yield tap(f"go to a step, {step.kind}", f"{play.code}/step", step=step.key, page=0)
        if step.kind == "question":
            yield tap("note an answer", f"{play.code}/exercise/{step.key}/1/note", text="złoto")
    running_order.go_to(play.session, "game", 0)
    at = f"{play.code}/round/{play.number + 1}"
    yield tap("open a round", f"{at}/open")
    yield tap("give a clue", f"{at}/clue", clue="Wenus w Lwie")
    voter = next(seat for seat in play.table.seats if seat != play.table.narrator)
    yield tap("enter a vote", f"{at}/vote", seat=voter.pk, place=1)
    yield tap("paste a chat", f"{at}/chat", chat="".join(f"{name}: 1\n" for name in course.came))
    finish_round(play, 2)
    yield tap("discuss", f"{play.code}/show", view="discuss")
    yield tap("show a chart", f"{at}/chart", chart=play.person(course.came[0]).pk)
    call = f"{hall.code}/tables/{hall.class_rounds.count() + 1}/clue"
    yield tap("give all tables a clue", call, clue="Mars w Byku")

    group, workshop = course.group.pk, f"workshops/{course.next.pk}"
    listed = SimpleUploadedFile("births.csv", course.list_of_births())
    yield form("read a list of births", f"{group}/births", do="save", file=listed)
    yield form("take a ready plan", workshop, do="ready aries beginners")
    came = [member.pk for member in course.members[: limits.PEOPLE]]
    yield form("start a workshop", f"{workshop}/start", came=came)
    yield form("prepare a workshop", f"{group}/prepare")


def commands(course, _client):
    folder, code = Path(settings.DATA_DIR), course.play.code
    (folder / "births.csv").write_bytes(course.list_of_births())
    (folder / "names.txt").write_text("\n".join(course.came), "utf-8")
    (folder / "card.jpg").write_bytes(card_file(1))
    (folder / "table.jpg").write_bytes(table_file(1, 2, 3))
    for command in [
        *("--version", "--help", "quit", "clue --meaning Mars-w-Byku"),
        *("chart births.csv", "new Lew --roster names.txt"),
        *(f"export {code} --output game.{name}" for name in FORMATS),
        *("score game.json", "import game.json", "import game.zip --again"),
        *(f"export --group {GROUP} --output group.zip", "import group.zip"),
        *("deck add New card.jpg", "deck find New table.jpg", "backup all.zip", "restore all.zip"),
    ]:
        before = sum(os.times()[2:4])
        run = [sys.executable, "-m", "workshop", *command.split()]
        subprocess.run(run, cwd=folder, stdout=subprocess.DEVNULL, check=True)
        yield "command", 1000 * (sum(os.times()[2:4]) - before), command


@patch("workshop.decks.indexing.warm", id)  # its thread would count in every later request
def main():
    data.prepare()
    teacher, client = teachers.find_teacher(), Client(headers={"Accept-Language": "pl"})
    client.force_login(teacher)
    with transaction.atomic():
        course = Course(teacher, int(sys.argv[1]) if sys.argv[1:] else 1)
    for play in (course.play, course.class_.tables[0]):
        person = Person.objects.filter(seat__session=play.session).first()
        phones.seat(play.session, phone_of({"phone": "ours"}), person.pk)
    client.cookies["phone"] = "ours"
    gc.freeze()  # as the server does once it has started
    for part in (gets, posts, commands):
        for kind, took, label in sorted(part(course, client), reverse=True):
            print(f"{kind:<9}{took:7.0f} ms  {label}", flush=True)


if __name__ == "__main__":
    main()
