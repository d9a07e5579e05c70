"""Taking a person's name and words out of all that their group has stored."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import count, groupby

from django.utils.translation import gettext as _

from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.seating import team_name
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import free_name, likeness
from workshop.core.room import Room
from workshop.courses.screens.traces import Trace, Traces
from workshop.groups.members import changing_members, names_beside
from workshop.models import Person, Round, Seat, Step
from workshop.models.births import BirthData
from workshop.models.chat import DisplayName
from workshop.models.courses import Member
from workshop.models.discussion import Line
from workshop.models.steps import Answer
from workshop.serving.copies import erase_deleted_text


def forget(
    member: Member,
    shown: Collection[str],
    ticked: Collection[str],
    other_names: Collection[str] = (),
) -> None:
    """Replace the name by a stand-in, under which the votes and points stay.

    In free text, only the places with the `ticked` keys are replaced. The teacher must have been
    `shown` every place, so that none is kept or changed unseen.
    """
    with changing_members(member):
        traces = Traces(member, other_names)
        refresh_screens(traces.sessions)  # locks them, so that no note changes meanwhile
        if not {trace.key for trace in traces.in_texts} <= set(shown):
            raise Refusal("The name was found in more places. Check them, and press again.")
        _erase(
            traces, [trace for trace in traces.in_texts if trace.key in ticked], _stand_in(traces)
        )
    erase_deleted_text()


def forget_in_a_file(member: Member, stand_in: str) -> None:
    """Forget somebody in a file's scratch database, in the places that the page would tick."""
    traces = Traces(member)
    likely = [trace for trace in traces.in_texts if trace.mention.likely]
    _erase(traces, likely, free_name(stand_in, _names_taken(traces)))


def _erase(traces: Traces, places: list[Trace], stand_in: str) -> None:
    member = traces.member
    _rewrite(places, stand_in)
    _drop_steps(traces)

    Line.objects.filter(person__member=member).delete()
    Round.objects.filter(session__in=traces.sessions).update(held_clue="")
    Answer.objects.filter(person__member=member).delete()
    member.people.update(name=stand_in, phone="", wanted_by="")
    _rename_seats(traces, stand_in)
    member.earlier_names.all().delete()
    DisplayName.objects.filter(person__member=member).delete()
    BirthData.objects.filter(member=member).delete()
    # The row stays even if they never came, so that a second tap finds the work done.
    member.name, member.forgotten, member.listed = stand_in, True, False
    member.save()


def _names_taken(traces: Traces) -> set[str]:
    seats = Seat.objects.filter(session__in=traces.sessions)
    people = Person.objects.filter(seat__in=seats)
    names = {*seats.values_list("name", flat=True), *people.values_list("name", flat=True)}
    return {*names, *names_beside(traces.member)}


def _stand_in(traces: Traces) -> str:
    taken = set(map(likeness, _names_taken(traces)))
    numbered = (_("Person %(number)s") % {"number": number} for number in count(1))
    return next(name for name in numbered if likeness(name) not in taken)


def _rewrite(places: list[Trace], stand_in: str) -> None:
    for _row, group in groupby(places, lambda trace: (id(trace.column), trace.pk)):
        in_one_text = list(group)
        column, pk, text = in_one_text[0].column, in_one_text[0].pk, in_one_text[0].text
        for start, end, _likely in reversed([trace.mention for trace in in_one_text]):
            text = text[:start] + stand_in + text[end:]
        # A stand-in can be longer than the name, and a text past its limit spoils the record.
        table = column.rows.model
        longest = column.longest or table._meta.get_field(column.field).max_length or limits.NOTE
        text, row = text[:longest], table.objects.filter(pk=pk)
        if column.unique_in:
            beside = table.objects.filter(**row.values(column.unique_in).get()).exclude(pk=pk)
            text = free_name(text, beside.values_list(column.field, flat=True), longest)
        row.update(**{column.field: text})


def _drop_steps(traces: Traces) -> None:
    """Delete Undo's steps in any round where one would bring a wording with the name back."""
    steps = Step.objects.filter(round__session__in=traces.sessions).exclude(replaced=None)
    rounds = {
        round_
        for round_, replaced in steps.values_list("round", "replaced")
        if any(any(traces.search.mentions_in(text)) for text in _typed_in(replaced))
    }
    Step.objects.filter(round__in=rounds).delete()


def _typed_in(replaced: object) -> Iterator[str]:
    for key, value in replaced.items() if isinstance(replaced, dict) else ():
        if key in ("clue_text", "reason"):
            yield value
        yield from _typed_in(value)


def _rename_seats(traces: Traces, stand_in: str) -> None:
    names_in: dict[int, dict[int, str]] = defaultdict(dict)
    seats = Seat.objects.filter(session__in=traces.sessions)
    for session, pk, name in seats.values_list("session", "pk", "name"):
        names_in[session][pk] = likeness(name)
    # Most get the same name, and so share one statement.
    renamed: dict[tuple[str, bool], list[int]] = defaultdict(list)
    for seat in traces.seats:
        names = [stand_in if traces.is_theirs(name) else name for name in seat.name.split(" + ")]
        name, team, taken = " + ".join(names), seat.team, names_in[seat.session_id]
        del taken[seat.pk]
        if len(name) > limits.NAME or likeness(name) in taken.values():
            _store_names(renamed)  # the room is read from the database
            name, team = team_name(Room(seat.session), names), True
        taken[seat.pk] = likeness(name)
        renamed[name, team].append(seat.pk)
    _store_names(renamed)


def _store_names(renamed: dict[tuple[str, bool], list[int]]) -> None:
    for (name, team), pks in renamed.items():
        Seat.objects.filter(pk__in=pks).update(name=name, team=team)
    renamed.clear()
