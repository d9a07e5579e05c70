from collections.abc import Mapping
from typing import Any

from django.core.management.base import CommandParser
from django.utils import translation

from games.astrology import wording
from games.astrology.languages import LANGUAGES
from games.astrology.parser import degrees_in, parse
from games.astrology.sky import sky_note
from games.refusal import Refusal
from workshop.astrology.meanings import meaning
from workshop.astrology.texts import Texts
from workshop.management.base import PlainCommand


class Command(PlainCommand):
    help = "Read clues, in Polish, English, Persian or glyphs."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("texts", nargs="+", metavar="TEXT", help="one clue, in quotes")
        parser.add_argument("--meaning", action="store_true", help="add what the clue means")
        parser.add_argument(
            "--language", choices=LANGUAGES, default="en", help="of the meaning; by default, en"
        )
        self.add_json_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.answer_each(options["texts"], self._answer, _in_words)

    def _answer(self, text: str) -> dict[str, Any]:
        clue, corrections = parse(text)
        answer = clue.to_data() | {"decan": clue.decan, "transiting": list(clue.transiting)}
        answer["typo"] = bool(corrections)
        if self.options["meaning"]:
            with translation.override(self.options["language"]):
                texts = Texts()
                meant = meaning(clue, texts)
            answer["plain"], answer["written"] = str(meant.plain), texts.is_written(clue)
            answer["reading"], answer["question"] = str(meant.reading), str(meant.question)
            answer["dignities"] = [str(dignity) for dignity in meant.dignities]
        return answer

    def error_line(self, refusal: Refusal) -> Mapping[str, Any]:
        return {"error": refusal.code, "message": str(refusal)}


def _in_words(text: str, answer: dict[str, Any]) -> str:
    clue, corrections = parse(text)
    lines = [f"{wording.in_glyphs(clue)}  ({clue.kind})"]
    lines += [f"  {language}: {wording.in_words(clue, language)}" for language in LANGUAGES]
    if clue.degrees:
        start, end = clue.degrees
        lines.append(f"  {start:g}°–{end:g}° {wording.name(clue.signs[0], 'en')}")
    lines += [f"  “{typed}” is read as “{read}”." for typed, read in corrections]
    lines += [f"  “{degree}” is read as a degree, and left out." for degree in degrees_in(text)]
    if note := sky_note(clue):
        lines.append(f"  {note}")
    if "reading" in answer:
        meant = (*answer["dignities"], answer["plain"], answer["reading"], answer["question"])
        lines += [f"  {line}" for line in meant]
    return "\n".join(lines)
