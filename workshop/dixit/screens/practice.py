"""The one line that says what to do next in a practice. It follows the game, wherever that goes."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Person, Phase

ROUNDS = 2


class Advice(NamedTuple):
    step: str
    screen: str  # where to act: "console", "phone", or blank for nowhere
    words: str


def advice(game: DixitGame) -> Advice:
    table = game.latest
    you = next((person for person in game.room.everyone_present if not person.computer), None)
    if you is None or game.session.ended or game.round_count > ROUNDS:
        return _done()
    if you.wanted_by:
        words = _("That seat's cards are secret, so you decide. On the console, press “Let it in”.")
        return Advice("let-in", "console", words)
    if not you.phone:
        words = _("You lead the game, and also play as %(name)s. On the phone, tap that name.")
        return Advice("seat", "phone", words % {"name": you.name})
    if table is None:
        return Advice(
            "start", "console", _("All are seated. On the console, press “Start round 1”.")
        )
    if table.round.revealed:
        return _after_the_reveal(game, table)
    if table.round.phase == Phase.CLUE:
        return _before_the_clue(table, you)
    if table.round.phase == Phase.LAYING:
        return _laying(table, you)
    return _voting(table, you)


def _before_the_clue(table: StoredTable, you: Person) -> Advice:
    if table.narrated_by != you:
        words = _(
            "%(name)s is the Narrator, and says “Moon in Pisces”. "
            "Type that on the console, and press “Show the clue”."
        )
        return Advice("clue", "console", words % {"name": table.narrated_by.name})
    if not table.laid_beside(you):
        words = _("Now you are the Narrator. On the phone, tap any card, and lay it.")
        return Advice("narrate", "phone", words)
    words = _("Think of a clue for your card, or press “Suggest a clue”. Then “Show the clue”.")
    return Advice("own-clue", "console", words)


def _laying(table: StoredTable, you: Person) -> Advice:
    if you.seat not in table.yet_to_lay:
        return _waiting()
    words = _("The board shows the clue. On the phone, tap the card that fits it best, and lay it.")
    return Advice("lay", "phone", words)


def _voting(table: StoredTable, you: Person) -> Advice:
    if not table.yet_to_vote or table.round.phase == Phase.OWNERS:
        return Advice("reveal", "console", _("The votes are in. On the console, press “Reveal”."))
    if you.seat in table.yet_to_vote:
        words = _("Which card is the Narrator's? On the phone, tap it, and vote for it.")
        return Advice("vote", "phone", words)
    for seat in table.yet_to_vote:
        if not any(person.phone for person in table.people_at(seat)):
            words = _(
                "%(name)s votes aloud, for card %(place)s. Tap it on the console. "
                "That is how you enter the vote of anyone without a phone."
            )
            place = next(place for place in table.places if place not in table.places_of(seat))
            return Advice("enter-vote", "console", words % {"name": seat.name, "place": place})
    return _waiting()


def _after_the_reveal(game: DixitGame, table: StoredTable) -> Advice:
    showing, last = game.showing.view, table.round.number == ROUNDS
    if table.round.void or showing in ("points", "track"):
        words = _("The board shows who scored, and why. Press “Next round”.")
        if table.round.void:
            words = _("A void round scores nothing. Press “Next round”.")
        return _done() if last else Advice("next-round", "console", words)
    if last:
        return Advice(
            "points", "console", _("A discussion can be skipped. Press “Show the points”.")
        )
    if showing != "discuss":
        words = _("Now comes the lesson: why these cards? Press “Discuss the cards”.")
        return Advice("discuss", "console", words)
    words = _("The group talks about what is on the board. Press “Next” until the points come up.")
    return Advice("discussing", "console", words)


def _waiting() -> Advice:
    return Advice("wait", "", _("The others are choosing…"))


def _done() -> Advice:
    return Advice("done", "", _("That is the whole game: every round goes like these two."))
