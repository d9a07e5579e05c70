"""Setting a game up, and changing its rules."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, replace

from django.contrib.auth.models import User
from django.db import transaction

from games.dixit.rules import GAME, Rules
from games.dixit.teams import LARGEST_HAND, Hands
from games.refusal import Refusal
from workshop.actions.dixit.lineup import SEATING, count_cards, follow
from workshop.actions.seating import NewSeat, open_session
from workshop.actions.sessions import changing, store, use_decks
from workshop.models import Deck, Phase, Session
from workshop.models.dixit_game import DixitGame


@transaction.atomic
def set_up(
    owner: User,
    *,
    title: str,
    language: str,
    rules: Rules,
    seats: Collection[NewSeat],
    group: str = "",
    decks: Iterable[Deck] = (),
) -> Session:
    """Without a list of names, the door is open for people to add their own."""
    session = open_session(
        owner,
        GAME,
        SEATING,
        title=title,
        language=language,
        rules=asdict(rules),
        seats=seats,
        group=group,
        door=Session.Door.LISTED if seats else Session.Door.OPEN,
    )
    use_decks(session, decks)
    return session


def change_rules(session: Session, rules: Rules, decks: Collection[Deck]) -> None:
    """Scores are derived, so a change of scoring applies to the rounds already played too."""
    with changing(session):
        game = DixitGame(session)
        if game.rounds and rules.dealt != game.rules.dealt:
            raise Refusal("The game has begun, so it must keep its kind of cards.")
        if game.rounds and rules.dealt and set(session.decks.filter(removed=False)) - set(decks):
            raise Refusal("Cards of that deck are in people's hands, so it must stay.")
        store(session, rules=asdict(rules))
        use_decks(session, decks)
        if game.rounds and game.rounds[-1].phase == Phase.CLUE:
            count_cards(DixitGame(session).table_of(game.rounds[-1]))
            game.rounds[-1].save()
        follow(session)


def set_hands(session: Session, hands: Hands) -> None:
    with changing(session):
        rules = DixitGame(session).rules
        if not 1 <= hands.size <= LARGEST_HAND:
            raise Refusal("A hand holds 1 to %(most)s cards.", most=LARGEST_HAND)
        shared = hands.one_a_team and not rules.dealt
        store(session, rules=asdict(replace(rules, hand_size=hands.size, one_hand_a_team=shared)))
        follow(session)
