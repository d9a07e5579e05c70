"""Making one card of two that show the same picture, in every game that used either."""

from contextlib import suppress
from typing import Any

from games.refusal import Refusal
from workshop.core.actions.sessions import changing
from workshop.core.write_lock import teachers_turn
from workshop.decks import actions as decks
from workshop.models import Card, DealerMove, LaidCard, Phase, Round, Session, Step


def merge_cards(copy: Card, kept: Card) -> None:
    """Make `copy` one with `kept`, in every deck that holds either.

    A deck that has both keeps one. A deck that has only the copy now has `kept` in its place.
    """
    owner = kept.deck.owner_id
    with teachers_turn(owner):
        copy.refresh_from_db()
        kept.refresh_from_db()
        if copy == kept or kept.removed or kept.deck.removed:
            raise Refusal("Choose another card, which is still in its deck.")
        own = Card.objects.filter(deck__owner=owner).select_related("deck")
        originals = list(own.filter(picture=kept.picture).exclude(pk=copy.pk).order_by("-removed"))
        copies = list(own.filter(picture=copy.picture).exclude(pk__in=[c.pk for c in originals]))
        _check_never_together(copies, originals)
        in_deck = {card.deck_id: card for card in originals}
        for card in copies:
            if card.deck_id in in_deck:
                _fold(card, in_deck[card.deck_id])
        alone = [card for card in copies if card.deck_id not in in_deck]
        for card in originals:
            card.know_as({*card.hashes, *copy.hashes})
        decks.give_picture([*originals, *alone], kept.picture)
        for card in alone:
            with suppress(Refusal):  # its deck has that name already, or has been deleted
                decks.rename_card(card, kept.name)


def _check_never_together(copies: list[Card], originals: list[Card]) -> None:
    """Refuse two cards that lay side by side, since no table holds one card twice."""
    rounds = Round.objects.filter(laid__card__in=copies).filter(laid__card__in=originals)
    if round_ := rounds.first():
        raise Refusal(
            "Both lay on the table in round %(number)s of “%(title)s”, so they are two cards. "
            "If they are not, correct that round's table first.",
            number=round_.number,
            title=round_.session.title,
        )


def _fold(copy: Card, kept: Card) -> None:
    """Give a card the history of another in its deck, whose row stays as a removed one."""
    Card.objects.filter(pk=copy.pk).update(removed=True)
    if not copy.removed:
        Card.objects.filter(pk=kept.pk).update(removed=False)
    copy.offers.update(card=kept)
    kept.plan_steps.add(*copy.plan_steps.all())
    copy.plan_steps.clear()
    for session in Session.objects.filter(pk__in=sessions_with(copy)).order_by("pk"):
        with changing(session):
            _check_table(session, {copy.pk, kept.pk})
            _hand_over(session, copy.pk, kept.pk)


def sessions_with(card: Card) -> set[int]:
    """Find the sessions that laid or dealt the card, or in which an Undo would lay it."""
    owned = {"round__session__owner": card.deck.owner_id}
    moves = DealerMove.objects.filter(**owned).values_list("round__session", "cards")
    steps = Step.objects.filter(**owned).values_list("round__session", "replaced")
    return {
        *card.plays.values_list("round__session", flat=True),
        *(session for session, cards in moves if card.pk in cards),
        *(session for session, replaced in steps if _laid_before(replaced, card.pk)),
    }


def _check_table(session: Session, both: set[int]) -> None:
    """Refuse a merge that would upset a round in play: if both were dealt, one leaves a hand."""
    moves = DealerMove.objects.filter(round__session=session).values_list("cards", flat=True)
    laid = LaidCard.objects.filter(round__session=session, card__in=both)
    on_table = not session.ended and laid.exclude(round__phase=Phase.REVEALED).exists()
    if on_table and both <= {card for cards in moves for card in cards}:
        raise Refusal(
            "One of these cards is on the table in %(title)s. Finish that round first.",
            title=session.title,
        )


def _hand_over(session: Session, copy: int, kept: int) -> None:
    LaidCard.objects.filter(round__session=session, card=copy).update(card=kept)
    for move in DealerMove.objects.filter(round__session=session):
        if copy in move.cards:
            move.cards = list(dict.fromkeys(kept if card == copy else card for card in move.cards))
            move.save(update_fields=["cards"])
    for step in Step.objects.filter(round__session=session):
        for laid in _laid_before(step.replaced, copy):
            laid["card_id"] = kept
            step.save(update_fields=["replaced"])


def _laid_before(replaced: dict[str, Any] | None, card: int) -> list[dict[str, Any]]:
    """List the rows in which undoing a step would put this card back."""
    rows = (row for key, row in (replaced or {}).items() if key.startswith("laid:"))
    return [row for row in rows if row and row["card_id"] == card]
