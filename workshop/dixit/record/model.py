"""The shape of an Astrological Dixit record. The JSON Schema is made from it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field

from games.astrology.vocabulary import MAIN_ARCHETYPES
from games.dixit.rules import MAX_CARDS, MAX_HINTS, MAX_MINUTES, MAX_ROUNDS, Rules
from games.refusal import Refusal
from workshop import limits
from workshop.decks.pictures import Hash
from workshop.models.discussion import LONGEST_LINE, MOST_LINES
from workshop.records.record import (
    Name,
    Names,
    Note,
    Record,
    RecordPart,
    RulesRecord,
    Text,
    Time,
    prose,
    refused,
)

MOST_DECKS = 100
MOST_CARDS = 5000
MOST_ADJUSTMENTS = 5000
MOST_MOVES = 1000  # in one round

Count = Annotated[int, Field(ge=1, le=MAX_CARDS)]
# The rules check a place against its table, and say more than a bound here would.
Places = Annotated[list[int], Field(max_length=MAX_CARDS)]
Label = Annotated[Text, Field(max_length=limits.TITLE)]
DEFAULT = Rules()


def _archetype(term: str) -> str:
    if term not in MAIN_ARCHETYPES:
        expected = ", ".join(MAIN_ARCHETYPES)
        raise refused(Refusal("It should be one of: %(expected)s.", expected=expected))
    return term


class DixitRules(RulesRecord):
    scoring: Literal["torun", "classic"] = DEFAULT.scoring
    vote_bonus: bool = DEFAULT.vote_bonus
    """Rule 3b."""
    no_vote_penalty: bool = DEFAULT.no_vote_penalty
    """Rule 3c."""
    hint_penalty: bool = DEFAULT.hint_penalty
    """Rule 4."""
    target: Annotated[int, Field(ge=1, le=1_000_000)] | None = DEFAULT.target
    """Null in a game of laps, rounds or minutes."""
    laps: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = DEFAULT.laps
    hand_size: Count = DEFAULT.hand_size
    one_hand_a_team: bool = DEFAULT.one_hand_a_team
    two_cards: bool = DEFAULT.two_cards
    """With three seats, each but the Narrator's lays two cards."""
    dealt: bool = DEFAULT.dealt
    """The app deals to phones."""
    open_spread: Literal[0, 6, 7, 8, 9, 10, 11, 12] = 0
    """If not 0, the app lays so many cards face up, and only the Narrator has one in `laid`."""
    box: Annotated[int, Field(ge=0, le=1_000_000)] = DEFAULT.box
    """How many physical cards there are."""
    archetypes: Literal[2, 3] = DEFAULT.archetypes
    house_word: Literal["sektor", "dom"] = DEFAULT.house_word
    sign_word: Literal["znak", "faza"] = DEFAULT.sign_word
    theme: Annotated[str, AfterValidator(_archetype)] | None = DEFAULT.theme
    """An archetype that suggested clues include."""
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = DEFAULT.rounds
    """The game ends after so many. Void ones are not counted."""
    minutes: Annotated[int, Field(ge=1, le=MAX_MINUTES)] | None = DEFAULT.minutes
    """The game ends with the first round revealed so long after the first `announced_at`."""
    hidden_standings: bool = DEFAULT.hidden_standings
    """No total is shown until the game is over."""
    beginners: bool = DEFAULT.beginners
    """The clue's keywords are shown before the vote."""


class CardRecord(RecordPart):
    id: int
    """What rounds call it. It means nothing outside this record."""
    name: Label
    picture: Hash
    removed: bool = False
    """It has left its deck since."""
    known_as: Annotated[list[Hash], Field(max_length=MOST_CARDS)] = []
    """Its earlier pictures, and those of cards merged into it. Any of them names this card."""
    replaces: Annotated[list[Hash], Field(max_length=MOST_CARDS)] = []
    """The pictures of other cards, whose place in the deck it took."""


class DeckRecord(RecordPart):
    name: Annotated[Label, prose(limits.TITLE)]
    in_play: bool = True
    cards: Annotated[list[CardRecord], Field(max_length=MOST_CARDS)]


class TableCard(RecordPart):
    """What else is known of one card on the table."""

    place: int | None = None
    """Absent until dealt cards are shuffled."""
    seat: Name | None = None
    """The owner of a card that has no place yet. `laid` gives the others."""
    card: int | None = None
    decoy: bool = False
    laid_by: Name | None = None
    note: Note = ""


class DealerMoveRecord(RecordPart):
    kind: Literal["shuffle", "deal", "discard", "exchange"]
    person: Name | None = None
    cards: Annotated[list[int], Field(max_length=MOST_CARDS)]


class LineRecord(RecordPart):
    """What one person sent from their phone during the discussion."""

    person: Name
    place: int | None = None
    """The card that it is about. Absent for a word for the clue."""
    text: Annotated[Text, Field(min_length=1, max_length=LONGEST_LINE), prose(LONGEST_LINE)]
    shown: bool = False
    """The facilitator picked it for the board."""


class AnyRound(RecordPart):
    always_written = {"clue", "cards", "laid", "votes", "hints"}

    narrator: Name
    narrated_by: Name | None = None
    """The person. If absent, whichever of the seat's people has narrated least."""
    lineup: Names | None = None
    """The seats in this round. If absent, all."""
    members: dict[Name, Names] = {}
    """Who sat at a seat in this round, if not those of its people who are not `away`."""
    clue: Annotated[Text, Field(max_length=limits.CLUE), prose(limits.CLUE)] = ""
    structure: dict[str, Any] | None = None
    """The clue as `astrodixit clue` gives it. If absent, the text is read."""
    free_clue: bool = False
    """The text is not to be read as astrology."""
    cards: Count | None = None
    """How many lie on the table, at places from 1."""
    laid: dict[Name, Places] = {}
    """Each seat that laid a card, with its places. Empty where nobody noted them."""
    votes: dict[Name, int] = {}
    abstained: Names = []
    by_phone: Names = []
    """The seats that voted on their own phones."""
    hints: Annotated[int, Field(ge=0, le=MAX_HINTS)] = 0
    table: Annotated[list[TableCard], Field(max_length=2 * MAX_CARDS)] = []
    note: Note = ""
    announced_at: Time | None = None
    dealer_moves: Annotated[list[DealerMoveRecord], Field(max_length=MOST_MOVES)] = []
    """What the app did with the cards in a dealt game. Hands follow from these."""
    lines: Annotated[list[LineRecord], Field(max_length=2 * MOST_LINES * limits.PEOPLE)] = []
    """The phones' lines and words, oldest first."""

    def with_picked_lines(self) -> Self:
        return self.model_copy(update={"lines": [line for line in self.lines if line.shown]})


class RoundRecord(AnyRound):
    cards: Count
    """How many lay on the table, at places from 1."""
    void: bool = False
    """It scores nothing, and may have been broken off anywhere."""
    keeps_turn: bool = False
    """It was voided before any clue, so its Narrator still has the turn."""
    revealed_at: Time | None = None


class OpenRoundRecord(AnyRound):
    """The round being played. It scores nothing yet."""

    phase: Literal["exchange", "clue", "laying", "voting", "owners"] | None = None
    laid_no_card: Names = []
    claims: dict[Name, Places] = {}
    """The places that each seat's phone has marked as its own, oldest first."""


class AdjustmentRecord(RecordPart):
    always_written = {"reason"}

    after_round: Annotated[int, Field(ge=0)]
    """Void rounds are counted. 0 gives a starting score."""
    seat: Name
    points: Annotated[int, Field(ge=-limits.POINTS, le=limits.POINTS)]
    reason: Annotated[Text, Field(max_length=limits.REASON), prose(limits.REASON)] = ""


class DixitRecord(Record):
    """A game of Astrological Dixit."""

    game: Literal["astro-dixit"]
    rules: DixitRules = DixitRules()
    rounds: Annotated[list[RoundRecord], Field(max_length=MAX_ROUNDS)]
    open_round: OpenRoundRecord | None = None
    adjustments: Annotated[list[AdjustmentRecord], Field(max_length=MOST_ADJUSTMENTS)] = []
    decks: Annotated[list[DeckRecord], Field(max_length=MOST_DECKS)] = []

    @property
    def all_rounds(self) -> list[AnyRound]:
        return [*self.rounds, *filter(None, [self.open_round])]

    def as_the_room_saw_it(self) -> Self:
        rounds = [round_.with_picked_lines() for round_ in self.rounds]
        open_round = self.open_round and self.open_round.with_picked_lines()
        return self.model_copy(update={"rounds": rounds, "open_round": open_round})

    def as_played(self) -> dict[str, Any]:
        played = super().as_played()
        played.pop("decks", None)
        for round_ in [*played["rounds"], *filter(None, [played.get("open_round")])]:
            for card in round_.get("table", ()):
                card["card"] = "card" in card
            round_.get("table", []).sort(key=str)
            for move in round_.get("dealer_moves", ()):
                del move["cards"]
        return played

    def all_cards(self) -> Iterator[CardRecord]:
        return (card for deck in self.decks for card in deck.cards)

    @property
    def pictures(self) -> list[str]:
        return list(dict.fromkeys(card.picture for card in self.all_cards()))
