"""A person and a group are known by a relation, whatever is typed, mistyped or corrected."""

import io
import threading
from pathlib import Path

import openpyxl
import pytest
from django.db import connection
from django.http import QueryDict

from games.refusal import Refusal
from tests.courses.course import GROUP, evening, forget, member, play_round, started, the_group
from tests.records.helpers import exported
from tests.records.test_exports import pdf_text
from workshop.core.actions import joining, seating, sessions
from workshop.core.actions.enrolling import join_workshop
from workshop.courses.actions import forgetting, groups, plans, playing
from workshop.groups import members
from workshop.groups.course import Course
from workshop.models import Person, Session
from workshop.models.courses import EarlierName, Group, Member, Workshop

CLASS_LIST = Path(__file__).parents[1] / "cases" / "class-lists" / "usos-struck-off.csv"


def roll(group=GROUP):
    """Each member's name, and how many seats they have had."""
    return {each.name: each.people.count() for each in the_group(group).members.all()}


def rename(console, play, old, new, who=""):
    fields = {"person": play.person(old).pk, "name": new, "who": who}
    return console.post(f"/console/{play.code}/people/rename/", fields)


@pytest.fixture
def workshop(teacher):
    return plans.prepare_next(groups.create_group(teacher, GROUP, "Ala\nBożena\nEryk\nIga"))


@pytest.mark.parametrize("slip", ["Torun", "Gdańsk"])
def test_a_mistyped_group_that_is_corrected_leaves_all_as_it_was(teacher, console, workshop, slip):
    groups.create_group(teacher, "Gdańsk", "Iga\nJan")
    plans.add_lines(workshop, "Sun in Leo")
    play = started(workshop, guests="Olek")
    before = list(Member.objects.values())
    for name in (slip, GROUP):
        sessions.describe(play.session, "Lew", name, "en")
        console.get("/groups/")
    assert [group.name for group in Group.objects.all()] == ["Gdańsk", GROUP]
    assert list(Member.objects.values()) == before
    assert (play.game.session.workshop, play.person("Ala").member) == (workshop, member("Ala"))
    assert "0 of 1 covered" in console.get(f"/console/{play.code}/").text


def test_a_group_that_was_only_typed_goes_with_its_last_session(teacher):
    play = evening(teacher, group="torun")
    for name in ("toruń", GROUP):
        sessions.describe(play.session, "Lew", name, "en")
    assert (Group.objects.get().name, Member.objects.count()) == (GROUP, 4)
    sessions.delete(play.session)
    assert not Member.objects.exists()
    assert not Group.objects.exists()


def test_taking_a_session_out_of_its_group_leaves_the_plan_and_the_list(workshop):
    play = started(workshop)
    seating.add_person(play.session, "Olek")
    sessions.describe(play.session, "Lew", "", "en")
    assert roll() == dict.fromkeys(["Ala", "Bożena", "Eryk", "Iga"], 0)
    assert the_group().workshops.get().first_session is None


def test_a_group_that_is_cleared_and_typed_again_has_its_plan_back(workshop):
    play = started(workshop)
    for name in ("", GROUP):
        sessions.describe(play.session, "Lew", name, "en")
    assert the_group().workshops.get() == play.game.session.workshop == workshop


def test_earlier_names_go_along_to_the_corrected_group(teacher, console):
    play = evening(teacher, group="Torun")
    rename(console, play, "Ala", "Alicja", "correction")
    sessions.describe(play.session, "Lew", GROUP, "en")
    assert member("Alicja").names == ["Alicja", "Ala"]


def test_an_older_tab_undoes_no_renaming(teacher, console):
    play = evening(teacher)
    settings = f"/console/{play.code}/settings/"
    form = console.get(settings).context["form"]
    fields = QueryDict(form.as_shown).dict() | {"shown": form.as_shown}
    sessions.describe(play.session, "Iskry", None, "en")
    groups.rename_group(the_group(), "Środy")
    assert console.post(settings, fields).status_code == 302
    assert (Group.objects.get().name, play.game.session.title) == ("Środy", "Iskry")

    rename(console, play, "Ala", "Alicja", "correction")
    fields = {"do": "describe", "name": "Ala", "initial-name": "Ala", "guest": "on"}
    console.post(f"/groups/people/{member('Alicja').pk}/edit/", fields)
    assert member("Alicja").guest


def test_a_split_takes_its_earlier_name_along_and_a_second_tap_is_no_error(teacher, console):
    evening(teacher)
    second = evening(teacher, ["Ela", "Eryk", "Iga"])
    members.merge(member("Ala"), member("Ela"))
    fields = {"do": "split", "split-codes": [second.code], "split-name": "Ela Nowak"}
    address = f"/groups/people/{member('Ala').pk}/edit/"
    assert [console.post(address, fields).status_code for _ in range(2)] == [302, 302]
    assert (member("Ala").names, member("Ela Nowak").names) == (["Ala"], ["Ela Nowak", "Ela"])


def test_a_phone_that_adds_its_name_joins_the_group_and_one_that_is_removed_leaves(teacher):
    play = evening(teacher, [])
    joining.join(play.session, "phone", "Olek")
    assert roll() == {"Olek": 1}
    seating.remove_person(play.session, play.person("Olek").pk)
    assert roll() == {}


def test_a_name_changed_on_the_console_is_asked_about_only_in_a_group(teacher, console):
    play, alone = evening(teacher), evening(teacher, group="")
    refused = rename(console, play, "Ala", "Ola")
    assert (refused.status_code, "a correction, or somebody else" in refused.text) == (422, True)
    assert rename(console, alone, "Ala", "Ola").status_code == 200
    assert ("Ala" in roll(), alone.person("Ola").member) == (True, None)


def test_a_correction_reaches_the_group_and_every_session(teacher, console):
    first, second = evening(teacher), evening(teacher)
    for _ in range(2):
        fields = {"person": second.session.seats.first().people.get().pk, "name": "Alicja"}
        answer = console.post(
            f"/console/{second.code}/people/rename/", fields | {"who": "correction"}
        )
        assert answer.status_code == 200
    assert first.person("Alicja").member == second.person("Alicja").member == member("Alicja")
    assert evening(teacher).person("Ala").member == member("Alicja")


def test_a_mistyped_name_that_is_corrected_is_one_person_to_forget(teacher, console):
    evening(teacher)
    play = evening(teacher, ["Bozenna", "Eryk", "Iga"])
    console.get("/groups/")
    rename(console, play, "Bozenna", "Bożena", "correction")
    assert roll() == {"Ala": 1, "Bożena": 2, "Eryk": 2, "Iga": 2}
    forget(console, "Bożena")
    for model in (Person, Member, EarlierName):
        assert not model.objects.filter(name__startswith="Bo").exists()


def test_a_correction_never_merges_two_people_of_the_list(console, workshop):
    play = started(workshop)
    groups.add_members(the_group(), "Ola")
    assert "another person in the group" in rename(console, play, "Ala", "Ola", "correction").text
    assert (play.person("Ala").member, roll()["Ola"]) == (member("Ala"), 0)


@pytest.mark.parametrize("name", ["Ola", "Nowa"])
def test_somebody_else_takes_only_this_seat(teacher, console, name):
    first, second = evening(teacher, ["Ala", "Ola", "Iga"]), evening(teacher)
    rename(console, second, "Ala", name, "somebody-else")
    assert (first.person("Ala").member, roll()["Ala"]) == (member("Ala"), 1)
    assert second.person(name).member == member(name)
    assert not EarlierName.objects.exists()


@pytest.mark.slow
def test_a_split_reaches_the_session_its_exports_and_its_handout(teacher):
    first, second = (evening(teacher, [["Ala", "Iga"], "Eryk", "Olek"]) for _ in range(2))
    play_round(second, "Sun in Leo")
    members.split(member("Ala"), [second.code], "Ala K.")
    assert [each.person("Iga").seat.name for each in (first, second)] == [
        "Ala + Iga",
        "Ala K. + Iga",
    ]
    assert "Ala K." in exported(second.session, "csv").decode()
    assert "Ala K." in pdf_text(exported(second.session, "pdf"))


def test_a_merged_name_does_not_come_back(teacher, console, workshop):
    groups.add_members(the_group(), "Alicja")
    members.merge(member("Alicja"), member("Ala"))
    pasted = console.post(f"/groups/{the_group().pk}/", {"names": "ala\nIga\nJan"}, follow=True)
    assert "already: \u2068ala\u2069 (\u2068Alicja\u2069) · \u2068Iga\u2069" in pasted.text
    with pytest.raises(Refusal, match="as Alicja"):
        started(workshop, guests="Ala")
    evening(teacher)
    assert roll() == {"Alicja": 1, "Bożena": 1, "Eryk": 1, "Iga": 1, "Jan": 0}


def test_an_earlier_name_can_be_freed_for_somebody_new(console, workshop):
    members.describe(member("Ala"), "Ala K.")
    fields = {"do": "describe", "name": "Ala K.", "dropped": ["Ala"]}
    console.post(f"/groups/people/{member('Ala K.').pk}/edit/", fields)
    groups.add_members(the_group(), "Ala")
    assert {"Ala", "Ala K."} <= set(roll())


def test_a_name_and_its_earlier_form_at_one_table_are_two_people(teacher, workshop):
    members.describe(member("Ala"), "Ala K.")
    play = evening(teacher, ["Ala", "Ala K.", "Iga"])
    assert [play.person(name).member.name for name in ("Ala", "Ala K.")] == ["Ala", "Ala K."]


@pytest.mark.parametrize("ticked", [True, False])
def test_a_guest_who_shares_a_members_name_is_asked_about(console, workshop, ticked):
    came = [each.pk for each in Member.objects.all() if ticked or each.name != "Ala"]
    answer = console.post(
        f"/groups/workshops/{workshop.pk}/start/", {"came": came, "guests": "ala"}
    )
    assert "add an initial if the guest is somebody else" in answer.text
    assert not Session.objects.exists()


def test_a_guest_who_comes_again_is_known(workshop):
    started(workshop, guests="Olek")
    came = the_group().members.filter(guest=False)
    playing.start(plans.prepare_next(the_group()), came, "olek")
    assert roll()["Olek"] == 2


def test_any_two_groups_merge(teacher, console, stranger, workshop):
    members.describe(member("Ala"), "Alicja")
    groups.set_known(the_group(), ["sun", "leo"])
    other = evening(teacher, ["ala", "Iga", "Jan", "Ewa"], group="Środy").session.workshop.group
    groups.set_known(other, ["moon", "leo"])
    forget(console, "Ewa")
    forget(console, "Eryk")
    address, fields = f"/groups/{the_group().pk}/settings/", {"do": "merge", "other": other.pk}
    assert stranger.post(address, fields).status_code == 404
    assert len({console.post(address, fields).url for _ in range(2)}) == 1
    expected = {"Alicja": 1, "Bożena": 0, "Iga": 1, "Jan": 1, "Person 1": 0, "Person 1 (2)": 1}
    assert (roll(), Group.objects.get().known) == (expected, ["sun", "moon", "leo"])
    assert Workshop.objects.filter(group=the_group()).count() == 2


def test_a_group_is_made_and_extended_from_a_class_list(console):
    def opened():
        with CLASS_LIST.open("rb") as file:
            return (
                console.post("/groups/class-list/", {"file": file}).context["form"]["names"].value()
            )

    names = opened().splitlines()
    console.post("/groups/", {"name": GROUP, "names": "\n".join(names[:2])})
    console.post(f"/groups/{the_group().pk}/", {"names": opened()})
    assert (len(names) > 2, sorted(roll())) == (True, sorted(names))


def test_a_workshop_holds_several_sessions(teacher, console, workshop):
    plans.add_lines(workshop, "Sun in Leo\nMoon in Leo")
    first, second = started(workshop), evening(teacher, ["Ala", "Jan", "Ewa", "Olek"], group="")
    join_workshop(second.session, workshop)
    play_round(first, "Sun in Leo")
    play_round(second, "Moon in Leo")
    course = Course(the_group())
    assert (len(course.held), course.turnout[workshop.pk]) == (1, 7)
    assert (course.came_to[member("Ala").pk], len(course.parts(member("Ala")))) == (1, 2)
    assert "2 of 2 covered" in console.get(f"/console/{second.code}/").text
    page = console.get(f"/groups/{the_group().pk}/").text
    assert all(f"/history/{each.code}/" in page for each in (first, second))
    content = console.get(f"/groups/{the_group().pk}/export.xlsx").getvalue()
    assert openpyxl.load_workbook(io.BytesIO(content)).worksheets[0].max_column == 4

    sessions.describe(second.session, "Lew", "Środy", "en")
    assert first.person("Ala").member == second.person("Ala").member
    assert first.person("Ala").member.group.name == "Środy"
    sessions.delete(first.session)
    assert Workshop.objects.get().first_session == second.session


def at_once(*actions):
    """Run each in a thread of its own, and return how many were refused."""
    barrier, faults = threading.Barrier(len(actions)), []

    def run(action):
        barrier.wait()
        try:
            action()
        except Exception as fault:
            faults.append(fault)
        connection.close()

    threads = [threading.Thread(target=run, args=[action]) for action in actions]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [fault for fault in faults if not isinstance(fault, Refusal)] == []
    return len(faults)


@pytest.fixture
def twice(teacher):
    """One person under two names, as two requests would each have read them."""
    evening(teacher)
    evening(teacher, ["Alicja", "Eryk", "Iga"])
    return [member(name) for name in ("Ala", "Alicja", "Ala", "Alicja")]


def test_of_two_merges_at_once_one_is_refused(twice):
    ala, alicja, *again = twice
    assert at_once(lambda: members.merge(ala, alicja), lambda: members.merge(*again[::-1])) == 1
    assert Member.objects.get(name__startswith="Al").people.count() == 2


@pytest.mark.parametrize("merge_first", [True, False])
@pytest.mark.parametrize("kept", [0, 1])
def test_a_merge_beside_a_forget_either_forgets_or_says_no(twice, merge_first, kept):
    ala, alicja, to_forget, _ = twice
    pair = (ala, alicja) if kept == 0 else (alicja, ala)
    actions = [lambda: members.merge(*pair), lambda: forgetting.forget(to_forget, [], [])]
    refused = [at_once(action) for action in actions[:: 1 if merge_first else -1]]
    left = set(Person.objects.filter(name__startswith="Al").values_list("name", flat=True))
    if merge_first:
        assert (refused, left) == [([0, 0], set()), ([0, 1], {"Ala", "Alicja"})][kept]
    else:
        assert (refused, left) == ([0, 1], {"Alicja"})


def test_a_phone_joins_while_a_member_is_renamed(teacher):
    play = evening(teacher)
    sessions.set_door(play.session, "open")
    for number in range(8):
        iga, session = Member.objects.get(name__startswith="Iga"), play.game.session
        assert not at_once(
            lambda iga=iga, n=number: members.describe(iga, f"Iga {n}"),
            lambda session=session, n=number: joining.join(session, f"phone {n}", f"Guest {n}"),
        )
    assert len(roll()) == 12


def test_a_merged_name_on_a_pasted_list_or_at_a_table_is_still_the_same_person(teacher):
    for name in ("Kasia", "Katarzyna"):
        evening(teacher, [name, "Bea", "Cyd"])
    members.merge(member("Katarzyna"), member("Kasia"))
    groups.add_members(the_group(), "Kasia\nBea\nCyd\nDan")
    evening(teacher, ["Kasia", "Bea", "Cyd"])
    came = {each.name: each.people.count() for each in the_group().members.all()}
    assert came == {"Katarzyna": 3, "Bea": 3, "Cyd": 3, "Dan": 0}
