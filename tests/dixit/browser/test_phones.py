"""A room that plays from its phones, with a box of cards on the table."""

import gzip

from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.dixit.browser.pages import Console, Phone, totals_on
from tests.dixit.play import Play
from tests.records.helpers import score_of
from workshop.core.actions import sessions
from workshop.core.room import FirstNameRoom
from workshop.dixit.actions import adjustments, rounds
from workshop.models import Session

SEVEN = ["Ala", "Bożena", "Czesław", "Dorota", "Eryk", "Łucja", "Żaneta"]


def exported_totals(facilitator):
    address = reverse("export", args=[Session.objects.get().code, "json"])
    record = facilitator.evaluate("url => fetch(url).then(answer => answer.json())", address)
    return score_of(record).totals


def set_up(facilitator, names):
    facilitator.goto("/new/dixit/")
    facilitator.get_by_label("Names").fill("\n".join(names))
    expect(facilitator.locator("#preview")).to_contain_text(f"{len(names)} people")


def start(facilitator):
    facilitator.get_by_role("button", name="Start").click()
    facilitator.wait_for_url("**/console/**")
    return Console(facilitator), facilitator.url.split("/")[-2]


def test_a_lap_with_six_phones_and_one_player_without(facilitator, teacher, open_phone):
    play = Play(teacher, SEVEN)
    phones = {name: Phone(open_phone(play.code), name) for name in SEVEN[:6]}
    console = Console(facilitator, play.code)
    console.tap("Start round 1")
    for turn, narrator in enumerate(SEVEN):
        place = {name: (seat + turn) % 7 + 1 for seat, name in enumerate(SEVEN)}
        voters = [name for name in SEVEN if name != narrator]
        # Two find the card, and the rest fall for their neighbour's.
        votes = {v: place[narrator if i < 2 else voters[i - 1]] for i, v in enumerate(voters)}
        phones.get(narrator, console).clue("Wenus w Skorpionie")
        for name, phone in phones.items():
            phone.mark(place[name])
            if name in votes:
                phone.vote(votes[name])
        expect(facilitator.locator("#waiting")).not_to_contain_text("Waiting")
        console.answer(votes, {at: name for name, at in place.items()})
        console.tap("Reveal")
        expect(phones[voters[0]].page.locator("#progress")).to_contain_text(
            "+3 found the Narrator's card rule 3a"
        )
        console.tap("Next round")
    assert play.game.laps.just_ended
    assert exported_totals(facilitator) == play.totals
    assert min(play.totals.values()) > 0
    totals_on(phones["Ala"].page, play.totals)


def test_a_lap_with_fifteen_people_in_teams(facilitator, open_phone, open_board):
    names = [f"Osoba {letter}" for letter in "ABCDEFGHIJKLMNO"]
    set_up(facilitator, names)
    expect(facilitator.locator("#preview")).to_contain_text("7 teams")
    facilitator.get_by_label("Play to").fill("99")
    console, code = start(facilitator)
    teams = list(FirstNameRoom(Session.objects.get()).seats.values())
    assert [team.people.count() for team in teams] == [2] * 6 + [3]
    phones = [Phone(open_phone(code), name) for name in names[:2]]
    console.tap("Start round 1")
    owners = {place: team.name for place, team in enumerate(teams, start=1)}
    narrators = []
    for turn in range(15):
        console.asks("clue")
        round_ = Session.objects.get().rounds.last()
        narrators.append(round_.narrated_by.name)
        console.clue("Mars w Byku")
        right = teams.index(round_.narrator) + 1
        votes = {team.name: right if index % 2 else 8 for index, team in enumerate(teams)}
        if right != 1:
            phones[turn % 2].vote(right)
            expect(console.cell(teams[0].name, "vote")).to_contain_text("✓")
        console.answer(votes, owners)
        console.tap("Reveal")
        console.tap("Next round")
    assert sorted(narrators) == names
    expect(facilitator.get_by_text("The lap is over")).to_be_visible()
    totals = exported_totals(facilitator)
    assert totals[teams[0].name] > 20
    totals["Osoba M + Osoba N + Osoba O"] = totals.pop("Team 1")  # as the room calls it
    for page in (open_board(code), phones[1].page):
        totals_on(page, totals)


def test_a_round_for_seventeen_people_with_one_box_and_no_phones(facilitator, open_board):
    set_up(facilitator, [f"Osoba {letter}" for letter in "ABCDEFGHIJKLMNOPQ"])
    expect(facilitator.locator("#preview")).to_contain_text("Needed: 85. You have: 84.")
    expect(facilitator.get_by_label("4 cards for each person")).to_be_checked()
    facilitator.get_by_label("One hand of 7 cards for each team").check()
    console, code = start(facilitator)
    session = Session.objects.get()
    assert (session.rules["hand_size"], session.rules["one_hand_a_team"]) == (7, True)
    first, second, *others = [seat.name for seat in FirstNameRoom(session).seats.values()]
    console.tap("Start round 1")
    console.clue("Mars w Byku")
    console.answer({second: 1, others[0]: 9} | dict.fromkeys(others[1:], 2), {1: first, 2: second})
    console.tap("Reveal")
    totals_on(open_board(code), {first: 3, second: 8} | dict.fromkeys(others, 0))


def test_a_reloaded_phone_keeps_its_seat_and_its_place_in_the_round(teacher, open_phone):
    play = Play(teacher)
    phone = Phone(open_phone(play.code, viewport={"width": 320, "height": 568}), "Eryk")

    def after_reload(text):
        phone.page.reload()
        expect(phone.page.locator("#seat")).to_contain_text("Eryk")
        expect(phone.page.get_by_text(text)).to_be_visible()
        assert phone.page.evaluate("document.documentElement.scrollWidth") <= 320
        assert_accessible(phone.page)

    after_reload("You have your seat.")
    play.open()
    after_reload("Wait for the Narrator's clue.")
    play.clue()
    phone.mark(3)
    phone.vote(1)
    after_reload("Your vote: card 1.")
    rounds.close_voting(play.session, 1)
    after_reload("Your card: 3")
    play.own("Ala", 1)
    play.reveal()
    after_reload("You narrate in 2 rounds.")


def test_joining_by_name_survives_others_joining_and_a_refusal(teacher, open_phone):
    play = Play(teacher, [])
    first, second = open_phone(play.code), open_phone(play.code)
    assert_accessible(first)
    second.get_by_label("Add your name").fill("ania")
    first.get_by_label("Add your name").fill("Ania")
    first.get_by_role("button", name="Join").click()
    totals_on(second, {"Ania": 0})
    second.get_by_role("button", name="Join").click()
    expect(second.get_by_text("Another phone has this seat")).to_be_visible()
    first.get_by_text("Change pawn").click()
    first.locator(".pawns button").nth(4).click()
    expect(first.locator(".pawns")).to_be_hidden()
    assert play.person("Ania").seat.pawn == 5


def test_equal_leaders_both_win_on_a_phone(teacher, open_phone):
    play = Play(teacher, SEVEN[:3])
    for earlier, (name, points) in enumerate({"Ala": 28, "Bożena": 29, "Czesław": 28}.items()):
        adjustments.adjust(play.session, play.seat(name), points, "so far", earlier)
    play.round({"Bożena": 1, "Czesław": 5}, {"Ala": 1, None: 5})
    adjustments.adjust(play.session, play.seat("Czesław"), 1, "a bonus", 3)
    page = open_phone(play.code)
    totals_on(page, {"Ala": 31, "Bożena": 31, "Czesław": 28})
    expect(page.locator("#round")).to_contain_text("The winners: Ala, Bożena")
    expect(page.locator("#standings td:first-child")).to_have_text(["1", "1", "3"])


def test_a_phones_first_load_is_under_100_kb(teacher, devices):
    play = Play(teacher, [f"Uczestniczka {letter}" for letter in "ABCDEFGHIJKL"])
    play.open()
    play.clue()
    sessions.set_door(play.session, "open")
    page, answers = devices.open(), []
    page.on("response", lambda answer: answers.append(answer))
    page.goto(f"/play/{play.code}/", wait_until="networkidle")
    # As `serve` sends them: a test's server has the static files' sources, uncompressed.
    sizes = {answer.url: len(gzip.compress(answer.body())) for answer in answers}
    assert 0 < sum(sizes.values()) < 100_000, sizes
