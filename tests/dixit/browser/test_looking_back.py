"""The atlas on a projector, and the histories on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.courses.course import play_round
from tests.dixit.play import Play
from tests.records.games import eventful, small_deck
from tests.records.helpers import EVENING, imported
from tests.zodiac.table import EIGHTY, Table
from workshop.dixit.actions.notes import note_round
from workshop.dixit.record.sample import read_sample
from workshop.models import Session
from workshop.records.importing import import_record

TOO_WIDE = """() => [...document.querySelectorAll("main *")]
    .filter((each) => !each.closest(".scrolling"))
    .map((each) => [each, each.getBoundingClientRect()])
    .filter(([, box]) => box.right > innerWidth + 1 || box.left < -1)
    .map(([each]) => `${each.tagName}.${each.getAttribute("class")}`)"""
LONG = ["Konstantynopolitańczykowianeczka", "Wolfeschlegelsteinhausenbergerdorff", "Ala", "Iga"]


def test_the_projector_opens_at_the_archetype_that_was_on_the_page(facilitator, teacher):
    play = Play(teacher)
    for clue in ("Moon in Cancer", "Mars in Taurus"):
        play_round(play, clue)
    for term, name in (("mars", "Mars"), ("pluto", "Pluto")):  # one played, and one not
        facilitator.goto(f"/atlas/{term}/?since=2020-01-01")
        facilitator.get_by_role("link", name="Show on the projector").click()
        expect(facilitator.get_by_role("heading", name=name)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("language", ["pl", "en", "fa"])
def test_no_history_scrolls_sideways_on_a_small_phone(facilitator, server, teacher, language):
    long = Play(teacher, LONG)
    play_round(long, "Sun in Leo", cards=small_deck(teacher).cards.all())
    note_round(long.session, 1, "https://example.org/" + "a" * 80, [""])
    long.session.rounds.update(clue=None, clue_text="Nienajprawdopodobniejszakonstelacjagwiazd" * 2)
    Session.objects.update(title=LONG[0] * 2)
    zodiac = Table(teacher, ["Dara", LONG[1]], dealt=False).score("Dara", **{LONG[1]: EIGHTY})
    played = [each.session for each in (long, zodiac, Table(teacher).deal(), eventful(teacher))]
    played.append(imported(teacher, EVENING))
    played.append(import_record(teacher, read_sample(language)))
    facilitator.set_viewport_size({"width": 375, "height": 667})
    facilitator.goto("/sessions/")
    cookie = {"name": "django_language", "value": language, "url": facilitator.url[:-9]}
    facilitator.context.add_cookies([cookie])
    for path in ("/sessions/", *(f"/history/{session.code}/" for session in played)):
        facilitator.goto(path)
        facilitator.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        width = facilitator.evaluate("document.documentElement.scrollWidth")
        assert width <= 375, (path, facilitator.evaluate(TOO_WIDE))
