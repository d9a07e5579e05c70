"""Each table's Narrator's card for one clue, side by side. None shows before its reveal."""

from typing import NamedTuple

from games.astrology.clue import Clue
from workshop.astrology.clues import shown_clue
from workshop.astrology.meanings import general_questions, reading_of
from workshop.astrology.texts import Texts
from workshop.core.catalogue import Context
from workshop.core.showing import Showing
from workshop.dixit.hall import Hall, TableGame
from workshop.dixit.screens.cards import shown_cards
from workshop.groups.plan import notes_for
from workshop.models.dixit import ClassRound

VIEW = "compare"
READING = 2  # the page that follows the cards and their question
MOST_LARGE_CARDS = 6


class ComparedCard(NamedTuple):
    table: int | None
    narrator: str = ""  # blank while the table plays
    picture: str = ""
    found: int = 0
    votes: int = 0


def view_of(call: ClassRound, page: int = 1) -> Showing:
    return Showing(VIEW, call.number, page=page)


def call_compared(hall: Hall) -> ClassRound | None:
    """Find the call whose comparison is on the board."""
    shown = hall.showing.number if hall.showing.view == VIEW else None
    return next((call for call in hall.shared_clues if call.number == shown), None)


def compared_cards(hall: Hall, call: ClassRound) -> list[ComparedCard]:
    """List a card for each table that has played the clue, or that still may."""
    size = "large" if len(hall.games) <= MOST_LARGE_CARDS else "phone"
    return list(filter(None, (_card(game, call, size) for game in hall.games)))


def _card(game: TableGame, call: ClassRound, size: str) -> ComparedCard | None:
    number, table = game.session.table_number, game.round_for(call)
    if table is None or not table.round.revealed:
        is_coming = (table or game.clue_waiting == call) and not game.session.ended
        return ComparedCard(number) if is_coming else None
    picture = next((card.picture for card in shown_cards(table, size) if card.narrators), "")
    played = table.played
    return ComparedCard(
        number, table.narrated_by.name, picture, len(played.finders), len(played.votes)
    )


def comparison(hall: Hall, call: ClassRound, page: int = 1) -> Context:
    cards = compared_cards(hall, call)
    question, reading = str(general_questions()[0]), ""
    if call.clue:
        clue = Clue.from_data(call.clue)
        read = reading_of(clue, Texts(hall.session.owner_id, about=clue))
        question, reading = str(read.question), str(read.plain)
    return {
        "clue": shown_clue(call, hall.rules),
        "cards": cards,
        "pictured": any(card.picture for card in cards),
        "held_up": any(card.narrator and not card.picture for card in cards),
        "question": notes_for(hall.session, call).question or question,
        "reading": reading if page == READING else "",
    }


def comparisons(hall: Hall) -> list[Context]:
    """List the comparisons of all the clues that any table has revealed."""
    every = (comparison(hall, call) for call in hall.shared_clues)
    return [each for each in every if any(card.narrator for card in each["cards"])]


def to_look_back_on(hall: Hall) -> list[Context]:
    """Keep to the cards with pictures, since by the closing the others are back in their box."""
    return [
        each | {"cards": [card for card in each["cards"] if card.picture], "held_up": False}
        for each in comparisons(hall)
        if each["pictured"]
    ]
