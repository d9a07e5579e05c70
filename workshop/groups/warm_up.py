"""A session's warm-up. Each replayed round is two steps: the question, and then its answer."""

from collections import Counter
from functools import cached_property

from games.refusal import Refusal
from workshop.core.showing import Showing
from workshop.groups.revisiting import ReplayCard, choices_in, to_revisit
from workshop.groups.state import Course
from workshop.models import Session
from workshop.models.courses import Replay

VIEW = "warm-up"


class WarmUp:
    """A warm-up is read at the step that its session is showing."""

    def __init__(self, step: int, replays: list[Replay]) -> None:
        self.step, self.replay = step, replays[step // 2]
        self.number, self.count = step // 2 + 1, len(replays)
        self.revealed = step % 2 == 1

    @classmethod
    def of(cls, session: Session) -> "WarmUp | None":
        """Return the warm-up that is showing, if any. While none is, this costs no query."""
        showing = Showing.of(session)
        if showing.view != VIEW or showing.number is None:
            return None
        replays = list(session.replays.select_related("round__session"))
        return cls(showing.number, replays) if showing.number < 2 * len(replays) else None

    @cached_property
    def cards(self) -> list[ReplayCard]:
        return choices_in(self.replay.round)

    @cached_property
    def answers(self) -> dict[int, int]:
        """The place that each person chose."""
        return dict(self.replay.answers.values_list("person", "place"))

    @property
    def votes_today(self) -> Counter[int]:
        return Counter(self.answers.values())


def can_warm_up(session: Session) -> bool:
    if session.workshop is None:
        return False
    return Course(session.workshop.group).rounds.filter(laid__card__isnull=False).exists()


def choose_replays(session: Session) -> list[Replay]:
    """Store the rounds of the session's warm-up, inside `changing`."""
    rounds = to_revisit(session.workshop.group, but=session) if session.workshop else []
    if not rounds:
        raise Refusal(
            "No earlier round of this group has pictures of the Narrator's card and two others."
        )
    return [session.replays.create(number=n, round=each) for n, each in enumerate(rounds, 1)]
