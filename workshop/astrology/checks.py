"""Which texts a teacher stands by: those that they have ticked as checked, or have written."""

import re
from collections.abc import Iterator
from functools import cached_property

from workshop.astrology.texts import Text, fingerprint_of
from workshop.models import CheckedText, Keywords


class Checks:
    """`text in checks` says whether a text is checked. The rows are read once, when first asked."""

    def __init__(self, owner_id: int) -> None:
        self._owner_id = owner_id

    @cached_property
    def ticked(self) -> set[str]:
        ticks = CheckedText.objects.filter(owner=self._owner_id)
        return set(ticks.values_list("fingerprint", flat=True))

    @cached_property
    def _vouched_for(self) -> set[str]:
        written = Keywords.objects.filter(owner=self._owner_id).values_list("text", flat=True)
        return self.ticked.union(map(fingerprint_of, written))

    def __contains__(self, text: Text) -> bool:
        """A composed text is checked once it is as a whole, or once each of its parts is."""
        if text.own or text.fingerprint in self._vouched_for:
            return True
        return bool(text.parts) and self._vouched_for.issuperset(map(fingerprint_of, text.parts))

    def cover(self, document: object) -> bool:
        return all(text in self for text in texts_in(document))


def texts_in(document: object) -> Iterator[Text]:
    """Find the texts in a document's data, however deep in its lists and dictionaries they lie."""
    match document:
        case Text() if document:
            yield document
        case dict():
            yield from texts_in(list(document.values()))
        case list() | tuple():
            for part in document:
                yield from texts_in(part)


def is_fingerprint(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{64}", value) is not None
