"""The one table that maps each game to its screens and its record."""

from workshop.catalogue.games import GAMES
from workshop.catalogue.regions import Regions

__all__ = ["GAMES", "Regions"]
