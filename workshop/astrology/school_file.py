"""A school's own texts, in every language, as one file."""

import json
from collections import defaultdict
from typing import IO, NamedTuple

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Count, Sum
from django.db.models.functions import Length

from games.refusal import Refusal
from workshop.astrology.checks import Checks, is_fingerprint
from workshop.astrology.keys import is_key
from workshop.models import Keywords

FORMAT = "astrodixit-texts/1"
MOST_TEXTS = 30_000  # in a language
MOST_CHARACTERS = 20_000_000  # in all
MEGABYTES = 100  # that many characters of four bytes, with their keys

ByLanguage = dict[str, dict[str, str]]


class SchoolFile(NamedTuple):
    texts: ByLanguage
    checked: list[str]  # fingerprints, which a reader that does not know them passes over


def write(owner: User) -> bytes:
    texts: ByLanguage = defaultdict(dict)
    for row in Keywords.objects.filter(owner=owner).order_by("language", "term"):
        texts[row.language][row.term] = row.text
    document = {"format": FORMAT, "texts": texts, "checked": sorted(Checks(owner.pk).ticked)}
    return json.dumps(document, ensure_ascii=False, indent=2).encode()


def check_fits(owner: User) -> None:
    """Refuse to have stored more than a file can hold, so that every export can be loaded."""
    by_language = Keywords.objects.filter(owner=owner).values_list("language")
    sizes = by_language.annotate(Count("pk"), characters=Sum(Length("text")))
    too_many = any(count > MOST_TEXTS for _, count, _ in sizes)
    if too_many or sum(characters for _, _, characters in sizes) > MOST_CHARACTERS:
        raise Refusal("There is no room for more texts of your own. Clear some first.")


def read(file: IO[bytes]) -> SchoolFile:
    content = file.read(MEGABYTES * 2**20 + 1)
    if len(content) > MEGABYTES * 2**20:
        raise Refusal("A file of texts can be %(limit)s MB at most.", limit=MEGABYTES)
    try:
        document = json.loads(content)
    except json.JSONDecodeError as error:
        raise Refusal(
            "This is not a file of texts, or it is damaged at line %(line)s.", line=error.lineno
        ) from None
    except UnicodeDecodeError:
        raise Refusal("This is not a file of texts, or it was not saved as UTF-8.") from None
    except (ValueError, RecursionError):
        raise _another_file() from None
    match document:
        case {"format": format_, "texts": dict(texts)} if format_ == FORMAT:
            _check(texts)
            return SchoolFile(texts, _ticks(document.get("checked", [])))
    raise _another_file()


def _check(by_language: ByLanguage) -> None:
    for language, texts in by_language.items():
        if language not in dict(settings.LANGUAGES) or not isinstance(texts, dict):
            raise _unknown(language)
        if len(texts) > MOST_TEXTS:
            raise Refusal("A file can hold %(limit)s texts in a language.", limit=MOST_TEXTS)
        for key, text in texts.items():
            if not is_key(key) or not isinstance(text, str):
                raise _unknown(key)


def _ticks(checked: object) -> list[str]:
    if isinstance(checked, list) and all(map(is_fingerprint, checked)):
        return checked
    raise _unknown("checked")


def _another_file() -> Refusal:
    return Refusal("This is not a file of texts that astrodixit saved.")


def _unknown(name: str) -> Refusal:
    shown = name[:60].encode(errors="replace").decode()
    return Refusal("The file’s entry “%(name)s” is not one of the reference’s texts.", name=shown)
