"""Polish, in all its cases."""

from games.astrology.clue import Clue
from games.astrology.languages import grammar
from games.astrology.languages.grammar import Style, is_list, listed, sentence, unplaced
from games.astrology.vocabulary import (
    DECANS,
    DWAD,
    HOUSES,
    MODES,
    RETROGRADE,
    ROMAN,
    SIGNS,
    TRANSIT,
)

NOMINATIVE, GENITIVE, INSTRUMENTAL, LOCATIVE = range(4)

# The four cases that we write.
_CASES = {
    "sun": "Słońce, Słońca, Słońcem, Słońcu",
    "moon": "Księżyc, Księżyca, Księżycem, Księżycu",
    "mercury": "Merkury, Merkurego, Merkurym, Merkurym",
    "venus": "Wenus, Wenus, Wenus, Wenus",
    "mars": "Mars, Marsa, Marsem, Marsie",
    "jupiter": "Jowisz, Jowisza, Jowiszem, Jowiszu",
    "saturn": "Saturn, Saturna, Saturnem, Saturnie",
    "uranus": "Uran, Urana, Uranem, Uranie",
    "neptune": "Neptun, Neptuna, Neptunem, Neptunie",
    "pluto": "Pluton, Plutona, Plutonem, Plutonie",
    "chiron": "Chiron, Chirona, Chironem, Chironie",
    "lilith": "Lilith, Lilith, Lilith, Lilith",
    "north-node": "Węzeł Północny, Węzła Północnego, Węzłem Północnym, Węźle Północnym",
    "south-node": "Węzeł Południowy, Węzła Południowego, Węzłem Południowym, Węźle Południowym",
    "ascendant": "Ascendent, Ascendentu, Ascendentem, Ascendencie",
    "midheaven": "Medium Coeli, Medium Coeli, Medium Coeli, Medium Coeli",
    "descendant": "Descendent, Descendentu, Descendentem, Descendencie",
    "imum-coeli": "Imum Coeli, Imum Coeli, Imum Coeli, Imum Coeli",
    "aries": "Baran, Barana, Baranem, Baranie",
    "taurus": "Byk, Byka, Bykiem, Byku",
    "gemini": "Bliźnięta, Bliźniąt, Bliźniętami, Bliźniętach",
    "cancer": "Rak, Raka, Rakiem, Raku",
    "leo": "Lew, Lwa, Lwem, Lwie",
    "virgo": "Panna, Panny, Panną, Pannie",
    "libra": "Waga, Wagi, Wagą, Wadze",
    "scorpio": "Skorpion, Skorpiona, Skorpionem, Skorpionie",
    "sagittarius": "Strzelec, Strzelca, Strzelcem, Strzelcu",
    "capricorn": "Koziorożec, Koziorożca, Koziorożcem, Koziorożcu",
    "aquarius": "Wodnik, Wodnika, Wodnikiem, Wodniku",
    "pisces": "Ryby, Ryb, Rybami, Rybach",
    "conjunction": "koniunkcja, koniunkcji, koniunkcją, koniunkcji",
    "semisextile": "półsekstyl, półsekstylu, półsekstylem, półsekstylu",
    "semisquare": "półkwadratura, półkwadratury, półkwadraturą, półkwadraturze",
    "sextile": "sekstyl, sekstylu, sekstylem, sekstylu",
    "quintile": "kwintyl, kwintylu, kwintylem, kwintylu",
    "square": "kwadratura, kwadratury, kwadraturą, kwadraturze",
    "trine": "trygon, trygonu, trygonem, trygonie",
    "sesquiquadrate": "półtorakwadratura, półtorakwadratury, półtorakwadraturą, półtorakwadraturze",
    "quincunx": "kwinkunks, kwinkunksu, kwinkunksem, kwinkunksie",
    "opposition": "opozycja, opozycji, opozycją, opozycji",
    DWAD: "dwadasamsa, dwadasamsy, dwadasamsą, dwadasamsie",
    RETROGRADE: "retrogradacja, retrogradacji, retrogradacją, retrogradacji",
    "fire": "Ogień, Ognia, Ogniem, Ogniu",
    "earth": "Ziemia, Ziemi, Ziemią, Ziemi",
    "air": "Powietrze, Powietrza, Powietrzem, Powietrzu",
    "water": "Woda, Wody, Wodą, Wodzie",
    "cardinal": "kardynalny, kardynalnego, kardynalnym, kardynalnym",
    "fixed": "stały, stałego, stałym, stałym",
    "mutable": "zmienny, zmiennego, zmiennym, zmiennym",
    "new-moon": "nów, nowiu, nowiem, nowiu",
    "first-quarter": "pierwsza kwadra, pierwszej kwadry, pierwszą kwadrą, pierwszej kwadrze",
    "full-moon": "pełnia, pełni, pełnią, pełni",
    "last-quarter": "ostatnia kwadra, ostatniej kwadry, ostatnią kwadrą, ostatniej kwadrze",
    TRANSIT: "tranzyt, tranzytu, tranzytem, tranzycie",
}
_DECAN = "dekanat, dekanatu, dekanatem, dekanacie"
# A mode's adjective agrees with its element: kardynalny Ogień, stała Woda.
_ENDINGS = {"fire": "y", "earth": "a", "air": "e", "water": "a"}
_HOUSE_WORDS = {
    "sektor": "sektor, sektora, sektorem, sektorze",
    "dom": "dom, domu, domem, domu",
}

# Endings. Accents are ignored, so -a stands for -ą too.
_Y = "{y,a,e,ego,ej,emu,ym,ych}"
_I = "{i,a,ie,iego,iej,iemu,im,ich}"
_SOFT = "{i,ia,ie,iego,iej,iemu,im,ich}"
_KA = "{ka,ki,ce,kę}"
_NOUN = "{,a,u,em,ie,owi}"
_NODE = "{Węzeł,Węzła,Węzłem,Węźle,Węzłowi,Węzłu}"
_LUNAR = "Księżycow{y,ego,emu,ym}"
_BLACK_MOON = "Czarn{y,ego,emu,ym} Księżyc{,a,em,u,owi}"


def _node(side: str, motion: str, short: str) -> str:
    which = f"{{{side},{motion}}}{{y,ego,emu,ym}}"
    return (
        f"{_NODE} {which}{{, Księżyca}}, {which} {_NODE}{{, Księżyca}}, {_NODE} Księżyca {which},"
        f"{_NODE} {_LUNAR} {which}, {which} {_NODE} {_LUNAR}, {_LUNAR} {_NODE} {which}"
        f"| {_NODE} {short}, {short} {_NODE}"
    )


# The other cases, other names, adjectives and abbreviations.
_ALSO = {
    "sun": f"| słoneczn{_Y}, solarn{_Y}",
    "moon": f"| Księżycowi, księżycow{_Y}, lunarn{_Y}, Księż",
    "mercury": f"| Merkuremu, Merkur{{,iusz}}, merkur{{yczn,ialn,ow}}{_Y}, Merk",
    "venus": f"| Wener{{a,y,ze,ę}}, wenusjańsk{_I}, wenusow{_Y}, Wen",
    "mars": f"| Marsowi, marsow{_Y}, marsjańsk{_I}",
    "jupiter": f"| Jowiszowi, jowiszow{_Y}, Jow",
    "saturn": f"| Saturnowi, saturn{{ow,iczn}}{_Y}",
    "uranus": f"| Uran{{owi,u}}, uran{{ow,iczn}}{_Y}",
    "neptune": f"| Neptunowi, neptun{{ow,iczn}}{_Y}",
    "pluto": f"| Pluton{{owi,u}}, pluton{{ow,iczn}}{_Y}",
    "chiron": f"| Chironowi, chiron{{ow,iczn}}{_Y}",
    "lilith": f"Lilit, Czarn{{a,ej}} Lilith, {_BLACK_MOON}{{, Lilith}}, Lilith {_BLACK_MOON}",
    "north-node": _node("Północn", "Wstępując", "{Płn,Pn}") + ", Głow{a,y,ie,ę} Smoka",
    "south-node": _node("Południow", "Zstępując", "{Płd,Pd}") + f", Ogon{_NOUN} Smoka",
    "ascendant": "Ascendent{a,owi}, Ascendant{u,a,em}, Ascendancie | wschodz{i,ą,ący,ąca,ące}",
    "midheaven": "Środ{ek,ka,kiem,ku,kowi} Nieba",
    "descendant": "Descendent{a,owi}, Descendant{u,a,em}, Descendancie",
    "imum-coeli": "| Dn{o,a,em,ie,u} Nieba",
    "aries": f"| Baran{{owi,y}}, baranow{_Y}, Bar",
    "taurus": f"| Bykowi, by{{cz,kow}}{_Y}",
    "gemini": f"| Bliźniętom, Bliźnia{{k,ka,ku,ki,ków,kach,kami}}, bliźniacz{_Y}, Bli, Bliź",
    "cancer": f"| Rakowi, rakow{_Y}",
    "leo": f"| Lwu, lw{_SOFT}",
    "virgo": f"| Pannę, panieńsk{_I}",
    "libra": f"| Wagę, wagow{_Y}",
    "scorpio": f"| Skorpionowi, skorpion{{ow,iczn}}{_Y}, Sko, Skorp",
    "sagittarius": f"| Strzelcowi, strzelcow{_Y}, Strz",
    "capricorn": f"| Koziorożcowi, koziorożcow{_Y}, Koz",
    "aquarius": f"| Wodnikowi, wodnikow{_Y}, Wod",
    "pisces": f"| Rybom, Ryba, ryb{_SOFT}",
    "conjunction": "| koniunkcję, złączeni{e,a,u,em}, kon",
    "semisextile": "półsekstyl{a,owi}, semisekstyl{,u,a,em}",
    "semisquare": "półkwadraturę, oktyl{,u,a,em,owi}, semikwadratur{a,y,ze,ę}",
    "sextile": "| sekstyl{a,owi}, sekst",
    "quintile": "kwintyl{a,owi}",
    "square": "| kwadraturę, kwadra{t,tu,tem,cie}, kwadr",
    "trine": "| trygon{a,owi}, tryg",
    "sesquiquadrate": "półtorakwadraturę, {półtorej,seskwi} kwadratur{a,y,ze,ę}, trioktyl{,u,em}",
    "quincunx": "kwinkunks{a,owi}, inkoniunkcj{a,i,ę}",
    "opposition": "| opozycję, naprzeciw{,ko}, opoz",
    DWAD: "dwada{s,sz}am{s,sz}{a,y,ie,ę} | d{w,u}ad{a,y,zie,ę,u,em}",
    RETROGRADE: f"retrogradację, w retrogradacji, retrograd{{ując,acyjn,owan,n}}{_Y},"
    f"retrograduje | {{,w ruchu }}wsteczn{_Y}, cofając{_Y} się, cofa się, się cofa",
    "fire": f"| ognist{_Y}, ogniow{_Y}",
    "earth": f"| Ziemię, ziemsk{_I}, ziemn{_Y}",
    "air": f"| powietrzn{_Y}",
    "water": f"| Wodę, wodn{_Y}",
    "cardinal": f"kardynaln{_Y}",
    "fixed": f"| stał{_Y}",
    "mutable": f"| zmienn{_Y}",
    "new-moon": "",
    "first-quarter": "",
    "full-moon": "| pełnię",
    "last-quarter": "| ostatnią kwadrę",
    TRANSIT: f"tranzyt{{ując,ow}}{_Y}, tranzytuje | w tranzycie",
}
_NUMBERS = (
    f"jeden, pierwsz{_Y}, jedyn{_KA}; dwa, drug{_I}, dwój{_KA}; trzy, trzec{_SOFT}, trój{_KA};"
    f"cztery, czwart{_Y}, czwór{_KA}; pięć, piąt{_Y}, piąt{_KA}; sześć, szóst{_Y}, szóst{_KA};"
    f"siedem, siódm{_Y}, siódem{_KA}; osiem, ósm{_Y}, ósem{_KA};"
    f"dziewięć, dziewiąt{_Y}, dziewiąt{_KA}; dziesięć, dziesiąt{_Y}, dziesiąt{_KA};"
    f"jedenaście, jedenast{_Y}, jedenast{_KA}; dwanaście, dwunast{_Y}, dwunast{_KA}"
)
_TEENS = "{trzy,czter,pięt,szes,siedem,osiem,dziewięt}na"
_WHOSE = (
    "{m,tw,sw}o{j,ja,je,jego,jej,jemu,i,im,ich,imi}, {m,tw,sw}{ego,ej,emu,ym,ych}, twa, twe,"
    "{n,w}asz{,a,ego,ej,emu,ym,ych,ymi}, nasze, jego, jej, ich, mam, masz"
)
_WHICH_CHART = (
    f"{{urodzeniow,nataln,radyksow,prawdziw,rzeczywist,dokładn,ścisł}}{_Y}, średn{_SOFT},"
    "{urodzeniow,nataln}ymi, {horoskop,kosmogram,radiks}{,u,ie}, urodzenia, dokładnie, ściśle"
)

SPELLINGS = {
    **{term: f"{cases}, {_ALSO[term]}" for term, cases in _CASES.items()},
    **dict(zip(HOUSES, _NUMBERS.split(";"), strict=True)),
    grammar.ALL_RETROGRADE: "{oba,obie,oboje,obydwa} {retro,w retrogradacji,retrogradujące}",
    grammar.DECAN_NOUN: f"{_DECAN} | dekan{{,u,em,ie}}, dekad{{a,y,zie,ę}}",
    grammar.QUARTER_NOUN: "| kwadr{a,y,ze,ę}",
    grammar.HOUSE_NOUN: "sektor{,a,em,ze}, domu | sektor{u,owi,y,ów,ach,ami},"
    "dom{,em,owi,y,ów,ach,ami}, pol{e,a,u,em,ach}, sekt",
    grammar.NO_SUCH_HOUSE: f"zero, {_TEENS}ście, {_TEENS}st{_Y}, {_TEENS}st{_KA}, dwadzieścia,"
    f"{{zerow,dwudziest,trzydziest,czterdziest,setn}}{_Y}",
    grammar.AND: "| i, oraz",
    grammar.LINK: "między, pomiędzy, względem | w, we, z, ze, do, na, przy, od, pod, wobec, kontra,"
    "przez,"
    f"jest, są, stoi, leży, tworzy, tworzą, znajduje się, {{położon,umieszczon,tworząc}}{_Y}",
    grammar.FILLER: "zodiaku, wierzchoł{ek,ka,ku,kiem} |"
    "planet{a,y,ę}, numer, nr, szczy{t,tu,cie}, począt{ek,ku}, aspek{t,tu,tem,cie},"
    "żywioł{,u,em}, żywiole, krzyż{,a,em,u}, jakoś{ć,ci},"
    f"kuspi{{da,dy,dzie}}, połączenie, razem, {_WHOSE}, {_WHICH_CHART}",
    grammar.SIGN_NOUN: "znaku, fazie | znak{,iem,owi,i,ach}, faz{a,y,ę}",
    grammar.DEGREE_NOUN: "stopni{,a,u,e,em,ach}, stopień",
    grammar.MINUTE_NOUN: "| minut{,a,y}, minucie, sekund{,a,y}, sek",
    grammar.ORB: "| orb{em,ie,u,a}, orbis{em,ie,u}",
    grammar.ORB_TREND: f"| {{aplik,separ}}{{acyjn,ując}}{_Y}",
}
ORDINAL_ENDINGS = f"{{,t,st,rt,nast,m,sz,wsz}}{_Y}, {{,g,c}}{_I}, {{,e}}go, m"
NOT_TYPOS = (
    f"Charon{_NOUN}, {{septyl,kwartyl}}{{,u,a,em}}, pozycj{{a,i,ę}}, {{rek,lek,wek}}tor{{,a,em}},"
    "{banan,baron,Iran}{,a,em,ie}, {wann,Hann,mann,rann}{a,y,ie}, {ubra,pra,gra}nie, {b,g,r,w}azie,"
    "mar{sz,sze,szem,ca,cu,cie,ka,ta,ia,na}, uwa{ga,gi,dze}, władze, widzę, sądzę, wasze, wargi,"
    "{w,b,I}raku, {rok,bok,hak,byc,brak}iem, pan{ie,ią,da}, słon{ia,ie,e}, bar{man,anek}, badanie,"
    "domku, księży, strzela, tryby, ryzach, rakiet, ranka, farsa, mówisz, ubrań, limit,"
    "lilia, litra, wiedzy, miedzi, mieczy, ranem, rankiem, radiem, ławie, masie, Hadze, rybacy,"
    "stopie, stopem, stopić, {star,skał,spał,staw,stan}y, pełn{a,e,y}, spełni{,a},"
    "{m,l}odzie, zmieni{,a}, ogniw{a,o}, nowi{e,l,na}"
)

_CASE_AFTER = {
    **dict.fromkeys(("w", "we", "na", "przy"), LOCATIVE),
    **dict.fromkeys(("z", "ze", "miedzy", "pomiedzy"), INSTRUMENTAL),
    **dict.fromkeys(
        ("do", "od", "znak", "znaku", "faza", "fazie", "dwadasamsa", "dwadasamsie"), GENITIVE
    ),
    **dict.fromkeys(("zywiol", "zywiole", "dekanat", "dekanacie", "tranzyt"), GENITIVE),
    "krzyzu": LOCATIVE,
    **dict.fromkeys(("koniunkcja", "sekstyl", "kwadratura", "trygon", "opozycja"), GENITIVE),
}


def _declined(term: str, case: int, style: Style) -> str:
    if term in ROMAN:
        return f"{ROMAN[term]} {_HOUSE_WORDS[style.house_word].split(', ')[case]}"
    if term in DECANS:
        return f"{'I' * (DECANS.index(term) + 1)} {_DECAN.split(', ')[case]}"
    return _CASES[term].split(", ")[case]


def name(term: str, style: Style, after: str = "") -> str:
    return _declined(term, _CASE_AFTER.get(after, NOMINATIVE), style)


def say(clue: Clue, style: Style) -> str:
    def called(term: str, case: int = NOMINATIVE) -> str:
        if clue.decan_term and term in SIGNS:
            return f"{_declined(clue.decan_term, case, style)} {_declined(term, GENITIVE, style)}"
        if term in MODES:
            return f"krzyż {_declined(term, case, style)}"
        retrograde = "w retrogradacji" if term in clue.retrograde else ""
        if clue.transiting == (term,) and case == NOMINATIVE and len(clue.bodies) == 1:
            return sentence("tranzyt", _declined(term, GENITIVE, style), retrograde)
        transit = "w tranzycie" if term in clue.transiting else ""
        return sentence(_declined(term, case, style), retrograde, transit)

    if is_list(clue):
        return " + ".join(map(called, clue.archetypes))
    who = listed([called(actor) for actor in clue.bodies or clue.phases], "i")
    if clue.aspect:
        first, *others = clue.bodies
        rest = listed([called(body, INSTRUMENTAL) for body in others], "i")
        with_ = "ze" if others[0] == "sun" else "z"
        who = sentence(called(clue.aspect), called(first, GENITIVE), with_, rest)

    sign = _qualities(clue, style, placed=bool(who))
    if clue.signs:
        host = clue.signs[0]
        if style.sign_word == "faza" and not clue.decan:
            sign = f"{'w fazie' if who else 'faza'} {called(host, GENITIVE)}"
        elif who:
            sign = f"{'we' if host == 'leo' and not clue.decan else 'w'} {called(host, LOCATIVE)}"
        else:
            sign = called(host)
    if clue.sub:
        sign += f"{', w dwadasamsie' if who else ' dwadasamsa'} {called(clue.sub, GENITIVE)}"
    placed = sentence(who, sign, *(f"w {called(house, LOCATIVE)}" for house in clue.houses))
    return " + ".join((placed, *map(called, unplaced(clue))))


def _qualities(clue: Clue, style: Style, placed: bool) -> str:
    """Word a mode, an element or both: "w krzyżu stałym", "żywioł Wody", "stała Woda"."""
    if clue.has_mode_and_element and not placed:
        element, mode = clue.qualities
        return f"{name(mode, style)[:-1]}{_ENDINGS[element]} {name(element, style)}"
    cross, element = ("w krzyżu", "w żywiole") if placed else ("krzyż", "żywioł")
    return " i ".join(
        f"{cross} {_declined(quality, LOCATIVE if placed else NOMINATIVE, style)}"
        if quality in MODES
        else f"{element} {_declined(quality, GENITIVE, style)}"
        for quality in clue.qualities
    )
