from typing import Any

from workshop.catalogue.dixit import DIXIT
from workshop.catalogue.game import Game
from workshop.catalogue.zodiac import ZODIAC

# By `Session.game`, which is also the record's "game".
GAMES: dict[str, Game[Any]] = {"astro-dixit": DIXIT, "zodiac": ZODIAC}
