"""Lays out a chart's wheel, for templates/charts/wheel.html to draw.

The Ascendant is on the left and the signs run anticlockwise. With no time, Aries is on the left.
"""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.astrology.chart import Chart, Position
from games.astrology.clue import Clue
from games.astrology.vocabulary import ANGLES, HOUSES, QUALITIES_OF, RETROGRADE, SIGNS

# Distances from the centre, in a picture that is 1,000 wide.
RIM, SIGNS_AT, ZODIAC = 452, 419, 386
BODIES_AT, DEGREES_AT, HOUSE_RING, NUMBERS_AT, HUB = 326, 276, 226, 207, 188
ANGLES_AT = 477
GLYPH = 50
APART = 10.5  # degrees between two bodies' glyphs
HARD = ("square", "opposition")


class Point(NamedTuple):
    x: int
    y: int


class Glyph(NamedTuple):
    term: str
    corner: Point
    size: int


class Sector(NamedTuple):
    glyph: Glyph
    element: str
    path: str
    lit: bool


class House(NamedTuple):
    number: int
    at: Point
    cusp: str
    area: str  # only if it is lit


class Body(NamedTuple):
    glyph: Glyph
    centre: Point
    pointer: str  # from its true place in the zodiac to its glyph
    degrees: str
    degrees_at: Point
    retrograde: Glyph | None
    lit: bool


class WheelLine(NamedTuple):
    path: str
    kind: str  # hard, soft or conjunction
    lit: bool


class Wheel(NamedTuple):
    signs: list[Sector]
    ticks: str
    houses: list[House]
    angles: list[Body]
    bodies: list[Body]
    aspects: list[WheelLine]
    has_light: bool


def degrees_of(at: Position) -> str:
    minutes = int(at.longitude % 30 * 60)
    return f"{minutes // 60}°{minutes % 60:02}′"


def spread(longitudes: Sequence[float], apart: float = APART) -> list[float]:
    """Move crowded longitudes apart, as little as will do, keeping their order round the circle."""
    order = sorted(range(len(longitudes)), key=lambda n: longitudes[n])
    # Each crowd is centred on its members' true places.
    crowds = [[(n, longitudes[n])] for n in order]

    def start(crowd: list[tuple[int, float]]) -> float:
        return sum(true for _, true in crowd) / len(crowd) - apart * (len(crowd) - 1) / 2

    at = 0
    while len(crowds) > 1 and at < len(crowds):
        following = (at + 1) % len(crowds)
        ahead = [(n, true + 360 * (following == 0)) for n, true in crowds[following]]
        if start(ahead) < start(crowds[at]) + apart * len(crowds[at]):
            crowds[at] += ahead
            del crowds[following]
            at = 0
        else:
            at += 1
    moved = {n: start(c) + apart * place for c in crowds for place, (n, _) in enumerate(c)}
    return [moved[n] % 360 for n in range(len(longitudes))]


def wheel(chart: Chart, lit: Clue | None = None, *, degrees: bool = True) -> Wheel:
    """Lay out the wheel. The board's has no degrees, from which a birthday could be read off."""
    terms = lit.archetypes if lit else ()
    ascendant = chart.positions.get("ascendant")
    dial = _Dial(ascendant.longitude if ascendant else 0)
    shown = [body for body in chart.positions if body not in ANGLES]
    shown += ["south-node"] * ("south-node" in terms)
    positions = {body: at for body in shown if (at := chart.position(body))}
    places = spread([at.longitude for at in positions.values()])
    angles = {angle: at for angle in ANGLES if (at := chart.position(angle))}
    return Wheel(
        [dial.sector(sign, sign in terms) for sign in SIGNS],
        "".join(dial.ray(n, ZODIAC, ZODIAC + (7 if n % 10 else 12)) for n in range(0, 360, 5)),
        [dial.house(chart.cusps, n, HOUSES[n] in terms) for n in range(len(chart.cusps))],
        [dial.angle(angle, at, angle in terms) for angle, at in angles.items()],
        [
            dial.body(body, at, place, body in terms, degrees)
            for (body, at), place in zip(positions.items(), places, strict=True)
        ],
        _aspects(dial, chart, lit.bodies if lit else ()),
        bool(lit),
    )


def _aspects(dial: "_Dial", chart: Chart, lit: Collection[str]) -> list[WheelLine]:
    first, *others = lit or [""]
    chosen = [aspect for other in others if (aspect := chart.aspect_between(first, other))]
    lines = []
    for aspect in [*chart.aspects, *chosen]:
        ends = [chart.position(aspect.one), chart.position(aspect.other)]
        one, other = (dial.point(end.longitude, HUB) for end in ends if end)
        kind = "hard" if aspect.name in HARD else "soft"
        kind = "conjunction" if aspect.name == "conjunction" else kind
        lines.append(WheelLine(f"M{one.x} {one.y}L{other.x} {other.y}", kind, aspect in chosen))
    return lines


class _Dial(NamedTuple):
    left: float  # the longitude that lies on the left

    def point(self, longitude: float, radius: float) -> Point:
        angle = math.radians(longitude - self.left)
        return Point(round(-radius * math.cos(angle)), round(radius * math.sin(angle)))

    def path(self, *stops: tuple[float, float]) -> str:
        return "M" + "L".join("{} {}".format(*self.point(*stop)) for stop in stops)

    def ray(self, longitude: float, inner: float, outer: float) -> str:
        return self.path((longitude, inner), (longitude, outer))

    def area(self, start: float, end: float, inner: int, outer: int) -> str:
        there, back = self.point(end, outer), self.point(start, inner)
        return (
            f"{self.ray(start, inner, outer)}A{outer} {outer} 0 0 0 {there.x} {there.y}"
            f"L{self.path((end, inner))[1:]}A{inner} {inner} 0 0 1 {back.x} {back.y}Z"
        )

    def glyph(self, term: str, longitude: float, radius: float, size: int) -> Glyph:
        x, y = self.point(longitude, radius)
        return Glyph(term, Point(x - size // 2, y - size // 2), size)

    def sector(self, sign: str, lit: bool) -> Sector:
        start = SIGNS.index(sign) * 30
        glyph = self.glyph(sign, start + 15, SIGNS_AT + 2, 42)
        element, _mode = QUALITIES_OF[sign]
        return Sector(glyph, element, self.area(start, start + 30, ZODIAC, RIM), lit)

    def house(self, cusps: Sequence[float], n: int, lit: bool) -> House:
        start, width = cusps[n], (cusps[(n + 1) % len(cusps)] - cusps[n]) % 360
        area = self.area(start, start + width, HUB, ZODIAC) if lit else ""
        middle = self.point(start + width / 2, NUMBERS_AT)
        return House(n + 1, middle, self.ray(start, HUB, ZODIAC), area)

    def angle(self, term: str, at: Position, lit: bool) -> Body:
        centre = self.point(at.longitude, ANGLES_AT)
        glyph = self.glyph(term, at.longitude, ANGLES_AT, 40)
        axis = self.ray(at.longitude, HUB, ZODIAC) + self.ray(at.longitude, RIM - 8, RIM + 2)
        return Body(glyph, centre, axis, "", centre, None, lit)

    def body(self, term: str, at: Position, place: float, lit: bool, degrees: bool) -> Body:
        true = at.longitude
        label = "?" if at.sign is None else f"{int(true % 30)}°" if degrees else ""
        mark_at = HOUSE_RING + 15 if label else DEGREES_AT
        return Body(
            self.glyph(term, place, BODIES_AT, GLYPH),
            self.point(place, BODIES_AT),
            self.path((true, ZODIAC), (true, ZODIAC - 11), (place, BODIES_AT + 31)),
            label,
            self.point(place, DEGREES_AT),
            self.glyph(RETROGRADE, place, mark_at, 22) if at.retrograde else None,
            lit,
        )
