"""What the board shows of a plan's steps. Each step but the game is a list of slides.

A typed answer stops here, unless the teacher has picked it.
"""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.astrology.clue import Clue
from workshop import limits
from workshop.astrology.clues import shown_clue
from workshop.astrology.meanings import part_of, reading_of
from workshop.astrology.texts import Texts
from workshop.core.catalogue import Context
from workshop.core.reading import kept
from workshop.core.words import Word, gathered
from workshop.decks import pictures
from workshop.dixit.hall import Hall
from workshop.dixit.screens.atlas import ON_A_PLATE, Atlas, Scope
from workshop.dixit.screens.comparison import to_look_back_on
from workshop.dixit.screens.debrief import Debrief
from workshop.dixit.screens.lines import cloud
from workshop.dixit.screens.slides import of_the_evening
from workshop.dixit.screens.spreads import WORDS
from workshop.dixit.state import DixitGame
from workshop.groups.exercises import (
    PAGES_A_CARD,
    CardOnOffer,
    GivenAnswer,
    HeldExercise,
    answered_at,
    exercises_of,
)
from workshop.groups.running_order import title_of_step, workshop_followed
from workshop.groups.state import next_date_of
from workshop.models import Session
from workshop.models.discussion import Line
from workshop.models.steps import PlanStep, StepKind

MOST_NAMES = 20
MOST_LARGE_CARDS = 6


class StepSlide(NamedTuple):
    page: int
    kind: str  # its partial in dixit/steps/board.html
    content: Context
    label: str = ""  # for the button that leads to it
    exercise: int = 1  # the number of the one that it belongs to


class SlideCard(NamedTuple):
    number: int
    picture: str  # its address
    picks: int = 0
    narrators: bool = False
    votes_then: int = 0


def exercises_in_room(game: DixitGame, step: PlanStep) -> list[HeldExercise]:
    """List a step's exercises, with people called as the room calls them."""

    def called(answer: GivenAnswer) -> GivenAnswer:
        person = game.room.people.get(answer.person_id or 0)
        return answer._replace(name=person.name) if person else answer

    return [each.reworded(called) for each in exercises_of(game.session, step.pk)]


def slides_of(game: DixitGame, step: PlanStep) -> list[StepSlide]:
    exercises = exercises_in_room(game, step)
    match step.kind:
        case StepKind.ARCHETYPE if term := step.term or game.rules.theme:
            return _archetype(game, term)
        case StepKind.QUESTION if exercises:
            return _question(exercises[0])
        case StepKind.CHOICE if exercises:
            return _choice(game, exercises[0])
        case StepKind.WARM_UP if exercises:
            return [slide for each in exercises for slide in _warm_up(game, each)]
        case StepKind.CLOSING:
            return _closing(game)
    pictured = _picture_of(game.session, step.pk) if step.kind == StepKind.SLIDE else None
    content = {
        "heading": step.heading,
        "lines": step.text.splitlines(),
        "wordy": len(step.heading + step.text) > limits.SLIDE // 2,
        "picture": pictured and pictures.url_of(pictured, "large", game.session.code),
    }
    return [StepSlide(0, "own", content)]


def index_showing(step: PlanStep, slides: list[StepSlide]) -> int:
    """Find the step's slide. If its page has gone, as with a changed pick, take the one before."""
    return max(sum(slide.page <= (step.page or 0) for slide in slides) - 1, 0)


def on_board(game: DixitGame) -> Context | None:
    """Build the view of a step, which gives way only to the QR code, the rules and the debrief."""
    step = game.order.beside_the_game
    if step is None or game.showing.view in ("join", "rules", "debrief"):
        return None
    slides = slides_of(game, step)
    index = index_showing(step, slides)
    slide = slides[index]
    place = {"key": step.key, "page": slide.page, "number": index + 1, "count": len(slides)}
    title = title_of_step(step, game.rules.theme)
    template = f"dixit/steps/board.html#{slide.kind}"
    return {"view": "step", "step": place | {"title": title, "template": template} | slide.content}


@kept
def _picture_of(session: Session, step_id: int) -> str | None:
    return PlanStep(pk=step_id).cards.values_list("picture", flat=True).first()


@kept
def _chosen_for(session: Session, term: str) -> list[tuple[str, int]]:
    """List the pictures that the teacher's groups chose for an archetype, and how often."""
    chosen = Atlas(Scope(session.owner)).chosen_for(term)
    return [(c.card.picture, c.times) for c in chosen if pictures.exists(c.card.picture)]


def _archetype(game: DixitGame, term: str) -> list[StepSlide]:
    meaning = part_of(term, Texts(game.session.owner_id), game.rules)
    texts = ("keywords", "light", "shadow", "images", "myth")
    about: Context = {name: str(getattr(meaning, name)) for name in texts}
    about |= {"term": term, "title": meaning.name, "facts": meaning.facts}
    slides = [
        StepSlide(0, "archetype", about),
        StepSlide(1, "images", about, _("Next: its images")),
    ]
    cards = [
        SlideCard(0, pictures.url_of(picture, "large", game.session.code), times)
        for picture, times in _chosen_for(game.session, term)[:ON_A_PLATE]
    ]
    if cards:
        label = _("Next: the cards chosen for it")
        slides.append(StepSlide(2, "chosen", about | {"cards": cards}, label))
    return slides


def _question(exercise: HeldExercise) -> list[StepSlide]:
    asked = {"answered": exercise.answered}
    if not exercise.pages:
        return [StepSlide(0, "question", asked | {"in_words": exercise.wants_words})]
    if exercise.wants_words:
        words = [word for word in exercise.words if word.shown]
        return [StepSlide(0, "words", asked | {"cloud": cloud(words[:WORDS])})]
    return [
        StepSlide(page, "lines", asked | {"lines": lines}, _("Next: more answers"))
        for page, lines in exercise.pages.items()
    ]


def _card(game: DixitGame, card: CardOnOffer, size: str, *, told: bool) -> SlideCard:
    """Give a card for the board. Its picks and its past stay blank until they are `told`."""
    shown = SlideCard(card.number, pictures.url_of(card.picture, size, game.session.code))
    if told:
        return shown._replace(
            picks=card.picks, narrators=card.narrators, votes_then=card.votes_then
        )
    return shown


def _spread(game: DixitGame, exercise: HeldExercise, *, told: bool = False) -> Context:
    size = "large" if len(exercise.cards) <= MOST_LARGE_CARDS else "phone"
    cards = [_card(game, card, size, told=told) for card in exercise.cards]
    return {"cards": cards, "answered": exercise.answered}


def _choice(game: DixitGame, exercise: HeldExercise) -> list[StepSlide]:
    slides = [StepSlide(0, "choice", _spread(game, exercise))]
    for page, lines in exercise.pages.items():
        number, further = divmod(page, PAGES_A_CARD)
        card = next(card for card in exercise.cards if card.number == number)
        names = [each.name for each in card.answers if each.name and not further]
        content = {
            "card": _card(game, card, "large", told=True),
            "names": names if len(names) <= MOST_NAMES else [*names[:MOST_NAMES], "…"],
            "lines": lines,
        }
        label = _("Next: card %(place)s") % {"place": number}
        label = _("Next: more answers") if further else label
        slides.append(StepSlide(page, "picked", content, label))
    return slides


def _warm_up(game: DixitGame, exercise: HeldExercise) -> list[StepSlide]:
    """List an earlier round's two slides: the question, and then its answer."""
    if (round_ := exercise.round) is None:
        return []
    asked, reading = {"clue": shown_clue(round_, game.rules)}, ""
    if round_.clue:
        clue = Clue.from_data(round_.clue)
        reading = str(reading_of(clue, Texts(game.session.owner_id, about=clue)).plain)
    told = asked | _spread(game, exercise, told=True) | {"told": True, "reading": reading}
    page, number = 2 * (exercise.number - 1), exercise.number
    return [
        StepSlide(page, "warm-up", asked | _spread(game, exercise), _("Next clue"), number),
        StepSlide(page + 1, "warm-up", told, _("Show the Narrator's card"), number),
    ]


def _closing(game: DixitGame) -> list[StepSlide]:
    evening = [each for each in of_the_evening(Debrief(game, "phone")) if each.kind == "evening"]
    slides = [("evening", {"title": e.chapter, "rows": e.items}, e.chapter) for e in evening]
    if isinstance(game, Hall):
        slides = [("compared", each, _("The evening's cards")) for each in to_look_back_on(game)]
    if words := _words_of_the_day(game.session):
        title = _("The evening's words")
        slides.append(("words", {"title": title, "cloud": cloud(words[:WORDS])}, title))
    slides.append(("farewell", farewell(game.session), _("Next: the last slide")))
    return [StepSlide(page, *slide) for page, slide in enumerate(slides)]


def _words_of_the_day(session: Session) -> list[Word]:
    """List the words that the teacher picked, in the questions and in the game."""
    words = [word for each in answered_at(session.plan_id) for word in each.words]
    said = Line.objects.filter(round__session=session, round__void=False, place=None)
    words += [Word(line.text, shown=line.shown) for line in said]
    return [word for word in gathered(words) if word.shown]


@kept
def farewell(session: Session) -> Context:
    if (workshop := workshop_followed(session)) is None:
        return {}
    return {
        "closing_note": workshop.closing_note,
        "assignment": workshop.assignment,
        "next_date": next_date_of(workshop),
    }
