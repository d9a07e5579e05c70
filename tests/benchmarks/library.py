"""Waiting for a deck, and its memory: python -m tests.benchmarks.library [ROW...]

Times are processor time. A large deck is filled with the features of a few painted cards, each
time scrambled, which cost as much to compare and to keep and far less to set up.
"""

import sys
import tempfile
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import process_time, sleep

import numpy as np
import psutil
from PIL import Image

from tests.benchmarks.photos import set_up
from tests.decks.photos.scenes import drawn_card, photograph

MODELS, ADDED, LAID = 8, 15, 12


def starter_card(number):
    from workshop.decks import starter

    return Image.open(starter.path_of(number, "large"))


@cache
def model(number):
    from workshop.decks.photos.features import Features

    return Features.of(starter_card(number))


def filled_deck(size):
    from workshop.decks import pictures
    from workshop.decks.actions import create_deck
    from workshop.decks.photos.features import Features, Spots
    from workshop.serving.teachers import find_teacher

    deck = create_deck(find_teacher(), "Deck")
    for n in range(size):
        picture = pictures.store(Image.new("RGB", (8 + n % 30, 8 + n // 30)))
        like, order = model(n % MODELS), np.random.default_rng(n).permutation(128)
        spots = Spots(like.spots.poses, like.spots.descriptors.take(order, axis=1))
        kept = pictures.features_path(picture)
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(Features(spots, like.miniature).to_bytes())
        deck.cards.create(name=str(n), picture=picture)
    return deck


def adding_a_card():
    """To the two decks in turn, since a machine's speed drifts."""
    from workshop.decks import starter
    from workshop.decks.actions import remove_card
    from workshop.decks.intake import add_picture

    decks = {size: filled_deck(size) for size in (84, 840)}
    numbers = iter(range(MODELS, starter.COUNT))
    for kind, draw in (("320 × 480", drawn_card), ("960 × 1440", starter_card)):
        seconds = {size: [] for size in decks}
        for _ in range(1 + ADDED):
            card = draw(next(numbers))
            for size, deck in decks.items():
                started = process_time()
                outcome = add_picture(deck, "new", card)
                seconds[size].append(process_time() - started)
                remove_card(outcome.card)
        small, large = (median(times[1:]) for times in seconds.values())
        print(
            f"a card of {kind}: {small:.3f} s to a deck of 84, {large:.3f} s to one of 840, "
            f"{large / small:.2f} times; the first took {seconds[840][0]:.2f} s"
        )


def memory():
    from django.conf import settings

    from workshop.decks.intake import add_picture

    deck, cards = filled_deck(1000 - LAID), [drawn_card(n) for n in range(LAID)]
    for n, card in enumerate(cards):
        add_picture(deck, f"laid {n}", card)
    path = Path(settings.DATA_DIR, "table.jpg")
    photograph(cards, columns=6, tilt=20, width=4000)[0].save(path, quality=90)
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        print(apart.submit(watched, str(settings.DATA_DIR), deck.pk, path).result())


def watched(folder, deck, path):
    """In a process of its own and, as in the server, not on its main thread.

    The deck changes before the last photo, which so needs another index.
    """
    set_up(folder)
    from workshop.decks import indexing
    from workshop.dixit.layout import survey
    from workshop.models import Card

    def megabytes():
        return psutil.Process().memory_info().rss / 1e6

    def watch():
        while True:
            sizes.append(megabytes())
            sleep(0.002)

    cards, sizes = list(Card.objects.filter(deck=deck)), [megabytes()]
    threading.Thread(target=watch, daemon=True).start()
    lines = [f"1,000 cards and a 12-megapixel JPEG: {sizes[0]:.0f} MB before"]
    with ThreadPoolExecutor(1) as uploads:
        for photo, known in (("first", cards), ("second", cards), ("deck changed", cards[1:])):
            started = process_time()
            marks = uploads.submit(survey, known, path, path.name).result().marks
            lines.append(
                f"  {photo}: peak so far {max(sizes):.0f} MB, {process_time() - started:.1f} s, "
                f"{sum(bool(mark.card) for mark in marks)} of {LAID} named"
            )
        held = megabytes()
        indexing.forget()
        lines.append(f"  {held:.0f} MB with the index, {megabytes():.0f} MB after it is dropped")
    return "\n".join(lines)


ROWS = {"adding": adding_a_card, "memory": memory}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        set_up(scratch)
        from workshop.serving import data

        data.prepare()
        for row in sys.argv[1:] or ROWS:
            ROWS[row]()
