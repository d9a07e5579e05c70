"""Many played sessions at once, written straight into the database."""

from datetime import UTC, datetime, timedelta
from itertools import product
from random import Random

from games.astrology.clue import Clue
from games.astrology.vocabulary import BODIES, HOUSES, SIGNS
from games.dixit.rules import GAME
from workshop.core.actions.enrolling import put_in_group
from workshop.models import LaidCard, Person, Phase, Round, Seat, Session, Vote

NAMES = ("Ala", "Bożena", "Eryk", "Iga", "Józef", "Łucja", "Żaneta", "شیرین")
CLUES = [
    Clue(archetypes).to_data()
    for kinds in ((BODIES, SIGNS), (BODIES, HOUSES), (SIGNS, HOUSES))
    for archetypes in product(*kinds)
]


def play_season(owner, sessions, rounds, cards=(), names=NAMES):
    """One session a day. Every place has an owner, a vote is random, and notes are common."""
    chance = Random(8)
    return [_play(owner, day, rounds, list(cards), names, chance) for day in range(sessions)]


def _play(owner, day, rounds, cards, names, chance):
    session = Session.objects.create(
        owner=owner,
        game=GAME,
        title=f"Archetypy Zodiaku {day + 1}",
        language="en",
        created_at=datetime(2024, 1, 1, 18, tzinfo=UTC) + timedelta(days=day),
    )
    seats = Seat.objects.bulk_create(
        Seat(session=session, name=name, position=n, pawn=n) for n, name in enumerate(names)
    )
    people = Person.objects.bulk_create(Person(seat=seat, name=seat.name) for seat in seats)
    put_in_group(session, f"Toruń {day % 10 + 1}")
    played = Round.objects.bulk_create(
        Round(
            session=session,
            number=n + 1,
            phase=Phase.REVEALED,
            narrator=seats[n % len(seats)],
            narrated_by=people[n % len(seats)],
            lineup={str(person.seat_id): [person.pk] for person in people},
            clue=chance.choice(CLUES),
            cards=len(seats),
            note="" if n % 3 else "Most of us saw patience here, and a few saw stubbornness.",
        )
        for n in range(rounds)
    )
    laid, votes = [], []
    for round_ in played:
        places = dict(zip(chance.sample(seats, len(seats)), range(1, 99), strict=False))
        faces = chance.sample(cards, len(seats)) if cards else [None] * len(seats)
        ease = chance.choice((0, 0.3, 0.5, 1))
        for (seat, place), card in zip(places.items(), faces, strict=True):
            laid.append(LaidCard(round=round_, place=place, seat=seat, card=card))
            if seat != round_.narrator:
                guess = chance.choice([other for other in places.values() if other != place])
                choice = places[round_.narrator] if chance.random() < ease else guess
                votes.append(Vote(round=round_, seat=seat, place=choice))
    LaidCard.objects.bulk_create(laid)
    Vote.objects.bulk_create(votes)
    return session
