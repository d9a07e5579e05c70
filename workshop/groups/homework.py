"""A workshop's homework. It is derived, like a score, and is the same for everyone each time."""

from itertools import islice
from random import Random
from typing import NamedTuple

from games.astrology.clue import Clue
from games.astrology.homework import Attempt, clues_for_home
from workshop.decks import pictures, starter
from workshop.decks.faces import Face
from workshop.groups.course import Course
from workshop.groups.state import theme_of
from workshop.models import Card
from workshop.models.courses import Workshop

CARDS = 4  # to choose from, for each clue


class HomeTask(NamedTuple):
    clue: Clue
    cards: list[Face]


def clues_of(workshop: Workshop) -> list[Clue]:
    theme, known = theme_of(workshop) or None, workshop.group.known
    return clues_for_home(_attempts(workshop), theme, known, _chance(workshop))


def tasks_of(workshop: Workshop) -> list[HomeTask]:
    clues = clues_of(workshop)
    cards = _drawn(workshop, CARDS * len(clues))
    return [HomeTask(clue, cards[n :: len(clues)]) for n, clue in enumerate(clues)]


def _chance(workshop: Workshop) -> Random:
    return Random(workshop.created_at.timestamp())  # unlike its id, this outlives a restore


def _attempts(workshop: Workshop) -> list[Attempt]:
    """List the group's clues up to this workshop. Until it is held, its plan stands in for it."""
    course = Course(workshop.group)
    so_far = course.workshops[: course.workshops.index(workshop) + 1]
    ago = {each.pk: count for count, each in enumerate(reversed(so_far))}
    played = course.rounds.filter(session__workshop__in=so_far).order_by("pk")
    attempts = []
    for pk, clue, held_at in played.values_list("pk", "clue", "session__workshop"):
        if clue:
            missed = course.outcomes[pk].missed
            attempts.append(Attempt(Clue.from_data(clue), missed, ago[held_at]))
    planned = () if workshop.first_session else workshop.clues.values_list("clue", flat=True)
    return attempts + [Attempt(Clue.from_data(clue)) for clue in planned if clue]


def _drawn(workshop: Workshop, count: int) -> list[Face]:
    """Draw different cards from the workshop's decks or, if they have too few, the starter deck."""
    chance, held = _chance(workshop), workshop.first_session
    decks = (held or workshop).decks.filter(removed=False)
    cards = Card.objects.filter(deck__in=decks, removed=False)
    own = sorted(set(cards.values_list("picture", flat=True)))
    sound = filter(pictures.is_sound, chance.sample(own, len(own)))
    drawn: list[Face] = [pictures.path_of(each, "phone") for each in islice(sound, count)]
    if len(drawn) == count:
        return drawn
    return [starter.path_of(n, "phone") for n in chance.sample(range(starter.COUNT), count)]
