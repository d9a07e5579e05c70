"""Nothing moves under a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.fingers import centre, double_tap, settled, stop_clock, tap_after, tap_at
from tests.dixit.browser.pages import Console, Phone
from tests.dixit.play import FOUR, Play
from workshop.core.actions import seating
from workshop.dixit.actions import phones
from workshop.models import Person, Vote

FIFTEEN = [f"Osoba {letter}" for letter in "ABCDEFGHIJKLMNO"]


def button(page, name, within="body"):
    return page.locator(within).get_by_role("button", name=name, exact=True)


def voting(teacher, players=FOUR):
    play = Play(teacher, players)
    play.open()
    play.clue()
    return play


def votes():
    return dict(Vote.objects.values_list("seat__name", "place"))


def seated():
    return list(Person.objects.exclude(phone="").values_list("name", flat=True))


@pytest.mark.parametrize("gap", [120, 500])
def test_a_double_tap_on_ones_own_card_casts_no_vote(teacher, open_phone, gap):
    phone = Phone(open_phone(voting(teacher, FIFTEEN[:6]).code), "Osoba B").page
    double_tap(button(phone, "6", "#marking"), gap)
    expect(phone.locator("#marking summary")).to_contain_text("Your card: 6")
    settled(phone)
    assert votes() == {}
    expect(phone.locator("#notice")).to_be_empty()


def test_a_teammates_mark_does_not_turn_a_tap_into_a_vote(teacher, open_phone):
    play = voting(teacher, [["Ala", "Ola"], ["Bożena", "Eryk"], ["Iga", "Jan"], ["Kuba", "Lena"]])
    phone, teammate = Phone(open_phone(play.code), "Iga").page, play.phone("Jan")

    def mark():
        phones.claim(play.session, teammate, 1, 3, mine=True)
        return play.session

    tap_after(button(phone, "2", "#marking"), mark, 400)
    settled(phone)
    assert votes() == {}


def test_taken_names_keep_their_place_and_a_name_that_moves_takes_no_tap(teacher, open_phone):
    play = Play(teacher, FIFTEEN)
    phone = open_phone(play.code)

    def remove_one():
        seating.remove_person(play.session, play.person("Osoba C").pk)
        return play.session

    def take_one():
        play.phone("Osoba B")
        return play.session

    tap_after(button(phone, "Osoba K"), remove_one, 200)
    settled(phone)
    assert seated() == []
    tap_after(button(phone, "Osoba K"), take_one, 200)
    expect(button(phone, "This is not me")).to_be_in_viewport()
    assert seated() == ["Osoba B", "Osoba K"]


def test_a_keypad_that_stays_put_is_as_quick_as_the_teacher_but_takes_no_double_tap(
    teacher, facilitator
):
    Console(facilitator, voting(teacher, FIFTEEN[:5]).code)
    spots = {number: centre(button(facilitator, number, "#prompt")) for number in "123"}
    stop_clock(facilitator)  # no time at all passes between these taps
    for number, next_voter in ["1C", "1C", "2D", "3E"]:
        tap_at(facilitator, spots[number])
        expect(facilitator.locator("#prompt h3")).to_contain_text(f"Osoba {next_voter}")
    assert votes() == {"Osoba B": 1, "Osoba C": 2, "Osoba D": 3}


def test_a_vote_is_not_entered_for_someone_whose_turn_has_just_come(teacher, facilitator):
    play = voting(teacher)
    Console(facilitator, play.code)

    def vote_on_another_console():
        play.vote("Bożena", 1)
        return play.session

    tap_after(button(facilitator, "2", "#prompt"), vote_on_another_console)
    settled(facilitator)
    assert votes() == {"Bożena": 1}


def test_a_new_task_comes_into_view(teacher, open_phone):
    play = Play(teacher, FIFTEEN)
    phone = Phone(open_phone(play.code), "Osoba B")
    play.open()
    phone.has_task("listen")
    phone.page.locator("footer").scroll_into_view_if_needed()
    expect(phone.page.locator("#task")).not_to_be_in_viewport()
    play.clue()
    expect(phone.page.get_by_text("Which card is yours?")).to_be_in_viewport()


def test_a_double_click_selects_no_text(teacher, facilitator):
    facilitator.goto("/")
    facilitator.evaluate("""() => {
        document.body.insertAdjacentHTML("afterbegin", "<p><button>Go</button> Words here</p>");
        document.querySelector("button").onclick = (event) => event.target.remove();
    }""")
    button(facilitator, "Go").dblclick()
    assert facilitator.evaluate("String(getSelection())") == ""
