"""The most rooms of 20, at a real pace, that one process holds."""

import asyncio
import statistics
from functools import partial
from itertools import count

from tests.benchmarks.live.rows import Room, chance, megabytes, numbered, serve, spread

TAPS_A_ROUND, SECONDS_A_ROUND = 35, 300
FIRST, MORE, SECONDS_A_STEP = 100, 50, 60
SLOWEST_P95 = 0.2


def taps_of(room):
    for number in count(1):
        narrator = (number - 1) % len(room.seats)
        votes = room.votes(room.seats[narrator])
        yield partial(room.tap, "open", number)
        yield partial(room.tap, "clue", number, clue="Mars w Byku")
        for person in room.people:
            if person.seat in votes:
                yield partial(room.vote, person, number, votes[person.seat])
        for place in {narrator + 1, *votes.values()}:
            yield partial(room.tap, "owner", number, place=place, seat=room.seats[place - 1].pk)
        yield partial(room.tap, "reveal", number)


async def in_mid_round(port):
    room = Room(port, numbered(20))
    taps = taps_of(room)
    for _ in range(chance.randrange(TAPS_A_ROUND)):
        await next(taps)()
    await room.watch_with_console()
    return room, taps


async def play(taps):
    seconds, loop = [], asyncio.get_running_loop()
    due = loop.time()
    end = due + SECONDS_A_STEP
    while (due := due + chance.expovariate(TAPS_A_ROUND / SECONDS_A_ROUND)) < end:
        await asyncio.sleep(due - loop.time())
        seconds.append((await next(taps)()).seconds)
    return seconds


async def capacity():
    rooms, held, lines = {}, 0, []
    with serve() as server:
        for wanted in count(FIRST, MORE):
            while len(rooms) < wanted:
                rooms.update([await in_mid_round(server.port)])
            played = await asyncio.gather(*map(play, rooms.values()))
            seconds = [each for taps in played for each in taps]
            dropped = sum(room.crowd.dropped for room in rooms)
            lines.append(f"{wanted}: {spread(seconds)}, {dropped} dropped, {megabytes(server)}")
            if dropped or statistics.quantiles(seconds, n=20)[-1] >= SLOWEST_P95:
                return "\n  ".join([f"{held} rooms", *lines])
            held = wanted


ROWS = {"capacity": capacity}
