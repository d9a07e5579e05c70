"""Every address of the app, filled in for a school in which there is something behind each."""

import io
import re
import shutil
from http.cookies import SimpleCookie
from typing import NamedTuple

from django.apps import apps
from django.conf import settings
from django.db import connection, reset_queries
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver, reverse

from tests.courses.course import finish_round
from tests.database import Checkpoint
from tests.decks.library import card_file, deck_of
from tests.decks.photos.scenes import drawn_card
from tests.dixit.play import Play
from tests.dixit.tables.classes import Class
from tests.guesses import forget_guesses
from tests.keys import age_keys, cookies_of, phone_with_key
from tests.servers import sign_in_cookie
from tests.zodiac.table import Table
from workshop.backups.tables import owned_by, tables_in
from workshop.courses.actions.groups import create_group
from workshop.courses.actions.plans import add_lines, prepare_next
from workshop.decks.inbox import Upload
from workshop.models import Claim, Person, Seat, Session, Vote

ROLES = ("outsider", "viewer", "another seat", "another teacher", "owner", "key", "old key")
WRONG_CODE = "BBBBBB"
DECK = "The owner's deck of dreams"
GROUP = "Friday stargazers"


def routes(patterns=None, arguments=()):
    """Each route's name, and the names of the arguments in its address."""
    for each in get_resolver().url_patterns if patterns is None else patterns:
        named = (*arguments, *each.pattern.regex.groupindex)
        if hasattr(each, "url_patterns"):
            yield from routes(each.url_patterns, named)
        else:
            yield each.name, named


class Outcome(NamedTuple):
    status: int
    location: str
    text: str
    rows: dict
    wrote: bool

    @property
    def shut_out(self):
        return self.status in (403, 404, 405) or self.location.startswith("/sign-in/?")


class School:
    """One teacher in the middle of both games, and everyone else who might come by."""

    def __init__(self, owner, stranger):
        self.owner = owner
        self.deck = deck_of(owner, [1], DECK)
        self.card = self.deck.cards.get()
        self.play = Play(owner, decks=[self.deck])
        self.play.round({"Bożena": 1}, {"Ala": 1})
        self.play.session.rounds.get().laid.update(card=self.card)
        self.play.open()
        self.play.clue()
        self.zodiac = Table(owner).deal()
        self.play.phone("Eryk")
        self.zodiac.phone("Dara")
        self.play.phone("Iga")
        Person.objects.filter(name="Shirin").update(phone=self.play.person("Iga").phone)
        self.group = create_group(owner, GROUP, "Zenobia")
        add_lines(prepare_next(self.group), "Sun in Leo\nA free clue")
        self.tokens = {
            "decks": self._upload(self.deck),
            "table": self._upload(self.play.table.round),
        }
        self.client = Client()
        self.cookies = {role: {"phone": "unseated"} for role in ROLES}
        self.phone = self.cookies["another seat"]["phone"] = str(self.play.person("Iga").pk)
        self.cookies["another teacher"] |= sign_in_cookie(stranger)
        self.cookies["owner"] |= sign_in_cookie(owner)
        self.cookies["old key"] |= cookies_of(phone_with_key(self.play.session))
        age_keys(hours=12)
        self.cookies["key"] |= cookies_of(phone_with_key(self.play.session))
        self.eryk = self.play.person("Eryk")
        self.keep_as_it_is()
        self.data = settings.MEDIA_ROOT.parent
        self.files = shutil.copytree(self.data, f"{self.data}-before")

    def seat_a_class(self):
        """Add a class at three tables, in round 2, with the role "scorer" at its first."""
        self.class_ = Class.seated(self.owner, group=GROUP, decks=[self.deck])
        self.class_.call("Moon in Cancer")
        for table in self.class_.tables:
            finish_round(table, 1)
        self.class_.call("Sun in Leo")
        self.cookies["scorer"] = cookies_of(self.class_.scorer("Celina"))
        self.cookies["tablemate"] = cookies_of(self.class_.phone("Damian"))
        self.tokens["table"] = self._upload(self.class_.tables[0].table.round)
        shutil.copytree(self.data, self.files, dirs_exist_ok=True)
        self.keep_as_it_is()

    def keep_as_it_is(self):
        self.before = self.rows()
        self.checkpoint = Checkpoint()

    def _upload(self, shelf):
        upload = Upload.keep(shelf, io.BytesIO(card_file(2)), "photo.jpg")
        upload.mark(drawn_card(2), [])
        return upload.token

    def code(self, role, route=""):
        session = (self.zodiac if route.startswith("zodiac") else self.play).session
        return WRONG_CODE if role == "outsider" else session.code

    def address(self, role, route, arguments, code=None):
        values = {
            "code": code or self.code(role, route),
            "pk": self.card.pk if re.search(r"\bcard$", route) else self.deck.pk,
            "number": 1 if route.startswith("zodiac") else 2,
            "person_id": self.eryk.pk,
            "token": self.tokens["table" if route.startswith("table") else "decks"],
            "picture": self.card.picture,
            "size": "thumb",
            "audience": "play",
            "format": "pdf" if route == "recaps" else "json",
            "name": "guide.md",
            "secret": "guessed",
            "term": "mars",
            "key": "choice",
            "group_id": self.group.pk,
            "member_id": self.group.members.get(name="Zenobia").pk,
            "workshop_id": self.group.workshops.get(sessions=None).pk,
        }
        return reverse(route, kwargs={name: values[name] for name in arguments})

    def ask(self, role, method, path):
        """Whatever it changes is taken back. Every field that can name a victim names Eryk."""
        eryk = self.eryk
        fields = {"person": eryk.pk, "seat": eryk.seat_id, "name": "Intruder", "clue": "Sun in Leo"}
        fields |= {"card": 3, "place": 3, "pawn": 20, "away": 1, "number": 1, "move": "2S"}
        forget_guesses()
        reset_queries()  # a full log would hide the next write
        with CaptureQueriesContext(connection) as queries:
            client = self.client
            client.cookies = SimpleCookie(self.cookies[role])
            response = client.post(path, fields) if method == "POST" else client.get(path)
            text = response.getvalue().decode(errors="replace")
            wrote = any(re.match("INSERT|UPDATE|DELETE", query["sql"]) for query in queries)
        rows = self.rows() if wrote else self.before
        if wrote:
            self.checkpoint.go_back()
            shutil.copytree(self.files, self.data, dirs_exist_ok=True)
        return Outcome(response.status_code, response.get("Location", ""), text, rows, wrote)

    def rows(self):
        found = {table: list(owned_by(self.owner.pk, table).values()) for table in tables_in(apps)}
        # A tap that is accepted and does nothing still counts as a revision.
        found[Session] = [row | dict.fromkeys(["revision", "updated_at"]) for row in found[Session]]
        # Any phone may ask for a seat. Only the facilitator's consent gives it one.
        found[Person] = [row | {"wanted_by": None} for row in found[Person]]
        return found

    def but_igas(self, rows):
        seats = {self.play.seat("Iga"), self.zodiac.seat("Shirin")}
        own = {Vote: "seat_id", Claim: "seat_id", Person: "seat_id", Seat: "id"}
        return {
            table: [row for row in found if row.get(own.get(table)) not in seats]
            for table, found in rows.items()
        }
