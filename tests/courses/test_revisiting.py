import pytest
from django.test import Client

from tests.courses.course import evening, play_round, the_group
from tests.dixit.printing.pdfs import pages_of, words_of
from workshop.courses.actions import plans
from workshop.dixit.actions import running_order
from workshop.groups.revisiting import to_revisit
from workshop.models.discussion import Line
from workshop.models.steps import Answer


@pytest.fixture
def played(teacher, cards):
    play = evening(teacher)
    play_round(play, "Sun in Leo", 3, cards)
    play_round(play, "Moon in Leo", 0, cards)
    play_round(play, "Mars in Leo", 0)
    play_round(play, "Venus in Leo", 1, cards)
    play_round(play, "Księżyc w Lwie", 0, cards)
    play_round(play, "Saturn in Leo", 2, cards)
    return play


def chosen():
    return [round_.clue_text for round_ in to_revisit(the_group())]


def test_pictured_rounds_come_back_by_how_missed_and_how_long_unseen(teacher, played):
    assert chosen() == ["Moon in Leo", "Venus in Leo", "Saturn in Leo"]
    today = evening(teacher)
    running_order.warm_up(today.session)
    for page in range(6):
        running_order.go_to(today.session, "warm-up", page)
    assert chosen()[0] == "Moon in Leo"
    assert "Sun in Leo" in chosen()


def test_a_warm_up_keeps_its_answer_until_shown_and_scores_nothing(teacher, console, played, cards):
    today, phone = evening(teacher), Client()
    today.phone("Iga")
    phone.cookies["phone"] = str(today.person("Iga").pk)
    picture = f"/pictures/{today.code}/{cards[0].picture}-phone.jpg"
    assert phone.get(picture).status_code == 404

    console.post(f"/console/{today.code}/warm-up/")

    def step(number, key="warm-up"):
        console.post(f"/console/{today.code}/step/", {"step": key, "page": number})
        return [phone.get(f"/{page}/{today.code}/").text for page in ("board", "play")]

    def answer(card):
        return phone.post(
            f"/play/{today.code}/exercise/warm-up/1/pick/", {"card": card}
        ).status_code

    assert [("Moon in Leo" in page, "narrators" in page) for page in step(0)] == [(True, False)] * 2
    assert phone.get(picture).status_code == 200
    assert [answer(2), answer(3), answer(9)] == [200, 200, 422]
    assert all("narrators" in page for page in step(1))
    assert (answer(1), Answer.objects.get().pick.place) == (422, 3)
    assert not any("Moon in Leo" in page for page in step(0, "game"))
    assert set(today.totals.values()) == {0}


def test_without_pictures_the_teacher_is_told_why(teacher, console):
    play_round(evening(teacher), "Sun in Leo")
    today = evening(teacher)
    assert "Warm up" not in console.get(f"/console/{today.code}/").text
    assert "has pictures" in console.post(f"/console/{today.code}/warm-up/").text


@pytest.mark.slow
def test_the_plan_and_the_atlas_print(console, played):
    def printed(path):
        return [" ".join(words_of([page])) for page in pages_of(console.get(path))]

    workshop = plans.prepare_next(the_group())
    plans.use_ready_plan(workshop, "virgo", "beginners")
    workshop.clues.update(comment="#panic() stays text")
    plan = "".join(printed(f"/groups/workshops/{workshop.pk}/plan.pdf"))
    assert ("Venus in Virgo" in plan, plan.count("#panic() stays text")) == (True, 6)

    atlas = "".join(printed("/atlas/atlas.pdf"))
    assert ("Saturn" in atlas, "Pluto" in atlas) == (True, False)


def test_the_atlas_shows_what_phones_said_and_projects_only_what_was_picked(console, played):
    round_, person = played.table.round, played.person("Iga")
    for text, place, shown in [("dignity", None, True), ("rude", None, False), ("a wall", 2, True)]:
        Line.objects.create(round=round_, person=person, text=text, place=place, shown=shown)
    in_view, folded = console.get("/atlas/saturn/").text.split("What else the phones said")
    assert ("dignity" in in_view, "a wall" in in_view, "rude" in in_view) == (True, True, False)
    assert "rude" in folded
    projected = console.get("/atlas/projected/").text
    assert ("dignity" in projected, "rude" in projected) == (True, False)
