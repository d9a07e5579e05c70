"""The one line that says what to do next in a practice. It follows the game, wherever that goes."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.astrology.parser import parse
from workshop.astrology.clues import words_of
from workshop.dixit.pretend import ROUNDS, PretendRound
from workshop.dixit.screens.prompt import prompt_for
from workshop.dixit.state import DixitGame
from workshop.dixit.table import StoredTable
from workshop.models import Person, Phase


class Advice(NamedTuple):
    step: str
    screen: str  # where to act: "console", "phone", or blank for nowhere
    words: str


def advice(game: DixitGame) -> Advice:
    table = game.latest
    you = next((person for person in game.room.everyone_present if not person.computer), None)
    if you is None or game.session.ended or game.round_count > len(ROUNDS):
        return _done()
    if you.wanted_by:
        words = _("That seat's cards are secret, so you decide. On the console, press “Let it in”.")
        return Advice("let-in", "console", words)
    if table is None:
        words = _("Four people sit round a box of cards. On the console, press “Start round 1”.")
        return Advice("start", "console", words)
    if table.round.revealed:
        return _after_the_reveal(game, table)
    script = ROUNDS[table.round.number - 1]
    if table.round.phase == Phase.CLUE:
        return _before_the_clue(table, script, you)
    if you.phone and table.round.phase == Phase.VOTING and table.yet_to_vote == [you.seat]:
        return _on_the_phone(table, script, you)
    return _entering(table, script)


def _before_the_clue(table: StoredTable, script: PretendRound, you: Person) -> Advice:
    if table.round.number > 1 and not you.phone:
        words = _("Anyone who likes can vote by phone. Try it: on the phone, tap “%(name)s”.")
        return Advice("seat", "phone", words % {"name": you.name})
    words = _(
        "%(name)s is the Narrator, and says “%(clue)s”. "
        "Type that on the console, and press “Show the clue”."
    )
    clue = words_of(parse(script.clue).clue, table.rules)
    return Advice("clue", "console", words % {"name": table.narrated_by.name, "clue": clue})


def _on_the_phone(table: StoredTable, script: PretendRound, you: Person) -> Advice:
    if not table.own_places(you.seat):
        words = _("%(name)s laid card %(place)s. On the phone, tap it, and mark it as yours.")
        place = script.card_of(table, you.seat)
        return Advice("mark", "phone", words % {"name": you.name, "place": place})
    words = _("Which card is the Narrator's? On the phone, tap it, and vote for it.")
    return Advice("vote", "phone", words)


def _entering(table: StoredTable, script: PretendRound) -> Advice:
    """Give the pretend players' answer to whatever the console asks."""
    prompt = prompt_for(table, "")
    seat, place = prompt.seat, prompt.place
    if prompt.kind == "vote" and seat:
        words = _("%(name)s votes for card %(place)s. Tap that card on the console.")
        place = script.vote_of(table, seat)
    elif prompt.kind == "card" and seat:
        words = _("%(name)s, the Narrator, points to card %(place)s. Tap it on the console.")
        place = script.narrators
    elif prompt.kind == "owner" and place:
        words = _("Card %(place)s drew a vote, and %(name)s owns up to it. Tap that name.")
        seat = script.owners(table).get(place)
        seat = seat if seat in prompt.seats else prompt.seats[0]
    elif prompt.kind == "waiting":
        words = _("The votes are in. On the console, press “Close the voting”.")
    elif prompt.kind == "ready":
        words = _("Everything is in. On the console, press “Reveal”.")
    else:
        words = _("The console has noticed a slip. Answer its question, or press “Undo”.")
    return Advice(prompt.kind, "console", words % {"name": seat and seat.name, "place": place})


def _after_the_reveal(game: DixitGame, table: StoredTable) -> Advice:
    showing, last = game.showing.view, table.round.number == len(ROUNDS)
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


def _done() -> Advice:
    return Advice("done", "", _("That is the whole game: every round goes like these two."))
