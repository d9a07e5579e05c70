"""Answering an exercise, and where the answers go."""

import pytest
from django.test import Client

from games.refusal import Refusal
from tests.courses.course import evening, forget, member
from tests.decks.library import deck_of, send, table_file
from tests.dixit.printing.pdfs import pages_of, words_of
from tests.live.test_in_step import Page, afresh, by_id
from tests.servers import ThreadServer
from workshop.core.actions import seating
from workshop.courses.actions import plan_texts, plans, steps
from workshop.decks import actions as decks
from workshop.dixit.actions import exercises, running_order
from workshop.dixit.game import DIXIT
from workshop.groups.exercises import answered_at
from workshop.models import Card, Person
from workshop.models.steps import Answer
from workshop.records.reading import check_record


class Asking:
    """An exercise that was put to the room in a workshop on Leo."""

    def __init__(self, play, sort, prompt="What is your Leo?"):
        self.play, self.session = play, play.session
        running_order.ask_on_the_spot(play.session, sort, prompt)
        self.at = (play.game.order.current.key, 1)

    def say(self, name, text):
        exercises.say(self.session, self.play.phone(name), *self.at, text)

    def pick(self, name, card):
        exercises.pick(self.session, self.play.phone(name), *self.at, card)

    def show(self, text):
        exercises.show(self.session, *self.at, Answer.objects.filter(text=text)[0].pk, True)

    @property
    def held(self):
        return next(e for e in answered_at(self.session.workshop_id) if e.step.key == self.at[0])

    @property
    def board(self):
        return Client().get(f"/board/{self.play.code}/").text


@pytest.fixture
def play(teacher):
    return evening(teacher, decks=[deck_of(teacher, range(1, 7))], theme="leo")


def test_nothing_typed_leaves_the_console_until_she_picks_it(console, play):
    asking = Asking(play, "lines")
    asking.say("Ala", "a hearth")
    asking.say("Iga", "a tantrum")
    last_seen = Answer.objects.get(text="a tantrum").pk
    asking.say("Eryk", "a latecomer")
    phone = Client()
    phone.cookies["phone"] = str(play.person("Iga").pk)

    def seen():
        mirrored = console.get(f"/console/{play.code}/?one_screen=1").text
        pages = (asking.board, phone.get(f"/play/{play.code}/").text, mirrored)
        return [[w for w in ("hearth", "tantrum", "latecomer") if w in page] for page in pages]

    assert seen() == [[], ["tantrum"], []]
    asking.show("a hearth")
    assert seen() == [["hearth"], ["tantrum"], ["hearth"]]
    exercises.show_all(play.session, *asking.at, last_seen)
    assert seen()[0] == ["hearth", "tantrum"]


def test_a_changed_reason_is_taken_down_and_a_changed_pick_keeps_it(play):
    asking = Asking(play, "choice")
    with pytest.raises(Refusal, match="Pick a card first"):
        asking.say("Ala", "warm")
    asking.pick("Ala", 2)
    asking.say("Ala", "warm")
    picked = Answer.objects.get().pk
    asking.show("warm")
    asking.pick("Ala", 2)
    assert "warm<" in asking.board
    asking.say("Ala", "rude")
    with pytest.raises(Refusal):
        exercises.show(play.session, *asking.at, picked, True)
    assert "rude" not in asking.board
    asking.pick("Ala", 4)
    asking.pick("Iga", 4)
    assert [(a.name, a.card, a.text) for a in asking.held.answers] == [
        ("Ala", 4, "rude"),
        ("Iga", 4, ""),
    ]
    assert set(play.totals.values()) == {0}


def test_words_are_limited_and_a_late_one_is_not_put_under_another_question(play):
    asking = Asking(play, "words")
    for word in ("gold", "Gold!", "sun", "mane"):
        asking.say("Ala", word)
    for word in ("fourth", " ", "x" * 31):
        with pytest.raises(Refusal):
            asking.say("Ala", word)
    exercises.take_back(play.session, play.phone("Iga"), *asking.at, Answer.objects.first().pk)
    Asking(play, "words", "And its shadow?")
    with pytest.raises(Refusal, match="moved on"):
        asking.say("Iga", "late")
    assert [each.text for each in Answer.objects.all()] == ["gold", "sun", "mane"]


def test_a_fifth_line_turns_the_page(play):
    asking = Asking(play, "lines")
    for number in range(5):
        exercises.note(play.session, *asking.at, None, None, f"line {number}")
        asking.show(f"line {number}")
    assert ("line 4" in asking.board, "line 3" in asking.board) == (True, False)


@pytest.mark.slow
def test_a_photo_of_the_chosen_cards_makes_the_picks(console, play):
    asking = Asking(play, "choice")
    address = f"/console/{play.code}/exercise/{asking.at[0]}/1/photo/"
    assert send(console, address, "notes.jpg", b"words").status_code == 422
    for _ in range(2):
        assert send(console, address, "table.jpg", table_file(2, 5, 40)).status_code == 200
    known = {card.picture for card in play.session.decks.get().cards.all()}
    cards = asking.held.cards
    assert [(card.picks, card.picture in known) for card in cards] == [(1, True)] * 2 + [(1, False)]


def test_answers_reach_the_atlas_and_a_persons_page_and_outlive_their_deck(console, play):
    words = Asking(play, "words")
    words.say("Ala", "majesty")
    words.say("Iga", "rubbish")
    words.show("majesty")
    choice = Asking(play, "choice")
    for name in ("Ala", "Iga"):
        choice.pick(name, 3)
    exercises.count_hands(play.session, *choice.at, 3, 2)
    choice.say("Ala", "It warms the rest")
    choice.show("It warms the rest")
    picture = choice.held.cards[2].picture
    decks.delete_deck(Card.objects.first().deck)

    atlas = console.get("/atlas/leo/")
    assert [(each.card.picture, each.times) for each in atlas.context["favourites"]] == [
        (picture, 4)
    ]
    assert all(text in atlas.text for text in ("majesty", "It warms the rest"))
    projected = console.get("/atlas/projected/").text
    assert [text in projected for text in (picture, "majesty", "rubbish")] == [True, True, False]
    assert picture not in console.get("/atlas/virgo/").text
    page = console.get(f"/groups/people/{member('Ala').pk}/").text
    assert [text in page for text in (picture, "It warms", "majesty", "rubbish")] == [1, 1, 1, 0]


def test_forgetting_removes_their_answers_and_their_name_from_the_others(console, play):
    asking = Asking(play, "lines", "What did Bożena mean?")
    asking.say("Bożena", "my own secret")
    asking.say("Ala", "I agree with Bożena")
    exercises.note(play.session, *asking.at, None, None, "So does Bożena")
    forget(console, "Bożena", tick_all=True)
    assert [each.text for each in asking.held.answers] == [
        "I agree with Person 1",
        "So does Person 1",
    ]
    assert asking.held.step.heading == "What did Person 1 mean?"


@pytest.mark.slow
def test_a_handout_with_pseudonyms_has_the_exercises_and_names_nobody(console, play):
    member("Ala").group.members.create(name="Zenobia", listed=True)  # who did not come
    asking = Asking(play, "choice", "Which is Bożena's Leo?")
    asking.pick("Eryk", 1)
    asking.say("Eryk", "Bożena likes it, as Zenobia did")
    asking.show("Bożena likes it, as Zenobia did")
    asking.pick("Ala", 2)
    asking.say("Ala", "Never picked")
    for query, named in (("", True), ("?pseudonyms=1", False)):
        text = " ".join(words_of(pages_of(console.get(f"/export/{play.code}/pdf/{query}"))))
        assert [word in text for word in ("Eryk", "Bożena", "Zenobia")] == [named] * 3
        assert "Never picked" not in text
    assert "Which is Player 2's Leo?" in text
    assert "Player 2 likes it, as … did" in text


@pytest.mark.slow
def test_an_answer_goes_by_its_first_name_on_the_screens_and_in_the_handout(console, play):
    seating.admit_latecomer(play.session, "Nowak Anna")
    asking = Asking(play, "lines")
    exercises.note(
        play.session, *asking.at, Person.objects.get(name="Nowak Anna").pk, None, "Pride"
    )
    asking.show("Pride")
    handout = " ".join(words_of(pages_of(console.get(f"/export/{play.code}/pdf/"))))
    for text in (asking.board, console.get(f"/console/{play.code}/").text, handout):
        assert [word in text for word in ("Pride", "Anna", "Nowak")] == [True, True, False]


def test_somebody_who_leaves_before_the_game_keeps_their_answers(console, play):
    asking = Asking(play, "lines")
    asking.say("Iga", "I must go early")
    seating.remove_person(play.session, play.person("Iga").pk)
    assert [each.name for each in asking.held.answers] == ["Iga"]
    check_record(DIXIT.record.of_session(play.game.session))


@pytest.mark.slow
def test_watched_screens_follow_every_step_and_answer(transactional_db, teacher, play):
    workshop = play.session.workshop
    plans.use_ready_plan(workshop, "leo", "beginners")
    session, ala = play.session, play.phone("Ala")
    moves = [
        (running_order.go_to, session, "opening", 0),
        (plan_texts.set_step_text, "heading", workshop.steps.get(key="opening"), "Welcome"),
        (running_order.go_to, session, "first-word", 0),
        (exercises.say, session, ala, "first-word", 1, "gold"),
        (exercises.show_all, session, "first-word", 1, 10**6),
        (running_order.go_to, session, "choice", 0),
        (exercises.pick, session, ala, "choice", 1, 2),
        (exercises.count_hands, session, "choice", 1, 3, 1),
        (running_order.go_to, session, "choice", 999),
        (exercises.count_hands, session, "choice", 1, 3, 0),
        (seating.rename_person, session, play.person("Ala").pk, "Alicja"),
        (running_order.go_to, session, "closing", 999),
        (plan_texts.set_note, "assignment", workshop, "Draw a lion"),
        (steps.remove_step, workshop, "closing"),
        (running_order.go_to, session, "game", 0),
    ]
    with ThreadServer() as server:
        phone = server.visitor(phone=str(play.person("Ala").pk))
        pages = [
            Page(server.visitor(), play.code, "board"),
            Page(server.visitor(teacher), play.code, "console", language="pl"),
            Page(phone, play.code, "play", language="fa"),
        ]
        boards = []
        for action, *arguments in moves:
            action(*arguments)
            revision = play.game.session.revision
            shown = [page.at(revision) for page in pages]
            fresh = afresh(play.code, [page.viewer for page in pages])
            for page, regions in zip(pages, shown, strict=True):
                assert regions == by_id(fresh.screens[fresh.kind_of(page.viewer)].regions)
            boards.append(pages[0].regions["stage"])
        for page in pages:
            page.sockets.close()
    assert len(set(boards)) == len(moves)
