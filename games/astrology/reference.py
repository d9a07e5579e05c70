"""What the terms stand for, and what to ask about a clue. The workshop translates these."""

from games.astrology.clue import Clue
from games.astrology.vocabulary import HARD_ASPECTS, RULERS, SIGNS
from games.refusal import gettext_noop

# A body is what acts, a sign how, and a house where.
KEYWORDS = {
    "sun": gettext_noop("identity, vitality, will, purpose"),
    "moon": gettext_noop("feelings, needs, care, habit"),
    "mercury": gettext_noop("thought, speech, learning, exchange"),
    "venus": gettext_noop("love, beauty, pleasure, worth"),
    "mars": gettext_noop("drive, courage, anger, desire"),
    "jupiter": gettext_noop("growth, faith, meaning, abundance"),
    "saturn": gettext_noop("limits, duty, time, mastery"),
    "uranus": gettext_noop("freedom, surprise, revolt, invention"),
    "neptune": gettext_noop("dreams, longing, illusion, compassion"),
    "pluto": gettext_noop("power, depth, crisis, rebirth"),
    "chiron": gettext_noop("the wound, healing, the mentor"),
    "lilith": gettext_noop("wildness, taboo, refusal, exile"),
    "north-node": gettext_noop("direction, calling, the unfamiliar"),
    "south-node": gettext_noop("the past, old gifts, letting go"),
    "ascendant": gettext_noop("first impression, mask, approach"),
    "midheaven": gettext_noop("vocation, reputation, the summit"),
    "descendant": gettext_noop("the other, encounter, attraction"),
    "imum-coeli": gettext_noop("origins, foundations, private life"),
    "aries": gettext_noop("bold, quick, direct, first"),
    "taurus": gettext_noop("steady, sensual, patient, lasting"),
    "gemini": gettext_noop("curious, light, talkative, twofold"),
    "cancer": gettext_noop("tender, protective, homely, moody"),
    "leo": gettext_noop("proud, warm, playful, dramatic"),
    "virgo": gettext_noop("precise, modest, useful, discerning"),
    "libra": gettext_noop("fair, graceful, tactful, together"),
    "scorpio": gettext_noop("intense, secret, probing, all or nothing"),
    "sagittarius": gettext_noop("hopeful, frank, roaming, far-sighted"),
    "capricorn": gettext_noop("serious, ambitious, enduring, spare"),
    "aquarius": gettext_noop("original, detached, equal, ahead of time"),
    "pisces": gettext_noop("dreamy, gentle, boundless, yielding"),
    "house-1": gettext_noop("self, body, beginnings"),
    "house-2": gettext_noop("money, possessions, self-worth"),
    "house-3": gettext_noop("siblings, school, neighbours, news"),
    "house-4": gettext_noop("home, family, roots"),
    "house-5": gettext_noop("play, romance, children, creation"),
    "house-6": gettext_noop("daily work, health, service"),
    "house-7": gettext_noop("partners, contracts, open rivals"),
    "house-8": gettext_noop("intimacy, loss, what is shared"),
    "house-9": gettext_noop("long journeys, study, belief"),
    "house-10": gettext_noop("career, standing, authority"),
    "house-11": gettext_noop("friends, groups, hopes"),
    "house-12": gettext_noop("solitude, secrets, the unconscious"),
    "conjunction": gettext_noop("fusion, focus, acting as one"),
    "semisextile": gettext_noop("uneasy neighbours, small steps"),
    "semisquare": gettext_noop("irritation, a nudge to act"),
    "sextile": gettext_noop("opportunity, cooperation"),
    "quintile": gettext_noop("talent, craft, a style of one’s own"),
    "square": gettext_noop("friction, challenge, effort"),
    "trine": gettext_noop("ease, flow, a natural gift"),
    "sesquiquadrate": gettext_noop("restlessness, pent-up strain"),
    "quincunx": gettext_noop("mismatch, constant adjustment"),
    "opposition": gettext_noop("polarity, mirror, seeking balance"),
    "dwad": gettext_noop("an undertone, a sign within a sign"),
    "retrograde": gettext_noop("turned inward, delayed, revisited"),
    "fire": gettext_noop("enthusiasm, daring, warmth"),
    "earth": gettext_noop("practical, bodily, reliable"),
    "air": gettext_noop("ideas, contact, distance"),
    "water": gettext_noop("feeling, memory, empathy"),
    "cardinal": gettext_noop("starting, leading, pushing on"),
    "fixed": gettext_noop("holding, lasting, resisting"),
    "mutable": gettext_noop("adapting, linking, handing over"),
    "new-moon": gettext_noop("a beginning, a seed, an intention"),
    "first-quarter": gettext_noop("a first obstacle, a decision"),
    "full-moon": gettext_noop("culmination, clarity, strong feeling"),
    "last-quarter": gettext_noop("review, clearing, letting go"),
    "decan-1": gettext_noop("the sign when young, 0°–10°"),
    "decan-2": gettext_noop("the sign in its prime, 10°–20°"),
    "decan-3": gettext_noop("the sign when ripe, 20°–30°"),
    "transit": gettext_noop("a passing season, a visit"),
}

QUALITIES = {
    "fire": gettext_noop("fire"),
    "earth": gettext_noop("earth"),
    "air": gettext_noop("air"),
    "water": gettext_noop("water"),
    "cardinal": gettext_noop("cardinal"),
    "fixed": gettext_noop("fixed"),
    "mutable": gettext_noop("mutable"),
    "angular": gettext_noop("angular"),
    "succedent": gettext_noop("succedent"),
    "cadent": gettext_noop("cadent"),
}

# Schools disagree about the three modern planets, so those have none.
EXALTATIONS = {
    "sun": "aries",
    "moon": "taurus",
    "mercury": "virgo",
    "venus": "pisces",
    "mars": "capricorn",
    "jupiter": "cancer",
    "saturn": "libra",
}


def questions(clue: Clue) -> list[str]:
    """Return questions for discussion, in which `first` and `second` are the clue's `subjects`."""
    if len(set(subjects(clue))) == 1:
        return [gettext_noop("Which detail of the card is %(first)s at its purest?")]
    if clue.retrograde:
        then = gettext_noop("What in the picture turns inward, or goes back?")
    elif clue.aspect in HARD_ASPECTS:
        then = gettext_noop("What pulls against what here, and what would ease it?")
    elif clue.aspect == "conjunction":
        then = gettext_noop("Can the two still be told apart, or have they become one?")
    elif clue.aspect:
        then = gettext_noop("What comes easily here, and what might be taken for granted?")
    elif clue.host:
        then = gettext_noop("What would change in the picture if the two signs swapped places?")
    elif clue.houses:
        then = gettext_noop("Where in life does this scene take place?")
    elif clue.kind == "placement" and clue.signs:
        then = gettext_noop("How would this scene look in the opposite sign?")
    else:
        then = gettext_noop("Which of them leads in the picture, and which follows?")
    return [gettext_noop("Which detail of the card is %(first)s, and which %(second)s?"), then]


def subjects(clue: Clue) -> tuple[str, str]:
    first, second, *_ = clue.actors + clue.manners + clue.houses
    return first, second


def dignities(body: str, sign: str) -> list[str]:
    """List a body's dignities in a sign. Mercury has two in Virgo, and two in Pisces."""
    opposite = SIGNS[(SIGNS.index(sign) + 6) % len(SIGNS)]
    holds = {
        "domicile": body in RULERS[sign],
        "exaltation": EXALTATIONS.get(body) == sign,
        "detriment": body in RULERS[opposite],
        "fall": EXALTATIONS.get(body) == opposite,
    }
    return [dignity for dignity, held in holds.items() if held]
