"""Class lists, as teachers save, paste and type them."""

from workshop.records.roster.reading import as_text, read_pasted
from workshop.records.roster.table import Entry

__all__ = ["Entry", "as_text", "read_pasted"]
