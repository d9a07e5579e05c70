"""A class of 60 at ten tables, in which everybody has a phone and the tables need no scorer."""

import asyncio
from collections import defaultdict

from tests.benchmarks.live.clients import Crowd, tap
from tests.benchmarks.live.rows import chance, numbered, serve, spread
from tests.dixit.tables.classes import Class
from tests.servers import sign_in_cookie
from workshop.serving.teachers import find_teacher

CLUES = ("Mars w Byku", "Wenus w Rybach", "Saturn w Lwie", "Księżyc w Raku")
SECONDS_TO_VOTE = 20


async def watch(port, path, cookie=""):
    crowd = Crowd(port)
    await crowd.add(f"/live/{path}/?language=pl", cookie)
    await crowd.reach(0)
    return crowd


async def sixty_phones():
    """All tables play each clue at once, and everybody marks a card and votes within 20 s."""
    seconds = defaultdict(list)

    async def timed(kind, path, cookie, **fields):
        tapped = await tap(server.port, path, f"{cookie}; django_language=pl", **fields)
        seconds[kind].append(tapped.seconds)

    async def act(table, person, number, action, **fields):
        path = f"/play/{table.code}/round/{number}/{action}/"
        await timed(action, path, f"phone={person.pk}", **fields)

    async def take_part(table, people, place, number):
        await asyncio.sleep(chance.uniform(0, SECONDS_TO_VOTE - 2))
        await act(table, people[place], number, "claim", card=place)
        if place != number:
            await asyncio.sleep(chance.uniform(1, 2))
            others = [other for other in people if other != place]
            await act(table, people[place], number, "vote", card=chance.choice(others))

    async def play(table, people, number):
        await asyncio.gather(*(take_part(table, people, place, number) for place in people))
        await act(table, people[number], number, "reveal")

    with serve() as server:
        class_ = Class.seated(find_teacher(), numbered(60), 10, language="pl", target=None)
        console = "=".join(*sign_in_cookie(find_teacher()).items())
        seated = {t: dict(enumerate(t.game.room.people.values(), 1)) for t in class_.tables}
        for table, people in seated.items():
            for person in people.values():
                table.phone(person.name)
        crowds = [
            await watch(server.port, f"{class_.code}/board"),
            await watch(server.port, f"{class_.code}/console", console),
        ]
        for table, people in seated.items():
            for person in people.values():
                crowds.append(await watch(server.port, f"{table.code}/play", f"phone={person.pk}"))
        teachers = f"/console/{class_.code}"
        for number, clue in enumerate(CLUES, 1):
            await timed("clue to all", f"{teachers}/tables/{number}/clue/", console, clue=clue)
            await asyncio.gather(*(play(t, people, number) for t, people in seated.items()))
            await timed("compare", f"{teachers}/show/", console, view=f"compare:{number}")
            await asyncio.sleep(1)
        dropped = sum(crowd.dropped for crowd in crowds)
    taps = [each for kind in seconds.values() for each in kind]
    kinds = "".join(f"\n  {kind}: {spread(each)}" for kind, each in seconds.items())
    return f"{len(taps)} taps, {spread(taps)}, {dropped} dropped{kinds}"


ROWS = {"ten-tables": sixty_phones}
