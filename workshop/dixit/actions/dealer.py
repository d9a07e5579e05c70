"""The app as dealer. These run inside other actions."""

from random import SystemRandom

from django.utils import timezone

from games.dixit.open_spread import draw
from games.refusal import Refusal
from workshop.core.actions.sessions import store
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import DealerMove, LaidCard, Phase, Round

CHANCE = SystemRandom()


def begin_round(game: DixitGame, round_: Round) -> None:
    """Clear the last table, shuffle in any new cards, and fill every hand."""
    last_table = LaidCard.objects.filter(
        round__session=game.session, round__number=round_.number - 1, card__isnull=False
    )
    game.dealer.discard(list(last_table.values_list("card", flat=True)))
    each_once = {picture: card for card, picture in sorted(game.deck.items(), reverse=True)}
    game.dealer.shuffle_in(each_once.values(), CHANCE)  # two decks may hold one card
    even_out(game, round_)


def lay_open_spread(game: DixitGame, round_: Round) -> None:
    earlier = LaidCard.objects.filter(round__session=game.session, card__isnull=False)
    laid = list(earlier.order_by("round__number").values_list("card", flat=True))
    LaidCard.objects.bulk_create(
        LaidCard(round=round_, place=place, card_id=card)
        for place, card in enumerate(draw(game.deck, laid, round_.cards, CHANCE), start=1)
    )


def even_out(game: DixitGame, round_: Round) -> None:
    """Deal in those who came. Whoever sits out keeps their hand, unless the others need it."""
    if round_.phase in (Phase.EXCHANGE, Phase.CLUE):
        # Only the Narrator has laid so far, and the Narrator can still change.
        hand = game.dealer.hands.get(round_.narrated_by_id, [])
        round_.laid.exclude(card__in=hand).delete()
        round_.laid.update(seat=round_.narrator_id)
    on_table = set(round_.laid.values_list("card", flat=True))
    present = [person.pk for person in game.room.everyone_present]
    for person_id, hand in game.dealer.hands.items():
        if person_id in present:
            continue
        person = game.room.people.get(person_id)
        if not person or person.removed or game.dealer.is_short(present, game.rules.hand_size):
            game.dealer.discard([card for card in hand if card not in on_table])
    game.dealer.refill(present, game.rules.hand_size, CHANCE)
    write_down(game, round_)


def turn_up(table: StoredTable) -> None:
    """Shuffle and number the dealt cards, inside an action which then saves the round."""
    round_ = table.round
    cards = list(round_.laid.all())
    laid = {card.seat_id for card in cards}
    if round_.narrator_id not in laid:
        raise Refusal("The Narrator has not laid a card. Wait for it, or void the round.")
    if len(cards) < 2:
        raise Refusal("Only the Narrator has laid a card so far.")
    CHANCE.shuffle(cards)
    for place, card in enumerate(cards, start=1):
        card.place = place
    LaidCard.objects.bulk_update(cards, ["place"])
    round_.laid_no_card = [seat.pk for seat in table.seats if seat.pk not in laid]
    round_.cards, round_.phase = len(cards), Phase.VOTING
    store(table.room.session, timer_started_at=timezone.now())


def write_down(game: DixitGame, round_: Round) -> None:
    DealerMove.objects.bulk_create(
        DealerMove(round=round_, kind=move.kind, person_id=move.person, cards=list(move.cards))
        for move in game.dealer.new_moves
    )
    game.dealer.new_moves.clear()
