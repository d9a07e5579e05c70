"""Each page that the route table knows, and each of the manual's, on the narrowest phone."""

from pathlib import Path

import pytest
from django.conf import settings

from tests.browser.accessibility import assert_accessible
from tests.every_route import School, routes

LANGUAGES = [code for code, _ in settings.LANGUAGES]
MANUAL = sorted(page.name for page in (Path(__file__).parents[3] / "docs").glob("*.md"))


def pages_of(school):
    """A fragment is checked where it lands, by the tests that play."""
    paths = [school.address("another seat", name, arguments) for name, arguments in routes()]
    school.cookies["owner"] |= school.cookies["another seat"]
    answers = {path: school.ask("owner", "GET", path) for path in paths}
    whole = [path for path, got in answers.items() if got.status == 200 and "<html" in got.text]
    zodiac = [f"/{page}/{school.zodiac.session.code}/" for page in ("console", "play", "history")]
    return whole + zodiac


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_page_fits_and_is_accessible(devices, teacher, django_user_model, language):
    school = School(teacher, django_user_model.objects.create_user("stranger"))
    pages = pages_of(school)  # first, since it takes back whatever is stored after the school
    page = devices.open(teacher=teacher, locale=language, viewport={"width": 320, "height": 640})
    page.context.add_cookies([{"name": "phone", "value": school.phone, "url": devices.url}])
    assert len(pages) > 30
    # axe is slow, so the languages take turns. A manual's page reads the same in all of them.
    turn = slice(LANGUAGES.index(language), None, len(LANGUAGES))
    manual = [f"/guide/{name}" for name in MANUAL[turn]]
    for path in pages + manual:
        assert page.goto(path).status == 200, path
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
        if path in pages[turn] + manual:
            assert_accessible(page)
