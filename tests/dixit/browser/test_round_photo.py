import pytest
from playwright.sync_api import expect

from games.dixit.kit import OwnerToken
from tests.browser.accessibility import assert_accessible
from tests.browser.fixtures import PHONE
from tests.decks.library import deck_of
from tests.decks.photos.scenes import drawn_card
from tests.dixit.kit_tables import Kit, Table
from tests.dixit.play import Play


def laid_out(seats, **how):
    return Table(Kit(seats, seats), [drawn_card(seed) for seed in range(seats)], **how)


def voting(teacher, seats, **more):
    play = Play(teacher, [f"Player {number}" for number in range(seats)], **more)
    play.open()
    play.clue()
    return play


def as_file(photo):
    return {"name": "image.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def owners_in(play):
    return {seat.pawn: place for place, seat in play.table.owners.items()}


def test_twelve_seats_are_recorded_and_revealed_in_three_taps(devices, teacher):
    play, table = voting(teacher, 12), laid_out(12)
    owners = {pawn: pawn * 5 % 12 + 1 for pawn in range(12)}
    votes = {pawn: owners[pawn // 2] for pawn in range(1, 12)}
    table.own(owners)
    table.vote(votes.items())
    photo = as_file(table.photograph(width=3000, tilt=30))
    page = devices.open(f"/console/{play.code}/", teacher, **PHONE)

    with page.expect_file_chooser() as camera:
        button(page, "Photograph the table").tap()
    with page.expect_request("**/photos/") as sent:
        camera.value.set_files(photo)
    expect(page.locator(".piece:not(.doubtful)")).to_have_count(23, timeout=120_000)
    assert int(sent.value.header_value("content-length")) < 800_000 < len(photo["buffer"])
    button(page, "Record the round").tap()
    button(page, "Reveal").tap()

    expect(button(page, "Next round")).to_be_visible()
    assert {seat.pawn: play.table.vote_of(seat) for seat in play.table.voters} == votes
    assert owners_in(play) == owners


@pytest.mark.parametrize(
    ("way", "owners"), [("Clockwise", {0: 2, 1: 4, 2: 1}), ("Anticlockwise", {0: 5, 1: 3, 2: 1})]
)
def test_a_ring_is_numbered_from_a_chosen_card(facilitator, teacher, way, owners):
    page, play = facilitator, voting(teacher, 5, decks=[deck_of(teacher, range(5))])
    table = laid_out(5, ring=True, numbers=False)
    table.own({0: 3, 1: 5})
    centre, heading = table.poses[2]
    table.put(OwnerToken(2), centre + 40 * heading)  # on its edge
    page.goto(f"/table/{play.code}/1/")
    page.set_input_files("#photo", as_file(table.photograph(width=1600)))
    page.locator(".tiles").get_by_role("button", name="card 1").click(timeout=120_000)
    button(page, f"{way} from this card").click()
    page.get_by_role("radio", name="Card 1").check()
    expect(page.locator(".piece:not(.doubtful)")).to_have_count(3)
    assert_accessible(page)
    button(page, "Record the round").click()
    expect(page).to_have_url(f"/console/{play.code}/")
    assert owners_in(play) == owners
