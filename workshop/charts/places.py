"""Reads a place of birth: a town, perhaps with its region or country, or coordinates."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from workshop.charts import towns
from workshop.charts.question import BirthQuestion, Settlement
from workshop.charts.towns import Town, key_of, plain

MOST_OFFERED = 6
MOST_WORDS = 12
TIMES_LARGER = 10
SAME_TOWN_KM = 8  # GeoNames lists some towns twice, and their districts too
NEAR_KM = 40
SMALLEST_TOWN = 5000  # people
AT_HOME = ("PL", "IR")

POSTCODE = re.compile(r"\b\d\d-\d{3}\b|\b\d{5}\b")
# These words only say what kind of place comes next.
KINDS = {
    "woj",
    "wojewodztwo",
    "gm",
    "gmina",
    "miasto",
    "wies",
    "m",
    "ur",
    "w",
    "in",
    "obecnie",
    "city",
    "state",
    "province",
    "استان",
    "شهر",
    "شهرستان",
    "روستای",
    "کشور",
    "متولد",
}
NEAR = {"k", "kolo", "pod", "pow", "powiat", "near", "نزدیک"}
SHORTENED = {
    "wlkp": "wielkopolski",
    "maz": "mazowiecki",
    "sw": "swietokrzyski",
    "tryb": "trybunalski",
    "sl": "slaski",
    "gd": "gdanski",
    "lub": "lubelski",
    "podl": "podlaski",
    "kuj": "kujawski",
    "pom": "pomorski",
    "gorn": "gorniczy",
}
NUMBER = r"\d{1,3}(?:[.,]\d+)?"
SIXTIETHS = r"(?:(\d\d?(?:\.\d+)?)(?:\s*['′’:]\s*(?:(\d\d?(?:\.\d+)?)\s*(?:\"|″|′′|'')?)?)?)?"
# As astrologers write it, 53n01; as maps do, 53°01′N or 53.01N.
ANGLES = (
    rf"(\d{{1,3}})(?P<side>[%s]){SIXTIETHS}",
    rf"({NUMBER})\s*°?\s*{SIXTIETHS}\s*(?P<side>[%s])",
)
DECIMALS = re.compile(r"(?<![\w.,])([-+]?\d\d?[.,]\d+)°?[\s,;/]+([-+]?\d{1,3}[.,]\d+)°?")


class Place(NamedTuple):
    name: str
    latitude: float
    longitude: float
    zone: str  # empty if only the coordinates are known

    @classmethod
    def of(cls, town: Town) -> "Place":
        return cls(town.label, town.latitude, town.longitude, town.zone)

    @property
    def coordinates(self) -> str:
        north = f"{abs(self.latitude):.2f}{'N' if self.latitude >= 0 else 'S'}"
        return f"{north} {abs(self.longitude):.2f}{'E' if self.longitude >= 0 else 'W'}"

    @property
    def written(self) -> str:
        """Write the place so that it is read back: by its name, if that is enough."""
        town = _chosen(_towns_in(self.name)[0])
        if town and Place.of(town)[1:] == self[1:]:
            return self.name
        return f"{self.name} {self.coordinates} {self.zone}".strip()


def read_place(text: str) -> Place:
    if place := _by_coordinates(text):
        return place
    if not key_of(text):
        raise BirthQuestion("In which town? Type the place of birth.", "no-place", "place")
    fitting, others = _towns_in(text)
    if "?" in plain(text):
        fitting, others = [], fitting
    if town := _chosen(fitting):
        if not (alike := _sharing_a_common_name(town, text)):
            return Place.of(town)
        fitting += alike
    if fitting:
        raise BirthQuestion(
            "Several places are called “%(text)s”. Choose one, or add its region or country.",
            "several-places",
            "place",
            _answers(fitting),
            text=text,
        )
    raise BirthQuestion(
        "“%(text)s” is not in the table of towns. Give the nearest town, or coordinates with a "
        "time zone, such as 53.01N 18.60E Europe/Warsaw.",
        "unknown-place",
        "place",
        _answers(others or _spelled_like(text)),
        text=text,
    )


def offered(typed: str) -> list[Settlement]:
    """Offer towns for what has been typed so far."""
    if len(key := key_of(typed)) < 2 or _by_digits(typed):
        return []
    fitting, others = _towns_in(typed)
    begun = towns.beginning(key, MOST_OFFERED)
    found = fitting[: MOST_OFFERED // 2] + begun + fitting or others or _spelled_like(typed)
    return _answers(found)


def _by_digits(text: str) -> bool:
    return any(map(str.isdigit, POSTCODE.sub("", text)))


def _answers(found: list[Town]) -> list[Settlement]:
    once: dict[tuple[float, float], Place] = {}
    for town in found:
        once.setdefault((town.latitude, town.longitude), Place.of(town))
    places = list(once.values())[:MOST_OFFERED]
    names = [place.name for place in places]
    return [
        Settlement(p.name if names.count(p.name) == 1 else f"{p.name} {p.coordinates}", p.written)
        for p in places
    ]


def _chosen(namesakes: list[Town]) -> Town | None:
    """Take the largest of the namesakes, if it is ten times larger than each of the rest."""
    if not namesakes:
        return None
    largest = namesakes[0]
    rivals = [t for t in namesakes if t.km_from(largest.latitude, largest.longitude) > SAME_TOWN_KM]
    if largest.is_own_name:  # Amman was once Philadelphia, but that makes it no namesake
        rivals = [town for town in rivals if town.is_own_name]
    elif any(town.is_own_name and town.country in AT_HOME for town in rivals):
        return None  # Jarosław is a Polish town before it is Polish for Yaroslavl
    is_clear = all(largest.population >= TIMES_LARGER * max(t.population, 1) for t in rivals)
    return largest if is_clear else None


def _sharing_a_common_name(town: Town, text: str) -> list[Town]:
    """List the likes of Nowa Wieś Wielka, if all that was typed is a village's name, Nowa Wieś.

    Such a name is borne by many more villages, which are too small for the table.
    """
    key = key_of(text)
    if town.country != "PL" or town.population >= SMALLEST_TOWN or key != key_of(town.name):
        return []
    longer = [t for t in towns.beginning(key) if t.name.startswith(f"{town.name} ")]
    far = [t for t in longer if t.km_from(town.latitude, town.longitude) > NEAR_KM]
    return far if len(far) > 1 else []


def _towns_in(text: str) -> tuple[list[Town], list[Town]]:
    """Find the towns that fit all of the text, and those that fit only a part of it."""
    words = re.findall(r"[^\W_]+", plain(POSTCODE.sub(" ", text)))[:MOST_WORDS]
    others: list[Town] = []
    for start, end in _spans(len(words)):
        found = _called(words[start:end])
        # "Poland" is no town in Maine, but "Singapore" is a city.
        countries = {
            a for a in towns.areas_named(key_of(" ".join(words[start:end]))) if "." not in a
        }
        if countries and len(words) == end - start and len("".join(words)) > 3:
            found = [town for town in found if town.country in countries]
        fitting = [t for t in found if _lies_in(t, words[:start]) and _lies_in(t, words[end:])]
        if fitting:
            return _as_spelled(fitting, text), []
        others = others or ([] if countries or start else found)
    return [], others


def _spans(count: int) -> Iterator[tuple[int, int]]:
    """Yield each run of words that could be the town's name, the likeliest first."""
    for start in range(count):
        for end in range(count, start, -1):
            yield start, end


def _called(words: list[str]) -> list[Town]:
    found = towns.named(key_of(" ".join(words)))
    if not found and words[1:] and (adjective := SHORTENED.get(words[-1])):
        # The adjective's ending depends on the name: Gorzów Wielkopolski, Środa Wielkopolska.
        return towns.beginning(key_of(" ".join([*words[:-1], adjective[:-1]])))
    return found


def _as_spelled(found: list[Town], text: str) -> list[Town]:
    """Whoever types "Piła" with its ł does not mean Pila, so keep the towns that are spelled so."""
    typed, spelled = unicodedata.normalize("NFC", text).casefold(), []
    for town in found:
        exact = [name for name in town.spellings if name.casefold() in typed]
        if town.name in town.spellings and not any(_is_accented(n, typed) for n in exact):
            exact.append(town.name)
        spelled.append(town._replace(spellings=tuple(exact) or town.spellings))
    accented = [town for town in spelled if any(_is_accented(n, typed) for n in town.spellings)]
    return accented or spelled


def _is_accented(name: str, typed: str) -> bool:
    has_accent = "آ" in name or (plain(name).isascii() and not name.isascii())
    return has_accent and name.casefold() in typed


def _lies_in(town: Town, words: list[str]) -> bool:
    """Say whether all the words describe where the town is: its country, region or neighbour."""
    if not words:
        return True
    for end in range(len(words), 0, -1):
        if _describes(town, words[:end]) and _lies_in(town, words[end:]):
            return True
    return False


def _describes(town: Town, words: list[str]) -> bool:
    key = key_of(" ".join(words))
    if key in KINDS or not towns.areas_named(key).isdisjoint(town.areas):
        return True
    if words[0] in NEAR and len(stem := key_of(" ".join(words[1:]))[:-2]) > 3:
        neighbours = towns.beginning(stem)  # Polish inflects it: "koło Torunia"
    else:
        neighbours = towns.named(key)
    return any(each.km_from(town.latitude, town.longitude) < NEAR_KM for each in neighbours)


def _spelled_like(text: str) -> list[Town]:
    if len(key := key_of(re.split("[,،(]", text)[0])) < 4:
        return []
    keys = set(towns.keys_like(key))
    alike = process.extract(key, keys, scorer=OSA.distance, score_cutoff=len(key) // 4, limit=30)
    found = [(edits, town) for each, edits, _ in alike for town in towns.named(each)]
    return [town for _, town in sorted(found, key=lambda each: (each[0], -each[1].population))]


def _by_coordinates(text: str) -> Place | None:
    text = "".join(str(unicodedata.decimal(c, c)) for c in text).replace("−", "-").replace("٫", ".")
    if not (found := _coordinates_in(text)):
        return None
    latitude, longitude, start, end = found
    if abs(latitude) >= 90 or abs(longitude) > 180:
        raise BirthQuestion("There is no place at “%(text)s”.", "unknown-place", "place", text=text)
    zone = ""
    if rest := text[end:].strip(" ,;()"):
        zone = towns.zone_names().get(rest.lower().replace(" ", "_"), "")
        if not zone:
            raise BirthQuestion(
                "“%(text)s” is not a time zone such as Europe/Warsaw.",
                "unknown-zone",
                "place",
                text=rest,
            )
    return Place(text[:start].strip(" ,;("), latitude, longitude, zone)


def _coordinates_in(text: str) -> tuple[float, float, int, int] | None:
    for form in ANGLES:
        north = re.search(rf"(?<![\w.,-]){form % 'ns'}(?![a-z])", text, re.IGNORECASE)
        east = north and re.match(rf"[\s,;/]*{form % 'ew'}", text[north.end() :], re.IGNORECASE)
        if north and east:
            return _degrees(north), _degrees(east), north.start(), north.end() + east.end()
    if match := DECIMALS.search(text):
        latitude, longitude = (float(number.replace(",", ".")) for number in match.groups())
        return latitude, longitude, *match.span()
    return None


def _degrees(match: re.Match[str]) -> float:
    numbers = [float(n.replace(",", ".")) for n in match.groups("0") if n != match["side"]]
    size = sum(number / 60**at for at, number in enumerate(numbers))
    if max(numbers[1:]) >= 60:
        return float("inf")
    return -size if match["side"] in "swSW" else size
