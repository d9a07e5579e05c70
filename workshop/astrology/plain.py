"""A clue's plain sentence: what, how and where, as a teacher would say it to a beginner."""

from games.astrology.clue import Clue
from workshop.astrology.phrases import Phrases


def plain_sentence(clue: Clue, language: str) -> str:
    phrases = Phrases(language)
    words = _of_several(clue, phrases) if len(clue.bodies) > 1 else _of_one(clue, phrases)
    if clue.retrograde:
        words += phrases.say("tail", "retrograde")
    return f"{words[0].upper()}{words[1:]}."


def _of_several(clue: Clue, phrases: Phrases) -> str:
    first, *others = clue.bodies
    both = phrases.each(clue.bodies, "what", "and")
    if len(others) > 1 and clue.aspect not in (None, "conjunction"):
        sides = {"first": phrases.say(first, "what"), "others": phrases.each(others, "what", "and")}
        both = phrases.say("frame", "sides", **sides)
    frame = (clue.aspect, "relation") if clue.aspect else ("frame", "blend")
    words = phrases.say(*frame, both=both)
    return words + _undertone(clue.signs, phrases) + _where(clue.houses, phrases)


def _of_one(clue: Clue, phrases: Phrases) -> str:
    """Word a clue of one body, or of none."""
    if not clue.signs:
        return _of_houses(clue, phrases)
    manner, *others = clue.signs
    how = phrases.say(manner, "how")
    if clue.bodies:
        words = phrases.say(clue.bodies[0], "manner", how=how, topic=phrases.say(manner, "topic"))
        words += _where(clue.houses, phrases)
    elif clue.houses:
        words = phrases.say(
            "frame", "manner_in_house", how=how, topic=phrases.each(clue.houses, "topic")
        )
    else:
        words = phrases.say("frame", "manner", how=how)
    if others == [manner]:
        return words + phrases.say("tail", "own_dwad")
    return words + _undertone(tuple(others), phrases)


def _of_houses(clue: Clue, phrases: Phrases) -> str:
    if clue.bodies:
        what, where = phrases.say(clue.bodies[0], "what"), phrases.each(clue.houses, "where")
        return phrases.say("frame", "body_in_house", what=what, where=where)
    first, *others = clue.houses
    where, topic = phrases.say(first, "where"), phrases.each(others, "topic")
    return phrases.say("frame", "houses", where=where, topic=topic)


def _undertone(manners: tuple[str, ...], phrases: Phrases) -> str:
    return phrases.say("tail", "undertone", topic=phrases.each(manners, "topic")) if manners else ""


def _where(houses: tuple[str, ...], phrases: Phrases) -> str:
    return phrases.say("tail", "house", where=phrases.each(houses, "where")) if houses else ""
