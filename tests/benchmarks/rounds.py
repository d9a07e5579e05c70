"""Reading a whole round from one photo: python -m tests.benchmarks.rounds

The pieces are cut from the kit's own PDFs, and laid on made-up 12-megapixel tables. Each photo is
read as the camera wrote it, as a phone shrinks it, and with no deck. With ASTRODIXIT_TEST_PHOTOS
set, the cards are the real ones there.
"""

import io
import os
import tempfile
from collections import Counter, defaultdict
from itertools import product
from statistics import median
from time import perf_counter, process_time

import numpy as np
from PIL import Image

from tests.benchmarks.photos import set_up
from tests.decks.photos import outside
from tests.decks.photos.scenes import TABLES, drawn_card, encoded

SEATS = (6, 9, 12, 16, 20)
TILTS = (10, 35)
DECK = 84
HIDDEN = 0.08  # the share of pieces with a finger across them


def compose(kit, pictures, seats, ring, tilt, seed):
    """The photo, the pieces that are hidden, and the truth of the round."""
    from tests.dixit.kit_tables import Table

    chance = np.random.default_rng(seed)
    cards = chance.permutation(len(pictures))[:seats].tolist()
    owners = dict(enumerate((chance.permutation(seats) + 1).tolist()))
    votes = {pawn: int(chance.integers(1, seats + 1)) for pawn in range(1, seats)}
    table = Table(kit, [pictures[card] for card in cards], ring=ring, seed=seed)
    table.own(owners)
    table.vote(votes.items())
    for thing in table.things:
        if not isinstance(thing.what, int) and chance.random() < HIDDEN:
            table.hide(thing)
    photo = table.photograph(
        TABLES[seed % 3],
        tilt=tilt,
        roll=chance.uniform(-8, 8),
        blur=chance.uniform(1, 2.5),
        glare=chance.uniform(0.4, 0.7),
    )
    return photo, {thing.what for thing in table.things if thing.hidden}, (cards, votes, owners)


def as_a_phone_sends(photo):
    """The steps of static/decks/shrink.js."""
    image = Image.open(photo).resize((2800, 2100), Image.Resampling.BICUBIC)
    files = (encoded(image, quality=quality) for quality in (80, 65, 50, 35, 20))
    return io.BytesIO(next(file for file in files if len(file) <= 780_000))


def judge(found, hidden, truth, ids):
    """Counts of right, missed and wrong. What is hidden may be missed, but never misread."""
    from games.dixit.kit import OwnerToken, PlaceNumber, VotingCard
    from workshop.dixit.layout import Layout

    cards, votes, owners = truth
    layout, counts = Layout(found.markers), Counter()
    there = {
        *(PlaceNumber(place) for place in owners.values()),
        *(VotingCard(*vote) for vote in votes.items()),
    }
    seen = {marker.id for marker in found.markers}
    counts["wrong"] = len(seen - {piece.marker for piece in [*there, *map(OwnerToken, owners)]})
    for piece in there - hidden:
        counts["read" if piece.marker in seen else "missed"] += 1

    laid = {t.pawn: t.places[0] for t in layout.tokens_on(found.marks) if t.clearly}
    counts["wrong"] += sum(owners[pawn] != place for pawn, place in laid.items())
    for pawn, place in owners.items():
        # A token says nothing without its card's number.
        if not hidden & {OwnerToken(pawn), PlaceNumber(place)}:
            counts["read" if pawn in laid else "missed"] += 1
    for place, (mark, card) in enumerate(zip(found.marks, cards, strict=True), 1):
        counts["wrong"] += mark.card not in (None, ids[card])
        if PlaceNumber(place) not in hidden:
            counts["named" if mark.card else "unnamed"] += 1
    return counts


def run():
    from tests.dixit.kit_tables import Kit
    from workshop.decks import pictures as store
    from workshop.decks.actions import add_card, create_deck
    from workshop.decks.photos.reading import read_image
    from workshop.dixit.layout import survey
    from workshop.serving import data
    from workshop.serving.teachers import find_teacher

    data.prepare()
    real = outside.deck()[:DECK] if os.environ.get("ASTRODIXIT_TEST_PHOTOS") else []
    pictures = [read_image(path) for path in real] or [drawn_card(n) for n in range(DECK)]
    deck = create_deck(find_teacher(), "Deck")
    cards = [add_card(deck, str(n), store.store(picture)) for n, picture in enumerate(pictures)]
    kit = Kit(max(SEATS), max(SEATS))
    counts, times = defaultdict(Counter), defaultdict(list)
    for seed, (seats, ring, tilt) in enumerate(product(SEATS, (False, True), TILTS)):
        photo, hidden, truth = compose(kit, pictures, seats, ring, tilt, seed)
        if not seed:
            survey(cards, photo, "")  # builds the index
        ways = {
            "as taken": (cards, photo),
            "shrunk": (cards, as_a_phone_sends(photo)),
            "no deck": ([], photo),
        }
        for way, (known, file) in ways.items():
            started = np.array([perf_counter(), process_time()])
            found = survey(known, file, "", seats)
            times[way].append([perf_counter(), process_time()] - started)
            counts[way] += judge(found, hidden, truth, [card.pk for card in cards])

    for way, count in counts.items():
        clock, processor = np.transpose(times[way])
        print(
            f"{way}: {count['read']} of {count['read'] + count['missed']} pieces read, "
            f"{count['named']} of {count['named'] + count['unnamed']} cards named, "
            f"{count['wrong']} wrongly; median {median(clock):.2f} s, slowest {max(clock):.2f} s "
            f"(of processor time: {median(processor):.2f} s and {max(processor):.2f} s)"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        set_up(scratch)
        run()
