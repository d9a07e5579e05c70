"""The longest sessions: python -m tests.benchmarks.long_history [pdf] [dixit] [zodiac] [texts]

`pdf` must come first or alone, since it reads the peak memory of the whole process, on Linux.
"""

import gc
import sys
from itertools import islice, product
from statistics import median
from time import process_time

from tests.benchmarks.history import main

NAMES = [f"Uczestnik {letter}" for letter in "ABCDEFGHIJKLMNOPQRST"]
LINE = "The closed door reminded me of Saturn, and of waiting for the right time."
OWN_TEXTS = 10_000
HTMX = {"HX-Request": "true"}


def talkative_session(teacher, rounds):
    """Twenty people each send three lines and three words in every round."""
    from tests.dixit.history.seasons import play_season
    from workshop.models import Person
    from workshop.models.discussion import Line

    (session,) = play_season(teacher, 1, rounds, names=NAMES)
    people = list(Person.objects.filter(seat__session=session))
    for round_ in session.rounds.all():
        Line.objects.bulk_create(
            Line(round=round_, person=person, place=place, text=text, shown=n == 0)
            for (n, person), nth in product(enumerate(people), range(3))
            for place, text in ((1 + (n + nth) % 20, LINE), (None, f"word {n} {nth}"))
        )
    return session


def long_zodiac(teacher, hands):
    """Three players repeat one hand, which the computer's choices played out."""
    from games.zodiac.bots import choose_move
    from tests.zodiac.table import Table
    from workshop.models.zodiac import ZodiacHand, ZodiacMove
    from workshop.zodiac.actions import playing

    held = ("2S 3S 3C 4C 7H 8H KD", "4H QD 4S 9S 6S 10C KS", "5D 9C QH 6D 10H KC 3D")
    table = Table(teacher, NAMES[:3]).deal(*held)
    while in_play := table.game.in_play:
        playing.play_on_shared_device(table.session, table.moment, choose_move(in_play.turn))
    (first,) = ZodiacHand.objects.filter(session=table.session).values()
    moves = list(ZodiacMove.objects.filter(hand=first["id"]).values())
    for number in range(2, hands + 1):
        hand = ZodiacHand.objects.create(**first | {"id": None, "number": number})
        copied = {"id": None, "hand_id": hand.pk}
        ZodiacMove.objects.bulk_create(ZodiacMove(**move | copied) for move in moves)
    return table.session


def timed(task, *arguments):
    start = process_time()
    task(*arguments)
    return 1000 * (process_time() - start)


def first_screen(client, label, session):
    sizes = []

    def fetch():
        response = client.get(f"/history/{session.code}/")
        assert response.status_code == 200
        sizes.append(len(response.content))

    gc.freeze()  # as the server does once it has started
    took = median(timed(fetch) for _ in range(3))
    print(f"{label:<22}{took:6.0f} ms, {sizes[0] / 1e6:5.2f} MB")


def dixit(teacher, client):
    client.get(f"/history/{talkative_session(teacher, 1).code}/")  # compiles the templates
    for rounds in (12, 200, 1000):
        first_screen(client, f"Dixit, {rounds} rounds", talkative_session(teacher, rounds))


def zodiac(teacher, client):
    client.get(f"/history/{long_zodiac(teacher, 1).code}/")
    for hands in (12, 200, 1000):
        first_screen(client, f"Zodiac, {hands} hands", long_zodiac(teacher, hands))


def pdf(teacher, _client):
    import resource

    from workshop.records.writing import export

    session = talkative_session(teacher, 200)
    for label, all_lines in (("picked lines", False), ("all lines", True)):
        start = process_time()
        size = len(export([session], "pdf", all_lines=all_lines).read())
        took = process_time() - start
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"PDF, {label:<14}{took:5.1f} s, {size / 1e6:.1f} MB, peak {peak:.0f} MB")


def texts(teacher, _client):
    """Time a console's tap and the board that follows, after a reveal, for two teachers in turn."""
    from django.contrib.auth.models import User

    from games.astrology.vocabulary import BODIES, HOUSES, SIGNS
    from tests.dixit.play import Play
    from workshop.models import Keywords

    writer = User.objects.create_user("writer")
    subjects = product(BODIES, ("", ".retrograde"), SIGNS, HOUSES, ("reading", "question"))
    Keywords.objects.bulk_create(
        Keywords(owner=writer, language="en", term="{}{}.{}.{}.{}".format(*subject), text=LINE)
        for subject in islice(subjects, OWN_TEXTS)
    )
    rooms = [(Play(owner, NAMES), signed_in(owner)) for owner in (teacher, writer)]
    for play, _ in rooms:
        play.round(dict.fromkeys(NAMES[1:], 1), {NAMES[0]: 1})

    def tap(play, client):
        answer = client.post(f"/console/{play.code}/show/", {"view": ""}, headers=HTMX)
        assert answer.status_code == client.get(f"/board/{play.code}/").status_code == 200

    times = [[timed(tap, *room) for room in rooms] for _ in range(101)]
    none, many = map(median, zip(*times, strict=True))
    print(f"a tap: {none:.1f} ms with no own texts, {many:.1f} ms with {Keywords.objects.count()}")


def signed_in(teacher):
    from django.test import Client

    client = Client(headers={"Accept-Language": "en"})
    client.force_login(teacher)
    return client


ROWS = {"pdf": pdf, "dixit": dixit, "zodiac": zodiac, "texts": texts}


def run():
    from django.contrib.auth.models import User

    teacher = User.objects.create_user("facilitator")
    client = signed_in(teacher)
    print("Processor time.")
    for name in sys.argv[1:] or ROWS:
        ROWS[name](teacher, client)
    return True


if __name__ == "__main__":
    sys.exit(main(run, ""))
