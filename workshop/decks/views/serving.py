"""Pictures, for their owner and for those who have the code of a session that uses them."""

from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.http import require_safe

from workshop.core.views import open_to_key, watched_session
from workshop.decks import pictures
from workshop.decks.photos.reading import DECODER_ERRORS
from workshop.decks.tiles import tile_of
from workshop.models import Card, DealerMove, Session

FOR_EVER = "private, max-age=31536000, immutable"
BLANK_CARD = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="300">'
    '<rect width="200" height="300" fill="#ddd4c0"/></svg>'
)


@open_to_key
@require_safe
def own_picture(request: HttpRequest, picture: str, size: str) -> HttpResponseBase:
    owner = request.user.pk
    if owner is None or not Card.objects.filter(picture=picture, deck__owner=owner).exists():
        raise Http404
    return _send(picture, size)


@require_safe
def session_picture(request: HttpRequest, code: str, picture: str, size: str) -> HttpResponseBase:
    if not _uses(watched_session(request, code), picture):
        raise Http404
    return _send(picture, size)


@require_safe
def tile(request: HttpRequest, code: str, picture: str) -> HttpResponseBase:
    if not _uses(watched_session(request, code), picture):
        raise Http404
    try:
        content = tile_of(picture)
    except DECODER_ERRORS:  # missing or damaged
        return _send(picture, "phone")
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


def _send(picture: str, size: str) -> HttpResponseBase:
    try:
        file = pictures.path_of(picture, size).open("rb")
    except FileNotFoundError:
        # A record imported without its zip names pictures that may yet arrive.
        return HttpResponse(BLANK_CARD, content_type="image/svg+xml")
    return FileResponse(file, content_type="image/jpeg", headers={"Cache-Control": FOR_EVER})
