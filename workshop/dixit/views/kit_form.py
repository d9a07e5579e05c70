from django import forms
from django.conf import settings
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from games.dixit.rules import GAME, MAX_CARDS, MAX_SEATS, MIN_SEATS, Rules
from workshop.core.room import FirstNameRoom
from workshop.core.views import teacher
from workshop.dixit.printing.cards import Voter
from workshop.models import Seat, Session

USUAL_PLAYERS = 9


class KitForm(forms.Form):
    """This form is read from the address, and fills any gaps from the session that it names."""

    language = forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)
    players = forms.IntegerField(label=_("Players or teams"), min_value=1, max_value=MAX_SEATS)
    places = forms.IntegerField(label=_("Cards on the table"), min_value=2, max_value=MAX_CARDS)
    nameless = forms.BooleanField(
        label=_("Leave out the names, so that the kit serves every session"), required=False
    )
    backs = forms.BooleanField(
        label=_("Add patterned backs, and print on both sides: nothing then shows through"),
        required=False,
    )

    def __init__(self, request: HttpRequest) -> None:
        self.session = _session_in(request)
        self.rules = Rules(**self.session.rules) if self.session else Rules()
        self.heading = self.session.title if self.session else ""
        self.room = FirstNameRoom(self.session) if self.session else None
        self.seats = self.room.playing if self.room else []
        players = len(self.seats) if len(self.seats) >= MIN_SEATS else USUAL_PLAYERS
        decoys = any(seat.team for seat in self.seats)
        laid = 1 + (players - 1) * self.rules.cards_each(players)
        usual = {
            "language": self.session.language if self.session else get_language(),
            "players": players,
            "places": self.rules.open_spread or laid + decoys,
        }
        super().__init__(usual | request.GET.dict())

    def voters(self) -> list[Voter]:
        """List the session's seats, then spare pawns for those who have yet to join."""
        seated = [Voter(seat.pawn, self._name_of(seat)) for seat in self.seats]
        taken = {voter.pawn for voter in seated}
        spare = [Voter(pawn) for pawn in range(MAX_SEATS) if pawn not in taken]
        return (seated + spare)[: self.cleaned_data["players"]]

    def _name_of(self, seat: Seat) -> str:
        if self.room is None or self.cleaned_data["nameless"]:
            return ""
        members = ", ".join(self.room.unlisted_at(seat))
        return f"{seat.name}: {members}" if members else seat.name


def _session_in(request: HttpRequest) -> Session | None:
    if code := request.GET.get("session"):
        return get_object_or_404(Session, owner=teacher(request), game=GAME, code=code.upper())
    return None
