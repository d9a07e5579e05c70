"""The discussion after a reveal, as the board, the console and each phone show it."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from workshop.astrology.clues import shown_clue
from workshop.astrology.meanings import Meaning, general_questions, meaning_of
from workshop.core.catalogue import Context
from workshop.core.showing import Showing
from workshop.dixit.screens.cards import shown_cards
from workshop.dixit.screens.lines import Said, cloud, laid_by, said_in, words_in
from workshop.dixit.screens.spreads import CARDS, OPENING, Spread, position, spreads
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.groups.plan import PlanNotes, notes_for
from workshop.models import Person, Phase
from workshop.models.discussion import LONGEST_LINE, LONGEST_WORD


class Discussion:
    """A discussion is of one revealed round. Each part is read when first asked for."""

    def __init__(self, table: StoredTable) -> None:
        self.table = table
        self.number = table.round.number
        self.clue = shown_clue(table.round, table.rules)

    @cached_property
    def meaning(self) -> Meaning | None:
        return meaning_of(self.table.room.session, self.table.round, self.table.rules)

    @cached_property
    def planned(self) -> PlanNotes:
        return notes_for(self.table.room.session, self.table.round)

    @cached_property
    def question(self) -> str:
        if self.planned.question:
            return self.planned.question
        if self.meaning:
            return str(self.meaning.question)
        return _("Which detail of the Narrator's card carries the clue?")

    @cached_property
    def said(self) -> list[Said]:
        return said_in([self.table])[self.number]

    def spreads(self, size: str) -> list[Spread]:
        return spreads(shown_cards(self.table, size), self.said, has_reading=bool(self.meaning))

    @cached_property
    def subject(self) -> Context:
        """The clue and its question, which the whole room reads from the start."""
        return {"number": self.number, "clue": self.clue, "question": self.question}

    @cached_property
    def reading(self) -> Context:
        if (meaning := self.meaning) is None:
            return {}
        return {
            "plain": str(meaning.plain),
            "image": str(meaning.reading),
            "dignities": [(str(each), str(each.explanation)) for each in meaning.dignities],
            "own_keywords": [(p.name, str(p.keywords)) for p in meaning.parts if p.keywords.own],
        }

    def projected(self, spread: Spread) -> Context:
        """Build the context for dixit/discussion/spread.html."""
        context = self.subject | {"spread": spread}
        match spread.kind:
            case "card":
                # Each step has a question of its own, and the next round has others.
                questions = general_questions()
                turn = CARDS * self.number + (spread.step or CARDS + 2 + spread.cards[0].place)
                context["question"] = questions[turn % len(questions)]
            case "words":
                context["cloud"] = cloud(spread.words)
            case "reading":
                context["reading"] = self.reading
        return context


@lru_cache(maxsize=8)  # every phone asks for the same
def _shared(table: StoredTable, language: str) -> Discussion:
    return Discussion(table)


def under_discussion(game: DixitGame) -> StoredTable | None:
    """Return the last revealed round until the next clue, since a line may be half typed."""
    table, latest = game.latest_finished, game.latest
    if table is None or latest is None or table.round.void or game.session.ended:
        return None
    return table if latest.round.phase in (Phase.REVEALED, Phase.EXCHANGE, Phase.CLUE) else None


def _on_the_table(game: DixitGame) -> Discussion | None:
    table = game.latest
    return Discussion(table) if table and table is under_discussion(game) else None


def on_board(game: DixitGame) -> Context | None:
    if (discussion := _on_the_table(game)) is None:
        return None
    all_spreads = discussion.spreads("large")
    spread = all_spreads[position(all_spreads, game.showing) or 0]
    steps = sum(1 for each in all_spreads if each.step)
    return {"view": "discuss", "talk": discussion.projected(spread) | {"steps": steps}}


class StepButton(NamedTuple):
    view: Showing
    label: str = ""


def on_console(game: DixitGame) -> Context | None:
    if (discussion := _on_the_table(game)) is None:
        return None
    all_spreads, showing = discussion.spreads("thumb"), game.showing
    index = position(all_spreads, showing)
    words = words_in(discussion.said)
    return {
        "number": discussion.number,
        "meaning": discussion.meaning,
        "question": discussion.question,
        "planned_question": bool(discussion.planned.question),
        "comment": discussion.planned.comment,
        "spreads": all_spreads,
        "current": None if index is None else all_spreads[index],
        "begun": index is not None or showing.view == "points",
        "leads": index is not None or not showing.view,  # its Next is the console's main button
        "lines": [each for each in discussion.said if each.place],
        # Words keep the order they came in, so none moves under the facilitator's finger.
        "words": sorted(words, key=lambda word: word.id),
        "words_waiting": sum(not word.shown for word in words),
        "sent": len(discussion.said),
        "last_sent": max((each.id for each in discussion.said), default=0),
        "has_phones": any(person.phone for person in game.room.people.values()),
    } | _moves(all_spreads, index, showing)


def _moves(
    among: list[Spread], index: int | None, showing: Showing
) -> dict[str, StepButton | None]:
    """Give Previous and Next, which lead from all the cards, through the steps, to the points."""
    if showing.view == "points":
        return {"previous": StepButton([s for s in among if s.step][-1].view), "next": None}
    if index is None:
        return {"previous": None, "next": StepButton(OPENING, _("Discuss the cards"))}
    earlier = [each.view for each in among[:index] if each.step]
    following = next((each for each in among[index + 1 :] if each.step), None)
    return {"previous": StepButton(earlier[-1] if earlier else Showing()), "next": _to(following)}


def _to(spread: Spread | None) -> StepButton:
    if spread is None:
        return StepButton(Showing("points"), _("Next: the points"))
    if spread.kind == "reading":
        return StepButton(spread.view, _("Next: the reading"))
    if spread.kind == "words":
        return StepButton(spread.view, _("Next: the group's words"))
    return StepButton(spread.view, _("Next: card %(place)s") % {"place": spread.cards[0].place})


def _group_has_spoken(game: DixitGame, table: StoredTable) -> bool:
    """Say whether the board has come to the reading, or has gone past the discussion."""
    past = game.showing.view in ("points", "track", "winners", "evening", "debrief")
    return past or game.showing.reading or table is not game.latest


def on_phone(game: DixitGame, person: Person | None) -> Context:
    if (table := under_discussion(game)) is None:
        return {}
    discussion = _shared(table, get_language())
    reading = discussion.reading if _group_has_spoken(game, table) else {}
    shared = {"subject": discussion.subject, "reading": reading}
    if person is None or person.away:
        return shared
    seat = table.seat_of.get(person.pk)
    laid = laid_by(table, person.pk)
    unnoted = seat is not None and len(laid) < table.share(seat)
    own = {
        "number": discussion.number,
        "chose": seat and table.vote_of(seat),
        "laid": laid,
        # The owner of a card with no vote is often not entered, so the person says which.
        "maybe_laid": [p for p in table.places if p not in table.owners] if unnoted else [],
        "sent": [each for each in discussion.said if each.person_id == person.pk],
        "longest_line": LONGEST_LINE,
        "longest_word": LONGEST_WORD,
    }
    return shared | {"discussion": own}
