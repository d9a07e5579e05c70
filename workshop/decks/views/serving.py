"""Pictures, for their owner and for those who have the code of a session that uses them."""

from django.db.models import Q, QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_safe

from workshop.core.views import open_to_key, watched_session
from workshop.decks.faces import face_of
from workshop.decks.tiles import tile_of
from workshop.models import Card, DealerMove, Session
from workshop.models.steps import PlanStep, StepKind

FOR_EVER = "private, max-age=31536000, immutable"


@open_to_key
@require_safe
def own_picture(request: HttpRequest, picture: str, size: str) -> HttpResponseBase:
    owner = request.user.pk
    if owner is None or not Card.objects.filter(picture=picture, deck__owner=owner).exists():
        raise Http404
    return _send(owner, picture, size)


@require_safe
def session_picture(request: HttpRequest, code: str, picture: str, size: str) -> HttpResponseBase:
    session = watched_session(request, code)
    if not _uses(session, picture):
        raise Http404
    return _send(session.owner_id, picture, size)


@require_safe
def tile(request: HttpRequest, code: str, picture: str) -> HttpResponseBase:
    session = watched_session(request, code)
    if not _uses(session, picture):
        raise Http404
    try:
        content = tile_of(picture)
    except FileNotFoundError:
        return _send(session.owner_id, picture, "phone")
    return HttpResponse(content, content_type="image/webp", headers={"Cache-Control": FOR_EVER})


def _uses(session: Session, picture: str) -> bool:
    """Say whether the session has this picture. That never reveals where its card lies."""
    cards = Card.objects.filter(picture=picture)
    if cards.filter(deck__sessions=session).exists():
        return True
    if cards.filter(plays__round__session=session, plays__place__isnull=False).exists():
        return True
    if session.plan_id and _in_the_plan(session, cards):
        return True
    # A dealt game goes on with its cards, even when their deck is taken away.
    shuffles = DealerMove.objects.filter(round__session=session, kind="shuffle")
    in_game = {pk for shuffled in shuffles.values_list("cards", flat=True) for pk in shuffled}
    return not in_game.isdisjoint(cards.values_list("pk", flat=True))


def _in_the_plan(session: Session, cards: QuerySet[Card]) -> bool:
    steps = PlanStep.objects.filter(workshop=session.plan_id)
    if cards.filter(Q(offers__exercise__step__in=steps) | Q(plan_steps__in=steps)).exists():
        return True
    # An archetype's slides show the cards that any of the teacher's groups chose for it.
    presenting = steps.filter(kind=StepKind.ARCHETYPE, page__isnull=False).exists()
    return presenting and cards.filter(deck__owner=session.owner_id).exists()


def _send(owner_id: int, picture: str, size: str) -> HttpResponseBase:
    face = face_of(owner_id, picture, size)
    if isinstance(face, bytes):  # not cached, since the picture may yet be mended
        return HttpResponse(face, content_type="image/svg+xml")
    headers = {"Cache-Control": FOR_EVER}
    return FileResponse(face.open("rb"), content_type="image/jpeg", headers=headers)
