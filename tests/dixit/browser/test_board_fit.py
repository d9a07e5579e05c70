"""The board shows whole, in every view, for the hardest tables."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.board_fit import SCREENS, assert_fits, faults_of, stop_painting
from tests.dixit.board_scenes import every_view, give, put_up, vote_and_own
from tests.dixit.pictures import show_pictures
from tests.dixit.play import Play
from workshop.core.actions import sessions
from workshop.decks import starter_deck
from workshop.dixit.actions import entries


def hard_names(count):
    """Each seat's name has 24 characters: the widest letters, Persian, and teams."""
    kinds = (
        lambda n: f"{'W' * 22}{n:02}",
        lambda n: f"محمدحسین شاهنشاهی‌پور {n:02}",
        lambda n: [f"Małgorzata{n:02}", f"Żanetta{n:02}"],
    )
    return [kinds[n % 3](n) for n in range(count)]


def catch_up(page, play):
    play.session.refresh_from_db()
    expect(page.locator("body")).to_have_attribute("data-revision", str(play.session.revision))


@pytest.mark.parametrize(("seats", "language"), [(3, "en"), (12, "pl"), (20, "fa")])
def test_every_view_fits_every_screen(teacher, open_board, seats, language):
    deck = starter_deck.ensure(teacher)
    play = Play(teacher, hard_names(seats), language=language, decks=[deck], two_cards=False)
    assert {len(name) for name in play.totals} == {24}
    page = open_board(play.code, reduced_motion="reduce")
    stop_painting(page)
    faults, sizes = [], list(SCREENS)
    for number, scene in enumerate(every_view(play, deck)):
        sessions.set_night_sky(play.session, number % 2 == seats % 2)
        catch_up(page, play)
        assert page.locator("#stage").get_attribute("data-view") in scene
        sizes.reverse()  # so that the first needs no resizing, and is checked as it was pushed
        faults += [f"{scene}, {fault}" for fault in faults_of(page, sizes)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("seats", "cards", "language"), [(10, 12, "pl"), (20, 6, "fa")])
def test_an_open_spread_fits_a_shared_window(teacher, open_board, seats, cards, language):
    deck = starter_deck.ensure(teacher)
    play = Play(teacher, hard_names(seats), language=language, decks=[deck], open_spread=cards)
    page = open_board(play.code, reduced_motion="reduce")

    def reveal():
        for place, seat in enumerate(play.table.voters):
            play.vote(seat.name, place % 3 + 1)
        play.own(play.table.narrator.name, 1)
        play.reveal()

    for step in (lambda: None, play.open, play.clue, reveal):
        step()
        catch_up(page, play)
        assert_fits(page, [(1280, 720), *SCREENS[:2]])


def test_twelve_long_names_on_the_start_are_whole_and_clear_of_the_qr_code(teacher, open_board):
    names = [f"Wiśniewska-Kowalczyk {n:03}" for n in range(12)]
    play = Play(teacher, names)
    page = open_board(play.code, reduced_motion="reduce")
    for step in (lambda: None, play.open):
        step()
        catch_up(page, play)
        expect(page.locator("#standings .name")).to_have_text(names)
        expect(page.locator(".qr")).to_be_visible()
        assert_fits(page, SCREENS[:2])
    expect(page.locator("#pawns [data-space='0']:visible")).to_have_count(12)


def test_it_fits_the_wide_frame_of_a_one_screen_console(teacher, open_board):
    play = Play(teacher, hard_names(12))
    page = open_board(play.code, reduced_motion="reduce")
    for step in (play.open, play.clue, lambda: vote_and_own(play, lambda own: 1), play.reveal):
        step()
        catch_up(page, play)
        assert_fits(page, [(1366, 540), (1620, 540)])


def test_a_long_title_forty_cards_and_a_tie_of_everyone_still_fit(teacher, open_board):
    deck = starter_deck.ensure(teacher)
    play = Play(teacher, hard_names(20), decks=[deck])
    sessions.describe(play.session, "Warsztaty Archetypów Zodiaku " * 4, "", "en")
    play.open()
    play.clue()
    entries.set_cards(play.session, 1, 40)
    show_pictures(play.session, 1, dict(enumerate(list(play.game.deck)[:40], 1)))
    page = open_board(play.code, reduced_motion="reduce")
    expect(page.locator("[data-card]")).to_have_count(40)
    assert_fits(page, SCREENS[:2])
    with sessions.changing(play.session):
        for name in play.totals:
            give(play, name, 1)
        sessions.set_ended(play.session, True)
    expect(page.locator(".place-1 li")).to_have_count(20)
    assert_fits(page, SCREENS[:2])


@pytest.mark.parametrize("seats", [3, 9, 20])
def test_no_pawn_covers_anything_on_one_space_or_spread_out(teacher, open_board, seats):
    names = [f"Ola {n}" for n in range(seats)]
    play, chance = Play(teacher, names, two_cards=False), Random(seats)
    page = open_board(play.code, reduced_motion="reduce")
    stop_painting(page)
    together = [[space] * seats for space in (0, 15, 30)]
    apart = [range(seats), *([chance.randrange(most) for _ in names] for most in (4, 36))]
    for totals in (*together, *apart):
        with sessions.changing(play.session):
            for (name, has), total in zip(play.totals.items(), totals, strict=True):
                if total != has:
                    give(play, name, total - has)
            play.show("track")
        catch_up(page, play)
        expect(page.locator("#pawns > g:visible")).to_have_count(seats)
        assert_fits(page, SCREENS[:2])


@pytest.mark.parametrize(("target", "last"), [(1, "1"), (100, "100"), (999, "999"), (None, "50")])
def test_the_scale_runs_to_the_target_or_past_the_leader(teacher, open_board, target, last):
    play = Play(teacher, target=target, laps=None if target else 2)
    for name, points in {"Ala": 41, "Bożena": 40, "Eryk": 40}.items():
        give(play, name, points)
    play.show("track")
    page = open_board(play.code, reduced_motion="reduce")
    expect(page.locator("#scale text").last).to_have_text(last)
    expect(page.locator("#scale path.finish")).to_have_count(1 if target else 0)
    assert_fits(page, SCREENS[:1])


def test_a_short_clue_is_a_seventh_of_the_screen_high_while_people_choose(teacher, open_board):
    play = Play(teacher, [["Ala", "Ola"], ["Bożena", "Jan"], ["Eryk", "Ewa"]])
    sessions.set_timer(play.session, 60)
    play.open()
    play.clue("Saturn in Leo")
    page = open_board(play.code)
    for size in SCREENS[:2]:
        assert_fits(page, [size])
        words = page.locator(".clue-words").evaluate("words => getComputedStyle(words).fontSize")
        assert float(words.removesuffix("px")) >= size[1] / 7


def test_short_names_leave_a_small_screen_to_the_wheel_and_to_whole_words(teacher, open_board):
    play = Play(teacher, [f"Czesław {n}" for n in range(12)], language="pl")
    play.open()
    play.clue("Sun square Mercury")
    vote_and_own(play, lambda own: 1)
    play.reveal()
    page = open_board(play.code, reduced_motion="reduce")
    for _ in put_up(play, "discuss", "track"):
        catch_up(page, play)
        assert_fits(page, SCREENS[:1])
    wheel, standings = (page.locator(part).bounding_box() for part in ("#track", "#standings"))
    assert wheel["width"] > standings["width"]


def test_an_upright_phone_scrolls_only_downwards(teacher, open_board):
    play = Play(teacher, hard_names(12))
    page = open_board(play.code, viewport={"width": 320, "height": 640})
    for step in (play.open, play.clue, lambda: vote_and_own(play, lambda own: 1), play.reveal):
        step()
        catch_up(page, play)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    play.show("points")
    expect(page.locator("#pawns > g:visible")).to_have_count(12)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        ("#standings .name", {"fontSize": "20px"}, "under 4%"),
        ("#standings .name", {"overflow": "hidden", "width": "9px"}, "clipped"),
        ("#standings .name", {"translate": "-60px"}, "overlaps"),
        (".board-prompt", {"width": "1em", "overflowWrap": "anywhere"}, "broken"),
        ("#pawns > g", {"transform": "translate(-45px)"}, "covers another"),
        ("#pawns > g", {"transform": "translate(-90px, 24px)"}, "covers a sign"),
        ("#board", {"height": "2000px"}, "scrolls"),
    ],
)
def test_the_check_notices_a_fault(teacher, open_board, selector, style, fault):
    play = Play(teacher)
    play.open()
    page = open_board(play.code, reduced_motion="reduce")
    stop_painting(page)
    page.locator(selector).first.evaluate("(e, style) => { Object.assign(e.style, style) }", style)
    assert fault in "".join(faults_of(page, [(1920, 1080)]))
