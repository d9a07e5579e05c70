"""Text out of bytes, however the file was saved."""

import codecs
import re
import unicodedata

from games.refusal import Refusal

# UTF-32 comes first because its little-endian mark begins like UTF-16's.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
CODE_PAGES = ("cp1250", "iso8859-2", "cp1252", "cp1256")
POLISH = set("ąćęłńóśźżĄĆĘŁŃÓŚŹŻ")
PUNCTUATION = set("\xa0–—„“”‘’…•·°§€«»،؛؟\u200c\u200e\u200f")
MIXED_SCRIPTS = re.compile("[A-Za-zà-ÿ][\u0621-\u06ff]|[\u0621-\u06ff][A-Za-zà-ÿ]")


def decode(data: bytes) -> str:
    text = _unicode(data)
    if text is None and b"\0" not in data:
        text = _code_page(data)
    if text is None or "\0" in text:
        raise Refusal("This is not a text file.")
    return text.lstrip("\ufeff")


def _unicode(data: bytes) -> str | None:
    encoding = next((name for mark, name in MARKS if data.startswith(mark)), None)
    if encoding is None and _is_unmarked_utf16(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise Refusal("This is not a text file.") from None
        return None


def _is_unmarked_utf16(data: bytes) -> bool:
    """Every space and line end then comes with a zero byte, which a stray zero does not explain."""
    return (
        b"\0" in data
        and not re.search(rb"(?<!\0)\n(?!\0)", data)
        and (data.count(0) * 40 > len(data))
    )


def _code_page(data: bytes) -> str:
    """A dozen names are too few for statistics, so ask which code page spells words at all."""
    readings = [text for page in CODE_PAGES if _spells_words(text := data.decode(page, "replace"))]
    for text in readings:
        if all(char.isascii() or char in POLISH or char in PUNCTUATION for char in set(text)):
            return text
    if len(set(readings)) != 1:
        raise Refusal("The letters in this file cannot be read for certain. Save it as UTF-8.")
    return readings[0]


def _spells_words(text: str) -> bool:
    accented_runs = re.findall("[À-ž]{4,}", text)  # "żółć" is a word; "ĎÇŃÇ" is not
    if MIXED_SCRIPTS.search(text) or not POLISH.issuperset("".join(accented_runs)):
        return False
    return all(
        char.isascii() or char in PUNCTUATION or unicodedata.category(char) in ("Lu", "Ll", "Lo")
        for char in set(text)
    )
