"""“How we play”: a few slides for a room of newcomers, by this session's rules."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.astrology.clue import Clue
from games.dixit.rules import Rules
from workshop.astrology.clues import ShownClue, shown
from workshop.core.catalogue import Context
from workshop.core.showing import Showing
from workshop.dixit.state import DixitGame
from workshop.dixit.wording import ScoringRule, goal, scoring_rules

VIEW = "rules"
EXAMPLES = {2: Clue(("mars", "taurus")), 3: Clue(("sun", "taurus", "house-3"))}


class RulesSlide(NamedTuple):
    heading: str
    lines: Sequence[str]
    example: ShownClue | None = None
    scoring: Sequence[ScoringRule] = ()


def slides(game: DixitGame) -> list[RulesSlide]:
    rules = game.rules
    teams = [RulesSlide(_("Playing in teams"), _teams(rules))] if game.room.has_teams else []
    adding = RulesSlide(_("Everyone adds a card"), list(_cards(rules, len(game.room.playing))))
    floor = [_("No total falls below 0.")] if rules.scoring == "torun" else []
    talk = _("We say what we saw in each picture. Then the next person narrates.")
    return [
        _clue(rules),
        *([] if rules.open_spread else [adding]),
        RulesSlide(_("Which card is the Narrator's?"), _vote(rules)),
        *teams,
        RulesSlide(_("Scoring"), floor, scoring=scoring_rules(rules)),
        RulesSlide(_("Then we talk about the cards"), [talk, goal(rules)]),
    ]


def _clue(rules: Rules) -> RulesSlide:
    words = _("The Narrator secretly picks a card, and describes it with %(count)s archetypes.")
    example = shown(EXAMPLES[rules.archetypes], rules)
    return RulesSlide(
        _("The Narrator gives a clue"), [words % {"count": rules.archetypes}], example
    )


def _cards(rules: Rules, seats: int) -> Iterator[str]:
    yield _("Cards in a hand: %(count)s. Show them to nobody.") % {"count": rules.hand_size}
    if rules.dealt:
        yield _("On your phone, lay the card that fits the clue best.")
    else:
        yield _("Lay the card that fits the clue best, face down.")
    if rules.cards_each(seats) == 2:
        yield _("With three players, all but the Narrator lay two cards.")


def _vote(rules: Rules) -> list[str]:
    if rules.open_spread:
        return [
            _("All the cards lie face up. The Narrator tells only the facilitator which it is."),
            _("Everyone else sends a card's number in the chat, to the host alone, or shows it."),
        ]
    at_the_table = _("To vote, show the card's number, or tap it on your phone.")
    return [
        _("The cards are shuffled and numbered."),
        _("Vote on your phone.") if rules.dealt else at_the_table,
        _("You may not vote for your own card. The Narrator does not vote."),
    ]


def _teams(rules: Rules) -> list[str]:
    if rules.open_spread:
        return [_("A team shares one pawn and one vote."), _("The Narrator's team does not vote.")]
    return [
        _("A team shares one pawn. One of you lays the card, and another votes."),
        _("The Narrator's partner adds a decoy, and does not vote."),
    ]


def slide_on_board(game: DixitGame) -> Context | None:
    """Return the slide, with the views for Previous and Next. A blank view returns to the game."""
    if game.showing.view != VIEW:
        return None
    number, every = game.showing.number or 0, slides(game)
    if not 1 <= number <= len(every):
        return None
    return {
        "slide": every[number - 1],
        "number": number,
        "count": len(every),
        "previous": Showing(VIEW, number - 1) if number > 1 else "",
        "next": Showing(VIEW, number + 1) if number < len(every) else "",
    }
