"""Whatever happens, each socket's frames add up to the page that the database alone gives."""

import io
import re
from collections import Counter
from contextlib import ExitStack, closing, suppress
from itertools import cycle
from random import Random
from unittest.mock import patch

import pytest
from django.db import OperationalError, connection, transaction
from django.db.models import F
from websockets import ConnectionClosed

from games.refusal import Refusal
from games.zodiac.bots import choose_move
from games.zodiac.cards import DECK
from tests.dixit import random_moves
from tests.dixit.play import Play
from tests.live.elsewhere import act, act_quietly, second_process
from tests.servers import ThreadServer, next_frame, wait_until
from tests.zodiac.table import Table
from workshop.astrology.actions import set_texts
from workshop.backups.reading import checked
from workshop.backups.restoring import restore
from workshop.backups.writing import write_backup
from workshop.core import reading
from workshop.core.actions import seating, sessions
from workshop.core.showing import Showing
from workshop.decks import starter_deck
from workshop.dixit.actions import lines, notes, steps
from workshop.live import hub
from workshop.live.frames import Viewer, regions_in, render
from workshop.models import Person, Phase, Seat, Session
from workshop.models.discussion import Line
from workshop.zodiac.actions import hands, playing
from workshop.zodiac.actions import steps as zodiac_steps

pytestmark = pytest.mark.slow

FEWEST_STEPS = 60


class Page:
    """A socket, and the regions that a browser would be showing by now."""

    def __init__(self, visitor, code, audience, **sent):
        self.viewer = Viewer.of(audience, sent, visitor.cookies)
        query = "&".join(f"{key}={value}" for key, value in sent.items())
        self.sockets = ExitStack()
        path = f"/live/{code}/{audience}/?{query}"
        self.open = lambda: self.sockets.enter_context(visitor.watch(path))
        self.socket, self.revision, self.regions = self.open(), -1, {}

    def at(self, revision):
        while self.revision != revision:
            try:
                self.revision, html = next_frame(self.socket)
            except ConnectionClosed:  # as when its seat is taken away
                self.socket, self.regions = self.open(), {}
            else:
                self.regions |= by_id(regions_in(html))
        return self.regions


def by_id(regions):
    return {re.search(r' id="([^"]+)"', region)[1]: region for region in regions}


def afresh(code, viewers):
    """Render with no reading and no kept fragment."""
    with (
        patch.object(reading, "_reading_of", return_value=None),
        patch("workshop.core.fragments._place", lambda *key: []),
    ):
        return render(code, viewers)


class Room:
    """A watched session, in which each move is made in one of the ways that life makes them."""

    def __init__(self, server, elsewhere, session, cookies, chance):
        self.elsewhere, self.chance = elsewhere, chance
        self.code, self.teacher = session.code, session.owner
        self.channels = server.uvicorn.config.app.hub.channels
        self.backup, self.seen = None, Counter()
        teachers = server.visitor(self.teacher)
        self.pages = [
            Page(server.visitor(), self.code, "board"),
            Page(server.visitor(), self.code, "play", language="en"),
            Page(teachers, self.code, "console", language="pl"),
            Page(teachers, self.code, "console", language="en", peek="1", round="1"),
            Page(teachers, self.code, "people", language="en"),
        ]
        for cookie, language in zip(cookies, cycle(["en", "pl", "fa"]), strict=False):
            self.pages.append(
                Page(server.visitor(phone=cookie), self.code, "play", language=language)
            )

    def close(self):
        for page in self.pages:
            page.sockets.close()

    def make(self, move):
        ways = [self.here, self.in_another_process, self.failing, self.rolled_back, self.enclosed]
        [way] = self.chance.choices(ways, [8, 2, 2, 1, 1])
        with suppress(Refusal):
            way(*move)
            self.seen[way.__name__] += 1
            self.seen[move[0].__name__] += 1

    def here(self, *move):
        act(self.code, *move)

    def in_another_process(self, *move):
        self.elsewhere.submit(act_quietly, self.code, *move).result()

    def failing(self, *move):
        """Fail at the commit, when everything has been written and read back."""
        failure = patch.object(connection, "_commit", side_effect=OperationalError("disk full"))
        with pytest.raises(OperationalError), failure:
            self.here(*move)

    def rolled_back(self, *move):
        with transaction.atomic():
            self.here(*move)
            transaction.set_rollback(True)

    def enclosed(self, *move):
        """Write in the same transaction, but outside the action."""
        with transaction.atomic():
            self.here(*move)
            Seat.objects.update(pawn=(F("pawn") + 1) % 20)

    def back_up_or_restore(self):
        if self.backup is None:
            write_backup(self.teacher.pk, file := io.BytesIO())
            self.backup = file
        else:
            with checked(self.backup) as backup:
                restore(backup, self.teacher)
            self.backup = None
            self.seen["restore"] += 1

    def check(self):
        revision = Session.objects.get(code=self.code).revision
        shown = [page.at(revision) for page in self.pages]
        wait_until(lambda: not self.channels[self.code].refreshing, "the push to end")
        fresh = afresh(self.code, [page.viewer for page in self.pages])
        for page, regions in zip(self.pages, shown, strict=True):
            assert regions == by_id(fresh.screens[fresh.kind_of(page.viewer)].regions), page.viewer

    def play(self, next_move, *wanted):
        """Go on until each way of making a move, and each wanted action, has been seen."""
        wanted += ("in_another_process", "failing", "rolled_back", "enclosed", "restore", "undo")
        for step in range(1, 10 * FEWEST_STEPS):
            if step % 30 in (20, 24):
                self.back_up_or_restore()
            elif move := next_move():
                self.make(move)
            self.check()
            if step >= FEWEST_STEPS and all(self.seen[each] for each in wanted):
                return
        pytest.fail(f"Only these were seen: {self.seen}")


@pytest.fixture
def open_room(transactional_db, settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    # On SQLite, the heartbeat is what finds another process's change.
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 0.05)
    with ThreadServer() as server, second_process() as elsewhere, ExitStack() as rooms:
        yield lambda *room: rooms.enter_context(closing(Room(server, elsewhere, *room)))


def for_any_game(session, chance):
    person = chance.choice(Person.objects.filter(seat__session=session).order_by("pk"))
    return chance.choice(
        [
            (seating.rename_person, person.pk, f"Imię {chance.randrange(99)}"),
            (seating.set_pawn, person.seat_id, chance.randrange(20)),
            (sessions.describe, f"Title {chance.random()}", None, chance.choice(["pl", "fa"])),
            (sessions.set_night_sky, chance.random() < 0.5),
            (sessions.set_door, chance.choice(Session.Door.values)),
            (sessions.set_ended, chance.random() < 0.2),
        ]
    )


def reword_mars(session, text):
    set_texts(session.owner, {session.language: {"mars": text}})


def in_a_discussion(play, chance):
    number, name = play.number, chance.choice(play.game.room.everyone_present).name
    line = Line.objects.filter(round__number=number).last()
    view = chance.choice(["", "points", "track", "discuss", "discuss:1", "discuss:words"])
    return chance.choice(
        [
            (lines.send, play.phone(name), number, chance.choice([None, 1]), f"Siła {name}"),
            (lines.pick, number, line.pk if line else 0, True),
            (notes.note_card, number, 1, f"Note {chance.random()}"),
            (sessions.show, Showing.posted(view)),
            (reword_mars, f"Word {chance.random()}"),
        ]
    )


def dixit_move(play, chance):
    game, luck = play.game, chance.random()
    if game.session.ended:
        return sessions.set_ended, False
    if luck < 0.4 and game.latest and game.latest.round.phase == Phase.VOTING:
        voter = chance.choice(game.room.everyone_present).name
        return random_moves.on_a_phone(play, chance, voter)[0]
    if luck < 0.55 or not game.latest or not game.room.everyone_present:
        return random_moves.asked_for(play, chance)
    if luck < 0.65:
        name = chance.choice(game.room.everyone_present).name
        return chance.choice(random_moves.on_a_phone(play, chance, name))
    if luck < 0.72:
        return (steps.undo, step.pk) if (step := game.step_to_undo) else None
    others = [random_moves.entry_or_correction, random_moves.coming_or_going, in_a_discussion]
    if luck < 0.95:
        return chance.choice(others)(play, chance)
    return for_any_game(game.session, chance)


@pytest.mark.parametrize(
    ("cards", "seed"),
    [({}, 1), ({"dealt": True}, 2), ({"open_spread": 6}, 5)],
    ids=["with a box", "dealt", "open spread"],
)
def test_dixit(teacher, open_room, cards, seed):
    decks, chance = [starter_deck.ensure(teacher)] if cards else [], Random(seed)
    play = Play(teacher, ["A", "B", ["C", "D"], "E"], decks=decks, hand_size=3, **cards)
    for name in "ABC":
        play.phone(name)
    while play.number < 3:
        act(play.code, *random_moves.asked_for(play, chance))
    room = open_room(play.session, [str(play.person(name).pk) for name in "ABCD"], chance)
    room.play(lambda: dixit_move(play, chance), "vote", "reveal")


def zodiac_move(table, chance):
    game, luck = table.game, chance.random()
    if luck < 0.15:
        return (zodiac_steps.undo, step.key) if (step := game.last_step) else None
    if luck < 0.3:
        return for_any_game(game.session, chance)
    if luck < 0.4 and game.hands:
        return hands.set_void, chance.randint(1, len(game.hands)), chance.random() < 0.7
    if game.session.ended:
        return sessions.set_ended, False
    if not game.rules.dealt:
        winner, *others = chance.sample(list(game.room.seats), len(game.room.seats))
        left = {seat: [card] for seat, card in zip(others, chance.sample(DECK, 2), strict=True)}
        if luck < 0.6 and game.hands:
            return hands.correct_hand, chance.randint(1, len(game.hands)), winner, left
        return hands.score_hand, game.next_number, winner, left
    if not (hand := game.in_play):
        return playing.deal, game.next_number
    [person] = game.room.members(game.room.seats[hand.player])
    return playing.play_on_phone, person.phone, table.moment, choose_move(hand.turn)


@pytest.mark.parametrize(("dealt", "seed"), [(False, 3), (True, 4)], ids=["real cards", "dealt"])
def test_zodiac(teacher, open_room, dealt, seed, monkeypatch):
    names, chance = ("Dara", "Shirin", "Ola"), Random(seed)
    monkeypatch.setattr(playing, "shuffle", lambda cards: chance.sample(cards, len(cards)))
    table = Table(teacher, names, dealt=dealt)
    for name in names:
        table.phone(name)
    room = open_room(table.session, [f"phone-{table.person(name).pk}" for name in names], chance)
    room.play(lambda: zodiac_move(table, chance), "play_on_phone" if dealt else "correct_hand")
