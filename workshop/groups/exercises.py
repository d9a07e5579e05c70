"""What exercises asked, and what people answered, read in a fixed number of queries."""

from collections import Counter, defaultdict
from collections.abc import Callable
from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, QuerySet

from workshop.core.reading import kept
from workshop.core.words import Word, gathered
from workshop.models import LaidCard, Round, Session, Vote
from workshop.models.steps import Answer, Exercise, OfferedCard, PlanStep, StepKind

LINES_ON_A_PAGE = 4
REASONS_ON_A_PAGE = 3
NAMES_BESIDE_REASONS = 6  # with more, a card's first page has only the names
PAGES_A_CARD = 24  # room for every person's reason


class GivenAnswer(NamedTuple):
    id: int
    person_id: int | None
    member_id: int | None
    name: str  # blank if the teacher noted none
    card: int | None  # the number of the one picked
    text: str
    shown: bool


class CardOnOffer(NamedTuple):
    number: int
    card_id: int
    name: str
    picture: str
    hands: int
    answers: list[GivenAnswer]  # that pick it
    # Only in a warm-up: whether it was the Narrator's, and the votes that it drew then.
    narrators: bool
    votes_then: int

    @property
    def picks(self) -> int:
        return self.hands + len(self.answers)


class HeldExercise(NamedTuple):
    step: PlanStep
    number: int
    round: Round | None  # that a warm-up brings back
    cards: list[CardOnOffer]
    answers: list[GivenAnswer]
    after_the_game: bool

    @property
    def wants_words(self) -> bool:
        return self.step.kind == StepKind.QUESTION and self.step.in_words

    @property
    def words(self) -> list[Word]:
        """The answers as words for a cloud, if the question wants those."""
        answers = self.answers if self.wants_words else []
        return gathered(Word(each.text, 1, each.id, each.shown) for each in answers)

    @property
    def answered(self) -> int:
        """How many have answered, counting each hand and each answer with no name as one."""
        named = {each.person_id for each in self.answers if each.person_id}
        unnamed = sum(each.person_id is None for each in self.answers)
        return len(named) + unnamed + sum(card.hands for card in self.cards)

    @property
    def pages(self) -> dict[int, list[GivenAnswer]]:
        """The picked texts by the page that shows them. A choice has pages for each picked card."""
        if not self.cards:
            return dict(enumerate(_shown(self.answers, LINES_ON_A_PAGE)))
        pages: dict[int, list[GivenAnswer]] = {}
        for card in self.cards:
            reasons = _shown(card.answers, REASONS_ON_A_PAGE)
            if card.picks and (not reasons or len(card.answers) > NAMES_BESIDE_REASONS):
                reasons.insert(0, [])
            pages.update(enumerate(reasons[:PAGES_A_CARD], PAGES_A_CARD * card.number))
        return pages

    def reworded(self, reword: Callable[[GivenAnswer], GivenAnswer]) -> "HeldExercise":
        """Give the same exercise with each answer changed, as to another form of its name."""
        cards = [card._replace(answers=list(map(reword, card.answers))) for card in self.cards]
        return self._replace(cards=cards, answers=list(map(reword, self.answers)))


def _shown(answers: list[GivenAnswer], most: int) -> list[list[GivenAnswer]]:
    shown = [answer for answer in answers if answer.shown]
    return [shown[start : start + most] for start in range(0, len(shown), most)]


def held(exercises: QuerySet[Exercise]) -> list[HeldExercise]:
    """Read these exercises, in the order of their workshops and steps."""
    order = ("step__workshop__day", "step__workshop", "step__position", "number")
    game_before = PlanStep.objects.filter(
        workshop=OuterRef("step__workshop"),
        kind=StepKind.GAME,
        position__lt=OuterRef("step__position"),
    )
    read = exercises.select_related("step", "round").annotate(late=Exists(game_before))
    rows = list(read.order_by(*order))
    if not rows:
        return []
    answers = defaultdict(list)
    given = Answer.objects.filter(exercise__in=rows).values_list(
        "exercise",
        "pk",
        "person",
        "person__member",
        "person__name",
        "pick__number",
        "text",
        "shown",
    )
    for exercise, pk, person, member, name, pick, text, shown in given:
        answers[exercise].append(GivenAnswer(pk, person, member, name or "", pick, text, shown))

    rounds = {row.pk: row.round_id for row in rows if row.round_id}
    votes = Counter(Vote.objects.filter(round__in=rounds.values()).values_list("round", "place"))
    told = LaidCard.objects.filter(round__in=rounds.values(), seat=F("round__narrator"))
    narrators = set(told.values_list("round", "place"))
    cards = defaultdict(list)
    offered = OfferedCard.objects.filter(exercise__in=rows).values_list(
        "exercise", "place", "number", "card", "card__name", "card__picture", "hands"
    )
    for exercise, place, number, card, name, picture, hands in offered:
        picks = [each for each in answers[exercise] if each.card == number]
        then = (rounds.get(exercise, 0), place)
        cards[exercise].append(
            CardOnOffer(number, card, name, picture, hands, picks, then in narrators, votes[then])
        )
    return [
        HeldExercise(r.step, r.number, r.round, cards[r.pk], answers[r.pk], r.late) for r in rows
    ]


def answered_at(workshop_id: int | None) -> list[HeldExercise]:
    """List a workshop's exercises that anybody answered."""
    exercises = held(Exercise.objects.filter(step__workshop=workshop_id)) if workshop_id else []
    return [exercise for exercise in exercises if exercise.answered]


def by_archetype(sessions: QuerySet[Session]) -> dict[str, list[HeldExercise]]:
    """Give these sessions' answered questions and choices, under their term or the day's theme."""
    themes = dict(sessions.exclude(workshop=None).values_list("workshop", "rules__theme"))
    asked = Exercise.objects.filter(step__workshop__in=sessions.values("workshop"), round=None)
    about = defaultdict(list)
    for exercise in held(asked):
        if exercise.answered and (term := exercise.step.term or themes[exercise.step.workshop_id]):
            about[term].append(exercise)
    return dict(about)


@kept
def exercises_of(session: Session, step_id: int) -> list[HeldExercise]:
    """List a step's exercises, for the live screens. There are none until it has been reached."""
    return held(Exercise.objects.filter(step=step_id))
