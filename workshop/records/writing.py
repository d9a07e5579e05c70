"""Sessions, written out in any of the formats."""

import io
from collections.abc import Sequence
from dataclasses import replace
from typing import IO

from django.contrib.auth.models import User
from django.utils import translation

from games.refusal import Refusal
from workshop.core.catalogue import game_named
from workshop.core.snapshot import reading
from workshop.groups.exercises import answered_at
from workshop.groups.plan_words import letter_of
from workshop.models import Session
from workshop.models.courses import Member
from workshop.records.archive import as_archive
from workshop.records.csv_file import as_csv, usual_separator
from workshop.records.game import Recorded
from workshop.records.handout import Contents, as_pdf
from workshop.records.pseudonyms import with_pseudonyms
from workshop.records.sheets import tidy_sheet
from workshop.records.xlsx_file import as_xlsx

UNKNOWN = "unknown"
FORMATS = ("json", "csv", "xlsx", "pdf", "zip")
# The most sessions in one file.
MOST_SESSIONS = {"json": 1, "zip": 1, "csv": 500, "xlsx": 500, "pdf": 50}


def find_sessions(owner: User, codes: Sequence[str]) -> list[Session]:
    """Find the owner's sessions with these codes, oldest first. An unknown code is refused."""
    wanted = [code.strip().upper() for code in codes]
    plausible = [code for code in wanted if code.isascii() and code.isalnum()]
    sessions = list(Session.objects.filter(owner=owner, code__in=plausible).order_by("created_at"))
    found = {session.code for session in sessions}
    for code in wanted:
        if code not in found:
            raise Refusal(
                "There is no session with the code %(wanted)s.", UNKNOWN, wanted=code[:20]
            )
    return sessions


def export(
    sessions: Sequence[Session],
    format_: str,
    *,
    separator: str | None = None,
    pseudonyms: bool = False,
    scores: bool = True,
    all_lines: bool = False,
) -> IO[bytes]:
    """Return a file to read and close, in the sessions' language, or the active one if mixed."""
    _check_count(len(sessions), format_)
    if sessions[0].is_hall and MOST_SESSIONS[format_] == 1:
        raise Refusal("Each table has its own record. Download it from that table's history.")
    languages = {session.language for session in sessions}
    language = languages.pop() if len(languages) == 1 else translation.get_language()
    games = [game for each in sessions for game in _games_of(each, with_hall=format_ == "pdf")]
    with translation.override(language):
        if pseudonyms:
            games = with_pseudonyms(games, _members_of(sessions), all_lines=all_lines)
        match format_:
            case "zip":
                return as_archive(games[0].record)
            case "json":
                content = games[0].record.as_json()
            case "csv":
                content = as_csv(tidy_sheet(games), separator or usual_separator(language))
            case "xlsx":
                content = as_xlsx(games)
            case _:
                content = as_pdf(games, sessions[0].owner_id, Contents(scores, all_lines))
    return io.BytesIO(content)


def _check_count(count: int, format_: str) -> None:
    most = MOST_SESSIONS[format_]
    if not count:
        raise Refusal("Choose at least one session.")
    if count > 1 and most == 1:
        raise Refusal("Several sessions go into one CSV, XLSX or PDF, but not into a record.")
    if count > most:
        raise Refusal("One file of this kind holds at most %(most)s sessions.", most=most)


def _members_of(sessions: Sequence[Session]) -> list[str]:
    """Name everybody in these sessions' groups, whether or not they came."""
    workshops = [session.plan_id for session in sessions if session.plan_id]
    members = Member.objects.filter(group__workshops__in=workshops).distinct()
    return [name for each in members.prefetch_related("earlier_names") for name in each.names]


def _games_of(session: Session, *, with_hall: bool) -> list[Recorded]:
    """Read a session, or a hall's tables. A handout needs the hall too, for the class's pages."""
    tables = [
        replace(recorded(table, with_workshop=False), table_number=table.table_number)
        for table in session.its_tables
    ]
    if tables and not with_hall:
        return tables
    return [recorded(session), *tables]


def recorded(session: Session, *, with_workshop: bool = True) -> Recorded:
    """Read a record in one snapshot, so that a game in play is caught between two actions."""
    game = game_named(session.game).record
    try:
        with reading(session):
            plan_id = session.plan_id if with_workshop else None
            exercises, letter = answered_at(plan_id), letter_of(plan_id)
            questions = game.own_questions(session)
            return Recorded(game, game.of_session(session), questions, exercises, letter)
    except Session.DoesNotExist:
        raise Refusal("This session has been deleted.") from None
