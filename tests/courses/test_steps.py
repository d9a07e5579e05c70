"""A plan's steps: arranging them, preparing the game, rehearsing, and leading through them."""

import datetime
import io

import pytest
from django.test import Client
from django.utils import translation
from PIL import Image

from games.astrology.vocabulary import SIGNS
from games.dixit.rules import Rules
from games.refusal import Refusal
from tests.courses.course import GROUP, evening, play_round, playing_in, started, the_group
from tests.dixit.printing.pdfs import pages_of, words_of
from workshop import limits
from workshop.courses.actions import groups, plans, playing, steps
from workshop.courses.ready_plans import ready_assignment, ready_steps
from workshop.dixit.actions import exercises, running_order, setup
from workshop.dixit.screens.running_order import order_on_console
from workshop.groups.course import Course
from workshop.groups.revisiting import to_revisit
from workshop.groups.running_order import steps_of
from workshop.models import Session
from workshop.models.steps import Answer, Exercise

TEN_CLUES = "\n".join(f"Sun in {sign}" for sign in SIGNS[:10])


def prepared(teacher, people=4):
    names = ["Ala", "Bożena", "Eryk", "Iga", *(f"Osoba {chr(65 + n)}" for n in range(people - 4))]
    return plans.prepare_next(groups.create_group(teacher, GROUP, "\n".join(names)))


@pytest.fixture
def leo(teacher):
    workshop = prepared(teacher)
    plans.use_ready_plan(workshop, "leo", "beginners")
    workshop.refresh_from_db()
    return workshop


def keys(workshop):
    return [step.key for step in steps_of(workshop.pk)]


def at(play):
    return order_on_console(play.game, one_screen=False)


def press(console, workshop, button, **fields):
    return console.post(f"/groups/workshops/{workshop.pk}/", {"do": button, **fields})


@pytest.mark.parametrize("language", ["en", "pl", "fa"])
def test_each_ready_plan_is_two_hours_in_its_own_words(language):
    with translation.override(language):
        ready = {sign: ready_steps(sign) for sign in SIGNS}
        assignments = set(map(ready_assignment, SIGNS))
    assert len(assignments - {""}) == 12
    assert {sum(step.minutes for step in plan) for plan in ready.values()} == {120}
    all_steps = [step for plan in ready.values() for step in plan]
    headings = [s.heading for s in all_steps if s.kind in ("slide", "question", "choice")]
    assert len(set(headings) - {""}) == len(headings) == 48
    assert max(map(len, headings)) <= limits.PROMPT
    assert all(step.comment for step in all_steps)
    assert [step.term for step in ready["scorpio"] if step.term] == ["scorpio", "pluto"]


def test_steps_are_added_once_moved_and_removed_but_the_game_stays(teacher, console):
    workshop = prepared(teacher)
    assert keys(workshop) == ["game"]
    for button in ("add-step closing x", "add-step slide a", "add-step question b") * 2:
        assert press(console, workshop, button).status_code == 302
    assert keys(workshop) == ["a", "b", "game", "closing"]
    for button in ("move-step b 2", "remove-step a", "remove-step game"):
        press(console, workshop, button)
    assert keys(workshop) == ["game", "b", "closing"]
    for button in ("add-step game c", "add-step slide <b>"):
        assert press(console, workshop, button).status_code == 422


@pytest.mark.parametrize(
    ("address", "text", "status"),
    [
        ("step=opening&field=heading", "x" * 161, 422),
        ("step=opening&field=text", "x\n" * 13, 422),
        ("step=opening&field=minutes", "-1", 422),
        ("step=choice&field=card_count", "13", 422),
        ("step=sign&field=term", "lion", 422),
        ("field=next_date", "2031-02-30", 422),
        ("step=gone&field=heading", "x", 404),
    ],
)
def test_a_field_refuses_what_cannot_be_shown(console, leo, address, text, status):
    before = list(leo.steps.values())
    answer = console.post(f"/groups/workshops/{leo.pk}/text/?{address}", {"text": text})
    assert (answer.status_code, list(leo.steps.values())) == (status, before)


def test_a_copy_has_the_steps_the_cards_and_the_rules(leo, cards):
    steps.choose_cards(leo.steps.get(key="opening"), cards[:1])
    plans.prepare_game(leo, {"box": 168}, [cards[0].deck], "pl")
    leo.refresh_from_db()
    copy = plans.prepare_next(leo.group)
    for _ in range(2):
        copy.refresh_from_db()
        plans.copy_plan(copy, leo)
    assert (keys(copy), copy.clues.count(), copy.assignment) == (keys(leo), 6, leo.assignment)
    assert copy.steps.get(key="opening").cards.get() == cards[0]
    assert (copy.rules, copy.decks.get(), copy.language) == ({"box": 168}, cards[0].deck, "pl")


def test_a_slide_takes_an_uploaded_picture_that_joins_no_deck(console, leo):
    address, file = f"/groups/workshops/{leo.pk}/cards/?step=opening", io.BytesIO()
    Image.new("RGB", (90, 40), "red").save(file, "PNG")
    file.seek(0)
    refused = console.post(address, {"do": "upload", "file": io.BytesIO(b"words")})
    assert "is not a picture" in refused.text
    assert console.post(address, {"do": "upload", "file": file}).status_code == 302
    assert "Loose" not in console.get("/decks/").text

    play = started(leo)
    running_order.go_to(play.session, "opening", 0)
    picture = f"/pictures/{play.code}/{leo.steps.get(key='opening').cards.get().picture}-large.jpg"
    assert picture in Client().get(f"/board/{play.code}/").text
    assert Client().get(picture).status_code == 200


def test_a_choice_takes_six_to_twelve_of_her_own_cards(console, leo, cards):
    address = f"/groups/workshops/{leo.pk}/cards/?step=choice"
    assert "You ticked 4" in console.post(address, {"cards": [card.pk for card in cards]}).text
    assert "has changed" in console.post(address, {"cards": [0]}).text


def test_ten_clues_and_eighteen_people_start_with_enough_cards(teacher):
    workshop = prepared(teacher, 18)
    plans.add_lines(workshop, TEN_CLUES)
    game = started(workshop).game
    assert (game.rules.rounds, game.rules.target) == (10, None)
    assert (game.rules.hand_size, game.cards_short) == (4, 0)

    following = started(plans.prepare_next(the_group())).game.rules
    assert (following.rounds, following.target) == (None, 30)


def test_the_plan_holds_the_rules_and_says_when_its_hands_do_not_fit(teacher, console, cards):
    workshop = prepared(teacher, 18)
    address = f"/groups/workshops/{workshop.pk}/"
    form = console.get(f"{address}game/").context["form"]
    fields = {field.name: field.value() for field in form if field.value() not in (None, False)}
    fields |= {"dealt": False, "unit": "minutes", "length": 45, "hand_size": 6, "language": "pl"}
    assert console.post(f"{address}game/", fields | {"decks": cards[0].deck_id}).status_code == 302
    assert "Missing: 24" in console.get(address).text
    plans.add_lines(workshop, TEN_CLUES)
    play = started(workshop)
    assert (play.game.rules.minutes, play.game.rules.rounds, play.game.cards_short) == (
        45,
        None,
        24,
    )
    assert (play.session.language, play.session.decks.get()) == ("pl", cards[0].deck)


def test_the_game_lasts_until_its_clues_are_played(teacher, console):
    workshop = prepared(teacher)
    plans.add_lines(workshop, "Sun in Leo\nMoon in Leo")
    play = started(workshop)
    play_round(play, "Mars in Virgo")  # the Narrator's own
    play_round(play, "Sun in Leo")
    press(console, workshop, "add", lines="Venus in Leo")
    play_round(play, "Księżyc we Lwie")
    assert not play.game.over
    play_round(play, "Venus in Leo")
    assert play.game.over
    press(console, workshop, "add", lines="Saturn in Leo")
    assert play.game.over


def test_a_length_that_she_sets_on_the_console_stands(leo):
    play = started(leo)
    setup.change_rules(play.session, Rules(target=20), [])
    play_round(play, "Sun in Leo")
    assert (play.game.rules.target, play.game.rules.rounds) == (20, None)


def test_a_rehearsal_leaves_no_trace(teacher, console, cards):
    play_round(evening(teacher), "Sun in Leo", 1, cards)
    play_round(evening(teacher), "Moon in Leo", 1, cards)
    workshop = plans.prepare_next(the_group())
    plans.use_ready_plan(workshop, "leo", "beginners")
    tomorrow = datetime.date.today() + datetime.timedelta(days=2)
    the_group().workshops.filter(pk=workshop.pk).update(day=tomorrow)

    def state():
        course = Course(the_group())
        pages = [console.get(path).text.count("/console/") for path in ("/", "/sessions/")]
        atlas = console.get("/atlas/leo/").context["favourites"]
        days = [each.day for each in course.workshops]
        people = the_group().members.count()
        return course.attendance, days, people, to_revisit(the_group()), pages, atlas

    before = state()
    for _ in range(2):
        assert press(console, workshop, "rehearse").status_code == 302
    trial = playing_in(Session.objects.get(rehearses=workshop))
    running_order.go_to(trial.session, "warm-up", 0)
    running_order.go_to(trial.session, "choice", 0)
    exercises.pick(trial.session, trial.phone("Ben"), "choice", 1, 1)
    exercises.count_hands(trial.session, "choice", 1, 2, 5)
    play_round(trial, "Sun in Leo", 1, cards)
    assert "Nothing of it counts" in console.get(f"/console/{trial.code}/").text
    assert state() == before

    play = started(workshop)
    assert not Session.objects.filter(code=trial.code).exists()
    assert (Exercise.objects.count(), Answer.objects.count()) == (0, 0)
    assert at(play)["before_the_start"]
    with pytest.raises(Refusal):
        playing.rehearse(workshop)


def test_next_passes_over_a_warm_up_with_nothing_to_bring_back(leo):
    play = started(leo)
    running_order.go_to(play.session, "opening", 0)
    assert at(play)["next"].key == "first-word"
    running_order.go_to(play.session, "warm-up", 0)
    assert (play.game.order.current.key, at(play)["previous"].key) == ("first-word", "opening")


def test_a_question_on_the_spot_leads_back_to_the_round(teacher, console):
    play = evening(teacher)
    play.open()
    play.clue("Sun in Leo")
    for _ in range(2):
        console.post(f"/console/{play.code}/ask/", {"sort": "lines", "prompt": "Why <b>now</b>?"})
    assert len(steps_of(play.session.workshop_id)) == 2
    assert "Why &lt;b&gt;now" in console.get(f"/board/{play.code}/").text
    running_order.go_to(play.session, *at(play)["next"][:2])
    assert "Sun in Leo" in console.get(f"/board/{play.code}/").text


def test_removing_the_step_on_the_board_goes_back_one(leo):
    play = started(leo)
    running_order.go_to(play.session, "ruler", 1)
    steps.remove_step(leo, "ruler")
    assert play.game.order.current.key == "sign"
    with pytest.raises(Refusal, match="no longer in the plan"):
        running_order.go_to(play.session, "ruler", 0)


def test_a_one_off_game_shows_nothing_of_steps(teacher, console):
    for play in (evening(teacher, group=""), evening(teacher)):
        page = console.get(f"/console/{play.code}/").text
        assert not any(text in page for text in ("/step/", "/ask/", "data-clicker"))


def test_the_comment_is_kept_from_the_room(console, leo):
    play = started(leo)
    running_order.go_to(play.session, "opening", 0)
    pages = ("console/{}/", "board/{}/", "play/{}/", "console/{}/?one_screen=1")
    seen = ["Welcome everyone" in console.get("/" + page.format(play.code)).text for page in pages]
    assert seen == [True, False, False, False]


@pytest.mark.slow
def test_the_printed_plan_is_its_running_order(console, leo):
    text = " ".join(words_of(pages_of(console.get(f"/groups/workshops/{leo.pk}/plan.pdf"))))
    order = (
        "A fire does not",
        "Which card is your Leo?",
        "Saturn in Leo",
        "ever applauded",
        "Make",
    )
    assert sorted(order, key=text.index) == list(order)
