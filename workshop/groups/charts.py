"""The charts of a group's members. A birth stops here: the games are given only charts."""

from datetime import timedelta
from typing import NamedTuple

from django.db.models import QuerySet

from games.astrology.chart import Chart
from games.astrology.own_clues import own_placements
from games.dixit.rules import Rules
from games.refusal import Refusal
from workshop.astrology.clues import ShownClue, shown
from workshop.astrology.meanings import reading_of
from workshop.astrology.texts import Text, Texts
from workshop.charts.birth import Birth
from workshop.charts.ephemeris import cast
from workshop.charts.places import Place
from workshop.core.alphabet import by_name
from workshop.core.reading import kept
from workshop.models import Session
from workshop.models.births import BirthData
from workshop.models.courses import Group, Member, Workshop


class MemberChart(NamedTuple):
    member_id: int
    name: str
    chart: Chart
    agreed: bool


class OwnPlacement(NamedTuple):
    clue: ShownClue
    plain: Text
    reading: Text

    @property
    def on_paper(self) -> dict[str, object]:
        glyphs = [chip.id for chip in self.clue.chips]
        return {"glyphs": glyphs, "clue": self.clue.words, "reading": [self.plain, self.reading]}


def placements_to_take_home(
    own: MemberChart | None, rules: Rules, texts: Texts
) -> list[OwnPlacement]:
    """Give a person's placements in the day's theme, with their readings, if they agreed."""
    clues = own_placements(own.chart, rules.theme) if own and own.agreed else []
    readings = ((shown(clue, rules), reading_of(clue, texts, rules)) for clue in clues)
    return [OwnPlacement(c, r.plain, r.reading) for c, r in readings]


def birth_of(data: BirthData) -> Birth:
    place = Place(data.place, data.latitude, data.longitude, data.zone)
    return Birth(data.day, data.time, timedelta(seconds=data.offset), place)


def charts_in(group: Group) -> list[MemberChart]:
    return _charts(BirthData.objects.filter(member__group=group))


def agreed_at(workshop: Workshop) -> QuerySet[BirthData]:
    """Find the births of those who were at the workshop, and have agreed."""
    came = Member.objects.filter(people__seat__session__workshop=workshop)
    return BirthData.objects.filter(member__in=came, agreed=True)


def charts_to_take_home(workshop: Workshop) -> list[MemberChart]:
    return _charts(agreed_at(workshop))


def chart_of(member: Member) -> MemberChart | None:
    return next(iter(_charts(BirthData.objects.filter(member=member))), None)


def charts_at(session: Session) -> dict[int, MemberChart]:
    """Give the charts of those who have sat at the session's table, by member."""
    return _charts_at(session) if session.workshop_id else {}


@kept
def _charts_at(session: Session) -> dict[int, MemberChart]:
    births = BirthData.objects.filter(member__people__seat__session=session)
    return {each.member_id: each for each in _charts(births)}


@kept
def terms_taught(session: Session, workshop_id: int) -> list[str] | None:
    known: list[str] | None = Group.objects.get(workshops=workshop_id).known
    return known


def _charts(births: QuerySet[BirthData]) -> list[MemberChart]:
    found = births.select_related("member__group")
    return by_name(
        MemberChart(
            data.member_id,
            data.member.name,
            cast(birth_of(data), data.member.group.houses, data.member.group.node),
            data.agreed,
        )
        for data in found
    )


def hand_over_birth(other: Member, member: Member) -> None:
    """Give the member the birth of another, who is about to be merged into them."""
    theirs, own = (BirthData.objects.filter(member=each).first() for each in (other, member))
    if theirs and not own:
        BirthData.objects.filter(pk=theirs.pk).update(member=member)
    elif theirs and own and _facts(theirs) != _facts(own):
        raise Refusal(
            "“%(one)s” and “%(other)s” have different births. If they are one person, "
            "clear the wrong birth first.",
            one=member.name,
            other=other.name,
        )


def _facts(data: BirthData) -> tuple[object, ...]:
    return data.day, data.time, data.offset, data.latitude, data.longitude
