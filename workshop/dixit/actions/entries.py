"""What the facilitator notes about a round: votes, owners and hints, before the reveal or after."""

from games.dixit.round import check_place
from games.dixit.rules import MAX_CARDS, MAX_HINTS
from games.refusal import Refusal
from workshop.core.actions.seating import seat_in
from workshop.dixit.actions.steps import step
from workshop.dixit.table import StoredTable
from workshop.models import LaidCard, Phase, Seat, Session, Vote
from workshop.models.dixit import CARDS_ARE_UP


def enter_vote(session: Session, number: int, seat_id: int, place: int | None) -> None:
    """Enter a seat's vote, or with no place that it cast none. The last one closes the voting."""
    with step(session, number, *CARDS_ARE_UP) as table:
        seat = _playing(table, seat_id)
        check_vote(table, seat, place)
        Vote.objects.update_or_create(
            round=table.round, seat=seat, defaults={"place": place, "by_phone": False}
        )
        if table.round.phase == Phase.VOTING and table.yet_to_vote == [seat]:
            table.round.phase = Phase.OWNERS


def check_vote(table: StoredTable, seat: Seat, place: int | None) -> None:
    if seat == table.narrator:
        raise Refusal("%(name)s is the Narrator and does not vote.", name=seat.name)
    if place is not None:
        check_place(place, table.round.cards)
        if place in table.own_places(seat):
            raise Refusal("%(name)s cannot vote for their own card.", name=seat.name)


def enter_owner(session: Session, number: int, place: int, seat_id: int | None) -> None:
    """Enter the seat that laid a card. No seat means that the card is a decoy."""
    with step(session, number, *CARDS_ARE_UP) as table:
        seat = None if seat_id is None else _playing(table, seat_id)
        last = seat and table.left_over(place, seat)
        set_owner(table, place, seat)
        if last:
            _own(table, *last)


def set_owner(table: StoredTable, place: int, seat: Seat | None) -> None:
    """Give a card its owner. Call inside a step."""
    check_may_own(table, seat)
    check_place(place, table.round.cards)
    if seat is not None:
        round_ = table.round
        round_.laid_no_card = [pk for pk in round_.laid_no_card if pk != seat.pk]
        _make_way(table, seat, place)
    _own(table, place, seat, decoy=seat is None)


def _make_way(table: StoredTable, seat: Seat, place: int) -> None:
    """Take one card from a seat that has all its cards, so that it can own this place.

    In a revealed round that card goes to the place's last owner, since the two were mixed up and
    the round must stay fit to score.
    """
    held = [p for p, row in sorted(table.at.items()) if row.seat_id == seat.pk]
    if place not in held and len(held) >= table.share(seat):
        _own(table, held[0], table.owners.get(place) if table.round.revealed else None)


def _own(table: StoredTable, place: int, seat: Seat | None, *, decoy: bool = False) -> None:
    LaidCard.objects.update_or_create(
        round=table.round, place=place, defaults={"seat": seat, "decoy": decoy}
    )


def enter_no_card(session: Session, number: int, seat_id: int, no_card: bool) -> None:
    """Enter whether a seat laid no card, and resize the table where that disturbs no entry."""
    with step(session, number, *CARDS_ARE_UP) as table:
        check_physical(table)
        seat, round_ = _playing(table, seat_id), table.round
        if seat == table.narrator:
            raise Refusal("The Narrator always lays a card. Void the round if they did not.")
        if no_card == (seat.pk in round_.laid_no_card):
            return
        round_.laid_no_card = sorted(set(round_.laid_no_card) ^ {seat.pk})
        round_.laid.filter(seat=seat).update(seat=None)
        if no_card:
            round_.cards = max([2, min(round_.cards, table.cards_expected), *table.places_in_use])
        else:
            round_.cards = max(round_.cards, table.cards_expected)


def set_cards(session: Session, number: int, cards: int) -> None:
    """Say how many cards lie on the table."""
    with step(session, number, Phase.CLUE, *CARDS_ARE_UP) as table:
        check_physical(table)
        resize(table, cards)


def resize(table: StoredTable, cards: int) -> None:
    """Change how many cards lie on the table. Call inside a step."""
    if not 2 <= cards <= MAX_CARDS:
        raise Refusal("The table holds 2 to %(most)s cards.", most=MAX_CARDS)
    if beyond := [place for place in table.places_in_use if place > cards]:
        raise Refusal(
            "Card %(place)s has a vote, an owner or a note. Change that first.", place=max(beyond)
        )
    table.round.laid.filter(place__gt=cards).delete()
    table.round.cards = cards


def set_hints(session: Session, number: int, hints: int) -> None:
    with step(session, number, Phase.LAYING, *CARDS_ARE_UP) as table:
        if not 0 <= hints <= MAX_HINTS:
            raise Refusal("A round can have 0 to %(most)s hints.", most=MAX_HINTS)
        table.round.hints = hints


def check_physical(table: StoredTable) -> None:
    if not table.rules.from_a_box:
        raise Refusal("The app dealt these cards, so it knows them already.")


def check_may_own(table: StoredTable, seat: Seat | None) -> None:
    if not table.rules.open_spread:
        check_physical(table)
    elif seat != table.narrator:
        raise Refusal("In an open spread, only the Narrator has a card.")


def _playing(table: StoredTable, seat_id: int) -> Seat:
    seat = seat_in(table.room, seat_id)
    if seat not in table.seats:
        raise Refusal("%(name)s is not playing in this round.", name=seat.name)
    return seat
