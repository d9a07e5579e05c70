"""Setting a game up, and changing its rules."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, replace

from django.contrib.auth.models import User

from games.dixit.rules import GAME, Rules
from games.dixit.teams import LARGEST_HAND, form_teams, usual_team_size
from games.refusal import Refusal
from workshop import limits
from workshop.core.actions.seating import NewSeat, open_session
from workshop.core.actions.sessions import changing, store, use_decks
from workshop.core.names import new_names
from workshop.core.write_lock import teachers_turn
from workshop.dixit.actions.length import length_of
from workshop.dixit.actions.lineup import count_cards, update_lineup_and_hands
from workshop.dixit.state import DixitGame
from workshop.models import Deck, Phase, Session
from workshop.records.roster import Entry


def seats_for(entries: Sequence[Entry], team_size: int | None = None) -> list[NewSeat]:
    """Seat the list in its own teams, or else in teams of that size: a large group in pairs."""
    if len(entries) > limits.PEOPLE:
        raise Refusal("A session has room for %(most)s people at most.", most=limits.PEOPLE)
    names = new_names(entry.name for entry in entries)
    if team_size is None and any(entry.team for entry in entries):
        listed: dict[tuple[str, str], list[str]] = defaultdict(list)
        for name, entry in zip(names, entries, strict=True):
            listed[entry.team, "" if entry.team else name].append(name)
        return [NewSeat(people, team) for (team, _), people in listed.items()]
    size = team_size or usual_team_size(len(names))
    return [NewSeat(people) for people in form_teams(names, size) if people]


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
    """Open a game of Dixit. Without a list of names, people may add their own."""
    with teachers_turn(owner.pk):
        session = open_session(
            owner,
            GAME,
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
    """Change the rules and decks. Scores are derived, so past rounds are rescored too."""
    with changing(session):
        game = DixitGame(session)
        same_way = (rules.dealt, rules.from_a_box) == (game.rules.dealt, game.rules.from_a_box)
        if game.latest and not same_way:
            raise Refusal("The game has begun, so it must keep its kind of cards.")
        if game.latest and rules.dealt and set(session.decks.filter(removed=False)) - set(decks):
            raise Refusal("Cards of that deck are in people's hands, so it must stay.")
        same_length = length_of(rules) == length_of(game.rules)
        store(session, rules=asdict(rules), plays_the_plan=session.plays_the_plan and same_length)
        use_decks(session, decks)
        if (table := DixitGame(session).latest) and table.round.phase == Phase.CLUE:
            count_cards(table)
            table.round.save()
        update_lineup_and_hands(session)


def allow_third_archetype(session: Session) -> None:
    with changing(session):
        store(session, rules=asdict(replace(DixitGame(session).rules, archetypes=3)))


def set_hands(session: Session, size: int, one_a_team: bool = False) -> None:
    with changing(session):
        rules = DixitGame(session).rules
        if not 1 <= size <= LARGEST_HAND:
            raise Refusal("A hand holds 1 to %(most)s cards.", most=LARGEST_HAND)
        shared = one_a_team and not rules.dealt
        store(session, rules=asdict(replace(rules, hand_size=size, one_hand_a_team=shared)))
        update_lineup_and_hands(session)
