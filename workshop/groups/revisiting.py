"""Which earlier rounds a group should see again, and how each is shown."""

from collections import Counter
from collections.abc import Hashable
from datetime import datetime

from django.db.models import Max, Q

from workshop.decks import pictures
from workshop.groups.course import Course
from workshop.groups.plan import clue_key
from workshop.models import LaidCard, Round, Session
from workshop.models.courses import Group

ROUNDS = 3
FEWEST_CARDS = 3
MOST_CARDS = 5  # so that one row of them can be seen from the back of the room
WEIGHT_OF_MISSING = 2  # a clue that everybody missed comes back three times as soon


def can_warm_up(group: Group) -> bool:
    """Say quickly whether `to_revisit` is likely to find anything."""
    return Course(group).rounds.filter(laid__card__isnull=False).exists()


def to_revisit(group: Group, but: Session | None = None) -> list[Round]:
    """Choose pictured rounds with different clues, the most missed and longest unseen first."""
    course = Course(group)
    in_earnest = Q(exercises__step__workshop__sessions__isnull=False)  # not in a rehearsal
    played = course.rounds.select_related("session").annotate(
        replayed=Max("exercises__shown_at", filter=in_earnest)
    )
    today = [but, *but.its_tables] if but else []
    rounds = [round_ for round_ in played.order_by("pk") if round_.session not in today]
    seen: dict[Hashable, datetime] = {}
    for round_ in rounds:
        moment = round_.replayed or round_.session.created_at
        seen[clue_key(round_)] = max(moment, seen.get(clue_key(round_), moment))
    # Counted in meetings and not in days, so that a weekly and a monthly group are served alike.
    age = {moment: n for n, moment in enumerate(sorted(set(seen.values()), reverse=True), 1)}

    def urgency(round_: Round) -> float:
        missed = course.outcomes[round_.pk].missed
        return age[seen[clue_key(round_)]] * (1 + WEIGHT_OF_MISSING * missed)

    pictured = LaidCard.objects.filter(round__in=course.rounds, card__isnull=False)
    cards = Counter(pictured.values_list("round", flat=True))
    chosen: dict[Hashable, Round] = {}
    for round_ in sorted(rounds, key=urgency, reverse=True):
        fresh = (round_.clue or round_.clue_text) and clue_key(round_) not in chosen
        if fresh and cards[round_.pk] >= FEWEST_CARDS and choices_in(round_):
            chosen[clue_key(round_)] = round_
        if len(chosen) == ROUNDS:
            break
    return list(chosen.values())


def choices_in(round_: Round) -> list[tuple[int, int]]:
    """List the Narrator's card and its strongest rivals, or nothing if too few are pictured.

    Each is its place and its id, in the order of the table.
    """
    votes = Counter(round_.votes.values_list("place", flat=True))
    laid = round_.laid.values_list("place", "card", "seat", "card__picture")
    cards = {
        (place, card): seat == round_.narrator_id
        for place, card, seat, picture in laid
        if place and picture and pictures.exists(picture)
    }
    if len(cards) < FEWEST_CARDS or not any(cards.values()):
        return []
    ranked = sorted(cards, key=lambda each: (not cards[each], -votes[each[0]], each))
    return sorted(ranked[:MOST_CARDS])
