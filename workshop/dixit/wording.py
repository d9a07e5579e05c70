"""Points, their reasons and the rules in words, for the screens and the exports alike."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.dixit.rules import Rules
from games.dixit.scoring import Award, Reason


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def in_words(award: Award) -> str:
    count = abs(award.points)
    match award.reason:
        case Reason.ALL_FOUND:
            return _("everyone found the card")
        case Reason.NONE_FOUND:
            return _("nobody found the card")
        case Reason.SOME_FOUND:
            return _("some found the card")
        case Reason.FOUND:
            return _("found the Narrator's card")
        case Reason.DREW_VOTES:
            return ngettext("drew %(count)s vote", "drew %(count)s votes", count) % {"count": count}
        case Reason.DREW_NO_VOTE:
            return _("drew no vote")
        case Reason.HINTS:
            return ngettext("%(count)s hint", "%(count)s hints", count) % {"count": count}


class ScoringRule(NamedTuple):
    number: str
    when: str
    narrator: str = ""
    others: str = ""


def scoring_rules(rules: Rules) -> list[ScoringRule]:
    """List the scoring rules, without those that are switched off."""
    listed = _classic() if rules.scoring == "classic" else _torun(rules)
    about_own_cards = ("3b", "3c", "C3") if rules.open_spread else ()
    return [rule for rule in listed if rule.number not in about_own_cards]


def _torun(rules: Rules) -> Iterator[ScoringRule]:
    yield ScoringRule("1", _("Every voter found the card. Nobody else gains or loses."), "+3")
    yield ScoringRule("2", _("No voter found it"), "−3")
    yield ScoringRule("3a", _("Some found it: points for the Narrator and each finder"), "+3", "+3")
    if rules.vote_bonus:
        yield ScoringRule("3b", _("For each vote on your card, except under rule 1"), others="+1")
    if rules.no_vote_penalty:
        yield ScoringRule("3c", _("Your card drew no vote, except under rule 1"), others="−1")
    if rules.hint_penalty:
        yield ScoringRule("4", _("For each hint that swayed the vote"), "−1")


def _classic() -> Iterator[ScoringRule]:
    yield ScoringRule("C1", _("Every voter found the card, or none did"), "0", "+2")
    yield ScoringRule("C2", _("Some found it: points for the Narrator and each finder"), "+3", "+3")
    yield ScoringRule("C3", _("For each vote on your card"), others="+1")


def goal(rules: Rules) -> str:
    sentences = list(_lengths(rules)) or [_("Play until the facilitator ends the game.")]
    sentences.append(_("The highest total wins."))
    if rules.hidden_standings:
        sentences.append(_("The standings stay hidden until the end."))
    return " ".join(sentences) % asdict(rules)


def _lengths(rules: Rules) -> Iterator[str]:
    """Word each rule on the game's length. Set-up takes one, but a record may have several."""
    if rules.target and rules.laps:
        yield _("Play until a total reaches %(target)s. Laps at most: %(laps)s.")
    elif rules.target:
        yield _("Play until a total reaches %(target)s.")
    elif rules.laps:
        yield _("Laps to play: %(laps)s. In a lap, everyone narrates once.")
    if rules.rounds:
        yield _("Rounds to play: %(rounds)s.")
    if rules.minutes:
        yield _("Minutes to play: %(minutes)s. When time is up, finish the round.")
