"""Zodiac's set-up page and rules page."""

from django import forms
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from games.refusal import Refusal
from games.zodiac.rules import GAME, MAX_PLAYERS, MAX_TARGET, TableOptions
from workshop import limits
from workshop.core.forms import UncutField
from workshop.core.names import as_code
from workshop.core.refusals import explain
from workshop.core.room import Room
from workshop.core.views import teacher
from workshop.models import Session
from workshop.pages.set_up import StartsOnce, own_games
from workshop.records.roster import read_pasted
from workshop.records.roster.reading import read_text
from workshop.zodiac.actions.table import open_table


class ZodiacSetUpForm(StartsOnce):
    title = UncutField(label=_("Title"), max_length=limits.TITLE, initial=_("Zodiac"))
    cards = forms.ChoiceField(
        label=_("Cards"),
        choices=[
            ("dealt", _("The app deals: play on phones, or pass this device round")),
            ("real", _("We have real cards: the app keeps the score")),
        ],
        initial="dealt",
        widget=forms.RadioSelect,
    )
    names = UncutField(
        label=_("Players"),
        help_text=_("One name a line, clockwise. Leave it empty to add names from the phones."),
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": MAX_PLAYERS, "dir": "auto"}),
    )
    computers = forms.TypedChoiceField(
        label=_("Computer players"),
        help_text=_("To learn the game alone, type your name and add one."),
        choices=[(count, str(count)) for count in range(MAX_PLAYERS)],
        coerce=int,
        required=False,
    )
    target = forms.IntegerField(
        label=_("Points to win"), min_value=1, max_value=MAX_TARGET, initial=TableOptions.target
    )
    ace = forms.ChoiceField(
        label=_("In a run, the ace stands"),
        choices=[("low", _("below the two")), ("high", _("above the king"))],
        initial=TableOptions.ace,
        widget=forms.RadioSelect,
    )
    free_draw = forms.BooleanField(
        label=_("Free draw: a player who can discard may draw instead"), required=False
    )
    hints = forms.BooleanField(label=_("Offer hints"), required=False, initial=TableOptions.hints)
    group = UncutField(label=_("Group"), max_length=limits.GROUP, required=False)
    language = forms.ChoiceField(
        label=_("Language of the board"), choices=settings.LANGUAGES, initial=get_language
    )


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def set_up(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(
            request, "zodiac/set_up.html", {"form": ZodiacSetUpForm(initial=_earlier(request))}
        )
    if request.headers.get("HX-Trigger") == "left-out":  # the names are still being typed
        return render(request, "core/left_out.html", {"left_out": _left_out(request)})
    form = ZodiacSetUpForm(request.POST)
    if form.is_valid():
        try:
            return form.start(request, lambda: _open(request, form))
        except Refusal as refusal:
            form.add_error("names", explain(refusal))
    return render(request, "zodiac/set_up.html", {"form": form}, status=422)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    """Show the rules, with a way back to the phone or the console that the address names."""
    codes = {screen: as_code(request.GET.get(screen, "")) for screen in ("play", "console")}
    back = next((reverse(screen, args=[code]) for screen, code in codes.items() if code), "")
    return render(request, "zodiac/rules.html", {"back": back})


def _left_out(request: HttpRequest) -> list[tuple[str, str]]:
    try:
        return read_text(request.POST.get("names", "")).passed_over
    except Refusal:  # pressing Start will say what is wrong
        return []


def _settings_of(session: Session) -> dict[str, object]:
    return {**session.rules, "cards": "dealt" if TableOptions(**session.rules).dealt else "real"}


def _earlier(request: HttpRequest) -> dict[str, object]:
    """Return the last game's rules or, with `?from=CODE`, that session's players and rules."""
    if not (code := request.GET.get("from")):
        last = own_games(teacher(request), GAME).first()
        return _settings_of(last) if last else {}
    sessions = Session.objects.filter(owner=teacher(request), game=GAME)
    session = get_object_or_404(sessions, code=code.upper())
    people = [person for person in Room(session).people.values() if not person.removed]
    people.sort(key=lambda person: person.seat.position)
    return {
        **_settings_of(session),
        "names": "\n".join(person.name for person in people if not person.computer),
        "computers": sum(person.computer for person in people),
        "group": session.group_name,
        "language": session.language,
    }


def _open(request: HttpRequest, form: ZodiacSetUpForm) -> Session:
    chosen = form.cleaned_data
    dealt = chosen["cards"] == "dealt"
    options = {name: chosen[name] for name in ("ace", "free_draw", "target", "hints")}
    return open_table(
        teacher(request),
        title=chosen["title"],
        group=chosen["group"],
        language=chosen["language"],
        rules=TableOptions(dealt=dealt, **options),
        names=[entry.name for entry in read_pasted(chosen["names"])] if chosen["names"] else [],
        # With real cards the page hides this choice.
        computers=(chosen["computers"] or 0) if dealt else 0,
    )
