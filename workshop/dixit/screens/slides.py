"""The debrief, cut into slides that each fit the smallest board whatever was typed."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from workshop.core.showing import Showing
from workshop.dixit.screens.cards import ShownCard
from workshop.dixit.screens.debrief import Debrief, PastRound
from workshop.dixit.screens.discussion import StepButton
from workshop.dixit.screens.lines import cloud
from workshop.dixit.screens.spreads import WORDS, Spread, parts
from workshop.dixit.state import DixitGame

VIEW = "debrief"
CARDS, CLUES, LURES = 12, 6, 4  # the most on one slide
NOTE_WIDTH, NOTE_LINES = 50, 9
LONG_CLUE = 70


class DebriefSlide(NamedTuple):
    kind: str  # its partial in history/slide.html
    chapter: str  # what the controls list it under
    round: PastRound | None = None
    items: Sequence[Any] = ()
    card: ShownCard | None = None
    spread: Spread | None = None


def slides(past: Debrief) -> list[DebriefSlide]:
    """List the slides: as many in every language, since the board's may not be the console's."""
    deck = [DebriefSlide("race", _("The score race"))]
    for round_ in past.rounds:
        deck += _of_round(round_)
    for _key, chapter, rounds in past.readings:
        most = CLUES // 3 if _lengthy(rounds) else CLUES
        deck += [DebriefSlide("clues", chapter, items=part) for part in parts(rounds, most)]
    chapter, lures = _("Cards that drew votes away from the Narrator"), past.strongest_lures
    pages = parts(lures, LURES // 2 if _lengthy([lure.round for lure in lures]) else LURES)
    deck += [DebriefSlide("lures", chapter, items=part) for part in pages]
    return deck + of_the_evening(past)


def of_the_evening(past: Debrief) -> list[DebriefSlide]:
    """List the closing slides: the Narrators' cards, and then the words that were picked."""
    most = CARDS // 3 if _lengthy(past.counted) else CARDS
    chapter = _("The evening's cards")
    pages = parts(past.counted, most)
    deck = [DebriefSlide("evening", chapter, items=parts(page, CARDS // 2)) for page in pages]
    if words := past.picked_words[:WORDS]:
        deck.append(DebriefSlide("words", _("The evening's words"), items=cloud(words)))
    return deck


def _lengthy(rounds: Sequence[PastRound]) -> bool:
    """Say whether any clue is long. Only a free one can be: we word the others briefly."""
    return any(r.clue and r.clue.free and len(r.clue.words) > LONG_CLUE for r in rounds)


def _of_round(round_: PastRound) -> Iterator[DebriefSlide]:
    chapter = _("Round %(number)s") % {"number": round_.number}
    for spread in round_.spreads:
        # The other cards have had their turn, unless something was said of them.
        if spread.kind != "card" or spread.lines:
            yield DebriefSlide(spread.kind, chapter, round_, spread=spread)
    for card in (None, *round_.noted_cards):
        for lines in parts(_lines(card.note if card else round_.note), NOTE_LINES):
            yield DebriefSlide("note", chapter, round_, ["".join(lines).strip()], card)


def _lines(note: str) -> list[str]:
    """Break a note about as the board will. Joined up, the lines are the note again."""
    lines: list[str] = []
    for paragraph in filter(str.strip, note.splitlines()):
        lines += textwrap.wrap(" ".join(paragraph.split()), NOTE_WIDTH, drop_whitespace=False)
        lines[-1] += "\n"
    return lines


def number_showing(game: DixitGame) -> int | None:
    return game.showing.number if game.showing.view == VIEW else None


def slide(game: DixitGame, number: int) -> dict[str, Any]:
    """Build the slide of that number, from 1. A number beyond either end gives that end's."""
    past = Debrief(game, "large")
    deck = slides(past)
    number = min(max(number, 1), len(deck))
    shown = deck[number - 1]
    race = past.race if shown.kind == "race" else None
    talk = shown.round.discussion.projected(shown.spread) if shown.round and shown.spread else None
    return {**shown._asdict(), "number": number, "count": len(deck), "race": race, "talk": talk}


def evening_slide(game: DixitGame, number: int) -> dict[str, Any] | None:
    """Build one of the closing slides, which follow the podium too."""
    deck = of_the_evening(Debrief(game, "phone"))
    if not 1 <= number <= len(deck):
        return None
    return {**deck[number - 1]._asdict(), "number": number, "count": len(deck)}


def finale(game: DixitGame) -> dict[str, StepButton]:
    """Give Previous and Next, which lead from the podium through the closing slides."""
    showing = game.showing
    if showing.view == "evening":
        number = showing.number or 0
    elif showing.view == "winners" or game.session.ended:
        number = 0
    else:
        return {}
    steps = [StepButton(Showing("winners"))] + [
        StepButton(Showing("evening", n), each.chapter)
        for n, each in enumerate(of_the_evening(Debrief(game)), start=1)
    ]
    near = {"previous": number - 1, "next": number + 1}
    return {press: steps[index] for press, index in near.items() if 0 <= index < len(steps)}


class Controls(NamedTuple):
    number: int | None  # none while the board follows the game
    last: int
    chapters: list[tuple[int, str, bool]]  # the first slide, the name, and whether it is showing


def controls(game: DixitGame) -> Controls:
    """Describe the controls. Until the slides are showing, there is only a button to begin."""
    if (number := number_showing(game)) is None:
        return Controls(None, 0, [])
    deck = slides(Debrief(game))
    number = min(max(number, 1), len(deck))
    firsts: dict[str, int] = {}
    for first, each in enumerate(deck, start=1):
        firsts.setdefault(each.chapter, first)
    current = deck[number - 1].chapter
    return Controls(number, len(deck), [(n, name, name == current) for name, n in firsts.items()])
