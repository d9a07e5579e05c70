"""The rounds and exercises behind an entry of the atlas, a page at a time."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet

from games.dixit.rules import Rules
from workshop.astrology.clues import ShownClue, shown_clue
from workshop.dixit.screens.atlas import Atlas
from workshop.groups.exercises import GivenAnswer
from workshop.groups.running_order import title_of_step
from workshop.models import LaidCard, Round, Session, Vote
from workshop.models.discussion import Line

A_PAGE = 20


@dataclass(frozen=True)
class AtlasRound:
    session: Session
    number: int
    clue: ShownClue | None
    votes: int
    drew: int  # the votes for the card in question
    narrators: bool  # whether that card was the Narrator's
    note: str
    card_notes: list[tuple[int | None, str]]  # by place
    shown_lines: list[Line]
    other_lines: list[Line]  # which the teacher did not pick for the board


def plays(
    rounds: QuerySet[Round], page_number: str, card_ids: Collection[int] = ()
) -> tuple[Page[int], list[AtlasRound]]:
    """List a page of rounds, the newest first, about the given cards or else the Narrator's."""
    ordered = rounds.order_by("-session__created_at", "-session", "number")
    page = Paginator(list(ordered.values_list("pk", flat=True)), A_PAGE).get_page(page_number)
    ids = page.object_list

    votes: dict[int, Counter[int | None]] = defaultdict(Counter)
    for pk, place in Vote.objects.filter(round__in=ids, place__gt=0).values_list("round", "place"):
        votes[pk][place] += 1
    laid = defaultdict(list)
    for row in LaidCard.objects.filter(round__in=ids).order_by("place"):
        laid[row.round_id].append(row)

    lines = defaultdict(list)
    for line in Line.objects.filter(round__in=ids):
        lines[line.round_id].append(line)

    def play(round_: Round) -> AtlasRound:
        table = laid[round_.pk]
        narrators = [row for row in table if row.seat_id == round_.narrator_id]
        cards = [row for row in table if row.card_id in card_ids] if card_ids else narrators
        places = {None, *(row.place for row in cards)}
        said = [line for line in lines[round_.pk] if not card_ids or line.place in places]
        return AtlasRound(
            session=round_.session,
            number=round_.number,
            clue=shown_clue(round_, Rules(**round_.session.rules)),
            votes=votes[round_.pk].total(),
            drew=sum(votes[round_.pk][row.place] for row in cards),
            narrators=any(row in narrators for row in cards),
            note=round_.note,
            card_notes=[(r.place, r.note) for r in (cards if card_ids else table) if r.note],
            shown_lines=[line for line in said if line.shown],
            other_lines=[line for line in said if not line.shown],
        )

    found = Round.objects.select_related("session").in_bulk(ids)
    return page, [play(found[pk]) for pk in ids]


class AtlasExercise(NamedTuple):
    prompt: str
    shown_lines: list[GivenAnswer]
    other_lines: list[GivenAnswer]  # which the teacher did not pick for the board


def answers_about(atlas: Atlas, term: str) -> list[AtlasExercise]:
    """List what was written in the latest exercises about an archetype, with no one's name."""
    found = []
    for exercise in reversed(atlas.exercises.get(term, [])):
        typed = [answer for answer in exercise.answers if answer.text]
        shown = [each for each in typed if each.shown and not exercise.wants_words]
        others = [each for each in typed if not each.shown]
        if shown or others:
            found.append(AtlasExercise(title_of_step(exercise.step, term), shown, others))
    return found[:A_PAGE]
