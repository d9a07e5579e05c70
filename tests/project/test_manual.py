"""The manual's links lead somewhere, its translations keep step, and its buttons are the app's."""

import re
from functools import cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import polib
import pytest

from workshop.pages.views.guide import MARKDOWN, language_of

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/*.md"))
FOR_DEVELOPERS = {
    *("architecture.md", "changelog.md", "commands.md", "extending.md", "formats.md"),
    *("hosting.md", "performance.md", "releasing.md"),
}
FOR_TEACHERS = [page for page in PAGES if page.name not in FOR_DEVELOPERS]
ORIGINALS = [page for page in FOR_TEACHERS if language_of(page) == "en"]
TWINS = [
    *((page, page.with_suffix(".pl.md")) for page in ORIGINALS),
    (ROOT / "docs/guide.md", ROOT / "docs/guide.fa.md"),
]


def name_of(page):
    return page.name


@cache
def html_of(page):
    return MARKDOWN.render(page.read_text(encoding="utf-8"))


def links_in(page):
    """Each link within the project, as its file and the heading in it."""
    for link in map(urlsplit, re.findall(r'(?:href|src)="([^"]+)"', html_of(page))):
        if not link.scheme:
            yield page.parent / link.path if link.path else page, unquote(link.fragment)


@cache
def labels_in(language):
    if language == "en":
        return {text.msgid for text in catalogue("pl")}
    return {text.msgstr for text in catalogue(language)}


def catalogue(language):
    file = ROOT / "workshop/locale" / language / "LC_MESSAGES/django.po"
    return polib.pofile(str(file)).translated_entries()


@pytest.mark.parametrize("page", [README, *PAGES], ids=name_of)
def test_every_link_and_picture_is_there(page):
    for target, heading in links_in(page):
        assert target.is_file()
        assert not heading or f'id="{heading}"' in html_of(target), (target.name, heading)


def test_the_readme_lists_every_page():
    assert set(PAGES) - {target for target, _ in links_in(README)} == set()


@pytest.mark.parametrize("page", FOR_TEACHERS, ids=name_of)
def test_whatever_a_teachers_page_puts_in_bold_is_on_a_screen(page):
    bold = re.findall(r"<strong>(.+?)</strong>", html_of(page), re.DOTALL)
    named = {unescape(name).replace("\n", " ") for name in bold}
    assert named - labels_in(language_of(page)) == set()


@pytest.mark.parametrize(("original", "twin"), TWINS, ids=name_of)
def test_a_translation_has_the_same_sections_steps_rows_and_pictures(original, twin):
    def outline(page):
        return re.findall(r"<(h\d|li|tr|img)\b", html_of(page))

    assert outline(twin) == outline(original)


@pytest.mark.parametrize("original", ORIGINALS, ids=name_of)
def test_a_polish_page_leads_on_to_polish_pages(original):
    linked = {target for target, _ in links_in(original.with_suffix(".pl.md"))}
    assert linked & set(ORIGINALS) <= {original}


@pytest.mark.parametrize(
    ("language", "direction", "title"),
    [("en", "ltr", "Teacher"), ("pl", "ltr", "Przewodnik"), ("fa", "rtl", "راهنمای")],
)
def test_anyone_reads_the_guide_in_their_language(client, language, direction, title):
    page = client.get("/guide/", headers={"Accept-Language": language}, follow=True)
    assert re.search(rf'lang="{language}" dir="{direction}">\s*<h1[^>]*>{title}', page.text)


def test_an_english_page_runs_left_to_right_for_a_persian_reader(client):
    page = client.get("/guide/clues.md", headers={"Accept-Language": "fa"})
    assert '<article class="manual" lang="en" dir="ltr">' in page.text


@pytest.mark.parametrize("name", ["../README.md", "%2e%2e/pyproject.toml", "img", "nothing.md"])
def test_the_guide_serves_nothing_but_the_manual(client, name):
    assert client.get(f"/guide/{name}").status_code == 404
