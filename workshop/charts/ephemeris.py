"""Casts a birth's chart. No other module knows which ephemeris is used."""

from datetime import datetime
from functools import lru_cache

import ephemera

from games.astrology.chart import Chart, Position, sign_at
from games.astrology.vocabulary import PLANETS
from workshop.charts.birth import Birth

UNIX_EPOCH = 2440587.5  # as a Julian day
HOUSE_SYSTEMS = {
    "placidus": ephemera.HouseSystem.PLACIDUS,
    "koch": ephemera.HouseSystem.KOCH,
    "equal": ephemera.HouseSystem.EQUAL,
    "whole-sign": ephemera.HouseSystem.WHOLE_SIGN,
}
NODES = {"true": ephemera.Body.TRUE_NODE, "mean": ephemera.Body.MEAN_NODE}
BODIES = {body: ephemera.Body[body.upper()] for body in (*PLANETS, "chiron")}


def julian_day(moment: datetime) -> float:
    return UNIX_EPOCH + moment.timestamp() / 86400


@lru_cache(1024)
def cast(birth: Birth, houses: str = "placidus", node: str = "true") -> Chart:
    day, positions = julian_day(birth.moment), {}
    ends = [julian_day(moment) for moment in birth.whole_day] if birth.time is None else []
    bodies = BODIES | {"lilith": ephemera.Body.MEAN_LILITH, "north-node": NODES[node]}
    for name, body in bodies.items():
        at = _position(body, day)
        signs = {sign_at(at.longitude), *(sign_at(_position(body, end).longitude) for end in ends)}
        sign = signs.pop() if len(signs) == 1 else None
        positions[name] = Position(at.longitude, sign, name in BODIES and at.retrograde)
    if birth.time is None:
        return Chart(positions)
    where = birth.place.longitude, birth.place.latitude
    angles = ephemera.house_angles(day, *where)
    for name, longitude in (("ascendant", angles.ascendant), ("midheaven", angles.mc)):
        positions[name] = Position(longitude, sign_at(longitude))
    divided = ephemera.houses_info(day, *where, HOUSE_SYSTEMS[houses])
    assert divided, "a place's coordinates are checked when it is read"
    return Chart(positions, tuple(divided.cusps), "porphyry" if divided.fallback else houses)


def _position(body: int, day: float) -> ephemera.Position:
    position = ephemera.position(body, day)
    assert position, "a birth's year is checked when it is read"
    return position
