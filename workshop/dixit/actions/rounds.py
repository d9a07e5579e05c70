"""The facilitator takes a round from its opening to its reveal."""

from collections.abc import Mapping
from typing import Any

from django.utils import timezone

from games.dixit.rules import MAX_ROUNDS, MIN_SEATS
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.seating import person_in
from workshop.core.actions.sessions import changing, store, too_late
from workshop.core.names import one_line
from workshop.core.showing import Showing
from workshop.dixit.actions import dealer
from workshop.dixit.actions.length import fit_length
from workshop.dixit.actions.lineup import (
    BEFORE_THE_CLUE,
    count_cards,
    lineup_of,
    update_lineup_and_hands,
)
from workshop.dixit.actions.steps import note_ending, step
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import LaidCard, Phase, Round, Seat, Session, Step
from workshop.models.dixit import CARDS_ARE_UP

ClueData = Mapping[str, Any] | None


def open_round(session: Session, number: int) -> None:
    """Open the next round, even past the end of the game, which then plays on."""
    with changing(session, number):
        game = DixitGame(session)
        if number != game.round_count + 1 or (game.latest and not game.latest.round.revealed):
            raise too_late()
        _check_playable(game, number)
        if session.ended:
            store(session, ended=False)
            note_ending(session)
        narrator = game.narrators_after(number - 1)[0]
        round_ = Round(
            session=session,
            number=number,
            phase=Phase.EXCHANGE if game.rules.dealt and game.laps.just_ended else Phase.CLUE,
            narrator=narrator.seat,
            narrated_by=narrator,
            lineup=lineup_of(game.room),
        )
        count_cards(StoredTable(game.room, game.rules, round_))
        round_.save()
        Step.objects.create(round=round_, phase=round_.phase, replaced=None)
        if game.rules.dealt:
            dealer.begin_round(game, round_)
        elif game.rules.open_spread:
            dealer.lay_open_spread(game, round_)
        store(session, showing={}, timer_started_at=timezone.now())


def _check_playable(game: DixitGame, number: int) -> None:
    if number > MAX_ROUNDS:
        raise Refusal("A session holds %(most)s rounds at most. Start a new one.", most=MAX_ROUNDS)
    if number == 1 and len(game.room.playing) < MIN_SEATS:
        raise Refusal("The game needs at least three players or teams.")
    _check_company(game.room.playing)
    if number == 1 and game.rules.dealt and (short := game.cards_short):
        raise Refusal(
            "There are too few cards for this group: %(short)s more are needed. "
            "Add a deck, or deal smaller hands.",
            short=short,
        )
    if game.rules.open_spread and game.cards_short:
        raise Refusal(
            "The decks have too few cards to lay %(count)s. Add a deck in the settings.",
            count=game.rules.open_spread,
        )


def _check_company(seats: list[Seat]) -> None:
    if len(seats) < 2:
        raise Refusal("Nobody is left to vote. Bring someone back, or end the game.")


def choose_narrator(session: Session, number: int, person_id: int) -> None:
    with changing(session):
        with step(session, number, *BEFORE_THE_CLUE) as table:
            person = person_in(table.room, person_id)
            if person.away:
                raise Refusal("%(name)s is not playing in this round.", name=person.name)
            if person != table.narrated_by:
                table.round.held_clue = ""
            table.round.narrated_by, table.round.narrator = person, person.seat
            table.round.stands_in_for = None
            count_cards(table)
        update_lineup_and_hands(session)


def end_exchange(session: Session, number: int) -> None:
    with step(session, number, Phase.EXCHANGE) as table:
        table.round.phase = Phase.CLUE


def give_clue(session: Session, number: int, text: str, clue: ClueData) -> None:
    with step(session, number, Phase.CLUE) as table:
        announce_clue(table, text, clue)


def announce_clue(table: StoredTable, text: str, clue: ClueData) -> None:
    """Give the round its clue and move it on. Call inside an action that then saves the round."""
    _check_company(table.seats)
    _write_clue(table.round, text, clue)
    fit_length(table.room.session, table.round)
    table.round.phase = Phase.LAYING if table.rules.dealt else Phase.VOTING
    table.round.announced_at, table.round.stands_in_for = timezone.now(), None
    table.round.held_clue = ""
    store(table.room.session, showing={}, timer_started_at=table.round.announced_at)


def correct_clue(session: Session, number: int, text: str, clue: ClueData) -> None:
    with step(session, number, Phase.LAYING, *CARDS_ARE_UP) as table:
        _write_clue(table.round, text, clue)
        fit_length(session, table.round)


def _write_clue(round_: Round, text: str, clue: ClueData) -> None:
    round_.clue_text, round_.clue = one_line(text, limits.CLUE), clue
    if not round_.clue_text and clue is None:
        raise Refusal("Enter the clue first.")


def end_laying(session: Session, number: int) -> None:
    """Go on without those who have not laid a card."""
    with step(session, number, Phase.LAYING) as table:
        dealer.turn_up(table)


def close_voting(session: Session, number: int) -> None:
    with step(session, number, Phase.VOTING) as table:
        table.round.phase = Phase.OWNERS


def reveal(session: Session, number: int) -> None:
    with step(session, number, Phase.VOTING, Phase.OWNERS) as table:
        if table.contested:
            raise Refusal(
                "Two phones claim card %(place)s. Say whose it is.", place=table.contested[0]
            )
        if table.places_of(table.narrator) and table.unowned:
            raise Refusal("Card %(place)s drew a vote. Say whose it is.", place=table.unowned[0])
        for place in table.ownerless:
            LaidCard.objects.update_or_create(
                round=table.round, place=place, defaults={"decoy": True}
            )
        _finish(table)


def set_void(session: Session, number: int, void: bool) -> None:
    """Void a round, so that it scores nothing, or restore it. Voiding one under way ends it."""
    with step(session, number) as table:
        table.round.void = void
        fit_length(session, table.round)
        if void and not table.round.revealed:
            table.round.keeps_turn = table.round.phase in BEFORE_THE_CLUE
            table.round.held_clue = ""
            _finish(table)


def _finish(table: StoredTable) -> None:
    """Mark the round as revealed, and store the phones' claims as its owners."""
    for place, owner in table.owners.items():
        if not table.settled(place):
            LaidCard.objects.update_or_create(
                round=table.round, place=place, defaults={"seat": owner}
            )
    table.round.phase, table.round.revealed_at = Phase.REVEALED, timezone.now()
    store(table.room.session, showing=Showing(staged=not table.round.void).stored)
