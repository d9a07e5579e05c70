from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from workshop.core.catalogue import game_named
from workshop.core.names import as_code
from workshop.core.unfinished import latest_unfinished
from workshop.core.views import open_to_key, teacher, with_key
from workshop.groups.state import title_of, upcoming_workshop
from workshop.models import Session
from workshop.models.sessions import CODE_LENGTH
from workshop.pages.shortcut import has_shortcut

RECENT = 5
STILL_IN_PLAY = timedelta(hours=12)


@open_to_key
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    typed = request.GET.get("code", "").strip()
    if len(code := as_code(typed)) == CODE_LENGTH:
        return redirect("play", code)
    if not request.user.is_authenticated:
        return render(request, "pages/home/visitor.html", {"typed": typed})
    sessions = Session.objects.filter(owner=teacher(request), practice=False, sample=False)
    sessions = sessions.filter(hall=None)  # a class is reached through its hall
    unfinished = latest_unfinished(sessions, RECENT)
    if with_key(request):
        return render(request, "pages/home/with_key.html", {"recent": _named(unfinished)})
    just_left = unfinished and unfinished[0].updated_at > timezone.now() - STILL_IN_PLAY
    in_play = unfinished.pop(0) if just_left else None
    workshop = upcoming_workshop(teacher(request))
    today = timezone.localdate()
    context = {
        "planned": workshop
        and {"workshop": workshop, "title": title_of(workshop), "today": workshop.day == today},
        "in_play": in_play,
        "recent": _named(unfinished),
        "first_start": not sessions.exists(),
        "hosted": settings.HOSTED,
        "has_shortcut": has_shortcut(),
    }
    return render(request, "pages/home/home.html", context)


def _named(sessions: list[Session]) -> list[tuple[Session, str]]:
    return [(session, game_named(session.game).name) for session in sessions]
