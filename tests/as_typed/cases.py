"""Small inputs as people paste and save them, with their right answers."""

import json
from pathlib import Path

CASES = Path(__file__).parents[1] / "cases" / "as-typed"
EXPECTED = json.loads((CASES / "expect.json").read_text("utf-8"))


def of_kind(kind):
    return [(file, case["expect"]) for file, case in EXPECTED.items() if case["kind"] == kind]


def text_of(file):
    return (CASES / file).read_text("utf-8")
