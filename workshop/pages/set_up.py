"""What both games' set-up pages share."""

import secrets
from collections.abc import Callable

from django import forms
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from workshop.core.actions.starting import start_once
from workshop.core.views import teacher
from workshop.models import Session


class StartsOnce(forms.Form):
    """Each showing of the page has its own key, which form-key.js keeps for the Back button."""

    form_key = forms.CharField(
        required=False, initial=secrets.token_urlsafe, widget=forms.HiddenInput
    )

    def start(self, request: HttpRequest, open_new: Callable[[], Session]) -> HttpResponse:
        answers = {name: request.POST.getlist(name) for name in self.fields}
        session = start_once(teacher(request), self.cleaned_data["form_key"], answers, open_new)
        return redirect("console", session.code)


def own_games(owner: User, game: str) -> QuerySet[Session]:
    """Find the sessions that a new game may take its rules from, the newest first."""
    sessions = Session.objects.filter(owner=owner, game=game, practice=False, sample=False)
    return sessions.order_by("-created_at", "-pk")
