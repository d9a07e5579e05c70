"""English, with the Latin names and the abbreviations that astrologers use in any language."""

from games.astrology.clue import Clue
from games.astrology.languages import grammar
from games.astrology.languages.grammar import Style, is_list, listed, sentence, unplaced
from games.astrology.vocabulary import (
    BODIES,
    DECANS,
    DWAD,
    HOUSES,
    PHASES,
    QUALITIES,
    RETROGRADE,
    SIGNS,
    TRANSIT,
)

_NUMBERS = (
    "one, first; two, second; three, third; four, fourth; five, fifth; six, sixth;"
    "seven, seventh; eight, eighth; nine, ninth; ten, tenth; eleven, eleventh; twelve, twelfth"
)


def _node(side: str, motion: str) -> str:
    return (
        f"{{,true ,mean ,lunar ,Moon's }}{{{side},{side}ern,{motion}}} {{,lunar }}Node"
        f"{{, of the Moon}} | {side[0]} Node, {side} Node {{M,T}}"
    )


SPELLINGS = {
    "sun": "Sun | Sol, solar",
    "moon": "Moon | Luna, lunar, Moo",
    "mercury": "Mercury | Mercuri{al,an}, Mer, Merc",
    "venus": "Venus | Venusian, Ven",
    "mars": "Mars | Martian, Mar",
    "jupiter": "Jupiter | Jupiterian, Jovian, Jup",
    "saturn": "Saturn | Saturn{ian,ine}, Sat",
    "uranus": "Uranus | Uranian, Ura",
    "neptune": "Neptune | Neptunian, Nep, Nept",
    "pluto": "Pluto | Pluton{ian,ic}, Plu",
    "chiron": "Chiron | Cheiron, Kiron, Chi, Chir",
    "lilith": "Lilith, {Black,Dark} Moon{, Lilith}, Lilith Black Moon | BML, Lil, Lilith {M,T}",
    "north-node": _node("North", "ascending") + ", NN, Rahu, Dragon's Head, Caput Draconis,"
    # Chart software lists only the North Node, and says how it was computed.
    "{true,mean} {,lunar }Node, Node {true,mean,M,T}",
    "south-node": _node("South", "descending") + ", SN, Ketu, Dragon's Tail, Cauda Draconis",
    "ascendant": "Ascendant, rising | Asc, AC",
    "midheaven": "Midheaven, Medium C{oe,ae}li | Mid",
    "descendant": "Descendant | Desc, Des, DC",
    "imum-coeli": "Im{,m}um C{oe,ae}li",
    "aries": "Aries | Arian, Ari",
    "taurus": "Taurus | Taurean, Tau",
    "gemini": "Gemini | Geminian, Gem",
    "cancer": "Cancer | Cancerian, Can, Cnc",
    "leo": "Leo | Leonine",
    "virgo": "Virgo | Virgoan, Vir",
    "libra": "Libra | Libran, Lib",
    "scorpio": "Scorpio | Scorpi{us,onic}, Sco, Scorp",
    "sagittarius": "Sagittarius | Sagittarian, Sag, Sgr",
    "capricorn": "Capricorn | Capricorn{us,ian}, Cap",
    "aquarius": "Aquarius | Aquarian, Aqu, Aqua, Aqr",
    "pisces": "Pisces | Piscean, Pis, Psc",
    **dict(zip(HOUSES, _NUMBERS.split(";"), strict=True)),
    "conjunction": "conjunct{ion,,s,ing}, conjoin{,s,ed,ing} | con, conj, cnj",
    "semisextile": "semi-sextil{e,es,ing}, ssx",
    "semisquare": "semi-squar{e,es,ed,ing}, semi-quadrate, octile, ssq",
    "sextile": "sextil{e,es,ed,ing} | sex, sext, sxt",
    "quintile": "quintil{e,es,ing}, Q, qnt",
    "square": "squar{e,es,ed,ing}, quadrature, sq, squ, sqr",
    "trine": "trine, trines | trin{ed,ing}, tri, trn",
    "sesquiquadrate": "sesqui-{quadrate,square}{,s}, sesquiquadrature, trioctile | ses, sesq",
    "quincunx": "quincunx{,es,ing}, inconjunct{,ion}, qcx, qnx, inc",
    "opposition": "oppos{ition,ite,e,es,ed,ing}, opp",
    DWAD: "dwad, duad, d{w,v}ad{a,}{s,sh}am{s,sh}a, dodecatemori{on,a}",
    RETROGRADE: "retrograd{e,es,ing,ation}, in retrograde, retrograde motion | retro, R, Rx",
    "fire": "| Fire, fiery",
    "earth": "| Earth, earthy",
    "air": "| Air, airy",
    "water": "| Water, watery",
    "cardinal": "cardinal",
    "fixed": "| fixed",
    "mutable": "mutable",
    "new-moon": "| New Moon",
    "full-moon": "Full Moon",
    "last-quarter": "Last Quarter",
    TRANSIT: "transit{,s,ing} | transited, in transit, by transit, tr",
    grammar.DECAN_NOUN: "decanate | decan",
    grammar.QUARTER_NOUN: "| quarter",
    grammar.ALL_RETROGRADE: "{both,all} {,in }{retrograde,retro,Rx}",
    grammar.HOUSE_NOUN: "house, sector | houses, H, hse",
    grammar.NO_SUCH_HOUSE: "zero{,th}, {thir,four,fif,six,seven,eigh,nine}teen{,th},"
    "{twent,thirt,fort,fift}{y,ieth}, hundred{,th}",
    grammar.AND: "| and, plus, vs, versus",
    grammar.OF: "| of, in, within",
    grammar.LINK: "between | on, at, to, with, from, by, is, are, placed, located, positioned,"
    "{form,make}s, forming, making, through",
    grammar.FILLER: "zodiac | the, a, an, 's, planet, cusp, aspect, goes, together, number, no,"
    "element, mode, modality, quality, cross, my, your, his, her, our, their, have, has,"
    "natal, natally, radix, birth, chart, true, mean, exact{,ly}",
    grammar.SIGN_NOUN: "| sign, signs, phase",
    grammar.DEGREE_NOUN: "degree{,s} | deg, degs",
    grammar.MINUTE_NOUN: "| {,arc}minute{,s}, min, mins, {,arc}seconds, sec",
    grammar.ORB: "| orb, orbis",
    grammar.ORB_TREND: "| applying, separating",
}
# Known only between a degree and its minutes, as in 14Le32.
_TWO_LETTERS = ("ar", "ta", "ge", "cn", "le", "vi", "li", "sc", "sg", "cp", "aq", "pi")
EPHEMERIS_SIGNS = dict(zip(_TWO_LETTERS, SIGNS, strict=True))
ORDINAL_ENDINGS = "st, nd, rd, th"
NOT_TYPOS = (
    "Charon, septil{e,es}, quartile, textil{e,es}, {hor,mou}se, {v,r}ector, dancer, cancel,"
    "{c,d,f,t}ries, varies, arise, armies, Ariel, aquarium, Libya, Plato, moron, marks, marsh,"
    "mares, venue, {g,m}enus, vents, {u,b}rine, tribe, thine, squire, riding, raising, urban,"
    "penny, nanny, decree{,s}"
)

_NAMES = {
    **{term: term.replace("-", " ").title() for term in (*BODIES, *SIGNS, *QUALITIES, *PHASES)},
    **dict(zip(DECANS, ("first decan", "second decan", "third decan"), strict=True)),
    **{
        house: f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')} house"
        for number, house in enumerate(HOUSES, 1)
    },
}
_BETWEEN_BODIES = {"conjunction": "conjunct", "opposition": "opposite"}


def name(term: str, style: Style, after: str = "") -> str:
    return _NAMES.get(term, term)


def say(clue: Clue, style: Style) -> str:
    def called(term: str) -> str:
        if clue.decan_term and term in SIGNS:
            return f"the {_NAMES[clue.decan_term]} of {_NAMES[term]}"
        before = "transiting" if term in clue.transiting else ""
        return sentence(before, _NAMES[term], "retrograde" if term in clue.retrograde else "")

    if is_list(clue):
        return " + ".join(map(called, clue.archetypes))
    actors = [called(actor) for actor in clue.bodies or clue.phases]
    who = listed(actors, "and")
    if clue.aspect:
        aspect = _BETWEEN_BODIES.get(clue.aspect, clue.aspect)
        who = sentence(actors[0], aspect, listed(actors[1:], "and"))

    sign = " ".join(map(called, clue.signs or clue.qualities[::-1]))
    if clue.host and clue.sub:
        sign = f"{'the ' if who else ''}{called(clue.sub)} dwad of {called(clue.host)}"
    elif clue.qualities and not clue.signs and (who or clue.houses):
        sign = f"{'an' if sign[0] in 'AE' else 'a'} {sign.lower()} sign"
    house = "".join(f"{'in' if who or clue.host else 'on'} the {called(h)}" for h in clue.houses)
    placed = sentence(who, "in" if who and sign else "", sign, house)
    return " + ".join((placed, *map(called, unplaced(clue))))
