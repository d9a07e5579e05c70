"""What a player does from a phone. None of it is a step, so the facilitator cannot undo it.

No refusal here depends on another seat's secret. A repeated tap is no error, even once the
round has moved on, so each action looks for its own result before it checks the phase.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from games.dixit.round import check_place
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.joining import holder
from workshop.core.actions.sessions import changing, too_late
from workshop.core.names import one_line
from workshop.dixit.actions import dealer
from workshop.dixit.actions.entries import check_may_own, check_vote
from workshop.dixit.actions.rounds import ClueData, announce_clue
from workshop.dixit.actions.steps import check_phase, table_in
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Claim, LaidCard, Person, Phase, Session, Vote


@contextmanager
def _playing(
    session: Session, phone: str, number: int
) -> Iterator[tuple[DixitGame, StoredTable, Person]]:
    with changing(session, number):
        game = DixitGame(session)
        person = holder(game.room, phone)
        table = table_in(game, number)
        if session.ended:
            raise too_late()
        if person.away or person.pk not in table.seat_of:
            raise Refusal("You are not playing in this round.")
        yield game, table, person


def give_clue(
    session: Session, phone: str, number: int, text: str, clue: ClueData, *, planned: bool = False
) -> None:
    """Announce the clue, or hold it for the facilitator if it is in the Narrator's own words."""
    with _playing(session, phone, number) as (_, table, person):
        if table.round.announced_at and table.round.clue_text == one_line(text, limits.CLUE):
            return
        check_phase(table.round, Phase.CLUE)
        if person != table.narrated_by:
            raise Refusal("Only the Narrator gives the clue.")
        # A hall's board shows no table's free clue, so there is nothing to agree to.
        if clue is None and not planned and not session.hall_id:
            table.round.held_clue = one_line(text, limits.CLUE)
        else:
            announce_clue(table, text, clue)
        table.round.save()


def vote(session: Session, phone: str, number: int, place: int) -> None:
    with _playing(session, phone, number) as (_, table, person):
        seat = table.seat_of[person.pk]
        if table.vote_of(seat) == place and table.votes[seat.pk].by_phone:
            return
        check_phase(table.round, Phase.VOTING)
        check_vote(table, seat, place)
        if seat.pk in table.votes and not table.votes[seat.pk].by_phone:
            raise Refusal("The facilitator has entered your vote. Ask them to change it.")
        if not table.casts_vote(person):
            raise Refusal("You laid your team's card, so a teammate votes.")
        Vote.objects.bulk_create(
            [Vote(round=table.round, seat=seat, place=place, by_phone=True, cast_by=person)],
            update_conflicts=True,
            unique_fields=["round", "seat"],
            update_fields=["place", "cast_by"],
        )


def claim(session: Session, phone: str, number: int, place: int, mine: bool) -> None:
    """Mark a card as the seat's own. One mark too many replaces the oldest."""
    with _playing(session, phone, number) as (_, table, person):
        seat = table.seat_of[person.pk]
        if table.round.revealed and mine and place in table.places_of(seat):
            return
        check_phase(table.round, Phase.VOTING, Phase.OWNERS)
        check_may_own(table, seat)
        check_place(place, table.round.cards)
        claims = Claim.objects.filter(round=table.round, seat=seat)
        if not table.marks_card(person):
            raise Refusal("You have no card to mark in this round.")
        if not mine:
            claims.filter(place=place).delete()
        elif place == table.vote_of(seat):
            raise Refusal("You voted for card %(place)s, so it cannot be yours.", place=place)
        elif place not in (earlier := table.claims.get(seat.pk, [])):
            overruled = table.overruled_marks(seat, voting=table.round.phase == Phase.VOTING)
            standing = [mark for mark in earlier if mark not in overruled]
            claims.exclude(place__in=[*standing, place][-table.share(seat) :]).delete()
            Claim.objects.create(round=table.round, seat=seat, place=place)


def lay(session: Session, phone: str, number: int, card_id: int) -> None:
    """Lay a dealt card, replacing an earlier choice if need be. The last turns them all up."""
    with _playing(session, phone, number) as (game, table, person):
        round_, laid = table.round, table.laid_beside(person)
        if any((row.card_id, row.laid_by_id) == (card_id, person.pk) for row in laid):
            return
        check_phase(round_, Phase.CLUE, Phase.LAYING)
        _check_in_hand(game, person, [card_id])
        if round_.phase == Phase.CLUE and person != table.narrated_by:
            raise Refusal("Wait for the Narrator's clue.")
        if len(laid) >= table.lays(person):
            own = round_.laid.filter(laid_by=person).order_by("id").first()
            if own is None:
                raise Refusal("A teammate has already laid your team's card.")
            own.delete()
        decoy = table.adds_decoy(person)
        seat = None if decoy else table.seat_of[person.pk]
        LaidCard.objects.create(
            round=round_, seat=seat, decoy=decoy, card_id=card_id, laid_by=person
        )
        table = game.table_of(round_)
        if round_.phase == Phase.LAYING and table.all_laid:
            dealer.turn_up(table)
            round_.save()


def exchange(session: Session, phone: str, number: int, card_ids: Collection[int]) -> None:
    """Exchange cards, perhaps none, once a lap. The last person to do so opens the clue."""
    with _playing(session, phone, number) as (game, table, person):
        waiting = game.yet_to_exchange(table)
        if person not in waiting:
            return
        check_phase(table.round, Phase.EXCHANGE)
        _check_in_hand(game, person, card_ids)
        game.dealer.exchange(person.pk, set(card_ids), game.rules.hand_size, dealer.CHANCE)
        dealer.write_down(game, table.round)
        if waiting == [person]:
            table.round.phase = Phase.CLUE
            table.round.save()


def _check_in_hand(game: DixitGame, person: Person, card_ids: Collection[int]) -> None:
    if not set(card_ids) <= set(game.dealer.hands.get(person.pk, ())):
        raise Refusal("That card is not in your hand.")
