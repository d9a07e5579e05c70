"""Who has the round's clue in their birth chart, and a Narrator's clues from their own.

The charts of those who have not agreed stop here, but for the teacher's own screen.
"""

from typing import NamedTuple

from games.astrology.chart import Chart, can_be_found
from games.astrology.clue import Clue
from games.astrology.own_clues import for_narrator
from workshop.astrology.clues import ShownClue, shown
from workshop.charts.wheel import wheel
from workshop.core.catalogue import Context
from workshop.core.showing import NAMES
from workshop.dixit.state import DixitGame
from workshop.groups.charts import MemberChart, charts_at, terms_taught
from workshop.models import Person, Phase


class Holder(NamedTuple):
    id: int  # the person's
    name: str
    pawn: int
    agreed: bool


def _present(game: DixitGame, *, private: bool) -> list[tuple[Person, MemberChart]]:
    charts = charts_at(game.session)
    people = game.room.everyone_present if charts else []
    found = ((person, charts.get(person.member_id or 0)) for person in people)
    return [(person, own) for person, own in found if own and (private or own.agreed)]


def _clue_in_play(game: DixitGame) -> Clue | None:
    table = game.latest
    if table is None or not table.round.clue or game.order.beside_the_game or game.session.ended:
        return None
    clue = Clue.from_data(table.round.clue)
    return clue if can_be_found(clue) else None


def _holders(present: list[tuple[Person, MemberChart]], clue: Clue) -> dict[Holder, Chart]:
    return {
        Holder(person.pk, person.name, person.seat.pawn, own.agreed): own.chart
        for person, own in present
        if own.chart.has(clue)
    }


def on_console(game: DixitGame, *, private: bool) -> Context:
    if not (present := _present(game, private=private)):
        return {}
    if not (clue := _clue_in_play(game)):
        offered = own_clues(game)
        return {"offered": offered} if offered else {}
    holders = list(_holders(present, clue))
    return {
        "asks": True,
        "agreed": [holder for holder in holders if holder.agreed],
        "others": [holder.name for holder in holders if not holder.agreed],
        "private": private,
        "showing": game.showing.chart,
    }


def on_board(game: DixitGame) -> Context | None:
    if (chosen := game.showing.chart) is None or not (clue := _clue_in_play(game)):
        return None
    holders = _holders(_present(game, private=False), clue)
    if chosen == NAMES and holders:
        return {"view": "who-has", "stage": "who_has", "holders": list(holders)}
    for holder, chart in holders.items():
        if holder.id == chosen:
            return {"view": "wheel", "holder": holder, "wheel": wheel(chart, clue, degrees=False)}
    return None


def own_clues(game: DixitGame) -> list[ShownClue]:
    """Offer clues from the chart of a Narrator who agreed, until the clue is given."""
    table, session = game.latest, game.session
    if table is None or table.round.phase != Phase.CLUE or not session.workshop_id:
        return []
    own = charts_at(session).get(table.narrated_by.member_id or 0)
    if not (own and own.agreed) or session.ended or game.order.beside_the_game:
        return []
    played = [Clue.from_data(each.round.clue) for each in game.finished if each.round.clue]
    known, rules = terms_taught(session, session.workshop_id), game.rules
    offered = for_narrator(own.chart, rules.archetypes, rules.theme, known, played)
    return [shown(clue, rules) for clue in offered]


def own_clues_on_phone(game: DixitGame, phone: str) -> list[ShownClue]:
    is_narrator = phone and game.latest and game.latest.narrated_by.phone == phone
    return own_clues(game) if is_narrator else []
