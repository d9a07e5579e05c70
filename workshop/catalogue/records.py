from workshop.catalogue.games import GAMES

RECORDS = {name: game.record for name, game in GAMES.items()}
