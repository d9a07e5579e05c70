"""The sample lists, whose answers were worked out with the Swiss Ephemeris."""

import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

CASES = Path(__file__).parents[1] / "cases" / "births"
EXPECTED = [json.loads(line) for line in (CASES / "expect.jsonl").read_text("utf-8").splitlines()]
CODES = {
    "the hour came twice": "hour-came-twice",
    "the hour never came": "hour-never-came",
    "several places": "several-places",
    "no such place": "unknown-place",
    "March or April": "day-or-month",
    "no such day": "no-such-day",
}


def run(*arguments):
    output, failure = StringIO(), None
    try:
        call_command("chart", *map(str, arguments), stdout=output)
    except CommandError as error:
        failure = error
    return output.getvalue().splitlines(), failure


def apart(one, other):
    return abs((one - other + 180) % 360 - 180)


@pytest.mark.parametrize("file", sorted({line["file"] for line in EXPECTED}))
def test_a_list_gives_its_answers(file):
    expected = [line for line in EXPECTED if line["file"] == file]
    lines, failure = run(CASES / file, "--json")
    assert bool(failure) == any("question" in line for line in expected)
    for got, right in zip(map(json.loads, lines), expected, strict=True):
        assert got["name"] == right["name"]
        if "question" in right:
            assert got.keys() == {"name", "error", "message"}
            assert got["error"] == CODES[right["question"]]
            continue
        assert got["utc"] == right["utc"]
        assert got["latitude"] == pytest.approx(right["latitude"], abs=0.02)
        assert got["longitude"] == pytest.approx(right["longitude"], abs=0.02)
        assert got["positions"].keys() == {*right["positions"], "chiron"}
        for body, position in right["positions"].items():
            allowed = 0.02 if "house" in position else 0.2
            assert apart(got["positions"][body]["longitude"], position["longitude"]) <= allowed
            assert got["positions"][body] | {"longitude": 0} == position | {"longitude": 0}
        assert got["cusps"] == (right["cusps"] and pytest.approx(right["cusps"], abs=0.2))


def test_a_missing_file_loses_none_of_the_others(tmp_path):
    lines, failure = run(tmp_path / "gone.csv", CASES / "charts.aaf", "--json")
    assert "gone.csv" in str(failure)
    assert ["positions" in json.loads(line) for line in lines] == [False, True, True, True, True]


def test_the_plain_answer_shows_the_place_and_the_offset_that_were_taken():
    lines, _ = run(CASES / "form-pl.csv")
    assert lines[0] == (
        "Aleks Pastuszko: 1992-04-19, 07:25 UTC+02:00, Toruń, kujawsko-pomorskie, Poland "
        "(53.01N 18.60E)"
    )
    assert lines[1].split() == ["Sun", "29°24′", "Aries", "house", "12"]
