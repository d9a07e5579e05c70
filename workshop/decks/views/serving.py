"""Pictures, for their owner and for those who have the code of a session that uses them."""

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from workshop.decks.faces import face_of
from workshop.decks.tiles import tile_of
from workshop.models import Card, DealerMove, Session

FOR_EVER = "private, max-age=31536000, immutable"


@require_safe
def own_picture(request: HttpRequest, picture: str, size: str) -> HttpResponseBase:
    owner = request.user.pk
    if owner is None or not Card.objects.filter(picture=picture, deck__owner=owner).exists():
        raise Http404
    return _send(owner, picture, size)


@require_safe
def session_picture(request: HttpRequest, code: str, picture: str, size: str) -> HttpResponseBase:
    session = get_object_or_404(Session, code=code.upper())
    if not _uses(session, picture):
        raise Http404
    return _send(session.owner_id, picture, size)


@require_safe
def tile(request: HttpRequest, code: str, picture: str) -> HttpResponseBase:
    session = get_object_or_404(Session, code=code.upper())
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
    if cards.filter(plays__round__replays__session=session).exists():  # in a warm-up
        return True
    # A dealt game goes on with its cards, even when their deck is taken away.
    shuffles = DealerMove.objects.filter(round__session=session, kind="shuffle")
    in_game = {pk for shuffled in shuffles.values_list("cards", flat=True) for pk in shuffled}
    return not in_game.isdisjoint(cards.values_list("pk", flat=True))


def _send(owner_id: int, picture: str, size: str) -> HttpResponseBase:
    face = face_of(owner_id, picture, size)
    if isinstance(face, bytes):  # not cached, since the picture may yet be mended
        return HttpResponse(face, content_type="image/svg+xml")
    headers = {"Cache-Control": FOR_EVER}
    return FileResponse(face.open("rb"), content_type="image/jpeg", headers=headers)
