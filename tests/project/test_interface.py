"""What the manual shows is the public interface, so all of it must exist and answer."""

import argparse
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest
from django.core.management import load_command_class

from tests.decks.library import deck_of
from tests.dixit.play import Play

DOCS = Path(__file__).parents[2] / "docs"


def rows_under(heading):
    """The rows of the table in commands.md that has this first heading, as lists of cells."""
    page = (DOCS / "commands.md").read_text(encoding="utf-8")
    [table] = re.findall(rf"^\| {heading} \|.*\n.*\n((?:\|.*\n)+)", page, re.MULTILINE)
    return [re.split(r"(?<!\\)\|", row)[1:-1] for row in table.splitlines()]


def code_in(cell):
    return re.findall(r"`([^`]+)`", cell)


def listed_under(heading):
    return [code for first, *_ in rows_under(heading) for code in code_in(first)]


def parser_of(command, verb=None):
    parser = load_command_class("workshop", command).create_parser("astrodixit", command)
    if verb is None:
        return parser
    [verbs] = [each for each in parser._actions if isinstance(each, argparse._SubParsersAction)]
    return verbs.choices[verb]


@pytest.mark.parametrize(
    "usage", [usage for usage in listed_under("Command") if re.match("(?!astrodixit)[a-z]", usage)]
)
def test_a_command_takes_its_flags_and_their_choices(usage):
    parser = parser_of(*re.match(r"[a-z]+(?: [a-z]+)?", usage)[0].split())
    for flag, choices in re.findall(r"(--[a-z-]+)(?: ([a-z\\|]+))?", usage):
        action = parser._option_string_actions[flag]
        assert not choices or set(choices.split(r"\|")) <= set(action.choices), flag


@pytest.mark.parametrize("address", listed_under("Path"))
def test_an_address_answers(address, teacher, console):
    path = address.replace("CODE", Play(teacher).code)
    assert console.get(path, follow=True).status_code == 200


@pytest.mark.slow
def test_the_printouts_answer(teacher, console):
    [about] = [about for first, about in rows_under("Path") if "`/print/`" in first]
    deck = deck_of(teacher, range(1))
    assert code_in(about)
    for name in code_in(about):
        assert console.get(f"/print/{name.replace('ID', str(deck.pk))}").getvalue()[:4] == b"%PDF"


def test_the_print_page_takes_its_parameters(teacher, console):
    page = console.get("/print/", {"session": Play(teacher).code})
    assert set(listed_under("Parameter")) - {"session"} <= set(page.context["form"].fields)
    assert page.context["form"].session is not None


@pytest.mark.parametrize("name", listed_under("Name"))
def test_a_python_name_can_be_imported(name):
    assert resolve_name(name)


def test_no_other_page_spells_out_a_python_name_that_is_not_listed():
    pages = [page for page in DOCS.glob("*.md") if page.name != "changelog.md"]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    assert set(re.findall(r"`(games\.[\w.]+)`", text)) == set(listed_under("Name"))
