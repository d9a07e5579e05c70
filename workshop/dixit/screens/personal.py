"""What only one phone shows: its own seat's hand, marks, vote and points."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from workshop.decks.pictures import url_of
from workshop.decks.tiles import tile_address
from workshop.dixit.screens.cards import shown_cards
from workshop.dixit.screens.discussion import on_phone
from workshop.dixit.screens.points import seat_points
from workshop.dixit.screens.running_order import step_on_phone
from workshop.dixit.screens.timing import reveal_ends_at
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Person, Phase
from workshop.models.discussion import Line


class Choice(NamedTuple):
    """A choice is a card to tap, known on the table by its place and in a hand by its id."""

    value: int
    label: int
    picture: str
    chosen: bool = False
    barred: bool = False

    @property
    def tile(self) -> str:
        return tile_address(self.picture)


@dataclass(frozen=True)
class Grid:
    """A grid makes the table's choices only when asked: most phones need no rendering."""

    pictures: list[str]  # by place; blank where the app does not know the card
    chosen: Collection[int | None] = ()
    barred: Collection[int | None] = ()

    @property
    def pictured(self) -> bool:
        return any(self.pictures)

    def __iter__(self) -> Iterator[Choice]:
        for place, picture in enumerate(self.pictures, start=1):
            yield Choice(place, place, picture, place in self.chosen, place in self.barred)


def personal(game: DixitGame, person: Person | None) -> dict[str, Any]:
    if step := step_on_phone(game, person):
        return {"step": step, "has_recap": bool(person and game.over and game.latest_finished)}
    table = game.latest
    cards = shown_cards(table, "phone") if table else []
    pictures = [card.picture for card in cards]
    context = on_phone(game, person)
    context["reveal_ends_at"] = reveal_ends_at(game)
    if any(pictures):
        context["cards"] = list(zip(cards, Grid(pictures), strict=True))
    if person is None:
        return context
    if table is None:
        return context if game.over else context | {"task": "lobby"}
    context |= _progress(game, table, person)
    if game.session.ended:
        return context
    if game.rules.dealt:
        context["hand"] = _hand(game, table, person)
        context["missed_exchange"] = _missed_exchange(game, table, person)
    return context | {"number": table.round.number} | _task(game, table, person, pictures)


def has_secret(game: DixitGame, person: Person) -> bool:
    """Say whether this person's phone would learn a hand, a vote, a card or unshown words."""
    table = game.latest
    if table is None:
        return False
    if Line.objects.filter(person=person, shown=False).exists():
        return True
    if table.round.held_clue and person == table.narrated_by:
        return True
    if game.rules.dealt and game.dealer.hands.get(person.pk):
        return True
    seat = table.seat_of.get(person.pk)
    if seat is None or table.round.revealed:
        return False
    return bool(table.vote_of(seat) or table.own_places(seat) or table.claims.get(seat.pk))


def _progress(game: DixitGame, table: StoredTable, person: Person) -> dict[str, Any]:
    totals, name = game.tally.totals, person.seat.name
    progress: dict[str, Any] = {
        "has_recap": game.latest_finished is not None,
        "narrates_in": _narrates_in(game, person),
        "timed": game.rules.minutes is not None,
    }
    if not game.standings_hidden and (game.winners or not game.over):
        progress |= {"place": game.whole.places[name], "total": totals[name]}
    # A round's results stay up until the next clue, since play may move on before all have read.
    last = (
        game.latest_finished
        if table.round.phase in (Phase.REVEALED, Phase.EXCHANGE, Phase.CLUE)
        else None
    )
    if last and (seat := last.seat_of.get(person.pk)) and not last.round.void:
        points = seat_points(last, game.tally.scores[-1], seat)
        progress["points"] = points.without_totals() if game.standings_hidden else points
        progress["points_round"] = last.round.number
    return progress


def _narrates_in(game: DixitGame, person: Person) -> int | None:
    """Count the rounds until the person narrates, or return None if the game ends first."""
    if (table := game.latest) and person == table.narrated_by and not table.round.revealed:
        return None
    turn, most = game.turns_to_come.get(person.pk), game.rounds_to_come
    return turn if turn and (most is None or turn <= most) else None


def _missed_exchange(game: DixitGame, table: StoredTable, person: Person) -> bool:
    """Say whether this round's exchange was closed without the person, who has yet to lay."""
    if table.round.phase not in (Phase.CLUE, Phase.LAYING) or person.pk not in table.seat_of:
        return False
    has_laid = any(row.laid_by_id == person.pk for row in table.laid)
    return game.laps.just_ended and not has_laid and person in game.yet_to_exchange(table)


def _task(
    game: DixitGame, table: StoredTable, person: Person, pictures: list[str]
) -> dict[str, Any]:
    if person.away:
        return {"task": "away"}
    if person.pk not in table.seat_of:
        return {"task": "next-round"}
    narrating = person == table.narrated_by
    match table.round.phase:
        case Phase.EXCHANGE:
            return {"task": "exchange" if person in game.yet_to_exchange(table) else "exchanged"}
        case Phase.CLUE if narrating:
            return {"task": "narrate", "may_lay": game.rules.dealt, "held": table.round.held_clue}
        case Phase.CLUE:
            return {"task": "listen"}
        case Phase.LAYING:
            laid = table.laid_beside(person)
            to_lay = table.lays(person) - len(laid)
            return {
                "task": "lay",
                "narrating": narrating,
                "decoy": table.adds_decoy(person),
                "to_lay": to_lay,
                "laid_some": bool(laid),
                "may_lay": to_lay > 0 or any(row.laid_by_id == person.pk for row in laid),
            }
        case Phase.VOTING | Phase.OWNERS:
            return {"task": "vote", "narrating": narrating} | _ballot(table, person, pictures)
    return {}


def _ballot(table: StoredTable, person: Person, pictures: list[str]) -> dict[str, Any]:
    seat, voting = table.seat_of[person.pk], table.round.phase == Phase.VOTING
    if table.adds_decoy(person):
        decoys = [row.place for row in table.laid if row.laid_by_id == person.pk]
        return {"own": decoys, "narrators_seat": True}
    own, voted = sorted(table.marked_by(seat, voting=voting)), table.vote_of(seat)
    ballot: dict[str, Any] = {"own": own, "voted": voted, "closed": not voting}
    ballot["teams_card"] = seat != table.narrator and len(table.people_at(seat)) > 1
    entered = sum(row.seat_id == seat.pk for row in table.laid)
    if not table.rules.dealt and entered < table.share(seat):
        ballot["marks"] = Grid(pictures, chosen=own, barred=[voted])
        ballot["open_spread"] = bool(table.rules.open_spread)
        ballot["to_mark"] = table.share(seat) - len(own)
        ballot["overruled"] = table.overruled_marks(seat, voting=voting)
    if seat == table.narrator:
        return ballot | {"narrators_seat": True}
    noted = seat.pk in table.votes and not table.votes[seat.pk].by_phone
    if voted and not noted and (voter := table.votes[seat.pk].cast_by_id) not in (None, person.pk):
        ballot["voted_by"] = table.room.people[voter].name
    if not table.casts_vote(person):
        ballot["teammate_votes"] = True
    elif voting and not noted:
        ballot["votes"] = Grid(pictures, chosen=[voted], barred=own)
    return ballot


def _hand(game: DixitGame, table: StoredTable, person: Person) -> list[Choice]:
    """List a person's hand. A laid card stays in it, marked, until the cards are turned up."""
    laid = {row.card_id for row in table.laid if row.laid_by_id == person.pk}
    turned_up = {row.card_id for row in table.at.values()}
    held = [card for card in game.dealer.hands.get(person.pk, ()) if card not in turned_up]
    return [
        Choice(card, label, url_of(game.pictures[card], "phone", game.session.code), card in laid)
        for label, card in enumerate(held, start=1)
    ]
