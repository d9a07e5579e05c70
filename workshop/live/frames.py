"""What the live pages are sent: a line with the revision, then the regions that have changed."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone, translation

from workshop.access.sign_ins import signed_in_by
from workshop.core.admission import AS_SCORER, WITH_KEY, SignedIn, idle_from, is_idle, scorer_of
from workshop.core.phones import phone_of
from workshop.core.reading import kept
from workshop.core.snapshot import snapshot
from workshop.core.views import ONE_SCREEN
from workshop.live.regions import Regions
from workshop.models import Session

TEACHERS_PAGES = ("console", "people")
AUDIENCES = ("board", "play", *TEACHERS_PAGES)
# What a console's browser tab can be showing. Its form #tab holds them, and it sends them along.
TAB = ("ask", ONE_SCREEN, "peek", "round", "uncovered")
REGION = ' hx-swap-oob="true"'  # users' text cannot hold this, since its quotes are escaped


class Viewer(NamedTuple):
    """All that decides what one page is sent. The board's language is the session's."""

    audience: str
    language: str = ""
    phone: str = ""
    sign_in: str = ""
    tab: tuple[tuple[str, str], ...] = ()

    @classmethod
    def of(cls, audience: str, sent: Mapping[str, str], cookies: Mapping[str, str]) -> "Viewer":
        phone, sign_in = phone_of(cookies), cookies.get(settings.SESSION_COOKIE_NAME, "")
        if audience == "board":
            return cls(audience, "", phone, sign_in)
        language = sent.get("language", "")
        language = language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        if audience == "play":
            return cls(audience, language, phone, sign_in)
        shown = {**sent, ONE_SCREEN: sent.get(ONE_SCREEN) or cookies.get(ONE_SCREEN, "")}
        tab = tuple((key, shown[key]) for key in TAB if shown.get(key))
        return cls(audience, language, phone, sign_in, tab)

    def acting_as(self, session: Session, who: SignedIn) -> SignedIn:
        """A scorer's key counts on the console, and on no other page."""
        return who.or_scorer(session, self.phone) if self.audience == "console" else who

    def is_admitted(self, session: Session, who: SignedIn) -> bool:
        if self.audience in TEACHERS_PAGES:
            return who.leads(session)
        return who.watches(session, self.phone)

    def tab_for(self, who: SignedIn) -> dict[str, str]:
        """Give the console what its tab has picked out, and whether it is seen with a key."""
        keys = {WITH_KEY: who.key_until, AS_SCORER: who.scorer_at}
        return dict(self.tab) | {name: "1" for name, held in keys.items() if held}


class Screen:
    """What one kind of viewer sees at one revision."""

    def __init__(self, revision: int, regions: tuple[str, ...]) -> None:
        self.revision, self.regions = revision, regions
        self._frames: dict[tuple[str, ...], str] = {}  # since many sockets were sent the same

    def frame_after(self, sent: "Screen | None") -> str:
        """Write the frame for a page that has `sent`. One that has a later revision gets all."""
        shown = sent.regions if sent and sent.revision <= self.revision else ()
        if (frame := self._frames.get(shown)) is None:
            changed = "".join(region for region in self.regions if region not in shown)
            frame = self._frames[shown] = f"{self.revision}\n{changed}"
        return frame


def regions_in(html: str) -> tuple[str, ...]:
    starts, at = [], 0
    while (at := html.find(REGION, at + 1)) > 0:
        starts.append(html.rfind("<", 0, at))
    return tuple(html[start:end].rstrip() for start, end in pairwise([*starts, len(html)]))


@dataclass
class Rendering:
    """One revision of a session, as rendered for those who were watching."""

    revision: int = -1
    seated: Collection[str] = ()
    idle: bool = False  # the code may have expired, so it matters who each viewer is
    screens: dict[Viewer, Screen | None] = field(default_factory=dict)  # None: not allowed
    deadlines: list[datetime] = field(default_factory=list)  # when the code or a key runs out

    @property
    def is_overdue(self) -> bool:
        """Whether time alone may have shut a viewer out."""
        return any(deadline <= timezone.now() for deadline in self.deadlines)

    def kind_of(self, viewer: Viewer) -> Viewer:
        """Drop the cookies that change nothing, so that like viewers share one screen."""
        if self.idle or viewer.audience in TEACHERS_PAGES or not (viewer.phone or viewer.sign_in):
            return viewer
        seated = viewer.audience == "play" and viewer.phone in self.seated
        return Viewer(viewer.audience, viewer.language, viewer.phone if seated else "")


def render(code: str, viewers: Collection[Viewer]) -> Rendering | None:
    """Render once for each kind of viewer, or return None if the session has gone."""
    with snapshot():
        try:
            session = Session.objects.get(code=code)
        except Session.DoesNotExist:
            return None
        regions = Regions(session)
        rendering = Rendering(session.revision, regions.facts.room.phones, is_idle(session))
        kinds = {rendering.kind_of(viewer) for viewer in viewers}
        keys = [_signed_in(session, kind.sign_in).key_until for kind in kinds if kind.sign_in]
        deadlines = [*keys, None if rendering.idle else idle_from(session)]
        deadlines.append(session.scorer_until if scorer_of(session) else None)
        rendering.deadlines = [deadline for deadline in deadlines if deadline]
        for language in {kind.language for kind in kinds}:
            with translation.override(language or session.language):
                rendering.screens |= _screens(regions, [k for k in kinds if k.language == language])
        return rendering


def _screens(regions: Regions, viewers: list[Viewer]) -> dict[Viewer, Screen | None]:
    session, scoreboard = regions.session, cache(lambda: regions_in(regions.scoreboard()))

    def shown(viewer: Viewer) -> tuple[str, ...] | None:
        who = _signed_in(session, viewer.sign_in) if viewer.sign_in else SignedIn()
        who = viewer.acting_as(session, who)
        if not viewer.is_admitted(session, who):
            return None
        if viewer.audience == "board":
            return regions_in(regions.board())
        if viewer.audience == "play":
            return scoreboard() + regions_in(regions.personal(viewer.phone))
        is_people = viewer.audience == "people"
        return regions_in(regions.people() if is_people else regions.console(viewer.tab_for(who)))

    return {
        each: Screen(session.revision, html) if (html := shown(each)) else None for each in viewers
    }


@kept
def _signed_in(session: Session, sign_in: str) -> SignedIn:
    """Say who is signed in. Signing out refreshes the teacher's screens, which drops this."""
    return signed_in_by(sign_in)
