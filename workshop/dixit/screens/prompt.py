"""The console's one obvious next step."""

from dataclasses import dataclass, field

from workshop.core.admission import scorer_of
from workshop.dixit.table import StoredTable
from workshop.models import Phase, Seat


@dataclass(frozen=True)
class Prompt:
    kind: str  # names its partial in dixit/console/prompts.html
    seat: Seat | None = None
    place: int | None = None
    seats: list[Seat] = field(default_factory=list)
    asked: bool = False  # picked out by the facilitator, so it can be cancelled


def prompt_for(table: StoredTable, ask: str) -> Prompt:
    return _asked(table, ask) or _next(table)


def _asked(table: StoredTable, ask: str) -> Prompt | None:
    """Build the prompt for `ask`: "narrator", "clue", "vote:SEAT", "card:SEAT" or "owner:PLACE"."""
    kind, _, subject = ask.partition(":")
    if table.round.phase in (Phase.EXCHANGE, Phase.CLUE):
        return Prompt(kind, asked=True) if kind == "narrator" else None
    if kind == "clue":
        return Prompt(kind, asked=True)
    if table.round.phase == Phase.LAYING:
        return None
    seat = next((seat for seat in table.seats if str(seat.pk) == subject), None)
    if kind == "vote" and seat in table.voters:
        return Prompt(kind, seat, asked=True)
    if kind == "card" and seat and table.rules.open_spread:
        return Prompt(kind, seat, asked=True) if seat == table.narrator else None
    if kind == "card" and seat and table.rules.from_a_box:
        return Prompt(kind, seat, asked=True)
    if kind == "owner" and subject in map(str, table.places) and table.rules.from_a_box:
        return Prompt(kind, place=int(subject), seats=table.seats, asked=True)
    return None


def _next(table: StoredTable) -> Prompt:
    match table.round.phase:
        case Phase.LAYING if not table.yet_to_lay:
            return Prompt("too-few-laid")
        case Phase.VOTING:
            return _in_the_vote(table)
        case Phase.OWNERS:
            return _open_question(table) or Prompt("ready")
        case Phase.REVEALED if table.unowned and not table.round.void:
            # A corrected vote has landed on a card whose owner nobody noted.
            return Prompt("owner", place=table.unowned[0], seats=table.yet_to_own_up)
        case phase:
            return Prompt(phase)


def _in_the_vote(table: StoredTable) -> Prompt:
    """Choose the prompt during the vote, asking for no owner while phones can still vote.

    On a mirrored screen, that question would give hints.
    """
    # A scorer's phone is showing this console, unless it also holds a hand.
    no_phone = ("", "" if table.rules.dealt else scorer_of(table.room.session))
    on_phones = [
        seat
        for seat in table.voters
        if any(person.phone not in no_phone and not person.away for person in table.people_at(seat))
    ]
    for seat in table.yet_to_vote:
        if seat not in on_phones:
            return Prompt("vote", seat)
    if table.yet_to_vote:
        return Prompt("waiting")
    question = _open_question(table)
    return Prompt("waiting") if question and on_phones else question or Prompt("ready")


def _open_question(table: StoredTable) -> Prompt | None:
    if not table.played.votes:
        return Prompt("no-votes")
    if table.contested:
        place = table.contested[0]
        return Prompt("contested", place=place, seats=table.claimants[place])
    if not table.places_of(table.narrator):
        return Prompt("card", table.narrator)
    for seat in table.voters:
        if table.vote_of(seat) in table.places_of(seat):
            return Prompt("own-vote", seat, table.vote_of(seat))
    if table.unowned:
        return Prompt("owner", place=table.unowned[0], seats=table.yet_to_own_up)
    return None
