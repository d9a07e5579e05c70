from workshop.views.clues.field import posted_clue

__all__ = ["posted_clue"]
