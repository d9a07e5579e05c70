"""The points of one round, each with the rule that gives it."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from games.dixit.round import PlayedRound
from games.dixit.rules import Rules


class Reason(Enum):
    ALL_FOUND = auto()
    NONE_FOUND = auto()
    SOME_FOUND = auto()
    FOUND = auto()
    DREW_VOTES = auto()
    DREW_NO_VOTE = auto()
    HINTS = auto()


class Award(NamedTuple):
    seat: str
    rule: str
    reason: Reason
    points: int


def outcome(round_: PlayedRound) -> Reason:
    finders = round_.finders
    if not finders:
        return Reason.NONE_FOUND
    return Reason.ALL_FOUND if len(finders) == len(round_.votes) else Reason.SOME_FOUND


def score_round(round_: PlayedRound, rules: Rules) -> list[Award]:
    if round_.void:
        return []
    return list(_classic(round_) if rules.scoring == "classic" else _torun(round_, rules))


def _torun(round_: PlayedRound, rules: Rules) -> Iterator[Award]:
    result = outcome(round_)
    if result is Reason.ALL_FOUND:
        yield Award(round_.narrator, "1", result, 3)
    else:
        if result is Reason.NONE_FOUND:
            yield Award(round_.narrator, "2", result, -3)
        else:
            yield from _some_found(round_, "3a")
        for seat, votes in _votes_drawn(round_):
            if votes and rules.vote_bonus:
                yield Award(seat, "3b", Reason.DREW_VOTES, votes)
            if not votes and rules.no_vote_penalty:
                yield Award(seat, "3c", Reason.DREW_NO_VOTE, -1)
    if round_.hints and rules.hint_penalty:
        yield Award(round_.narrator, "4", Reason.HINTS, -round_.hints)


def _classic(round_: PlayedRound) -> Iterator[Award]:
    """Ordinary Dixit does not number its rules, so here they are C1 to C3."""
    result = outcome(round_)
    if result is Reason.SOME_FOUND:
        yield from _some_found(round_, "C2")
    else:
        for seat in dict.fromkeys([round_.narrator, *round_.laid, *round_.votes]):
            yield Award(seat, "C1", result, 0 if seat == round_.narrator else 2)
    for seat, votes in _votes_drawn(round_):
        if votes:
            yield Award(seat, "C3", Reason.DREW_VOTES, votes)


def _some_found(round_: PlayedRound, rule: str) -> Iterator[Award]:
    yield Award(round_.narrator, rule, Reason.SOME_FOUND, 3)
    for seat in round_.finders:
        yield Award(seat, rule, Reason.FOUND, 3)


def _votes_drawn(round_: PlayedRound) -> Iterator[tuple[str, int]]:
    votes = Counter(round_.votes.values())
    for seat, places in round_.laid.items():
        if seat != round_.narrator:
            yield seat, sum(votes[place] for place in places)
