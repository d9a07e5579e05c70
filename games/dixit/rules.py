"""What a table agrees on before it plays."""

from dataclasses import dataclass
from typing import Literal

GAME = "astro-dixit"
MIN_SEATS = 3
MAX_SEATS = 20
MAX_CARDS = 40
MAX_HINTS = 20
MAX_ROUNDS = 1000
MAX_MINUTES = 600
BOX = 84
MIN_SPREAD, USUAL_SPREAD, MAX_SPREAD = 6, 8, 12


@dataclass(frozen=True)
class Rules:
    scoring: Literal["torun", "classic"] = "torun"
    vote_bonus: bool = True  # 3b
    no_vote_penalty: bool = True  # 3c
    hint_penalty: bool = True  # 4
    target: int | None = 30
    laps: int | None = None

    hand_size: int = 7
    one_hand_a_team: bool = False
    two_cards: bool = True  # applies only while there are three seats
    dealt: bool = False  # the app deals to phones, and no box is on the table
    open_spread: int = 0  # if any, the app lays so many cards face up, and nobody has a hand
    box: int = BOX  # how many physical cards there are

    archetypes: Literal[2, 3] = 2
    house_word: Literal["sektor", "dom"] = "sektor"
    sign_word: Literal["znak", "faza"] = "znak"
    theme: str | None = None  # an archetype that suggested clues include

    # Like `target` and `laps`, each of these two ends the game. Void rounds are not counted.
    rounds: int | None = None
    minutes: int | None = None  # from the first clue; the round in play is always finished
    hidden_standings: bool = False  # until the game is over
    beginners: bool = False  # the clue's keywords are shown before the vote

    @property
    def counts_hints(self) -> bool:
        return self.scoring == "torun" and self.hint_penalty

    @property
    def from_a_box(self) -> bool:
        """Real cards lie on the table, so the app knows only what it is told of them."""
        return not (self.dealt or self.open_spread)

    def cards_each(self, seats: int) -> int:
        """Count the cards that each seat lays, other than the Narrator's."""
        if self.open_spread:
            return 0
        return 2 if self.two_cards and seats == 3 else 1


# The switches 3b, 3c and 4.
PRESETS = {
    "extended": (True, True, True),
    "without-3c": (True, False, False),
    "without-3b": (False, True, False),
}
