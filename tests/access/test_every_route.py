"""Every address, asked for by everyone. A new route fails here until it is given an audience."""

import io
import re
from http.cookies import SimpleCookie
from typing import NamedTuple

import platformdirs
import pytest
from django.apps import apps
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver, reverse
from websockets import InvalidStatus

from tests.dixit_play import Play
from tests.photos.library import card_file, deck_of
from tests.photos.scenes import drawn_card
from tests.servers import ThreadServer, next_frame, sign_in_cookie
from tests.zodiac_table import Table
from workshop import throttle
from workshop.backups.tables import owned_by, tables_in
from workshop.inbox import Upload
from workshop.live.frames import AUDIENCES
from workshop.models import Claim, Person, Seat, Session, Vote

ROUTES = {
    "anyone": """
        check-phone guide home manual set_language sign-in sign-in-link sign-out take-over
        zodiac-rules
    """,
    "code": "board clue-form give-up-seat join play poll session-picture take-seat",
    "seat": """
        claim clue-reading exchange give-clue lay pick-pawn recap recap-pdf vote
        zodiac-phone-deal zodiac-phone-move zodiac-step-away
    """,
    "teacher": """
        atlas atlas-archetype atlas-cards backup check check-projector class-list connect decks
        devices download-backup draw-starter-deck export-many import import-deck keywords
        new-dixit new-zodiac password preview-set-up print-places print-rules print-votes printing
        reference sample sessions shortcut starter-progress
    """,
    "owner": """
        add-file add-latecomer add-person add-sheet add-table-photo adjust archive-session
        atlas-card card choose-narrator close-voting console correct-clue deck delete-deck
        delete-session dixit-settings edit-person end end-exchange end-laying enter-clue
        enter-no-card enter-owner enter-vote export export-deck handover history move-person
        move-seat night-sky notes open-round own-picture pair-up people print-deck regroup release
        remove-card remove-person rename-person rename-team replace-card reveal rotate-card
        set-away set-cards set-door set-hands set-hints sheet sheet-photo show slides table
        table-decks table-photo timer undo unzip void-round withdraw-adjustment
        zodiac-add-computer zodiac-correct zodiac-deal zodiac-move zodiac-options zodiac-score
        zodiac-undo zodiac-void
    """,
}
AUDIENCE_OF = {name: audience for audience, names in ROUTES.items() for name in names.split()}
ROLES = ("outsider", "viewer", "another seat", "another teacher", "owner")
WRONG_CODE = "BBBBBB"
DECK = "The owner's deck of dreams"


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
        self.tokens = {
            "decks": self._upload(self.deck),
            "table": self._upload(self.play.table.round),
        }
        self.client = Client()
        self.cookies = {role: {"phone": "unseated"} for role in ROLES}
        self.cookies["another seat"]["phone"] = str(self.play.person("Iga").pk)
        self.cookies["another teacher"] |= sign_in_cookie(stranger)
        self.cookies["owner"] |= sign_in_cookie(owner)
        self.eryk = self.play.person("Eryk")
        self.before = self.rows()

    def _upload(self, shelf):
        upload = Upload.keep(shelf, io.BytesIO(card_file(2)), "photo.jpg")
        upload.mark(drawn_card(2), [])
        return upload.token

    def code(self, role, route=""):
        session = (self.zodiac if route.startswith("zodiac") else self.play).session
        return WRONG_CODE if role == "outsider" else session.code

    def address(self, role, route, arguments):
        values = {
            "code": self.code(role, route),
            "pk": self.card.pk if re.search(r"\bcard$", route) else self.deck.pk,
            "number": 1 if route.startswith("zodiac") else 2,
            "person_id": self.eryk.pk,
            "token": self.tokens["table" if route.startswith("table") else "decks"],
            "picture": self.card.picture,
            "size": "thumb",
            "audience": "play",
            "format": "json",
            "name": "guide.md",
            "secret": "guessed",
            "term": "mars",
        }
        return reverse(route, kwargs={name: values[name] for name in arguments})

    def ask(self, role, method, path):
        """Whatever it changes is rolled back. Every field that can name a victim names Eryk."""
        eryk = self.eryk
        fields = {"person": eryk.pk, "seat": eryk.seat_id, "name": "Intruder", "clue": "Sun in Leo"}
        fields |= {"card": 3, "place": 3, "pawn": 20, "away": 1, "number": 1, "move": "2S"}
        throttle.reset()
        with transaction.atomic(), CaptureQueriesContext(connection) as queries:
            client = self.client
            client.cookies = SimpleCookie(self.cookies[role])
            response = client.post(path, fields) if method == "POST" else client.get(path)
            text = response.getvalue().decode(errors="replace")
            wrote = any(re.match("INSERT|UPDATE|DELETE", query["sql"]) for query in queries)
            rows = self.rows() if wrote else self.before
            transaction.set_rollback(True)
        return Outcome(response.status_code, response.get("Location", ""), text, rows)

    def rows(self):
        found = {table: list(owned_by(self.owner.pk, table).values()) for table in tables_in(apps)}
        # A tap that is accepted and does nothing still counts as a revision.
        found[Session] = [row | {"revision": 0, "updated_at": 0} for row in found[Session]]
        return found

    def but_igas(self, rows):
        seats = {self.play.seat("Iga"), self.zodiac.seat("Shirin")}
        own = {Vote: "seat_id", Claim: "seat_id", Person: "seat_id", Seat: "id"}
        return {
            table: [row for row in found if row.get(own.get(table)) not in seats]
            for table, found in rows.items()
        }


@pytest.fixture
def school(teacher, django_user_model, monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: tmp_path)
    return School(teacher, django_user_model.objects.create_user("stranger"))


def faults(school, audience, role, outcomes):
    """What is wrong with the answers to one role's GET and POST."""
    shut_out = all(each.shut_out for each in outcomes)
    if any(each.status >= 500 for each in outcomes):
        yield "it failed"
    if role == "owner":
        if shut_out and audience == "owner":
            yield "the owner is shut out, so this address proves nothing"
        return
    guarded = school.but_igas if role == "another seat" and audience in ("code", "seat") else dict
    if any(guarded(each.rows) != guarded(school.before) for each in outcomes):
        yield "it changed the owner's data"
    if any(DECK[-9:] in each.text for each in outcomes):
        yield "it names the owner's deck"
    if audience in ("anyone", "teacher") and any(school.play.code in o.text for o in outcomes):
        yield "it gives a code away"
    must_be_shut_out = {
        "anyone": False,
        "code": role == "outsider",
        "seat": role == "outsider",
        "teacher": role != "another teacher",
        "owner": True,
    }
    if must_be_shut_out[audience] and not shut_out:
        yield "it is let in"
    refused = all(each.shut_out or each.status == 422 for each in outcomes)
    if audience == "seat" and role != "another seat" and not refused:
        yield "it acts without a seat"


def test_every_route_admits_only_its_audience(school):
    assert sorted(name or "" for name, _ in routes()) == sorted(AUDIENCE_OF)
    found = []
    for name, arguments in routes():
        for role in ROLES:
            path = school.address(role, name, arguments)
            outcomes = [school.ask(role, method, path) for method in ("GET", "POST")]
            wrong = faults(school, AUDIENCE_OF[name], role, outcomes)
            found += [f"{name}, as {role}: {fault}" for fault in wrong]
    assert found == []


def test_every_socket_and_its_polling_admit_only_their_audience(transactional_db, school):
    with_code = set(ROLES) - {"outsider"}
    allowed = {"board": with_code, "play": with_code, "console": {"owner"}}
    assert set(allowed) == set(AUDIENCES)
    with ThreadServer() as server:
        for audience, roles in allowed.items():
            for role in ROLES:
                visitor = server.visitor(**school.cookies[role])
                path = f"{school.code(role)}/{audience}/"
                try:
                    with visitor.watch(f"/live/{path}") as live:
                        watches = bool(next_frame(live))
                except InvalidStatus:
                    watches = False
                polls = visitor.get(f"/poll/{path}").status == 200
                assert watches == polls == (role in roles), (audience, role)
