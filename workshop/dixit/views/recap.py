"""Recaps: a seated phone's own, to read and to keep, and everyone's for the teacher."""

from django.contrib import messages
from django.http import Http404, HttpRequest
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.dixit.rules import GAME
from workshop.astrology.checks import Checks
from workshop.core.download import download
from workshop.core.phones import phone_of
from workshop.core.views import anyone_with_code, check_game, facilitator
from workshop.dixit.printing.recap import keepsake, keepsakes_to_print, keepsakes_zipped
from workshop.dixit.screens.recap import Recaps
from workshop.dixit.state import DixitGame
from workshop.models import Session

FORMATS = {"pdf": keepsakes_to_print, "zip": keepsakes_zipped}


@require_safe
@anyone_with_code
def recap(request: HttpRequest, session: Session, to_keep: bool = False) -> HttpResponseBase:
    check_game(session, GAME)
    game = DixitGame(session)
    person = game.room.holder_of(phone_of(request.COOKIES))
    own = Recaps(game).of(person) if person else None
    if own and to_keep:
        return download(keepsake(session, own), f"{_('Recap')} {own.name} {session.title}", "pdf")
    unchecked = own and not Checks(session.owner_id).cover(own.texts)
    context = {"session": session, "recap": own, "unchecked": unchecked}
    return render(request, "dixit/history/recap.html", context, status=200 if own else 403)


@require_safe
@facilitator
def everyones(request: HttpRequest, session: Session, format: str) -> HttpResponseBase:
    check_game(session, GAME)
    if format not in FORMATS:
        raise Http404
    with translation.override(session.language or translation.get_language()):
        if recaps := Recaps(DixitGame(session)).of_everyone():
            content = FORMATS[format](session, recaps)
            return download(content, _("Recaps") + " " + session.title, format)
    messages.error(request, _("There are no recaps until a round has been revealed."))
    return redirect("history", session.code)
