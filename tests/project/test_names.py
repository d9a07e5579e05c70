import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
DJANGOS = {"Command", "Meta", "Migration"}  # which it finds by these names


def test_each_class_has_a_name_of_its_own():
    files = [file for package in ("games", "workshop") for file in (ROOT / package).rglob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert {name for name, count in names.items() if count > 1} == DJANGOS
