"""A group goes to a substitute and comes back, and a plan goes to a colleague."""

import io
import json
import random

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from PIL import Image

from games.refusal import Refusal
from tests.backups.test_backups import backup_of, everything_of, members_of, restore_from, zipped
from tests.backups.test_every_model import NOT_CARRIED, counts, fill
from tests.charts.births import give_birth
from tests.courses.course import evening, forget, play_round, playing_in, started, the_group
from tests.decks.library import send
from tests.records.helpers import exported
from tests.servers import ProcessServer, run_command
from workshop.backups.tables import owned_by
from workshop.core.actions import sessions
from workshop.courses.actions import forgetting, groups, plan_texts, plans, steps
from workshop.courses.receiving import import_group, import_plan
from workshop.courses.sending import group_file, plan_file
from workshop.decks import actions as decks
from workshop.decks import intake
from workshop.dixit.actions import exercises, running_order
from workshop.dixit.actions.notes import note_round
from workshop.groups import members
from workshop.models import Deck, Person, Round, Session
from workshop.models.births import BirthData
from workshop.models.courses import Group, Workshop
from workshop.models.discussion import Line
from workshop.models.steps import Answer


@pytest.fixture
def substitute(db):
    return User.objects.create_user("substitute")


@pytest.fixture
def course(teacher, cards):
    """One evening played, and the next one planned."""
    play_round(evening(teacher, decks=[cards[0].deck]), "Sun in Leo", cards=cards)
    give_birth("Iga")
    plans.use_ready_plan(plans.prepare_next(the_group()), "aries", "beginners")
    return the_group()


def group_of(owner):
    return Group.objects.get(owner=owner)


def planned(owner):
    return Workshop.objects.get(group__owner=owner, prepared=True)


def content_of(written):
    with written.file as file:
        return file.read()


def hand(giver, taker):
    return import_group(taker, io.BytesIO(content_of(group_file(group_of(giver)))))


def hold_the_workshop(owner, guests=""):
    play = started(planned(owner), guests)
    running_order.go_to(play.session, "warm-up", 0)
    exercises.pick(play.session, play.phone("Eryk"), "warm-up", 1, 2)
    running_order.go_to(play.session, "game", 0)
    play_round(play, "Mars in Aries")
    return play


def sizes(owner):
    return counts(owner, but=NOT_CARRIED)


@pytest.mark.slow
def test_every_model_of_a_group_travels_and_nothing_else(teacher, substitute):
    fill(teacher)
    for _ in range(2):
        hand(teacher, substitute)
    elsewhere = Session.objects.filter(owner=teacher, workshop=None)
    codes = list(Session.objects.filter(owner=teacher).values_list("code", flat=True))
    phones = owned_by(teacher.pk, Person)
    text = str(members_of(content_of(group_file(group_of(teacher)))))
    assert [each for each in (*codes, *(p.phone for p in phones if p.phone)) if each in text] == []
    elsewhere.delete()
    ours, theirs = sizes(teacher), sizes(substitute)
    the_teachers_own = {"Keywords", "CheckedText", "Letterhead"}
    assert {name for name in ours if ours[name] != theirs[name]} == the_teachers_own
    before = everything_of(teacher) | {"TravelMark": []}
    assert "nothing more" in hand(substitute, teacher).summary
    assert everything_of(teacher) | {"TravelMark": []} == before


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_group_goes_to_a_second_data_folder_and_back_with_one_more_workshop(
    course, teacher, tmp_path
):
    home, away, file = tmp_path / "home", tmp_path / "away", tmp_path / "group.zip"
    (tmp_path / "home.zip").write_bytes(backup_of(teacher))
    run_command(home, "restore", tmp_path / "home.zip")
    run_command(home, "export", "--group", "toruń", "--output", file)
    assert "workshops: 2, sessions: 1, people: 4" in run_command(away, "import", file).stdout

    with ProcessServer(away) as server:
        pages = server.facilitator()
        assert "Start: who came?" in pages.get("/groups/1/").text
        came = {"came": [1, 2, 3, 4], "guests": "Ola"}
        assert pages.post("/groups/workshops/2/start/", came).status == 302
        file.write_bytes(pages.post("/groups/1/group.zip").body)

    assert "workshops: 1, sessions: 1, people: 1" in run_command(home, "import", file).stdout
    assert "nothing more" in run_command(home, "import", file).stdout
    rows = []
    for folder in (home, away):
        run_command(folder, "backup", folder / "all.zip")
        tables = members_of((folder / "all.zip").read_bytes())
        rows.append({name: text.count(b"\n") for name, text in tables.items() if ".jsonl" in name})
        del rows[-1]["database/travelmark.jsonl"], rows[-1]["database/step.jsonl"]
    assert rows[0] == rows[1]
    wanted = {"group": 1, "workshop": 2, "session": 2, "member": 5, "card": 4, "birthdata": 1}
    assert {name: rows[0][f"database/{name}.jsonl"] for name in wanted} == wanted


@pytest.mark.parametrize("unit", ["plan", "target", "laps", "rounds", "minutes"])
@pytest.mark.parametrize("hand_size", [None, 4])
def test_a_planned_game_travels_as_its_page_stored_it(
    course, teacher, substitute, console, unit, hand_size
):
    chosen = {"unit": unit, "length": 3, "hand_size": hand_size or "", "dealt": "False", "box": 84}
    chosen |= {"preset": "extended", "archetypes": 2, "language": "pl"}
    chosen |= {"house_word": "dom", "sign_word": "znak"}
    assert console.post(reverse("planned-game", args=[planned(teacher).pk]), chosen).url
    rules = planned(teacher).rules
    assert rules["hand_size"] == hand_size
    hand(teacher, substitute)
    assert planned(substitute).rules == rules
    file = io.BytesIO(content_of(plan_file(planned(teacher))))
    assert import_plan(substitute, file).row.rules == rules


def test_the_planned_workshop_comes_back_as_held_with_its_answers(course, teacher, substitute):
    hand(teacher, substitute)
    plan_texts.set_note("closing_note", planned(substitute), "Dziękuję!", [""])
    hold_the_workshop(substitute, guests="Ola")
    arrived = hand(substitute, teacher)
    assert "workshops: 1, sessions: 1, people: 1" in arrived.summary
    assert sizes(teacher) == sizes(substitute)
    answer = owned_by(teacher.pk, Answer).get()
    assert answer.person.member == course.members.get(name="Eryk")
    assert answer.exercise.round == Round.objects.filter(session__owner=teacher).earliest("pk")
    assert (planned(teacher).sessions.count(), planned(teacher).closing_note) == (1, "Dziękuję!")


def test_what_the_teacher_changed_meanwhile_stays_and_is_not_doubled(
    course, cards, teacher, substitute
):
    hand(teacher, substitute)
    hold_the_workshop(substitute)
    groups.rename_group(course, "Środy")
    members.describe(course.members.get(name="Ala"), "Alicja", dropped=["Ala"])
    decks.rename_card(cards[0], "Wieża")
    intake.rotate(cards[0], cards[0].picture, 1)
    BirthData.objects.filter(member__group=course).delete()
    first, second, *_ = planned(teacher).clues.all()
    first.delete()
    plan_texts.reword(second, "Moon in Virgo", [second.clue_text])
    Workshop.objects.filter(pk=planned(teacher).pk).update(title="Mój tytuł")
    steps.remove_step(planned(teacher), "warm-up")
    before = sizes(teacher)

    assert hand(substitute, teacher).warnings == []
    now = sizes(teacher)
    for name in ("Group", "Member", "Workshop", "Card", "Deck", "PlannedClue", "BirthData"):
        assert now[name] == before[name], name
    assert (now["Session"], now["Answer"]) == (2, 1)  # the step came back for its answers
    assert (group_of(teacher).name, planned(teacher).title) == ("Środy", "Mój tytuł")
    assert course.members.get(name="Alicja").people.count() == 2


def test_a_second_sending_brings_the_teachers_corrections(course, cards, teacher, substitute):
    slide = planned(teacher).steps.filter(kind="slide").first()
    steps.choose_cards(slide, cards[:1])
    hand(teacher, substitute)
    plan_texts.set_step_text("heading", slide, "Nowy początek", [slide.heading])
    steps.show_picture(slide, Image.new("RGB", (40, 60), "pink"))
    hand(teacher, substitute)
    hand(substitute, teacher)
    for owner in (teacher, substitute):
        theirs = planned(owner).steps.get(key=slide.key)
        assert theirs.heading == "Nowy początek"
        assert theirs.cards.get().picture == slide.cards.get().picture != cards[0].picture


def test_a_deleted_session_stays_deleted(course, teacher, substitute):
    hand(teacher, substitute)
    sessions.delete(Session.objects.get(owner=teacher))
    [warning] = hand(substitute, teacher).warnings
    assert "deleted here" in warning
    assert (sizes(teacher)["Session"], sizes(teacher)["Workshop"]) == (0, 1)


def test_a_deleted_deck_stays_out_of_the_library(course, cards, teacher, substitute):
    hand(teacher, substitute)
    decks.delete_deck(cards[0].deck)
    deck = Deck.objects.get(owner=substitute)
    play_round(evening(substitute, decks=[deck]), "Mars in Leo", cards=deck.cards.all())
    assert "workshops: 1, sessions: 1, people: 0" in hand(substitute, teacher).summary
    assert Deck.objects.get(owner=teacher).removed
    assert [card.plays.count() for card in cards] == [2] * 4


def test_a_plan_deleted_here_but_held_there_comes_back_whole(course, teacher, substitute):
    hand(teacher, substitute)
    planned(teacher).delete()
    hold_the_workshop(substitute)
    hand(substitute, teacher)
    assert sizes(teacher) == sizes(substitute)


def test_a_workshop_held_on_both_computers_is_two(course, teacher, substitute):
    hand(teacher, substitute)
    for owner in (teacher, substitute):
        hold_the_workshop(owner)
    for _ in range(2):
        hand(substitute, teacher)
    answers = owned_by(teacher.pk, Answer)
    assert len({answer.exercise.step.workshop for answer in answers}) == answers.count() == 2


@pytest.mark.parametrize("here_too", [False, True])
def test_a_game_that_went_on_there_is_followed_unless_it_did_here(
    course, teacher, substitute, here_too
):
    hand(teacher, substitute)
    hold_the_workshop(teacher)  # its warm-up refers to the first evening's round
    ours, theirs = (
        Session.objects.filter(owner=who).earliest("pk") for who in (teacher, substitute)
    )
    if here_too:
        play_round(playing_in(ours), "Moon in Cancer")
    play_round(playing_in(theirs), "Venus in Libra")
    [warning] = hand(substitute, teacher).warnings
    assert ("yours are kept" in warning) == here_too
    hand(teacher, substitute)
    hand(substitute, teacher)
    clues = Round.objects.filter(session__code=ours.code).values_list("clue_text", flat=True)
    assert list(clues) == ["Sun in Leo", "Moon in Cancer" if here_too else "Venus in Libra"]
    assert sizes(teacher)["Session"] == 2
    assert owned_by(teacher.pk, Answer).get().exercise.round.session.code == ours.code


@pytest.mark.parametrize("merged", [False, True])
def test_a_forgotten_person_does_not_come_back(course, teacher, substitute, console, merged):
    hand(teacher, substitute)
    theirs = group_of(substitute).members.get(name="Iga")
    members.describe(theirs, "Jadwiga")
    play = hold_the_workshop(substitute)
    round_ = play.table.round
    Line.objects.create(round=round_, person=play.person("Jadwiga"), text="my secret")
    note_round(play.session, round_.number, "Jadwiga saw a ram.", [""])
    if merged:
        groups.add_members(course, "Iga Nowak")
        members.merge(*(course.members.get(name=name) for name in ("Iga Nowak", "Iga")))
    forget(console, "Iga Nowak" if merged else "Iga")

    [warning] = hand(substitute, teacher).warnings
    assert "Person 1" in warning
    stored = str(everything_of(teacher))
    assert [text for text in ("Iga", "Jadwiga", "my secret") if text in stored] == []
    assert "Person 1 saw a ram." in stored
    assert (sizes(teacher)["BirthData"], sizes(teacher)["Session"]) == (0, 2)
    assert course.members.get(forgotten=True).people.count() == 2
    assert "not here: Jadwiga" in hand(teacher, substitute).warnings[0]


def test_another_class_of_the_same_name_stays_apart(course, teacher, substitute):
    groups.create_group(substitute, "Toruń", "Iga\nZenon\nZofia")
    assert hand(teacher, substitute).row.name == "Toruń (2)"


def test_a_group_that_began_with_a_sessions_zip_is_completed(course, teacher, substitute, client):
    client.force_login(substitute)
    send(client, "/import/", "a.zip", exported(Session.objects.get(), "zip"))
    hand(teacher, substitute)
    hand(substitute, teacher)
    assert sizes(teacher) == sizes(substitute)
    assert sizes(teacher)["Session"] == 1


def test_somebody_forgotten_is_known_by_their_seat_where_no_key_went(
    course, teacher, substitute, client
):
    client.force_login(substitute)
    send(client, "/import/", "a.zip", exported(Session.objects.get(), "zip"))
    evening(substitute)
    forget_here = course.members.get(name="Iga")
    forgetting.forget(forget_here, (), ())
    hand(substitute, teacher)
    assert "Iga" not in str(everything_of(teacher))
    assert forget_here.people.count() == sizes(teacher)["Session"] == 2


def test_births_do_not_cross_the_wifi(course, console):
    address = reverse("group-file", args=[course.pk])
    assert console.post(address, REMOTE_ADDR="192.168.1.9").status_code == 302
    assert members_of(console.post(address).getvalue())["database/birthdata.jsonl"]


def test_a_plan_holds_no_people_and_is_added_once(course, cards, teacher, substitute, console):
    slide = planned(teacher).steps.filter(kind="slide").first()
    decks.loose_card(teacher.pk, cards[1].picture)  # another plan's
    steps.show_picture(slide, Image.new("RGB", (40, 60), "pink"))
    hold_the_workshop(teacher)
    content = console.get(reverse("plan-file", args=[planned(teacher).pk])).getvalue()
    tables = {name: text for name, text in members_of(content).items() if ".jsonl" in name and text}
    assert {name[9:-6] for name in tables} == {
        *("group", "workshop", "plannedclue", "planstep", "planstep_cards", "deck", "card")
    }
    assert "Toru" not in str(tables)

    client, group = Client(), groups.create_group(substitute, "Online")
    client.force_login(substitute)
    for said in ("is now a workshop", "has this plan already"):
        upload = io.BytesIO(content)
        page = client.post("/import/", {"file": upload, "group": "Online"}, follow=True)
        assert said in page.text
    ours, theirs = planned(teacher), group.workshops.get()
    for rows, columns in (
        ("clues", ("clue", "question")),
        ("steps", ("heading", "cards__picture")),
    ):
        assert [*getattr(ours, rows).values(*columns)] == [*getattr(theirs, rows).values(*columns)]
    assert not theirs.steps.exclude(page=None).exists()
    assert [deck.cards.count() for deck in Deck.objects.filter(owner=substitute)] == [1]


def test_the_commands_write_and_add_a_plan(course, teacher, tmp_path):
    file = tmp_path / "plan.zip"
    with pytest.raises(CommandError, match=planned(teacher).title):
        call_command("export", group="Toruń", plan="Leo", output=file)
    call_command("export", group="Toruń", plan=str(planned(teacher).day), output=file)
    call_command("import", file, stdout=io.StringIO())
    assert Group.objects.get(name="Imported plans").workshops.get().clues.count() > 3


def test_a_groups_file_never_replaces_a_laptops_data(course, teacher):
    with pytest.raises(Refusal, match="holds a group"):
        restore_from(content_of(group_file(course)), teacher)


def test_spoiled_rows_are_refused_or_open_without_an_error(course, teacher, substitute, client):
    files, chance = members_of(content_of(plan_file(planned(teacher)))), random.Random(3)
    names = [name for name, content in files.items() if name.endswith(".jsonl") and content]
    client.force_login(substitute)
    refused = 0
    for number in range(20):
        name = chance.choice(names)
        rows = [json.loads(line) for line in files[name].splitlines()]
        row = chance.choice(rows)
        row[chance.choice(list(row))] = chance.choice([None, -1, "x" * 500, "\0", [[]], {"1": 1}])
        spoiled = zipped(files | {name: "\n".join(map(json.dumps, rows))})
        try:
            arrived = import_plan(substitute, io.BytesIO(spoiled), f"Group {number}")
        except Refusal as refusal:
            refused += "This file is damaged" in str(refusal)
        else:
            assert client.get(reverse("plan", args=[arrived.row.pk])).status_code == 200
    assert refused == 20 - Group.objects.filter(owner=substitute).count() > 0


def test_a_session_imported_twice_is_asked_about(course, teacher, console):
    session = Session.objects.get()
    archive = exported(session, "zip", pseudonyms=True)
    question = send(console, "/import/", "a.zip", archive)
    assert reverse("history", args=[session.code]) in question.text
    assert Session.objects.count() == 1
    for _tap in range(2):
        console.post("/import/", {"again": question.context["again"]})
    assert Session.objects.count() == 2


def test_the_command_stores_a_sessions_zip_twice_only_when_told(course, tmp_path, capsys):
    session, file = Session.objects.get(), tmp_path / "a.zip"
    file.write_bytes(exported(session, "zip"))
    call_command("import", file)
    assert capsys.readouterr().out.strip() == session.code
    play_round(playing_in(session), "Moon in Cancer")
    with pytest.raises(CommandError, match="--again"):
        call_command("import", file)
    call_command("import", file, again=True)
    assert Session.objects.count() == 2
