"""Persian: the classical names, the native ones, and the months that are named for the signs."""

from games.astrology.clue import Clue
from games.astrology.languages import grammar
from games.astrology.languages.grammar import Style, is_list, listed, sentence, unplaced
from games.astrology.vocabulary import DECANS, DWAD, HOUSES, MODES, RETROGRADE, SIGNS, TRANSIT


def _month(month: str) -> str:
    """Beside a month's name, ماه is "month" and not the Moon."""
    return f"{month}, در ماه {month}, در {month} ماه"


# The first is the one we write.
_TERMS = {
    "sun": "خورشید, شمس | آفتاب",
    "moon": "ماه, قمر",
    "mercury": "عطارد, تیر, مرکوری",
    "venus": "زهره, ناهید, ونوس",
    "mars": "مریخ, بهرام | مارس",
    "jupiter": "مشتری, هرمز, هرمزد, اورمزد, برجیس, ژوپیتر",
    "saturn": "زحل, کیوان, ساترن",
    "uranus": "اورانوس",
    "neptune": "نپتون",
    "pluto": "پلوتو, پلوتون",
    "chiron": "کایرون | کیرون, شیرون",
    "lilith": "لیلیت, لیلیث, ماه سیاه, ماه سیاه لیلیت",
    "north-node": "رأس, راهو, گره شمالی, گره شمالی ماه, گره‌ی شمالی, سر اژدها",
    "south-node": "ذنب, کتو, کیتو, گره جنوبی, گره جنوبی ماه, گره‌ی جنوبی, دم اژدها",
    "ascendant": "طالع, رایزینگ, اسندنت",
    "midheaven": "وسط‌السماء, وسط سماء, وسط آسمان, میانه آسمان, میانه‌ی آسمان",
    "descendant": "غارب, دیسندنت, دسندنت",
    "imum-coeli": "وتدالارض, وتد الارض, قعر آسمان",
    "aries": "حمل, بره, قوچ, " + _month("فروردین"),
    "taurus": "ثور, گاو, " + _month("اردیبهشت"),
    "gemini": "جوزا, دوپیکر, " + _month("خرداد"),
    # On its own, تیر is Mercury.
    "cancer": "سرطان, خرچنگ, برج تیر, در برج تیر, در ماه تیر, در تیر ماه",
    "leo": "اسد, شیر, امرداد, " + _month("مرداد"),
    "virgo": "سنبله, خوشه, دوشیزه, " + _month("شهریور"),
    "libra": "میزان, ترازو, " + _month("مهر"),
    "scorpio": "عقرب, کژدم, " + _month("آبان"),
    "sagittarius": "قوس, کمان, کماندار, " + _month("آذر"),
    "capricorn": "جدی, بز, بزغاله, " + _month("دی"),
    "aquarius": "دلو, آبریز, " + _month("بهمن"),
    "pisces": "حوت, ماهی, " + _month("اسفند"),
    "conjunction": "مقارنه, قران | مقارن, اقتران, قرین",
    "semisextile": "نیم‌تسدیس, نیمه تسدیس",
    "semisquare": "نیم‌تربیع, نیمه تربیع | تثمین",
    "sextile": "تسدیس",
    "quintile": "تخمیس, کوینتایل",
    "square": "تربیع",
    "trine": "تثلیث",
    "sesquiquadrate": "یک‌ونیم‌تربیع",
    "quincunx": "کوینکانکس, کوئینکانکس",
    "opposition": "مقابله | مقابل, تقابل",
    DWAD: "دوازده‌بهر, دوازده بهره, اثنی عشریه, اثنا عشریه, دواد, دواداشامشا, دوادشامشا, دواداسامسا",
    RETROGRADE: "راجع, رجعت, رجعی, رتروگرید | رجوع, پس‌رو, برگشتی, بازگشتی, رترو, رتروگراد",
    "fire": "آتش | آتشی, آتشین",
    "earth": "خاک | خاکی",
    "air": "باد | بادی, هوا, هوایی",
    "water": "آب | آبی",
    "cardinal": "منقلب | کاردینال",
    "fixed": "ثابت",
    "mutable": "ذوجسدین | متغیر",
    "new-moon": "ماه نو | محاق",
    "first-quarter": "تربیع اول | تربیع نخست",
    "full-moon": "ماه کامل | بدر",
    "last-quarter": "تربیع آخر | تربیع دوم",
    TRANSIT: "ترانزیت, ترانزیتی | گذر, گذری, عبور",
}
_ORDINALS = (
    "اول",
    "دوم",
    "سوم",
    "چهارم",
    "پنجم",
    "ششم",
    "هفتم",
    "هشتم",
    "نهم",
    "دهم",
    "یازدهم",
    "دوازدهم",
)
_CARDINALS = "یک, یکم, نخست, نخستین; دو; سه; چهار; پنج; شش; هفت; هشت; نه; ده; یازده; دوازده"

SPELLINGS = {
    **_TERMS,
    **{
        house: f"{ordinal}, {ordinal}ین, {cardinal}"
        for house, ordinal, cardinal in zip(HOUSES, _ORDINALS, _CARDINALS.split(";"), strict=True)
    },
    grammar.ALL_RETROGRADE: "هر دو راجع",
    grammar.DECAN_NOUN: "| دهگان, دریجان, وجه",
    grammar.HOUSE_NOUN: "خانه, خانهی, در خانه, خانه‌های, بیت",
    grammar.NO_SUCH_HOUSE: "{صفر,سیزده,چهارده,پانزده,شانزده,هفده,هجده,نوزده,بیست,سی,صد}{,م,مین}",
    grammar.AND: "و",
    grammar.LINK: "| در, با, به, از, بر, روی, بین, میان, نسبت به, است, قرار دارد, واقع",
    grammar.FILLER: "| ی, سیاره, زاویه, شماره, حال, حالت, حرکت, آغاز, ابتدای, عنصر, کیفیت,"
    "من, تو, شما, او, ما, چارت, زایچه, تولد, تولدی, ناتال, حقیقی, واقعی, میانگین, متوسط, دقیق",
    grammar.SIGN_NOUN: "| برج, نشان, صورت فلکی",
    grammar.DEGREE_NOUN: "| درجه, درجهی",
    grammar.MINUTE_NOUN: "| دقیقه, دقیقهی, ثانیه",
    grammar.ORB: "| اورب, ارب",
}
# Often typed with no space before the next word.
RUN_ON_WORDS = ("و", "در")
ORDINAL_ENDINGS = "م, ام, مین, امین"
NOT_TYPOS = (
    "شارون, کارون, تبریز, ابراز, مردان, مرداب, مردود, خزانه, مشترک, مقاله, تربیت, کرمان, سلطان,"
    "{د,ح,ل}یوان, ایوان, کیهان, قربان, میزبان, شهرام, بهنام, شهریار, ماهیت, مهرداد, امداد, امتداد,"
    "تندیس, راهرو, رخداد, مراجع, عقربه, میدان, میلان, تخمین"
)


def name(term: str, style: Style, after: str = "") -> str:
    if term in DECANS:
        return f"دهگان {_ORDINALS[DECANS.index(term)]}"
    if term not in HOUSES:
        return _TERMS[term].replace(" |", ",").partition(",")[0]
    return f"خانهٔ {_ORDINALS[HOUSES.index(term)]}"


def say(clue: Clue, style: Style) -> str:
    def called(term: str) -> str:
        if clue.decan_term and term in SIGNS:
            return f"{name(clue.decan_term, style)} {name(term, style)}"
        retrograde = name(RETROGRADE, style) * (term in clue.retrograde)
        return sentence(name(term, style), retrograde, "ترانزیتی" * (term in clue.transiting))

    def with_ezafe(term: str) -> str:
        return called(term) + "\N{ARABIC HAMZA ABOVE}" * called(term).endswith("ه")

    if is_list(clue):
        return " + ".join(map(called, clue.archetypes))
    actors = [called(actor) for actor in clue.bodies or clue.phases]
    who = listed(actors, "و")
    if clue.aspect:
        who = sentence(with_ezafe(clue.aspect), actors[0], "با", listed(actors[1:], "و"))

    sign = ""
    if clue.signs:
        sign = sentence("" if clue.decan else "برج", called(clue.signs[0]))
    elif clue.qualities:
        noun = "برج" if clue.qualities[0] in MODES else "عنصر"
        sign = sentence(noun, *map(called, clue.qualities))
    if clue.sub:
        sign += f"، {called(DWAD)} {called(clue.sub)}"
    house = "".join(f"در {called(house)}" for house in clue.houses)
    placed = sentence(who, "در" if who and sign else "", sign, house)
    return " + ".join((placed, *map(called, unplaced(clue))))
