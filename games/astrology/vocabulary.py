"""What a clue is made of. The ids are stored in records, so they never change."""

from itertools import cycle

# fmt: off
PLANETS = (
    "sun", "moon", "mercury", "venus", "mars", "jupiter", "saturn", "uranus", "neptune", "pluto",
)
NODES = ("north-node", "south-node")
ANGLES = ("ascendant", "midheaven", "descendant", "imum-coeli")
BODIES = (*PLANETS, "chiron", "lilith", *NODES, *ANGLES)
SIGNS = (
    "aries", "taurus", "gemini", "cancer", "leo", "virgo",
    "libra", "scorpio", "sagittarius", "capricorn", "aquarius", "pisces",
)
HOUSES = tuple(f"house-{number}" for number in range(1, 13))
ELEMENTS = ("fire", "earth", "air", "water")
MODES = ("cardinal", "fixed", "mutable")
QUALITIES = (*ELEMENTS, *MODES)
PHASES = ("new-moon", "first-quarter", "full-moon", "last-quarter")
MAIN_ARCHETYPES = (*BODIES, *SIGNS, *HOUSES)
ARCHETYPES = (*MAIN_ARCHETYPES, *QUALITIES, *PHASES)

# Each with its angle.
ASPECTS = {
    "conjunction": 0, "semisextile": 30, "semisquare": 45, "sextile": 60, "quintile": 72,
    "square": 90, "trine": 120, "sesquiquadrate": 135, "quincunx": 150, "opposition": 180,
}
# fmt: on
MAJOR_ASPECTS = ("conjunction", "sextile", "square", "trine", "opposition")
SOFT_ASPECTS = ("semisextile", "sextile", "quintile", "trine")
HARD_ASPECTS = ("semisquare", "square", "sesquiquadrate", "quincunx", "opposition")

DWAD = "dwad"
RETROGRADE = "retrograde"
TRANSIT = "transit"
DECANS = ("decan-1", "decan-2", "decan-3")

# The main terms are on the keys, the crib and a group's pages. The wider ones are typed.
MAIN_TERMS = (*MAIN_ARCHETYPES, *ASPECTS, DWAD, RETROGRADE)
WIDER_TERMS = (*QUALITIES, *PHASES, *DECANS, TRANSIT)
TERMS = (*MAIN_TERMS, *WIDER_TERMS)

ROMAN = dict(
    zip(
        HOUSES,
        ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"),
        strict=True,
    )
)

# The first is the one we write. The others are variants, and what keyboards offer instead.
GLYPHS = {
    "sun": "☉ ⊙ ☼ ☀ 🌞",
    "moon": "☽ ☾ 🌙",
    "mercury": "☿",
    "venus": "♀",
    "mars": "♂",
    "jupiter": "♃",
    "saturn": "♄",
    "uranus": "♅ ⛢",
    "neptune": "♆",
    "pluto": "♇ ⯓",
    "chiron": "⚷",
    "lilith": "⚸",
    "north-node": "☊",
    "south-node": "☋",
    "ascendant": "Asc",
    "midheaven": "MC",
    "descendant": "Dsc",
    "imum-coeli": "IC",
    **dict(zip(SIGNS, "♈♉♊♋♌♍♎♏♐♑♒♓", strict=True)),
    **{house: f"{number}H" for number, house in enumerate(HOUSES, 1)},
    "conjunction": "☌",
    "semisextile": "⚺",
    "semisquare": "∠",
    "sextile": "⚹ ✶ ✱ ∗",
    "quintile": "Q",
    "square": "□ ◻ ☐ ▢ ◽ ⬜",
    "trine": "△ ∆ Δ ▵ ▲",
    "sesquiquadrate": "⚼",
    "quincunx": "⚻",
    "opposition": "☍",
    DWAD: "◔",
    RETROGRADE: "℞",
    **dict(zip(ELEMENTS, "🜂🜃🜁🜄", strict=True)),
    **dict(zip(MODES, "⟑⊟⌓", strict=True)),
    **dict(zip(PHASES, "🌑🌓🌕🌗", strict=True)),
    **dict(zip(DECANS, "⚀⚁⚂", strict=True)),
    TRANSIT: "↷",
}

# Each sign's element and mode.
QUALITIES_OF = dict(zip(SIGNS, zip(cycle(ELEMENTS), cycle(MODES)), strict=False))
HOUSE_KINDS = dict(zip(HOUSES, cycle(("angular", "succedent", "cadent"))))
# The modern ruler, and then the traditional one where they differ.
RULERS = {
    "aries": ("mars",),
    "taurus": ("venus",),
    "gemini": ("mercury",),
    "cancer": ("moon",),
    "leo": ("sun",),
    "virgo": ("mercury",),
    "libra": ("venus",),
    "scorpio": ("pluto", "mars"),
    "sagittarius": ("jupiter",),
    "capricorn": ("saturn",),
    "aquarius": ("uranus", "saturn"),
    "pisces": ("neptune", "jupiter"),
}
