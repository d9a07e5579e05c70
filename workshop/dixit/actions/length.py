"""A game that lasts until its plan's clues are played.

Its rules hold that as a number of rounds, so that its record is scored without the plan.
"""

from typing import Any

from games.dixit.rules import Rules
from workshop.core.actions.sessions import store
from workshop.groups.plan import clue_key, plan_of
from workshop.models import Round, Session

NO_LENGTH: dict[str, Any] = dict.fromkeys(("target", "laps", "rounds", "minutes"))


def length_of(rules: Rules) -> dict[str, int | None]:
    return {name: getattr(rules, name) for name in NO_LENGTH}


def fit_length(session: Session, changed: Round | None = None) -> None:
    """Count the rounds afresh, inside `changing`. `changed` is a round that is not saved yet."""
    if not session.plays_the_plan or not (plan := plan_of(session)):
        return
    rounds = {round_.pk: round_ for round_ in [*session.rounds.all(), changed] if round_}
    given = [clue_key(r) for r in rounds.values() if (r.clue or r.clue_text) and not r.void]
    left = set(map(clue_key, plan)).difference(given)
    store(session, rules=session.rules | NO_LENGTH | {"rounds": len(given) + len(left)})
