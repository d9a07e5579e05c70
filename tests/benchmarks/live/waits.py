"""What one room waits for: pictures on weak Wi-Fi, a deal, a long dealt game, others' downloads."""

import asyncio
import os
import statistics
from concurrent.futures import ThreadPoolExecutor

from PIL import Image
from playwright.async_api import async_playwright

from tests.benchmarks.live.clients import tap
from tests.benchmarks.live.rows import NAMES, Room, cpu_seconds, numbered, serve, spread
from tests.browser.fixtures import ARGUMENTS, programs
from tests.decks.photos import outside
from tests.servers import Visitor
from workshop.decks import actions as decks
from workshop.decks import pictures, starter
from workshop.dixit.actions import phones, rounds
from workshop.models import Card, Phase
from workshop.serving.teachers import find_teacher

WEAK_WIFI = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 125_000,
    "uploadThroughput": 125_000,
}
FIRST_SCREEN_IS_WHOLE = """() => [...document.querySelectorAll(".picture img")]
  .filter((image) => image.getBoundingClientRect().top < innerHeight)
  .map((image) => performance.getEntriesByName(image.currentSrc)[0].responseEnd)
  .reduce((a, b) => Math.max(a, b), performance.getEntriesByName("first-paint")[0].startTime)"""
BYTES_RECEIVED = "performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"


def deck_of(images, copies=1):
    deck, stored = decks.create_deck(find_teacher(), "Deck"), list(map(pictures.store, images))
    cards = enumerate(stored * copies)
    Card.objects.bulk_create(Card(deck=deck, name=str(n), picture=each) for n, each in cards)
    return deck


def ten_cards():
    """The largest real photographs, if there are any, and else the starter deck's paintings."""
    if not os.environ.get("ASTRODIXIT_TEST_PHOTOS"):
        return [Image.open(starter.path_of(number, "large")) for number in range(10)]
    return sorted(map(Image.open, outside.deck()), key=lambda image: -image.height)[:10]


async def vote_on_weak_wifi():
    deck = deck_of(ten_cards())
    with serve() as server:
        room = Room(server.port, NAMES[:10], decks=[deck])
        room.open_voting()
        for place, card in enumerate(deck.cards.all(), start=1):
            room.play.table.round.laid.create(place=place, card=card)
        page = f"http://127.0.0.1:{server.port}/play/{room.play.code}/"
        async with async_playwright() as playwright:
            browser = await playwright.chromium.launch(
                executable_path=programs()[0],
                args=ARGUMENTS,
            )
            visits = [await first_visit(browser, page, person) for person in room.people[1:4]]
            await browser.close()
    size, whole = map(statistics.median, zip(*visits, strict=True))
    return f"{size / 1000:.0f} KB, and the first screen is whole in {whole / 1000:.1f} s"


async def first_visit(browser, address, person):
    page = await browser.new_page(viewport={"width": 360, "height": 740}, is_mobile=True)
    cookie = {"name": "phone", "value": str(person.pk), "domain": "127.0.0.1", "path": "/"}
    await page.context.add_cookies([cookie])
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Network.enable")
    await devtools.send("Network.emulateNetworkConditions", WEAK_WIFI)
    await page.goto(address, wait_until="networkidle")
    figures = await page.evaluate(BYTES_RECEIVED), await page.evaluate(FIRST_SCREEN_IS_WHOLE)
    await page.close()
    return figures


async def vote_during_recaps():
    with serve() as server:
        room = Room(server.port, numbered(20))
        for _ in range(10):
            room.enter(room.open_voting())
            room.play.reveal()
        votes, number = room.open_voting(), room.play.number
        voters = [person for person in room.people if person.seat in votes]
        await room.watch(21)

        async def vote(person):
            await asyncio.sleep(0.1)
            return (await room.vote(person, number, votes[person.seat])).seconds

        def download(person):
            visitor = Visitor(server.port)
            visitor.cookies |= {"phone": str(person.pk)}
            answer = visitor.get(f"/play/{room.play.code}/recap.pdf")
            if answer.status != 200:
                raise RuntimeError(answer)

        download(room.people[0])
        quiet, busy = [await vote(voters.pop()) for _ in range(6)], []
        with ThreadPoolExecutor(20) as phones:
            while len(voters) > 1:
                downloads = [phones.submit(download, person) for person in room.people]
                while voters and not all(each.done() for each in downloads):
                    busy.append(await vote(voters.pop()))
                for each in downloads:
                    await asyncio.wrap_future(each)
    return f"{spread(busy)}, slowest {max(busy) * 1000:.0f} ms; with no download, {spread(quiet)}"


async def laying_in_a_long_game():
    """Processor time for laying a card, with its pushes, in rounds 30 and 300."""
    deck, costs = deck_of([Image.new("RGB", (40, 60))], copies=120), []
    with serve() as server:
        for last in (30, 300):
            room = Room(server.port, NAMES[:6], decks=[deck], dealt=True)
            for _ in range(last - 1):
                deal(room.play)
                play_out(room)
            deal(room.play)
            await room.watch(7)
            person = next(p for p in room.people if p != room.play.table.narrated_by)
            path, before = f"/play/{room.play.code}/round/{last}/lay/", cpu_seconds(server)
            for card in room.play.hand(person.name) * 8:
                tapped = await tap(server.port, path, f"phone={person.pk}", card=card)
                await room.crowd.reach(tapped.revision)
            costs.append((cpu_seconds(server) - before) / 8 / len(room.play.hand(person.name)))
    early, late = (cost * 1000 for cost in costs)
    return (
        f"{early:.0f} ms of CPU in round 30, {late:.0f} ms in round 300: {late / early:.2f} times"
    )


def deal(play):
    play.open()
    if play.table.round.phase == Phase.EXCHANGE:
        rounds.end_exchange(play.session, play.number)
    play.clue()


def play_out(room):
    """Everyone lays a card, so that the dealer has its usual moves to make."""
    play, number = room.play, room.play.number
    for person in room.people:
        phones.lay(play.session, play.phone(person.name), number, play.hand(person.name)[0])
    table = play.table
    play.vote(table.voters[0].name, table.places_of(table.narrator)[0])
    play.reveal()


ROWS = {
    "weak-wifi": vote_on_weak_wifi,
    "recaps": vote_during_recaps,
    "dealt-300": laying_in_a_long_game,
}
