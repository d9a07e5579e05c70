from collections.abc import Mapping
from typing import Any

from django.core.management.base import CommandParser

from games.astrology import wording
from games.astrology.languages import LANGUAGES
from games.astrology.parser import parse
from games.astrology.sky import sky_note
from games.refusal import Refusal
from workshop.management.base import PlainCommand


class Command(PlainCommand):
    help = "Read clues, in Polish, English, Persian or glyphs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("texts", nargs="+", metavar="TEXT", help="one clue, in quotes")
        self.add_json_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.answer_each(options["texts"], _answer, _in_words)

    def error_line(self, refusal: Refusal) -> Mapping[str, Any]:
        return {"error": refusal.code, "message": str(refusal)}


def _answer(text: str) -> dict[str, Any]:
    clue, corrections = parse(text)
    return clue.to_data() | {"typo": bool(corrections)}


def _in_words(text: str, answer: dict[str, Any]) -> str:
    clue, corrections = parse(text)
    lines = [f"{wording.in_glyphs(clue)}  ({clue.kind})"]
    lines += [f"  {language}: {wording.in_words(clue, language)}" for language in LANGUAGES]
    if clue.degrees and clue.host:
        lines.append(f"  {clue.degrees[0]:g}°–{clue.degrees[1]:g}° {wording.name(clue.host, 'en')}")
    lines += [f"  “{typed}” is read as “{read}”." for typed, read in corrections]
    if note := sky_note(clue):
        lines.append(f"  {note}")
    return "\n".join(lines)
