"""The language of clues."""
