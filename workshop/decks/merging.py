"""Making one card of two that show the same picture, in every game that used either."""

from typing import Any

from django.db import transaction

from games.refusal import Refusal
from workshop.core.actions.sessions import changing
from workshop.decks import actions as decks
from workshop.models import Card, DealerMove, LaidCard, Phase, Session, Step


@transaction.atomic
def merge_cards(copy: Card, kept: Card) -> None:
    """Give `kept` the history of `copy`, which is removed from its deck.

    The copy's row stays, so that importing an older session does not bring it back.
    """
    if copy == kept or not kept.deck.kept_cards.filter(pk=kept.pk).exists():
        raise Refusal("Choose another card, which is still in its deck.")
    decks.remove_card(copy)
    copy.offers.update(card=kept)
    for session in Session.objects.filter(pk__in=_sessions_with(copy)).order_by("pk"):
        with changing(session):
            _check_table(session, {copy.pk, kept.pk})
            _hand_over(session, copy.pk, kept.pk)


def _sessions_with(card: Card) -> set[int]:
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
