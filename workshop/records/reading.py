"""From the bytes of a JSON file to a checked record, or a refusal that names the cause."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.conf import settings
from pydantic import ValidationError

from games.refusal import Refusal
from workshop import limits
from workshop.core.catalogue import game_named
from workshop.core.names import spelling
from workshop.core.text import decode
from workshop.records.faults import name_fault, quoted
from workshop.records.game import GameRecord
from workshop.records.record import FORMAT, Record

LARGEST_RECORD = 20 * 2**20
# One for each script: a record has no preview in which a wrongly guessed letter would show.
CODE_PAGES = ("cp1250", "cp1256")
OPENING = re.compile(r'\{\s*"[$\w]{1,40}"\s*:')
FENCE = re.compile(r"^ {0,3}(?:```|~~~)", re.MULTILINE)


def read_record(data: bytes) -> Record:
    if len(data) > LARGEST_RECORD:
        raise Refusal("This file is too large for a game record. The limit is 20 MB.")
    content = _parse(decode(data, CODE_PAGES))
    game = _game_of(content)
    try:
        record: Record = game.model.model_validate(content)
    except ValidationError as error:
        raise name_fault(error) from None
    check_record(record)
    return record


def check_record(record: Record) -> None:
    """Refuse a record whose game could not have gone that way."""
    _check_players(record)
    game_named(record.game).record.check(record)


def check_known(names: Iterable[str], known: Iterable[str]) -> None:
    known = set(known)
    for name in names:
        if name not in known:
            raise Refusal("%(name)s is not among the players.", name=name)


def check_distinct(names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        if (key := spelling(" ".join(name.split()))) in seen:
            raise Refusal("%(name)s is listed twice.", name=name)
        seen.add(key)


def _parse(text: str) -> object:
    if not text.strip():
        raise Refusal("This file is empty.")
    try:
        return json.loads(text, object_pairs_hook=_each_key_once, parse_float=_number)
    except json.JSONDecodeError as error:
        raise _why_not_json(text, error) from None
    except (RecursionError, ValueError):  # endless nesting, or a number of thousands of digits
        raise _not_a_record() from None


def _why_not_json(text: str, error: json.JSONDecodeError) -> Refusal:
    """Explain why a text is not JSON. One copied from a chat or a page often has a wrapping."""
    opening = OPENING.search(text)
    if not (opening or text.lstrip().startswith("{")):
        return _not_a_record()
    if FENCE.search(text):
        return Refusal(
            "This record is wrapped in a Markdown fence. "
            "Delete the lines with ``` and all text outside them."
        )
    if text.startswith(("//", "/*", "#", "<!--"), error.pos):
        return Refusal(
            "Line %(line)s is or holds a comment, which JSON does not allow. Delete the comment.",
            line=error.lineno,
        )
    if opening and not text.lstrip().startswith(("{", "[")):
        return Refusal(
            "There is other text before the record, which begins at line %(line)s. "
            "Delete that text.",
            line=text.count("\n", 0, opening.start()) + 1,
        )
    if error.msg == "Extra data" and text[error.pos] not in ",]}":
        return Refusal(
            "There is other text after the record, from line %(line)s. Delete that text.",
            line=error.lineno,
        )
    return Refusal(
        "This file is not valid JSON: it goes wrong at line %(line)s, column %(column)s.",
        line=error.lineno,
        column=error.colno,
    )


def _number(text: str) -> int | float:
    """Read 4.0 as a whole number, as JSON Schema does, since some tools write it so."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _each_key_once(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuse a repeated key. JSON would silently keep the last of a seat's two votes."""
    content = dict(pairs)
    if len(content) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise Refusal("The key “%(key)s” is given twice in one place.", key=quoted(key))
    return content


def _not_a_record() -> Refusal:
    return Refusal("This is not a game record. Choose a JSON or zip file that this app exported.")


def _game_of(content: object) -> GameRecord[Any]:
    if not isinstance(content, dict) or not content.keys() & {"format", "game"}:
        raise _not_a_record()
    version, game = content.get("format"), content.get("game")
    if type(version) is int and version > FORMAT:
        raise Refusal(
            "This record is in format %(format)s, from a newer version. Update the app to open it.",
            format=quoted(version),
        )
    if type(version) is not int or version != FORMAT:
        raise Refusal("“format” should be %(allowed)s.", allowed=FORMAT)
    if not isinstance(game, str) or game not in settings.GAMES:
        raise Refusal("“game” should be one of: %(allowed)s.", allowed=", ".join(settings.GAMES))
    return game_named(game).record


def _check_players(record: Record) -> None:
    check_distinct(player if isinstance(player, str) else player.name for player in record.players)
    check_distinct(record.people)
    if len(record.people) > limits.PEOPLE:
        raise Refusal("A record holds at most %(most)s people.", most=limits.PEOPLE)
    check_known(record.pawns, record.seats)
    check_known([*record.away, *record.removed, *record.computers], record.people)
