"""Files arrive one a request, so that there is progress to show and a bad one spoils no other.

The answer is JSON for upload.js: what became of the file, and then either the addresses of
further steps or a page to go to.
"""

from collections.abc import Callable
from functools import wraps
from typing import IO, Concatenate, ParamSpec, cast

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.refusal import Refusal
from workshop import limits
from workshop.core.misplaced import Misplaced
from workshop.core.refusals import explain
from workshop.core.views import open_to_key, posted_flag, teacher
from workshop.decks import actions as decks
from workshop.decks import intake
from workshop.decks.bundles import Bundle, BundledFile, file_entry, is_litter, is_zip
from workshop.decks.inbox import Upload
from workshop.decks.views.shared import own_deck
from workshop.models import Deck

P = ParamSpec("P")
Answer = dict[str, object]


def upload_view(view: Callable[Concatenate[HttpRequest, P], Answer]) -> Callable[..., JsonResponse]:
    @wraps(view)
    def answering(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> JsonResponse:
        try:
            return JsonResponse(view(request, *args, **kwargs))
        except Misplaced as misplaced:
            return JsonResponse({"next": misplaced.send_on(request)}, status=422)
        except Refusal as refusal:
            return JsonResponse({"outcome": "refused", "text": explain(refusal)}, status=422)

    return require_POST(answering)


def posted_file(request: HttpRequest) -> tuple[IO[bytes], str]:
    file = request.FILES.get("file")
    if file is None:
        raise Refusal("Choose a file first.")
    return cast(IO[bytes], file.file), file.name or ""


@open_to_key
@login_required
@upload_view
def add_file(request: HttpRequest, pk: int) -> Answer:
    deck = own_deck(request, pk)
    file, name = posted_file(request)
    if is_litter(name):
        return {}
    if is_zip(file):
        return {"steps": _steps(deck, Bundle(file, name), file, name)}
    return _add(deck, file_entry(file, name), posted_flag(request, "keep_twins"))


@login_required
@upload_view
def import_deck(request: HttpRequest) -> Answer:
    file, name = posted_file(request)
    if not is_zip(file):
        raise Refusal("%(name)s is no zip. To add single pictures, make a deck first.", name=name)
    bundle = Bundle(file, name)
    bundle.check_readable()
    deck = decks.create_deck(teacher(request), bundle.deck_name[: limits.TITLE])
    return {
        "steps": _steps(deck, bundle, file, name),
        # An exported deck comes back whole, with any look-alikes that its owner kept.
        "fields": {"keep_twins": "1"} if bundle.manifest else {},
        "next": reverse("deck", args=[deck.pk]),
    }


@open_to_key
@login_required
@upload_view
def unzip(request: HttpRequest, pk: int, token: str, number: int) -> Answer:
    deck = own_deck(request, pk)
    upload = Upload.find(deck, token)
    if upload is None:
        raise Refusal("That upload is no longer here. Choose the file again.")
    entries: list[BundledFile] = []
    try:
        with upload.original.open("rb") as file:
            entries = Bundle(file, upload.name).entries
            if number >= len(entries):
                raise Http404
            return _add(deck, entries[number], posted_flag(request, "keep_twins"))
    finally:
        if number == len(entries) - 1:
            upload.discard()


@open_to_key
@login_required
@upload_view
def add_sheet(request: HttpRequest, pk: int) -> Answer:
    deck = own_deck(request, pk)
    upload = intake.receive_sheet(deck, *posted_file(request))
    return {"next": reverse("sheet", args=[deck.pk, upload.token])}


def _steps(deck: Deck, bundle: Bundle, file: IO[bytes], name: str) -> list[str]:
    token = Upload.keep(deck, file, name).token
    return [reverse("unzip", args=[deck.pk, token, n]) for n in range(len(bundle.entries))]


def _add(deck: Deck, entry: BundledFile, keep_twins: bool) -> Answer:
    image = entry.read(intake.CARD_SIDE)
    outcome = intake.add_picture(
        deck, entry.card_name, image, keep_twins=keep_twins, known_as=entry.known_as
    )
    if not outcome.duplicate:
        return {"outcome": "added"}
    text = _("%(name)s is in the deck already, as %(card)s.")
    return {"outcome": "duplicate", "text": text % {"name": outcome.name, "card": outcome.card}}
