from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from games.astrology import wording
from games.astrology.chart import Chart
from games.astrology.vocabulary import ANGLES, HOUSES
from games.refusal import Refusal
from workshop.charts.birth import Birth
from workshop.charts.ephemeris import BODIES, cast
from workshop.charts.question import BirthQuestion
from workshop.charts.wheel import degrees_of
from workshop.core.faults import as_refusal
from workshop.core.refusals import explain
from workshop.management.base import PlainCommand
from workshop.records.births import ListedBirth, read_births
from workshop.records.roster.reading import LARGEST_FILE


class Command(PlainCommand):
    help = "Cast the charts of a list of births."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "files", nargs="+", type=Path, metavar="FILE", help="a spreadsheet, CSV, text or AAF"
        )
        self.add_json_argument(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.failures: list[str] = []
        for path in options["files"]:
            try:
                with path.open("rb") as file:
                    people = read_births(file.read(LARGEST_FILE + 1), path.name)
            except (Refusal, OSError) as error:
                self._refuse(str(path), {"file": str(path)}, as_refusal(error))
            else:
                for person in people:
                    self._answer(person)
        if self.failures:
            raise CommandError("\n".join(self.failures))

    def _answer(self, person: ListedBirth) -> None:
        if person.left_out:
            self.stderr.write(f"{person.name} is left out: {person.left_out}.")
        elif isinstance(person.answer, BirthQuestion):
            self._refuse(person.name, {"name": person.name}, person.answer)
        elif self.options["json"]:
            self.write_json({"name": person.name} | _as_data(person.answer))
        else:
            self.stdout.write(_in_words(person.name, person.answer))

    def _refuse(self, who: str, line: dict[str, str], refusal: Refusal) -> None:
        message = explain(refusal)
        if isinstance(refusal, BirthQuestion) and refusal.part == "place" and refusal.answers:
            message += f" Perhaps: {'; '.join(answer.text for answer in refusal.answers)}."
        self.failures.append(f"{who}: {message}")
        if self.options["json"]:
            self.write_json(line | {"error": refusal.code or "unreadable-file", "message": message})


def _as_data(birth: Birth) -> dict[str, Any]:
    chart = cast(birth)
    return {
        "utc": None if birth.time is None else f"{birth.moment:%Y-%m-%dT%H:%M:%SZ}",
        "place": birth.place.name,
        "latitude": round(birth.place.latitude, 4),
        "longitude": round(birth.place.longitude, 4),
        "positions": {body: _position(chart, body) for body in chart.positions},
        "cusps": [round(cusp, 2) % 360 for cusp in chart.cusps] or None,
        "houses": chart.house_system or None,
    }


def _position(chart: Chart, body: str) -> dict[str, Any]:
    at, house = chart.positions[body], chart.house_of(body)
    data: dict[str, Any] = {"longitude": round(at.longitude, 3) % 360, "sign": at.sign}
    if body not in ANGLES:
        data["house"] = HOUSES.index(house) + 1 if house else None
    if body in BODIES:
        data["retrograde"] = at.retrograde
    return data


def _in_words(name: str, birth: Birth) -> str:
    chart = cast(birth)
    when = f"{birth.clock} {birth.utc_offset}" if birth.clock else "time unknown"
    lines = [f"{name}: {birth.day}, {when}, {birth.place.name} ({birth.place.coordinates})"]
    for body, at in chart.positions.items():
        data = _position(chart, body)
        where = f"{degrees_of(at):>6} {wording.name(at.sign, 'en')}" if at.sign else "changed sign"
        house = f"house {data['house']}" if data.get("house") else ""
        backwards = "retrograde" if at.retrograde else ""
        lines.append(f"  {wording.name(body, 'en'):<12}{where:<20}{house:<10}{backwards}".rstrip())
    if chart.house_system == "porphyry":
        lines.append("  Placidus houses fail so near the pole, so these are Porphyry's.")
    return "\n".join(lines)
