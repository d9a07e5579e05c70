"""A clue's plain sentence: what, how and where, as a teacher would say it to a beginner."""

from collections.abc import Sequence

from games.astrology.clue import Clue
from games.astrology.vocabulary import HOUSES
from workshop.astrology.keys import TONES
from workshop.astrology.phrases import Phrases


def plain_sentence(clue: Clue, language: str) -> str:
    phrases = Phrases(language)
    if clue.transiting or clue.phases:
        words = _of_a_time(clue, phrases)
    elif len(clue.bodies) > 1:
        words = _of_bodies(clue, phrases)
    elif clue.manners:
        words = _of_a_manner(clue, phrases)
    else:
        words = _of_houses(clue, phrases)
    if clue.decan_term:
        words += phrases.say("tail", clue.decan_term)
    if clue.retrograde:
        words += phrases.say("tail", "retrograde")
    return f"{words[0].upper()}{words[1:]}."


def _of_a_time(clue: Clue, phrases: Phrases) -> str:
    """Word a transit or a lunar phase, which is a season and not a trait."""
    passing = (clue.transiting or clue.phases)[0]
    season = phrases.say(passing, "season")
    touched = [term for term in dict.fromkeys(clue.actors + clue.manners) if term != passing]
    if not touched:
        return phrases.say("frame", "time", season=season, topic=phrases.each(clue.houses, "topic"))
    first, *others = touched
    if first in clue.bodies:
        frame = f"{TONES[clue.aspect]}_time" if clue.aspect in TONES else "body_time"
        words = phrases.say("frame", frame, season=season, what=phrases.say(first, "what"))
    else:
        words = phrases.say("frame", "time", season=season, topic=phrases.say(first, "topic"))
    if others:
        words += phrases.say("tail", "also", topic=phrases.each(others, "topic"))
    return words + _tails(clue.houses, phrases)


def _of_bodies(clue: Clue, phrases: Phrases) -> str:
    first, *others = clue.bodies
    sides = {"first": phrases.say(first, "what"), "others": phrases.each(others, "what", "and")}
    if len(others) == 1:
        both = phrases.say("frame", "pair", **sides)
    elif clue.aspect in TONES:
        both = phrases.say("frame", "sides", **sides)
    else:
        both = phrases.each(clue.bodies, "what", "and")
    frame = (clue.aspect, "relation") if clue.aspect else ("frame", "blend")
    words = phrases.say(*frame, both=both)
    return words + _tails(clue.manners + clue.houses, phrases)


def _of_a_manner(clue: Clue, phrases: Phrases) -> str:
    """Word a sign or a quality. Each has a clause for each body, house and other manner."""
    manners = (clue.host, *clue.qualities) if clue.host else clue.manners
    first, *others = clue.bodies + manners[:1] + clue.houses[:1] + manners[1:] + clue.houses[1:]
    if others:
        second, *rest = others
        words = phrases.say(first, second) + _tails(rest, phrases)
    else:
        words = phrases.say("frame", "manner", how=phrases.say(first, "how"))
    if not clue.sub:
        return words
    if clue.sub == clue.host:
        return words + phrases.say("tail", "own_dwad")
    return words + phrases.say(clue.sub, "undertone")


def _of_houses(clue: Clue, phrases: Phrases) -> str:
    first, *others = clue.houses
    if clue.bodies:
        return phrases.say(clue.bodies[0], first) + _tails(others, phrases)
    where, topic = phrases.say(first, "where"), phrases.each(others, "topic")
    return phrases.say("frame", "houses", where=where, topic=topic)


def _tails(terms: Sequence[str], phrases: Phrases) -> str:
    """Bring in the manners and the house that the main clause leaves out."""
    return "".join(
        phrases.say("tail", "house", where=phrases.say(term, "where"))
        if term in HOUSES
        else phrases.say(term, "tail")
        for term in terms
    )
