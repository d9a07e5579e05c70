"""Entering a round's votes, and the Narrator's card, from a call's chat."""

from collections.abc import Sequence

from workshop.core.actions.sessions import changing
from workshop.dixit.actions.chat import ChatAnswer, ChatOutcome, Heard, Hearing
from workshop.dixit.actions.entries import check_may_own, check_vote, set_owner
from workshop.dixit.actions.steps import note_paste, step
from workshop.dixit.table import StoredTable
from workshop.models import Phase, Seat, Session, Step, Vote
from workshop.records.chat.lines import ChatLine
from workshop.records.chat.numbers import NumberSaid

Numbers = list[tuple[Heard, NumberSaid]]


def paste_votes(
    session: Session, number: int, lines: Sequence[ChatLine], answer: ChatAnswer
) -> ChatOutcome:
    """Enter what is sure, as one step. The answers to a paste's questions join that step."""
    with changing(session, number):
        before = Step.objects.filter(round__session=session).last()
        with step(session, number, Phase.VOTING, Phase.OWNERS) as table:
            check_may_own(table, table.narrator)
            hearing = Hearing(session, str(number), table.round.announced_at, lines, answer)
            _enter(table, hearing)
        if paste := hearing.save():
            note_paste(table.round, paste.pk, before, answers=bool(hearing.answer.mark))
        return hearing.outcome


def _enter(table: StoredTable, hearing: Hearing) -> None:
    said, outcome = hearing.numbers(table.round.cards), hearing.outcome
    for person, numbers in said.items():
        if person not in table.seat_of and numbers[-1][0].pending:
            outcome.left_out.append(table.room.people[person].name)
    narrators = said.get(table.narrated_by.pk)
    if narrators and (card := hearing.last_number(narrators, table.narrated_by.name)):
        set_owner(table, card.places[0], table.narrator)
        outcome.narrators_card = True
    votes = []
    for seat in table.voters:
        members = [said[person.pk] for person in table.people_at(seat) if person.pk in said]
        if members and (place := _vote(table, hearing, seat, members)):
            check_vote(table, seat, place)
            votes.append(Vote(round=table.round, seat=seat, place=place))
    Vote.objects.bulk_create(
        votes,
        update_conflicts=True,
        unique_fields=["round", "seat"],
        update_fields=["place", "by_phone", "cast_by"],
    )
    outcome.in_all = Vote.objects.filter(round=table.round, place__isnull=False).count()
    if votes and set(table.yet_to_vote) <= {vote.seat for vote in votes}:
        table.round.phase = Phase.OWNERS


def _vote(table: StoredTable, hearing: Hearing, seat: Seat, members: list[Numbers]) -> int | None:
    """Give the seat's new vote, if it has one. A team whose members differ is asked about."""
    said = sorted((each for numbers in members for each in numbers), key=lambda each: each[0].at)
    if (vote := hearing.last_number(said, seat.name)) is None:
        return None
    line = next(line for line, number in reversed(said) if number is vote)
    sure = ([number.places[0] for _line, number in numbers if number.sure] for numbers in members)
    latest = sorted({places[-1] for places in sure if places})
    if len(latest) > 1 and not (line.mark == hearing.answer.mark and hearing.answer.place):
        hearing.ask_which(line, seat.name, latest)
    elif vote.places[0] in table.own_places(seat):
        hearing.ask_which(line, seat.name, ())
    else:
        return vote.places[0]
    return None
