"""The words of chats. Those in sets are written as `words_of` gives them: small and unaccented."""

import re
import unicodedata

# Persian is typed with Arabic letters too, and "I'll" must stay one word.
_PLAIN = str.maketrans("łđøıيك", "ldoiیک", "'’\u200c\u200d")


def words_of(text: str) -> list[str]:
    """Split a text into words and numbers, without case or accents, which chats often lack."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(c for c in letters if not unicodedata.combining(c)).translate(_PLAIN)
    return re.findall(r"\d+|[^\W\d_]+", plain)


def _set(words: str) -> frozenset[str]:
    return frozenset(words_of(words))


# Zoom's "From … to …", as patterns.
FROM_AND_TO = {
    "from": "to",
    "od": "do|dla|pro|komu",
    "von": "an",
    "de la": "la|către",
    "de": "para|à|a",
    "da": "a|per",
    "van": "aan|naar",
    "från": "till",
    "fra": "til",
    "от": "кому|для|до",
    "від": "кому|для|до",
    "از": "به",
}
EVERYONE = _set("everyone all wszyscy wszystkich alle todos tout tous tutti iedereen все всем همه")
# What Zoom and Meet call whoever copies the chat.
ONESELF = _set("me you ja ty mnie ciebie ich mich sie yo mí tú moi vous io я вы من شما")
HOSTS = _set("host hosts gospodarz prowadzący میزبان")
# A line that ends in one of these and a time is a message, and no heading.
BEFORE_A_TIME = _set(
    "at by till until around from to is o od do około po przed na jest um bis ساعت تا"
)
# A reaction, and the first line of a reply, quote another message beside one of these.
QUOTING = (
    r"r[eé]a[ck]t|r[eé]ag|reacc|reakc|reaz|usuni|entfern|реак|реаг|واکنش"
    r"|^(replying|odpowi|antwort|respond|r[eé]pon|rispo|ответ|(در )?پاسخ)"
)
# Buttons and notices that are copied along with the messages.
FURNITURE = (
    r"keep|pin message|przypnij wiadomość|edited|edytowano"
    r"|\d+ (repl(y|ies)|odpowied\w+|antworte?n?|پاسخ)|collapse all|zwiń wszystk\w+"
)

# What a display name holds beside its person's name.
BESIDE_A_NAME = _set("""
    iphone ipad macbook mac pro air android galaxy samsung huawei xiaomi redmi laptop pc tablet
    phone telefon komputer zoom user użytkownik guest gość host gospodarz von de di van
    she her he him they them ona jej jego dr prof mgr pan pani mr mrs ms آقای خانم دکتر گوشی آیفون
""")

CARD = _set("""
    card number picture no nr num n karta kartę karty numer obrazek karte nummer carta carte
    número numéro карта номер کارت شماره
""")
# A message of these and one number is surely about that card.
AROUND_A_NUMBER = CARD | _set("""
    i i'm i'll i'd we it it's its is was my mine our the a for with to on me go going gonna will
    would say think guess believe pick picked choose chose choice vote voting take answer final
    change changed changing make that that's this one then so actually rather instead definitely
    maybe probably perhaps sorry oops wait mean meant ok okay yes well hm hmm hmmm um oh please
    thanks th st nd rd xd
    ja moja mój moje nasza to ta jest na dla mnie u według moim zdaniem myślę że sądzę wybieram
    wybieramy wybór głosuję głosujemy głos stawiam stawiamy obstawiam typuję typ biorę daję niech
    będzie jednak zmieniam zmiana poprawka chyba może raczej zdecydowanie ostatecznie przepraszam
    czekaj tak dobra więc też proszę poproszę ka kę
    ich nehme wähle für die meine doch je choisis la pour voto por elijo el scelgo
    من به رو را است هست انتخاب رای می‌کنم کنم می می‌دهم میدم دهم فکر نظرم نظر ببخشید شاید
""")
# "No, 5" changes a vote, but "nie 5" rules a card out.
CORRECTING = r"\b(nie|nein|non|nope|нет|نه)\s*([,،.!…:;–—-]|(?=jednak))"
BECAUSE = _set("because cause since bo ponieważ gdyż weil parce porque perché چون زیرا")
UNDECIDED = _set("or not no isn't albo lub czy nie oder nicht ou o یا نه نیست")
# A number before or after one of these counts something else.
UNITS = (
    r"min|sec|sek|hours?\b|godz|o.?clock|[ap]\.?m\b|points?\b|punkt|pkt|years?\b|lat\b|degree|stopn"
    r"|house|dom(u|em)?\b|round|tur(a|ze|y)\b|people|os[oó]b|دقیقه|ثانیه|ساعت|امتیاز|نفر|درجه"
)
COUNTED = r"house|dom(u|em)?|sektor\w*|round|tur(a|ze|y|ę)|rund\w+|page|stron\w+|خانه|دور|ساعت"

_IN_WORDS = (
    "one jeden jedynka jedynkę یک",
    "two dwa dwójka dwójkę دو",
    "three trzy trójka trójkę سه",
    "four cztery czwórka czwórkę چهار",
    "five pięć piątka piątkę پنج",
    "six sześć szóstka szóstkę شش",
    "seven siedem siódemka siódemkę هفت",
    "eight osiem ósemka ósemkę هشت",
    "nine dziewięć dziewiątka dziewiątkę",  # the Persian word also means "no"
    "ten dziesięć dziesiątka dziesiątkę ده",
    "eleven jedenaście jedenastka jedenastkę یازده",
    "twelve dwanaście dwunastka dwunastkę دوازده",
)
NUMBERS = {word: number for number, words in enumerate(_IN_WORDS, 1) for word in _set(words)}
# Each is a number only alone, or after "card": "this one", and the Polish "ten" for "this".
ALSO_PRONOUNS = _set("one ten jeden یک")
