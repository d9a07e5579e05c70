"""The table of towns, which tests/charts/make_towns.py makes from GeoNames.

It is a zip whose parts are read when they are first needed. Names lie on sorted shelves, by
their first letter, as lines of a key, a town's number and the name as it is spelled. Towns
are numbered from the largest down.
"""

import json
import math
import re
import unicodedata
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile
from zoneinfo import ZoneInfo

from django.utils.translation import get_language

TABLE = Path(__file__).with_name("towns.zip")
# Unicode does not take these apart into a letter and an accent.
LETTERS = str.maketrans("łøđıيكىةۀہھ؟", "lodiیکیهههه?", "ـءʻʼ")
NOT_PERSIAN = "أإيكىةہھَُِ"  # of the spellings in Arabic letters, one without these is shown
ABBREVIATIONS = {"st": "saint", "ft": "fort", "mt": "mount"}
LANGUAGES = ("en", "pl", "fa")  # the order of an area's names
KM_A_DEGREE = 111
TOWNS_A_PART = 2000


class Town(NamedTuple):
    name: str
    country: str
    region: str
    latitude: float
    longitude: float
    zone: str
    population: int
    spellings: tuple[str, ...]  # those of its names by which it was found

    @property
    def areas(self) -> tuple[str, str]:
        return f"{self.country}.{self.region}", self.country

    @property
    def is_own_name(self) -> bool:
        """Say whether it was found by its own name, which GeoNames gives in Latin letters."""
        is_persian = self.country == "IR" and not plain(self.spellings[0]).isascii()
        return is_persian or key_of(self.name) in map(key_of, self.spellings)

    @property
    def label(self) -> str:
        """Name the town as it was found, with its region and country in the reader's language."""
        name = self.name
        if name not in self.spellings:
            name = min(self.spellings, key=lambda each: sum(map(NOT_PERSIAN.count, each)))
            name += f" ({self.name})" if key_of(name) != key_of(self.name) else ""
        language = get_language() if get_language() in LANGUAGES else "en"
        areas = [_areas()[area] for area in self.areas if area in _areas()]
        return ", ".join([name, *(names[LANGUAGES.index(language)] for names in areas)])

    def km_from(self, latitude: float, longitude: float) -> float:
        across = (self.longitude - longitude) * math.cos(math.radians(latitude))
        return math.hypot(self.latitude - latitude, across) * KM_A_DEGREE


def plain(text: str) -> str:
    """Drop case and accents, and write digits of any script as 0 to 9."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(LETTERS)
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return "".join(str(unicodedata.decimal(c, c)) for c in kept)


def key_of(name: str) -> str:
    return "".join(ABBREVIATIONS.get(word, word) for word in re.findall(r"[^\W_]+", plain(name)))


def shelf_of(key: str) -> str:
    return f"names/{ord(key[0]) % 64}"


def named(key: str) -> list[Town]:
    """List the towns that have a name with this key, the largest first."""
    return beginning(f"{key}\t") if key else []


def beginning(key: str, most: int | None = None) -> list[Town]:
    """List the towns that have a name which begins with this key, the largest first."""
    shelf, spellings = _lines(shelf_of(key)), defaultdict(list)
    for line in shelf[bisect_left(shelf, key) : bisect_left(shelf, f"{key}\U0010ffff")]:
        _, number, name = line.split("\t")
        spellings[int(number)].append(name)
    return [_town(number, spellings[number]) for number in sorted(spellings)[:most]]


def keys_like(key: str) -> Iterator[str]:
    """Yield the keys that share the first two letters, among which to look for a misspelt one."""
    shelf, start = _lines(shelf_of(key)), key[:2]
    for line in shelf[bisect_left(shelf, start) : bisect_left(shelf, f"{start}\U0010ffff")]:
        yield line.partition("\t")[0]


def areas_named(key: str) -> set[str]:
    """Find the countries, such as "US", and the regions, such as "US.IL", that have this name."""
    return _areas_by_key().get(key, set())


def zone_named(name: str, year: int) -> ZoneInfo:
    """Read a zone's history from our own copies, so that it is the same on every computer."""
    return _zone(name, year < 1970)


@cache
def _zone(name: str, early: bool) -> ZoneInfo:
    # Before 1970, tzdata gives Oslo the clocks of Berlin, and many other zones likewise.
    with ZipFile(TABLE) as table:
        if early and f"zones/{name}" in table.namelist():
            return ZoneInfo.from_file(table.open(f"zones/{name}"), name)
    with files("tzdata.zoneinfo").joinpath(name).open("rb") as file:
        return ZoneInfo.from_file(file, name)


@cache
def zone_names() -> dict[str, str]:
    return {name.lower(): name for name in files("tzdata").joinpath("zones").read_text().split()}


def _town(number: int, spellings: list[str]) -> Town:
    row = _lines(f"towns/{number // TOWNS_A_PART}")[number % TOWNS_A_PART]
    name, country, region, north, east, zone, people = row.split("\t")
    return Town(name, country, region, float(north), float(east), zone, int(people), (*spellings,))


@cache
def _lines(part: str) -> list[str]:
    with ZipFile(TABLE) as table:
        return table.read(part).decode().split("\n")


@cache
def _areas() -> dict[str, list[str]]:
    areas: dict[str, list[str]] = json.loads(_lines("areas")[0])
    return areas


@cache
def _areas_by_key() -> dict[str, set[str]]:
    found = defaultdict(set)
    for area, names in _areas().items():
        for name in names:
            found[key_of(name)].add(area)
    return dict(found)
