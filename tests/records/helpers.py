"""Records as plain dicts, in and out of the database."""

import copy
import json
from pathlib import Path

from workshop.core.catalogue import game_named
from workshop.records.importing import import_record
from workshop.records.reading import read_record
from workshop.records.roster.reading import read_tables
from workshop.records.writing import export

CASES = Path(__file__).parents[1] / "cases"
EVENING = json.loads((CASES / "evening.json").read_bytes())
MINIMAL = {
    "format": 1,
    "game": "astro-dixit",
    "title": "Archetypy Zodiaku: Lew",
    "rules": {"scoring": "torun", "vote_bonus": True, "target": 30},
    "players": ["Ala", "Bożena", "Eryk", {"name": "Lwy", "members": ["Iga", "Józef"]}],
    "rounds": [
        {
            "narrator": "Ala",
            "clue": "Mars w Byku",
            "cards": 4,
            "laid": {"Ala": [2], "Bożena": [1], "Eryk": [], "Lwy": []},
            "votes": {"Bożena": 2, "Eryk": 1, "Lwy": 1},
            "hints": 0,
        }
    ],
}
ZODIAC = {
    "format": 1,
    "game": "zodiac",
    "title": "Zodiac",
    "players": ["Dara", "Shirin"],
    "hands": [{"dealer": "Shirin", "winner": "Dara", "left": {"Shirin": "8H KD 2S"}}],
}


def cases(name):
    lines = (CASES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def minimal(round_=None, **keys):
    """With some of its keys, or of its round's, replaced."""
    record = copy.deepcopy(MINIMAL)
    record["rounds"][0] |= round_ or {}
    return record | keys


def read(record):
    return read_record(json.dumps(record).encode())


def score_of(record):
    checked = read(record)
    return game_named(checked.game).record.score(checked)


def imported(owner, record):
    return import_record(owner, read(record))


def exported(sessions, format_, **options):
    sessions = sessions if isinstance(sessions, list) else [sessions]
    with export(sessions, format_, **options) as file:
        return file.read()


def record_of(session, **options):
    return json.loads(exported(session, "json", **options))


def read_roster(data, filename):
    """The people in a class list's default choice. Any doubt is raised."""
    return read_tables(data, filename)[0].certain_entries()
