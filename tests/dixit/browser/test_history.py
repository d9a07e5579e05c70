"""Notes, the debrief on the board, and the pages that look back, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.board_fit import faults_of, stop_painting
from tests.dixit.history.seasons import play_season
from tests.dixit.play import Play
from tests.servers import wait_until
from workshop import limits
from workshop.core.actions.sessions import show
from workshop.core.phones import phone_of
from workshop.core.showing import Showing
from workshop.decks import starter
from workshop.decks.actions import add_card, create_deck
from workshop.dixit.actions.notes import note_card, note_round
from workshop.dixit.screens.debrief import Debrief
from workshop.dixit.screens.slides import slides
from workshop.dixit.state import DixitGame
from workshop.models import LaidCard, Person, Round, Session

CLUE_NOTE = "What was said about the clue"


@pytest.fixture
def play(server, teacher):
    play = Play(teacher)
    play.round({"Bożena": 1, "Eryk": 2, "Iga": 2}, {"Ala": 1, "Bożena": 2})
    return play


@pytest.fixture
def cards(server, teacher):
    deck = create_deck(teacher, "Box")
    return [add_card(deck, f"Card {n}", starter.store(n)) for n in range(20)]


def open_notes(page, play):
    page.goto(f"/history/{play.code}/")
    page.get_by_role("button", name="Write notes").click()
    return page.get_by_label(CLUE_NOTE)


def test_notes_are_saved_while_typing_and_on_leaving_the_page(facilitator, play):
    open_notes(facilitator, play).press_sequentially("Upór")
    expect(facilitator.get_by_text("Saved", exact=True)).to_be_visible()
    assert Round.objects.get().note == "Upór"
    assert_accessible(facilitator)

    facilitator.get_by_label("Card 2").fill("A red door")
    facilitator.goto("/sessions/")
    wait_until(lambda: LaidCard.objects.get(place=2).note == "A red door")
    expect(open_notes(facilitator, play)).to_have_value("Upór")


def test_a_note_waits_out_an_outage_and_one_that_is_too_long_stays_in_its_field(
    facilitator, devices, play
):
    devices.allow("ERR_INTERNET_DISCONNECTED")
    field = open_notes(facilitator, play)
    expect(field).to_be_visible()
    facilitator.context.set_offline(True)
    field.fill("Written in the dark")
    expect(facilitator.get_by_text("Not saved yet")).to_be_visible()
    facilitator.context.set_offline(False)
    expect(facilitator.get_by_text("Saved", exact=True)).to_be_visible()

    field.fill("x" * (limits.NOTE + 1))
    expect(facilitator.get_by_text("Shorten it")).to_be_visible()
    expect(field).to_have_value("x" * (limits.NOTE + 1))
    assert Round.objects.get().note == "Written in the dark"


def test_the_board_follows_the_facilitator_through_the_debrief(facilitator, open_board, play):
    slide = open_board(play.code).locator(".slide")
    facilitator.goto(f"/history/{play.code}/")
    facilitator.get_by_role("button", name="Show on the board").click()
    expect(slide).to_contain_text("The score race")
    facilitator.get_by_role("button", name="Next").click()
    expect(slide).to_contain_text("Mars in Taurus")
    facilitator.get_by_label("Go to").select_option(label="The evening's cards")
    expect(slide).to_contain_text("Mars in Taurus")
    expect(facilitator.get_by_role("button", name="Next")).to_be_disabled()

    facilitator.get_by_role("link", name="Present on this screen").click()
    facilitator.wait_for_url("**/slides/")
    facilitator.keyboard.press("PageUp")
    expect(slide).to_contain_text("Votes: 2 of 3")
    expect(facilitator.locator(".slide")).to_contain_text("Votes: 2 of 3")
    assert_accessible(facilitator)
    facilitator.get_by_role("button", name="Stop showing").click()
    expect(slide).to_have_count(0)


@pytest.mark.parametrize(("language", "clue"), [("pl", ""), ("fa", "Wędrówka dusz " * 21)])
def test_the_fullest_slides_fit_the_board(open_board, teacher, cards, language, clue):
    names = [f"Małgorzata Wiśniewska {n} + Przemysław W" for n in range(10, 30)]
    (session,) = play_season(teacher, 1, 7, cards, names)
    Session.objects.update(language=language)
    if clue:
        Round.objects.update(clue=None, clue_text=clue)
    note_round(session, 1, "line\n" * 9)
    note_card(session, 1, 1, "WĘDRÓWKA DUSZ " * 31)

    def weight(slide):
        items = slide.spread.cards if slide.spread else slide.items
        return sum(1 + len(getattr(item, "voters", ())) for item in items)

    deck = sorted(enumerate(slides(Debrief(DixitGame(session))), 1), key=lambda n: weight(n[1]))
    fullest = {(each.kind, len(each.items) == 1, bool(each.card)): n for n, each in deck}
    board, faults = open_board(session.code, reduced_motion="reduce"), []
    stop_painting(board)
    for (kind, *_), number in fullest.items():
        show(session, Showing("debrief", number))
        expect(board.locator(f'[data-slide="{number}"]')).to_be_visible()
        faults += [f"{kind}: {fault}" for fault in faults_of(board, [(1920, 1080), (1024, 768)])]
    assert not faults, "\n".join(faults)


def test_every_page_is_accessible_and_fits_a_narrow_phone(devices, teacher, cards):
    (session,) = play_season(teacher, 1, 2, cards[:8])
    Person.objects.filter(name="Ala").update(phone=phone_of({"phone": "1"}))
    page = devices.open(teacher=teacher, viewport={"width": 320, "height": 640}, locale="pl")
    page.context.add_cookies([{"name": "phone", "value": "1", "url": devices.url}])
    for path in (
        *(f"/history/{session.code}/", f"/play/{session.code}/recap/", "/sessions/", "/atlas/"),
        f"/atlas/{Round.objects.first().clue['archetypes'][0]}/",
        f"/atlas/cards/{cards[0].pk}/",
    ):
        page.goto(path)
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path
        assert_accessible(page)


def test_a_link_to_a_round_finds_its_page_in_a_long_history(facilitator, server, teacher):
    (session,) = play_season(teacher, 1, 70)
    facilitator.goto(f"/history/{session.code}/#round-50")
    expect(facilitator.locator("#round-50")).to_be_in_viewport()
    facilitator.get_by_role("link", name="Next").click()
    expect(facilitator.get_by_role("heading", name="Rounds 64–70")).to_be_in_viewport()
    facilitator.get_by_text("Go to", exact=True).click()
    assert_accessible(facilitator)
    facilitator.get_by_role("link", name="Show it all on one page").click()
    expect(facilitator.locator("article.round")).to_have_count(70)
