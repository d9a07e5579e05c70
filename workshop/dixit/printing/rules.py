"""The rules on one page, under the numbers that the screens use."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.astrology import wording
from games.astrology.clue import Clue
from games.dixit.rules import Rules
from workshop.astrology import glyphs
from workshop.astrology.clues import words_of
from workshop.core.typeset import typeset
from workshop.decks import starter
from workshop.dixit.wording import goal, scoring_rules

CARDS_IN_THE_HEADING = (2, 1, 0)
EXAMPLES = {
    2: (
        Clue(("mars", "taurus")),
        Clue(("jupiter", "house-12")),
        Clue(("saturn", "moon"), "square"),
    ),
    3: (
        Clue(("sun", "taurus", "house-3")),
        Clue(("venus", "neptune", "house-8"), "conjunction"),
        Clue(("moon", "saturn", "libra"), "conjunction"),
    ),
}


def rules_sheet(rules: Rules, title: str = "") -> bytes:
    """Typeset the rules on one page, leaving out those that are switched off."""
    examples = [
        {"words": words_of(clue, rules), "glyphs": wording.glyph_ids(clue)}
        for clue in EXAMPLES[rules.archetypes]
    ]
    data = {
        "title": _("Astrological Dixit"),
        "subtitle": title or _("Say it with the sky. Show it with a picture."),
        "headings": {
            "play": pgettext("rules sheet", "Play"),
            "scoring": pgettext("rules sheet", "Scoring"),
            "narrator": _("Narrator"),
            "others": _("Other players"),
        },
        "steps": _open_steps(rules) if rules.open_spread else _steps(rules),
        "examples": examples,
        "scoring": [rule._asdict() for rule in scoring_rules(rules)],
        "notes": list(_notes(rules)),
        "goal": goal(rules),
        "origin": _(
            "First played at the Archetypy Zodiaku workshop in Toruń in July 2014. "
            "Dixit is Libellud's trademark."
        ),
    }
    pictures = {
        f"card-{place}.jpg": starter.path_of(number, "phone").read_bytes()
        for place, number in enumerate(CARDS_IN_THE_HEADING)
    }
    for example in examples:
        for term in example["glyphs"]:
            pictures[f"{term}.svg"] = glyphs.standalone(term, "#4b3a9b").encode()
    return typeset("rules.typ", data, pictures)


def _steps(rules: Rules) -> list[tuple[str, str]]:
    """List the steps of play, rules A1 to A7, each with its heading."""
    return [
        (
            pgettext("rules sheet", "Hands"),
            _("Cards in a hand: %(count)s. Draw back up to that after every round.")
            % {"count": rules.hand_size},
        ),
        (
            pgettext("rules sheet", "The clue"),
            _("The Narrator joins %(count)s archetypes in a clue, and lays a card face down.")
            % {"count": rules.archetypes},
        ),
        (
            pgettext("rules sheet", "The cards"),
            _("Everyone else adds, face down, their closest match for the clue."),
        ),
        (
            pgettext("rules sheet", "The vote"),
            _(
                "Shuffle and show the cards. Which is the Narrator's? Vote, but never for your "
                "own. The Narrator does not vote, comment or touch the cards."
            ),
        ),
        (
            pgettext("rules sheet", "The reveal"),
            _("The Narrator points out the card. Count the points, then talk about the pictures."),
        ),
        (
            pgettext("rules sheet", "Next"),
            _("The Narrator's role moves on. Once all have had it, swap any cards for new ones."),
        ),
        (
            pgettext("rules sheet", "Teams"),
            _(
                "Over 12 people share pawns in teams, usually with 5 cards each. One member lays "
                "and another votes. The Narrator's partner adds a decoy, and does not vote."
            ),
        ),
    ]


def _open_steps(rules: Rules) -> list[tuple[str, str]]:
    """List the steps of an open spread."""
    clue = _("The Narrator secretly picks a card, and describes it with %(count)s archetypes.")
    return [
        (
            pgettext("rules sheet", "The cards"),
            _("All the cards lie face up. The Narrator tells only the facilitator which it is."),
        ),
        (pgettext("rules sheet", "The clue"), clue % {"count": rules.archetypes}),
        (
            pgettext("rules sheet", "The vote"),
            _("Everyone else sends a card's number in the chat, to the host alone, or shows it."),
        ),
        (
            pgettext("rules sheet", "The reveal"),
            _("We say what we saw in each picture. Then the next person narrates."),
        ),
    ]


def _notes(rules: Rules) -> Iterator[str]:
    if rules.scoring == "torun":
        yield _("No total falls below 0.")
    if rules.cards_each(3) == 2:
        yield _("With three players, all but the Narrator lay two cards.")
