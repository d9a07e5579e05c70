"""The clue field: what it asks while somebody types or taps, and what it posts in the end."""

from dataclasses import replace
from random import Random
from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_GET

from games.astrology import parser
from games.astrology.clue import Clue
from games.astrology.suggestions import suggest
from games.astrology.tokens import tidy
from games.astrology.vocabulary import TERMS
from games.dixit.rules import GAME, Rules
from games.refusal import Refusal
from workshop import limits
from workshop.astrology.clue_field import Draft
from workshop.astrology.clues import words_of
from workshop.core.admission import holds_a_seat
from workshop.core.names import one_line
from workshop.core.phones import phone_of
from workshop.core.views import anyone_with_code, as_number, check_game, open_to_key, signed_in
from workshop.models import Round, Session


def posted_clue(request: HttpRequest, rules: Rules) -> tuple[str, dict[str, Any] | None]:
    """Return the posted clue as typed, and its structure unless it is to stay a free clue."""
    draft = _draft(request.POST, rules)
    parser.check_length(draft.text)
    text = one_line(draft.text, limits.CLUE)
    if not text:
        raise Refusal("Type the clue, or pick it from the glyphs.", code="too-few")
    if draft.free:
        return text, None
    clue = parser.parse(draft.text).clue
    if len(clue.archetypes) > draft.most and not allows_third(request):
        raise Refusal(
            "This game's clues have two archetypes. To go on, press “Allow and show”.",
            code="too-many",
        )
    return text, clue.to_data()


def allows_third(request: HttpRequest) -> bool:
    return "clue_third" in request.POST


@open_to_key
@require_GET
@anyone_with_code
def reading(request: HttpRequest, session: Session) -> HttpResponse:
    """Apply a tap to the text, if there was one, and read the text back. Stores nothing."""
    _check_speaker(request, session)
    check_game(session, GAME)
    draft = _draft(request.GET, Rules(**session.rules))
    action = request.GET.get("do")
    if action and len(draft.text) <= parser.LONGEST_TEXT:
        draft = replace(draft, text=_edited(session, draft, request.GET), free=False)
    context = {"draft": draft, "said": draft.read_back(typing=not action)}
    return render(request, "astrology/field.html#reading", context)


def _check_speaker(request: HttpRequest, session: Session) -> None:
    if not (signed_in(request).leads(session) or holds_a_seat(session, phone_of(request.COOKIES))):
        raise PermissionDenied


def _draft(fields: QueryDict, rules: Rules) -> Draft:
    return Draft(rules, fields.get("clue", ""), "clue_free" in fields)


def _edited(session: Session, draft: Draft, fields: QueryDict) -> str:
    text, editor = tidy(draft.text), draft.editor
    at = as_number(fields.get("at", "-1"))
    match fields.get("do", ""):
        case term if term in TERMS:
            return editor.pick(text, term, at)
        case "remove":
            return editor.remove(text, at)
        case "swap":
            return editor.swap(text)
        case "as-house":
            return editor.as_house(text)
        case "rest":
            return editor.rest(text)
        case "complete":
            wanted = fields.get("term")
            found = (c for c in editor.completions(text) if wanted in (None, c.term))
            return next((f"{completion.text} " for completion in found), draft.text)
        case "suggest":
            stored = Round.objects.filter(session=session).values_list("clue", flat=True)
            played = [Clue.from_data(data) for data in stored if data]
            known = session.workshop.group.known if session.workshop else None
            clue = suggest(draft.most, played, Random(), draft.rules.theme, known)
            return words_of(clue, draft.rules)
    raise BadRequest
