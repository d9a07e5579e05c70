"""A hall's lesser pages: the phones that have no table yet, its people, and its history."""

from collections.abc import Mapping

from workshop.astrology.clues import shown_clue
from workshop.core.catalogue import Context
from workshop.core.hall import whole_class
from workshop.dixit.hall import Hall
from workshop.dixit.screens.comparison import comparisons
from workshop.dixit.screens.running_order import step_on_phone
from workshop.models import Person


def scoreboard(hall: Hall) -> Context:
    call = None if hall.session.ended else hall.call
    return {"over": hall.session.ended, "clue": call and shown_clue(call, hall.rules)}


def personal(hall: Hall, person: Person | None) -> Context:
    if person:
        return {"moves_to": hall.room.table_of(person).code}
    return {"step": step_on_phone(hall, None)}


def people(hall: Hall) -> Context:
    room = whole_class(hall.session)
    return {
        "tables": [(table, room.people_at(table)) for table in room.tables.values()],
        "emptiest": room.tables and room.emptiest_table().table_number,
    }


def history(hall: Hall, query: Mapping[str, str]) -> Context:
    return {
        "debrief": True,
        "comparisons": comparisons(hall),
        "tables": [
            (game.session, hall.room.people_at(game.session), game.over and game.winners)
            for game in hall.games
        ],
    }
