"""The reference, to read and to print. Through a session's code, it is in that teacher's words."""

from collections.abc import Iterable
from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_GET

from games.astrology.clue import Clue
from games.astrology.sky import sky_note
from games.astrology.vocabulary import BODIES, HOUSES, MAIN_TERMS, PHASES, QUALITIES, SIGNS, TERMS
from workshop.astrology.checks import Checks
from workshop.astrology.clues import term_groups, wider_group
from workshop.astrology.meanings import (
    ClueReading,
    Dignity,
    dignities_of,
    part_of,
    reading_of,
    toned_reading_of,
)
from workshop.astrology.texts import Texts
from workshop.core.views import anyone_with_code, open_to_key, teacher, with_key
from workshop.models import Session

# Characters of keywords on the crib. Past ONE_LINE it is set smaller, and past ONE_SHEET it
# no longer fits on one sheet.
ONE_LINE, ONE_SHEET = 55, 100

Groups = list[tuple[str, list[tuple[ClueReading, list[Dignity]]]]]


@open_to_key
@require_GET
def reference(request: HttpRequest, term: str = "") -> HttpResponse:
    """Show the reference: with our texts to a visitor, and with their own to a teacher."""
    editable = request.user.is_authenticated and not with_key(request)
    checks = Checks(teacher(request).pk) if editable else None
    page = {"index": reverse("reference"), "editable": editable, "checks": checks}
    return _show(request, Texts(request.user.pk), term, page)


@require_GET
@anyone_with_code
def session_reference(request: HttpRequest, session: Session, term: str = "") -> HttpResponse:
    page = {"index": reverse("session-reference", args=[session.code]), "code": session.code}
    return _show(request, Texts(session.owner_id), term, dict(page))


def _show(request: HttpRequest, texts: Texts, term: str, page: dict[str, object]) -> HttpResponse:
    if not term:
        return render(request, "astrology/reference.html", page | _crib(texts))
    if term not in TERMS:
        raise Http404
    return render(request, "astrology/term.html", page | _entry(term, texts))


def _crib(texts: Texts) -> dict[str, object]:
    groups = [
        (label, [part_of(chip.id, texts) for chip in chips])
        for label, chips in (*term_groups(), wider_group())
    ]
    longest = max(len(texts[term].words) for term in MAIN_TERMS)
    return {"groups": groups, "dense": ONE_LINE < longest <= ONE_SHEET}


def _entry(term: str, texts: Texts) -> dict[str, object]:
    sentences = [
        (gettext("Its sentence in a composed reading"), texts[f"{term}.reading"]),
        (gettext("As the undertone of a dwad"), texts[f"{term}.undertone"]),
        (gettext("A question to ask"), texts[f"{term}.question"]),
    ]
    groups = [
        (label, [(reading_of(clue, texts), dignities_of(clue)) for clue in clues])
        for label, clues in _written_clues(term)
    ]
    pairs = [Clue((term, other)) for other in BODIES if term in BODIES and other != term]
    for label, tone in (gettext("In a soft aspect"), "soft"), (gettext("In a hard aspect"), "hard"):
        if pairs:
            groups.append((label, [(toned_reading_of(pair, tone, texts), []) for pair in pairs]))
    return {"part": part_of(term, texts), "sentences": sentences, "groups": _asked_once(groups)}


def _asked_once(groups: Groups) -> Groups:
    """Blank each question that stands higher on the page, since many pairs share their term's."""
    asked: set[str] = set()

    def once(each: ClueReading) -> ClueReading:
        question = each.question
        if question.words in asked and not question.own:
            return each._replace(question=replace(question, words=""))
        asked.add(question.words)
        return each

    return [(label, [(once(each), its) for each, its in rows]) for label, rows in groups]


def _written_clues(term: str) -> list[tuple[str, list[Clue]]]:
    def with_each(others: Iterable[str]) -> list[Clue]:
        pairs = [(term, other) for other in others if other != term]
        return [Clue(pair) for pair in pairs if not sky_note(Clue(pair))]

    if term in SIGNS + HOUSES + QUALITIES:
        return [(gettext("The planets here"), with_each(BODIES))]
    if term not in BODIES + PHASES:
        return []
    groups = [
        (gettext("In the signs"), with_each(SIGNS)),
        (gettext("In the houses"), with_each(HOUSES)),
    ]
    if term in BODIES:
        groups.append((gettext("With other planets"), with_each(BODIES)))
    return groups
