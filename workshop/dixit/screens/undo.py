"""What Undo would take back, in words that give away no vote and no owner."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from workshop.dixit.state import DixitGame
from workshop.dixit.wording import signed
from workshop.models import Phase, Step
from workshop.records.bidi import isolated


def in_words(game: DixitGame, step: Step, shown_round: int) -> str:
    """Word a step for Undo, naming its round if that is not the one on the screen."""
    number = step.round.number
    if step.replaced is None:
        return pgettext("undo", "starting round %(number)s") % {"number": number}
    if step.beside_the_rounds:
        return _beside_the_rounds(game, step.replaced)
    what = _entry(game, step, step.replaced) or _change(step, step.replaced)
    if number == shown_round:
        return what
    return _("round %(number)s: %(what)s") % {"number": number, "what": what}


def _beside_the_rounds(game: DixitGame, replaced: dict[str, Any]) -> str:
    [(key, before)] = replaced.items()
    if key == "ended":
        return pgettext("undo", "playing on") if before else pgettext("undo", "ending the game")
    if before:
        return pgettext("undo", "taking back points")
    for adjustment in game.adjustments:
        if key == f"adjustment:{adjustment.pk}":
            return pgettext("undo", "%(points)s for %(name)s") % {
                "points": isolated(signed(adjustment.points)),
                "name": isolated(game.room.seats[adjustment.seat_id].name),
            }
    return pgettext("undo", "points given by hand")


def _entry(game: DixitGame, step: Step, replaced: dict[str, Any]) -> str:
    """Word an entry of votes, owners or pictures. Other steps give blank, even if they set some."""
    if step.is_paste:
        return pgettext("undo", "the pasted chat")
    voters, rows = _ids(replaced, "vote"), _ids(replaced, "laid")
    if "phase" in replaced and (not voters or step.phase == Phase.REVEALED):
        return ""
    pictures = step.round.laid.filter(pk__in=rows).values_list("pk", "card")
    pictured = any((replaced[f"laid:{pk}"] or {}).get("card_id") != card for pk, card in pictures)
    if pictured or len(voters) > 1 or (voters and rows):
        return pgettext("undo", "the photo of the table")
    if voters and voters[0] in game.room.seats:
        name = isolated(game.room.seats[voters[0]].name)
        return pgettext("undo", "the vote of %(name)s") % {"name": name}
    if "laid_no_card" in replaced or (rows and "cards" not in replaced):
        return pgettext("undo", "who laid a card")
    return ""


def _ids(replaced: dict[str, Any], kind: str) -> list[int]:
    return [int(key.partition(":")[2]) for key in replaced if key.startswith(f"{kind}:")]


def _change(step: Step, replaced: dict[str, Any]) -> str:
    match replaced:
        case {"void": False}:
            return pgettext("undo", "voiding the round")
        case {"void": True}:
            return pgettext("undo", "counting the round")
        case {"phase": _} if step.phase == Phase.REVEALED:
            return pgettext("undo", "the reveal")
        case {"phase": Phase.EXCHANGE}:
            return pgettext("undo", "ending the exchange")
        case {"phase": Phase.LAYING}:
            return pgettext("undo", "turning up the cards")
        case {"phase": Phase.VOTING}:
            return pgettext("undo", "closing the voting")
        case {"phase": Phase.CLUE} | {"clue": _} | {"clue_text": _}:
            return pgettext("undo", "the clue")
        case {"narrated_by_id": _}:
            return pgettext("undo", "the choice of Narrator")
        case {"hints": _}:
            return pgettext("undo", "the number of hints")
        case _:
            return pgettext("undo", "the number of cards")
