"""What the whole room sees of a class at several tables. Totals stay at their tables."""

from workshop.astrology.clues import name_of, shown_clue
from workshop.core.catalogue import Context
from workshop.core.screens.invitation import invitation
from workshop.dixit.hall import Hall
from workshop.dixit.screens import plan_slides
from workshop.dixit.screens.comparison import call_compared, comparison
from workshop.dixit.screens.how_we_play import slide_on_board
from workshop.dixit.screens.table_progress import progress_of


def board(hall: Hall) -> Context:
    shown = plan_slides.on_board(hall) or _put_up(hall) or _following(hall)
    frame = {"invitation": invitation(hall.session), "over": hall.session.ended}
    return frame | {"stage": shown["view"]} | shown


def _put_up(hall: Hall) -> Context | None:
    if hall.showing.view == "join":
        return {"view": "join"}
    if how := slide_on_board(hall):
        return {"view": "rules", "how": how}
    if call := call_compared(hall):
        compared = comparison(hall, call, hall.showing.page)
        return {"view": "comparison", "number": call.number, "compared": compared}
    return None


def _following(hall: Hall) -> Context:
    if hall.call is None and not hall.session.ended:
        room, theme = hall.room, hall.rules.theme
        return {
            "view": "lobby",
            "theme_name": theme and name_of(theme, hall.rules),
            "company": [
                (table.table_number, [person.name for person in room.people_at(table)])
                for table in room.tables.values()
            ],
        }
    call = None if hall.session.ended else hall.call
    return {
        "view": "tables",
        "clue": call and shown_clue(call, hall.rules),
        "tables": list(map(progress_of, hall.games)),
    }
