"""Each row starts the real command afresh, and returns its figures in words."""

import asyncio
import json
import random
import statistics
import sys
import time
from collections import defaultdict
from pathlib import Path

import psutil
from django.conf import settings

from tests.benchmarks.live.clients import Crowd, request, tap
from tests.dixit.play import Play
from tests.servers import COMMAND, ProcessServer, sign_in_cookie
from workshop.models import Vote
from workshop.serving.teachers import find_teacher

NAMES = "Ala Bożena Czesław Dorota Eryk Łucja Żaneta Iga Józef Marek Natalia Olgierd".split()  # noqa: SIM905
RIVAL = [sys.executable, str(Path(__file__).with_name("rival.py"))]
FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
ROUNDS_A_GAME = 20
chance = random.Random(1)


def numbered(count):
    return [f"{NAMES[n % len(NAMES)]} {n}" for n in range(count)]


def spread(seconds):
    p95 = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {statistics.median(seconds) * 1000:.0f} ms, p95 {p95 * 1000:.0f} ms"


def megabytes(server):
    return f"{psutil.Process(server.process.pid).memory_info().rss / 10**6:.0f} MB"


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def serve(command=COMMAND):
    return ProcessServer(settings.DATA_DIR, command)


class Room:
    """A game in Polish, with a phone for each person. The n-th seat's card lies at place n."""

    def __init__(self, port, players=NAMES, **options):
        self.port, self.crowd = port, Crowd(port)
        self.play = Play(find_teacher(), players, language="pl", target=None, **options)
        [(name, value)] = sign_in_cookie(find_teacher()).items()
        self.console = f"{name}={value}; django_language=pl"
        self.console_fetches, self.console_shows, self.fetching = False, 0, asyncio.Lock()
        room = self.play.game.room
        self.people, self.seats = list(room.people.values()), list(room.seats.values())
        for person in self.people:
            self.play.phone(person.name)

    async def watch(self, viewers, *, rival=False):
        """The board, then the players' phones, then phones that only watch."""
        pages = [("board", ""), *(("play", f"phone={person.pk}") for person in self.people)]
        for audience, cookie in (pages + [("play", "")] * viewers)[:viewers]:
            path = f"/live/{self.play.code}/{audience}/?language=pl"
            if rival:
                page = f"/live/{self.play.code}/{audience}"
                path = f"/socket.io/?EIO=4&transport=websocket&page={page}"
            await self.crowd.add(path, cookie)
        await self.crowd.reach(0)

    async def watch_with_console(self):
        """A board, a phone for each person, and the teacher's console."""
        await self.watch(len(self.people) + 1)
        path = f"/live/{self.play.code}/console/?language=pl"
        console = await self.crowd.add(path, self.console)
        await self.crowd.reach(0)
        # Version 1.1 tells a console only the revision, and it then fetches its screen.
        self.console_fetches = b"<" not in console.frame

    @property
    def bytes_to_phones(self):
        return sum(phone.received for phone in self.crowd.viewers[1 : len(self.people) + 1])

    def votes(self, narrator):
        places = dict(enumerate(self.seats, start=1))
        return {
            seat: chance.choice([place for place, owner in places.items() if owner != seat])
            for seat in self.seats
            if seat != narrator
        }

    def open_voting(self):
        self.play.open()
        self.play.clue()
        return self.votes(self.play.table.narrator)

    def enter(self, votes):
        for seat, place in votes.items():
            self.play.vote(seat.name, place)
        for place, seat in enumerate(self.seats, start=1):
            self.play.own(seat.name, place)

    async def tap(self, action, number=None, **fields):
        path = f"/console/{self.play.code}/round/{number or self.play.number}/{action}/"
        return await tap(self.port, path, self.console, **fields)

    async def vote(self, person, number, place):
        path = f"/play/{self.play.code}/round/{number}/vote/"
        tapped = await tap(self.port, path, f"phone={person.pk}; django_language=pl", card=place)
        async with self.fetching:
            if self.console_fetches and self.console_shows < tapped.revision:
                path = f"/console/{self.play.code}/"
                self.console_shows = (await request("GET", self.port, path, self.console)).revision
        return tapped

    async def settle(self):
        """Bring every viewer up to date with what was set up behind the server's back."""
        revision = (await self.tap("hints", hints=0)).revision
        await self.crowd.reach(revision)
        await asyncio.sleep(0.1)
        return revision

    async def time_reveals(self, count):
        seconds = []
        for _ in range(count):
            self.enter(self.open_voting())
            number, revision = self.play.number, await self.settle()
            seconds.append(await to_last_viewer(self.crowd, revision, self.tap("reveal", number)))
        if self.crowd.dropped:
            raise RuntimeError(f"{self.crowd.dropped} viewers were dropped")
        return seconds


async def to_last_viewer(crowd, revision, post):
    started = time.perf_counter()
    arrived, _ = await asyncio.gather(crowd.reach(revision + 1), post)
    return arrived - started


async def reveals(viewers, games=1, *, rival=False):
    seconds = []
    with serve(RIVAL if rival else COMMAND) as server:
        for _ in range(games):
            room = Room(server.port)
            await room.watch(viewers, rival=rival)
            seconds += await room.time_reveals(ROUNDS_A_GAME)
            memory = megabytes(server)
            room.crowd.close()
    return seconds, memory, room


async def floor(room):
    """Each viewer is sent the bytes that it got from the real server's last reveal."""
    sent = [viewer.frame.decode().partition("\n")[2] for viewer in room.crowd.viewers]
    distinct = list(dict.fromkeys(sent))
    file = settings.DATA_DIR / "frames.json"
    file.write_text(json.dumps(distinct))
    with serve([*FLOOR, str(file)]) as server:
        crowd, seconds = Crowd(server.port), []
        for html in sent:
            await crowd.add(f"/{distinct.index(html)}")
        await crowd.reach(0)
        for revision in range(ROUNDS_A_GAME):
            await asyncio.sleep(0.1)
            seconds.append(await to_last_viewer(crowd, revision, tap(server.port, "/")))
        crowd.close()
        return seconds, megabytes(server)


async def compare(viewers, games):
    ours, memory, room = await reveals(viewers, games)
    least, least_memory = await floor(room)
    rivals, rivals_memory, _ = await reveals(viewers, games, rival=True)
    board, phone = (len(room.crowd.viewers[n].frame) / 1000 for n in (0, -1))
    median = statistics.median
    return (
        f"{spread(ours)}, {memory}; frames of {board:.1f} KB (board) and {phone:.1f} KB (phone)\n"
        f"  the floor: {spread(least)}, {least_memory}; "
        f"we take {median(ours) / median(least):.2f} times as long\n"
        f"  python-socketio: {spread(rivals)}, {rivals_memory}; "
        f"we take {median(ours) / median(rivals):.2f} times as long"
    )


async def five_thousand():
    seconds, memory, _ = await reveals(5000)
    return f"{spread(seconds)}, {memory}, nobody dropped"


async def one_room():
    """What each tap costs with nothing queued: it waits for all that the last one caused."""
    with serve() as server:
        room, costs = Room(server.port, numbered(20)), defaultdict(list)
        await room.watch_with_console()

        async def count(kind, tapping):
            cpu, sent = cpu_seconds(server), room.bytes_to_phones
            await room.crowd.reach((await tapping).revision)
            cost = cpu_seconds(server) - cpu, room.bytes_to_phones - sent
            for heading in dict.fromkeys([kind, "vote" if kind == "vote" else "console", "any"]):
                costs[heading].append(cost)

        for number in range(1, 10):
            if number == 2:
                costs.clear()  # the first round compiled the templates
            await count("open", room.tap("open", number))
            await count("clue", room.tap("clue", number, clue="Mars w Byku"))
            votes = room.votes(room.seats[number - 1])
            for person in (person for person in room.people if person.seat in votes):
                await count("vote", room.vote(person, number, votes[person.seat]))
            for place in {number, *votes.values()}:
                seat = room.seats[place - 1].pk
                await count("owner", room.tap("owner", number, place=place, seat=seat))
            await count("reveal", room.tap("reveal", number))
    means = {kind: [*map(statistics.mean, zip(*each, strict=True))] for kind, each in costs.items()}
    return "a tap's CPU, and its bytes to the phones" + "".join(
        f"\n  {kind}: {cpu * 1000:.1f} ms, {sent / 1000:.1f} KB"
        for kind, (cpu, sent) in sorted(means.items())
    )


async def fifty_rooms():
    """Each room plays two rounds, with a tap a second and its votes spread over 20 seconds."""

    async def vote(room, person, number, place):
        await asyncio.sleep(chance.uniform(0, 20))
        return await room.vote(person, number, place)

    async def play(room):
        taps = []

        async def facilitate(*action, **fields):
            await asyncio.sleep(chance.uniform(0.5, 1.5))
            taps.append(await room.tap(*action, **fields))

        await asyncio.sleep(chance.uniform(0, 20))
        for number in (1, 2):
            await facilitate("open", number)
            await facilitate("clue", number, clue="Mars w Byku")
            votes = room.votes(room.seats[number - 1])
            voters = [person for person in room.people if person.seat in votes]
            taps += await asyncio.gather(*(vote(room, p, number, votes[p.seat]) for p in voters))
            for place in {number, *votes.values()}:
                await facilitate("owner", number, place=place, seat=room.seats[place - 1].pk)
            await facilitate("reveal", number)
        await room.crowd.reach(taps[-1].revision)
        return [tapped.seconds for tapped in taps]

    with serve() as server:
        rooms = [Room(server.port, numbered(20)) for _ in range(50)]
        for room in rooms:
            await room.watch_with_console()
        cpu, started = cpu_seconds(server), time.perf_counter()
        taps = [each for played in await asyncio.gather(*map(play, rooms)) for each in played]
        cpu, took = cpu_seconds(server) - cpu, time.perf_counter() - started
        return (
            f"{len(taps)} taps in {took:.0f} s, no error, "
            f"{sum(room.crowd.dropped for room in rooms)} dropped, {spread(taps)}, "
            f"{cpu / len(taps) * 1000:.0f} ms of CPU a tap with its pushes, {megabytes(server)}"
        )


async def votes_at_once(*tables):
    seconds, shown, lost = [], [], 0
    with serve() as server:
        rooms = [Room(server.port, players) for players in tables]
        for room in rooms:
            await room.watch_with_console()
        for number in range(1, 11):
            votes = {room: room.open_voting() for room in rooms}
            for room in rooms:
                await room.settle()
            voters = [(r, p) for r in rooms for p in r.people if p.seat in votes[r]]
            voters = chance.sample(voters, 40)
            started = time.perf_counter()
            tapped = await asyncio.gather(*(r.vote(p, number, votes[r][p.seat]) for r, p in voters))
            seconds += [each.seconds for each in tapped]
            for (room, _), each in zip(voters, tapped, strict=True):
                await room.crowd.reach(each.revision)
            shown.append(time.perf_counter() - started)
            stored = set(Vote.objects.filter(round__number=number).values_list("seat", "place"))
            lost += sum((p.seat_id, votes[r][p.seat]) not in stored for r, p in voters)
            for room in rooms:
                room.enter({})
                room.play.reveal()
    return (
        f"{spread(seconds)}, {lost} of {len(seconds)} lost; all on every screen in {spread(shown)}"
    )


async def votes_in_one_room():
    """A game has 20 seats at most, so a class of 45 plays in teams."""
    names = numbered(45)
    return await votes_at_once([names[n : n + 3] for n in range(0, 45, 3)])


async def round_300():
    with serve() as server:
        room = Room(server.port)
        for _ in range(299):
            room.enter(room.open_voting())
            room.play.reveal()
        await room.watch_with_console()
        taps = []
        for number in range(300, 303):
            votes = room.votes(room.seats[(number - 1) % len(NAMES)])
            for action, fields in [
                ("open", {}),
                ("clue", {"clue": "Mars w Byku"}),
                *(("vote", {"seat": seat.pk, "place": place}) for seat, place in votes.items()),
                *(("owner", {"seat": s.pk, "place": n}) for n, s in enumerate(room.seats, 1)),
                ("reveal", {}),
            ]:
                tapped = await room.tap(action, number, **fields)
                await room.crowd.reach(tapped.revision)
                taps.append(tapped.seconds)
    return f"{spread(taps)}, slowest {max(taps) * 1000:.0f} ms"


async def start():
    seconds = []
    for _ in range(6):
        started = time.perf_counter()
        with serve() as server:
            if server.facilitator().get("/").status != 200:
                raise RuntimeError(server.output)
            seconds.append(time.perf_counter() - started)
    return spread(seconds[1:])


ROWS = {
    "start": start,
    "40-viewers": lambda: compare(40, games=3),
    "2000-viewers": lambda: compare(2000, games=1),
    "5000-viewers": five_thousand,
    "one-room": one_room,
    "50-rooms": fifty_rooms,
    "40-votes-one-room": votes_in_one_room,
    "40-votes-three-rooms": lambda: votes_at_once(*[numbered(15)] * 3),
    "round-300": round_300,
}
