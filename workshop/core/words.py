"""When two people have sent the same word."""

from workshop.core.names import likeness

AROUND_A_WORD = " .,;:!?…\"'„“”«»،؛؟"


def word_key(text: str) -> str:
    """Return a key that is equal for "Duma", "duma" and "duma!"."""
    return likeness(text).strip(AROUND_A_WORD) or text
