"""The facilitator's steps, each stored with what it replaced, and taking the last one back."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.forms import model_to_dict
from django.utils import timezone

from games.dixit.round import check_round
from games.refusal import Refusal
from workshop.core.actions.sessions import changing, store, too_late
from workshop.decks.actions import delete_unused
from workshop.decks.merging import sessions_with
from workshop.dixit.actions.lineup import update_lineup_and_hands
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import (
    Adjustment,
    Card,
    Deck,
    LaidCard,
    Person,
    Phase,
    Round,
    Session,
    Step,
    Vote,
)

# Notes and the line-up are no steps, so undoing leaves them alone.
ROUND_FIELDS = (
    *("phase", "narrated_by_id", "laid_no_card", "clue_text", "clue"),
    *("cards", "hints", "void", "keeps_turn", "announced_at", "revealed_at"),
)
VOTE_FIELDS = ("seat_id", "place", "by_phone")
LAID_FIELDS = ("id", "place", "seat_id", "decoy", "card_id", "laid_by_id")
ADJUSTMENT_FIELDS = ("after_round", "seat_id", "points", "reason")


def table_in(game: DixitGame, number: int, *phases: Phase) -> StoredTable:
    """Return the table of the round that an action names, if it is still in those phases."""
    if (round_ := game.round_numbered(number)) is None:
        raise too_late()
    if phases:
        check_phase(round_, *phases)
    return game.table_of(round_)


def check_phase(round_: Round, *phases: Phase) -> None:
    if round_.phase not in phases:
        raise too_late()


@contextmanager
def step(
    session: Session, number: int, *phases: Phase, made: Iterable[Card | Deck] = ()
) -> Iterator[StoredTable]:
    """Run an undoable step, then save the round. A revealed one must still be fit to score.

    `made` is read afterwards, for the cards and then the deck that the step added to the library.
    """
    with changing(session, number):
        game = DixitGame(session)
        table = table_in(game, number, *phases)
        round_ = table.round
        before, stored = _snapshot(table), model_to_dict(round_)
        yield table
        if model_to_dict(round_) != stored:
            round_.save()
        changed = game.table_of(round_)
        if round_.revealed:
            check_round(changed.played, [seat.name for seat in table.seats])
        after = _snapshot(changed)
        replaced = {k: before.get(k) for k in before | after if before.get(k) != after.get(k)}
        if replaced:
            if added := [[row._meta.model_name, row.pk, row.name] for row in made]:
                replaced["made"] = added
            Step.objects.create(round=round_, phase=round_.phase, replaced=replaced)


def note_ending(session: Session) -> None:
    """Note as a step that the game has just been ended, or opened again."""
    _note_beside_the_rounds(session, {"ended": not session.ended})


def note_adjustment(adjustment: Adjustment, *, withdrawn: bool = False) -> None:
    before = {field: getattr(adjustment, field) for field in ADJUSTMENT_FIELDS}
    replaced = {f"adjustment:{adjustment.pk}": before if withdrawn else None}
    _note_beside_the_rounds(adjustment.session, replaced)


def note_paste(round_: Round, paste_id: int, before: Step | None, *, answers: bool) -> None:
    """Have Undo forget a paste along with what it entered, in the step that followed `before`.

    A paste that `answers` a question is undone together with the one that asked it.
    """
    made = round_.steps.filter(pk__gt=before.pk if before else 0).first()
    if made is None and not answers:
        return
    last = made or Step(round=round_, phase=round_.phase)
    last.replaced = (last.replaced or {}) | {f"paste:{paste_id}": None}
    if answers and before and before.round_id == round_.pk and before.is_paste:
        last.replaced |= before.replaced
        before.delete()
    last.save()


def _note_beside_the_rounds(session: Session, replaced: dict[str, Any]) -> None:
    """File a step under the latest round. Before the first round, the console has no Undo."""
    if round_ := session.rounds.last():
        Step.objects.create(round=round_, phase=round_.phase, replaced=replaced)


def undo(session: Session, step_id: int) -> None:
    with changing(session):
        last = DixitGame(session).step_to_undo
        if last is None or last.pk != step_id:
            raise too_late()
        if last.replaced is None:
            last.round.delete()
        else:
            _restore(session, last.round, last.replaced)
            last.delete()
            _unmake(session, last.replaced.get("made", ()))
        if last.replaced is None or {"phase", "ended"} & last.replaced.keys():
            store(session, showing={}, timer_started_at=timezone.now())
        update_lineup_and_hands(session)


def _unmake(session: Session, made: Iterable[list[Any]]) -> None:
    """Delete the cards and the deck that a photo added, unless they were named or used since."""
    for kind, pk, name in made:
        if kind == "deck":
            Deck.objects.filter(pk=pk, name=name, owner=session.owner_id, cards=None).delete()
            continue
        rows = Card.objects.filter(pk=pk, name=name, deck__owner=session.owner_id, known_as=[])
        if (card := rows.first()) and not sessions_with(card):
            delete_unused(card.deck, rows)


def _snapshot(table: StoredTable) -> dict[str, Any]:
    snapshot = {}
    for field in ROUND_FIELDS:
        value = getattr(table.round, field)
        snapshot[field] = value.isoformat() if isinstance(value, datetime) else value
    for vote in table.votes.values():
        snapshot[f"vote:{vote.seat_id}"] = {field: getattr(vote, field) for field in VOTE_FIELDS}
    for laid in table.laid:
        snapshot[f"laid:{laid.id}"] = {field: getattr(laid, field) for field in LAID_FIELDS}
    return snapshot


def _restore(session: Session, round_: Round, replaced: dict[str, Any]) -> None:
    for key, value in replaced.items():
        match key.split(":"), value:
            case ["vote", seat], None:
                round_.votes.filter(seat=int(seat)).delete()
            case ["vote", seat], _:
                Vote.objects.update_or_create(round=round_, seat_id=seat, defaults=value)
            case ["laid", pk], None:
                round_.laid.filter(pk=pk, note="").delete()
                round_.laid.filter(pk=pk).update(seat=None, decoy=False, card=None)
            case ["laid", pk], _:
                LaidCard.objects.update_or_create(round=round_, pk=pk, defaults=value)
            case ["made"], _:
                pass  # once the round no longer shows them
            case ["paste", pk], _:
                session.pastes.filter(pk=pk).delete()
            case ["ended"], _:
                store(session, ended=value)
            case ["adjustment", pk], None:
                session.adjustments.filter(pk=pk).delete()
            case ["adjustment", pk], _:
                # A seat that has left without playing is gone, and its points with it.
                if session.seats.filter(pk=value["seat_id"]).exists():
                    Adjustment.objects.create(session=session, pk=pk, **value)
            case ["narrated_by_id"], _:
                if not Person.objects.filter(pk=value, away=False).exists():
                    raise Refusal("The earlier Narrator has left, so this cannot be undone.")
                round_.narrated_by_id, round_.held_clue = value, ""
            case _:
                setattr(round_, key, value)
    round_.save()
