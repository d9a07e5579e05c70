"""Whatever a file holds, its reader either refuses it in words or gives something usable."""

import contextlib
import copy
import io
import json
import os
import random

import pytest
from django.urls import reverse
from hypothesis import given, settings
from hypothesis import strategies as st

from games.refusal import Refusal
from tests.records.games import dealt, eventful
from tests.records.helpers import (
    MINIMAL,
    ZODIAC,
    cases,
    exported,
    imported,
    read_roster,
    record_of,
    score_of,
)
from tests.records.test_archive import zipped
from tests.records.test_roster import CSV, saved, workbook
from workshop.core.refusals import explain
from workshop.records.archive import read_file
from workshop.records.roster import read_pasted

pytestmark = pytest.mark.slow

ROUNDS = int(os.environ.get("ASTRODIXIT_FUZZ", "300"))
ODD = [
    None,
    True,
    0,
    1,
    2,
    -1,
    41,
    10**30,
    1.5,
    "",
    " ",
    "\0",
    "\ud800",
    "%(x)s",
    "x" * 999,
    [],
    {},
]


@contextlib.contextmanager
def perhaps_refused():
    try:
        yield
    except Refusal as refusal:
        assert 0 < len(explain(refusal).encode()) < 1000  # noqa: PT017


def slots(value):
    keys = list(value) if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


def mutated(record, chance):
    """With a value dropped, renamed, or replaced by an odd one or by one from elsewhere."""
    record = copy.deepcopy(record)
    for _ in range(chance.randint(1, 2)):
        found = list(slots(record))
        holder, key = chance.choice(found)
        alike = [other[k] for other, k in found if type(other[k]) is type(holder[key])]
        match chance.randrange(4):
            case 0:
                del holder[key]
            case 1:
                holder[key] = copy.deepcopy(chance.choice(ODD))
            case 2 if isinstance(holder, dict):
                holder[str(chance.choice(found)[1])] = holder.pop(key)
            case _:
                holder[key] = copy.deepcopy(chance.choice(alike))
    return record


def garbled(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(content))
        cut = chance.choice([0, 1, 1, 1, 4, 40])
        content[at : at + cut] = chance.randbytes(cut if chance.random() < 0.8 else 1)
    return bytes(content)


def test_a_record_that_is_accepted_can_be_stored_shown_and_exported(teacher, console):
    chance, accepted = random.Random(1), 0
    seeds = [record_of(game(teacher).session) for game in (eventful, dealt)]
    seeds += [MINIMAL, ZODIAC, cases("zodiac")[0]["record"]]
    for _ in range(ROUNDS):
        record, score = mutated(chance.choice(seeds), chance), None
        with perhaps_refused():
            score = score_of(record)
        if score is not None:
            accepted += 1
            session = imported(teacher, record)
            again = record_of(session)
            assert score_of(again) == score
            assert exported(session, ("csv", "xlsx", "csv", "pdf")[accepted % 4], pseudonyms=True)
            page = ("console", "board", "history", "play", "console")[accepted % 5]
            assert console.get(reverse(page, args=[session.code])).status_code == 200
    assert ROUNDS / 20 < accepted < ROUNDS / 2


def test_garbled_json_and_archives(teacher):
    chance, record = random.Random(2), json.dumps(MINIMAL, ensure_ascii=False)
    seeds = [record.encode(), record.encode("utf-16"), zipped({"record.json": record})]
    seeds.append(exported(eventful(teacher).session, "zip"))
    for _ in range(3 * ROUNDS):
        with perhaps_refused():
            assert read_file(io.BytesIO(garbled(chance.choice(seeds), chance))).format == 1


@pytest.mark.parametrize("kind", ["utf-8", "utf-16", "cp1250", "xlsx"])
def test_garbled_class_lists(kind):
    chance, rows = random.Random(3), [line.split(",") for line in CSV.splitlines()]
    seed = saved(workbook(A=rows)) if kind == "xlsx" else CSV.encode(kind)
    for _ in range(ROUNDS // 10 if kind == "xlsx" else ROUNDS):  # each starts a process
        with perhaps_refused():
            assert all(entry.name for entry in read_roster(garbled(seed, chance), "a.csv"))


@settings(max_examples=ROUNDS)
@given(
    st.lists(
        st.sampled_from([*'\n\n\n\t,;:"| ', "Ala", "Jan Kot", "Imię", "Team", "1.", "2", "sep="])
        | st.text(max_size=3),
        max_size=30,
    )
)
def test_any_pasted_text(pieces):
    with perhaps_refused():
        assert all(entry.name.strip() for entry in read_pasted("".join(pieces)))
