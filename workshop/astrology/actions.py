"""A teacher's own texts."""

from collections.abc import Collection, Mapping, Sequence

from django.contrib.auth.models import User
from django.db import transaction

from workshop.astrology import school_file
from workshop.astrology.texts import Text, Texts
from workshop.core.actions.sessions import refresh_screens
from workshop.core.names import one_line
from workshop.core.saving import checked, reconciled
from workshop.core.write_lock import teachers_turn, write_lock
from workshop.models import CheckedText, Keywords, Session
from workshop.models.keywords import LONGEST


def set_texts(owner: User, by_language: Mapping[str, Mapping[str, str]]) -> None:
    """Set the texts with the given keys, all or none. A blank one brings ours back."""
    with write_lock(), transaction.atomic():
        for language, texts in by_language.items():
            _store(owner, language, {key: _tidy(text) for key, text in texts.items()})
        school_file.check_fits(owner)
        refresh_screens(Session.objects.filter(owner=owner))  # a board may be showing one of them


def rewrite(owner: User, language: str, key: str, typed: str, seen: Sequence[str]) -> Text:
    """Save one text from its field, and return the text that now shows in its place."""
    with teachers_turn(owner.pk):
        text = Texts(owner.pk, language)[key]
        words = reconciled(text.words if text.own else "", typed, seen, LONGEST)
        set_texts(owner, {language: {key: words}})
        return Texts(owner.pk, language)[key]


def set_checked(owner: User, fingerprints: Collection[str], checked: bool) -> None:
    with teachers_turn(owner.pk):
        if checked:
            ticks = [CheckedText(owner=owner, fingerprint=each) for each in fingerprints]
            CheckedText.objects.bulk_create(ticks, ignore_conflicts=True)
        else:
            CheckedText.objects.filter(owner=owner, fingerprint__in=fingerprints).delete()


def _store(owner: User, language: str, texts: Mapping[str, str]) -> None:
    current = Texts(owner.pk, language)
    own = {key: text for key, text in texts.items() if text and text != current.default(key)}
    dropped = (texts.keys() - own.keys()) & current.own.keys()
    Keywords.objects.filter(owner=owner, language=language, term__in=dropped).delete()
    Keywords.objects.bulk_create(
        [Keywords(owner=owner, language=language, term=key, text=own[key]) for key in own],
        update_conflicts=True,
        unique_fields=["owner", "term", "language"],
        update_fields=["text"],
    )


def _tidy(text: str) -> str:
    lines = checked(text, LONGEST).split("\n")
    return "\n".join(one_line(line, LONGEST) for line in lines).strip()
