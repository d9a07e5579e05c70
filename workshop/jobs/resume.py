from workshop.jobs import bots, starter_deck


def resume_all() -> None:
    """Take up, from what is stored, the work that a restart broke off."""
    starter_deck.resume()
    bots.resume()
