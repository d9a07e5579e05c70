from typing import Any

from workshop.catalogue.dixit import DIXIT
from workshop.catalogue.game import Game

# By `Session.game`, which is also the record's "game".
GAMES: dict[str, Game[Any]] = {"astro-dixit": DIXIT}
