"""A class has one code, one list, one plan and one handout, however many tables it has."""

import re
from itertools import combinations

import pytest
from django.contrib.auth.models import User
from django.test import Client

from games.refusal import Refusal
from tests.backups.test_backups import backup_of, restore_from
from tests.courses.course import finish_round, the_group
from tests.dixit.tables.classes import THIRTY, Class
from tests.records.test_exports import pdf_text
from workshop.core import changes
from workshop.core.actions import seating, sessions
from workshop.courses.actions import groups, plans, steps
from workshop.decks import starter_deck
from workshop.dixit.actions import exercises, phones, running_order, tables
from workshop.dixit.screens.comparison import compared_cards
from workshop.groups.course import Course
from workshop.models import Person, Session
from workshop.models.courses import Member, Workshop

SUN, MOON = "Sun in Leo", "Moon in Cancer"
SET_UP = {
    **{"length": 30, "unit": "target", "dealt": "False", "preset": "extended", "archetypes": 2},
    **{"box": 84, "language": "en", "house_word": "dom", "sign_word": "znak", "title": "Leo"},
}


@pytest.fixture
def class_(teacher):
    return Class.seated(teacher, group="Toruń")


def seated(class_):
    return [[p.name for p in table.game.room.everyone_present] for table in class_.tables]


def started(answer):
    assert answer.status_code == 302, answer.text
    return Class(Session.objects.get(code=answer.url.split("/")[2]))


def set_up(console, names=THIRTY, address="", **more):
    return console.post(f"/new/dixit/{address}", SET_UP | {"names": "\n".join(names)} | more)


def moves_to(page):
    link = re.search(r'id="moving"[^>]*>\s*<a [^>]*href="/play/(\w+)/', page.text)
    return link and link[1]


def test_fourteen_people_see_no_offer_and_get_no_tables(console):
    assert 'name="tables"' not in set_up(console, THIRTY[:14], "preview/").text
    assert 'name="tables"' in set_up(console, THIRTY[:15], "preview/").text
    assert started(set_up(console, THIRTY[:14], tables=2)).tables == []
    assert started(set_up(console, THIRTY)).tables == []


def test_a_one_off_class_sits_as_its_preview_was_changed(console):
    def tap(chart, **tapped):
        shown = {"seated": ["\t".join(table) for table in chart.tables], "held": chart.held}
        answer = set_up(console, address="preview/", tables=4, **shown, **tapped)
        return answer.context["form"].chart

    chart = set_up(console, address="preview/", tables=4).context["form"].chart
    (one, *_), (other, *_), (moved, *_), _ = chart.tables
    chart = tap(tap(chart, tapped=one), tapped=other)
    chart = tap(tap(chart, tapped=moved), moved_to=4)
    assert [chart.tables[0][0], chart.tables[1][0], chart.tables[3][-1]] == [other, one, moved]
    class_ = started(set_up(console, tables=4, seated=["\t".join(t) for t in chart.tables]))
    assert seated(class_) == chart.tables
    assert not Workshop.objects.exists()


@pytest.mark.parametrize("sent", [["Eve"], ["\t".join(THIRTY), "", "", ""], ["\t"] * 4])
def test_tables_that_do_not_fit_the_list_are_seated_anew(console, sent):
    class_ = started(set_up(console, tables=4, seated=sent))
    assert sorted(map(len, seated(class_))) == [7, 7, 8, 8]


def test_tables_play_in_teams_if_asked(console):
    class_ = started(set_up(console, tables=5, team_size=2))
    assert [len(table.game.room.seats) for table in class_.tables] == [3] * 5
    assert class_.tables[0].game.rules.hand_size == 5


def test_back_and_start_again_keeps_the_phones_but_never_replaces_a_begun_class(console):
    first = started(set_up(console, tables=4, form_key="k"))
    phone = first.phone("Dara")
    second = started(set_up(console, tables=5, form_key="k"))
    assert (second.code, Session.objects.count()) == (first.code, 6)
    assert moves_to(phone.get(f"/play/{second.code}/")) == second.table_of("Dara").code
    second.call(SUN)
    assert started(set_up(console, tables=6, form_key="k")).code != second.code


def test_the_roll_call_mixes_a_group_anew_and_counts_everybody_once(teacher, console):
    group, met = groups.create_group(teacher, "Toruń", "\n".join(THIRTY)), []
    came = list(group.members.values_list("pk", flat=True))
    for _ in range(2):
        address = f"/groups/workshops/{plans.prepare_next(group).pk}/start/"
        class_ = started(console.post(address, {"came": came, "tables": 6}))
        assert started(console.post(address, {"came": came, "tables": 6})).code == class_.code
        met.append({frozenset(two) for table in seated(class_) for two in combinations(table, 2)})
    assert not met[0] & met[1]
    assert list(Course(group).turnout.values()) == [30, 30]
    assert console.get(f"/groups/{group.pk}/").text.count("/history/") == 2


def test_the_roll_call_offers_the_tables_that_the_group_had_last_time(teacher, console):
    group, offered = groups.create_group(teacher, "Toruń", "\n".join(THIRTY)), []
    came = list(group.members.values_list("pk", flat=True))
    for chosen in (5, "", 4):
        address = f"/groups/workshops/{plans.prepare_next(group).pk}/start/"
        offered.append(len(console.get(address).context["chart"].tables))
        assert console.post(address, {"came": came, "tables": chosen}).status_code == 302
    assert offered == [0, 5, 0]


def test_the_console_says_who_keeps_each_score(class_, console):
    def scoring():
        return [t.scoring for t in console.get(f"/console/{class_.code}/").context["tables"]]

    class_.scorer("Agnieszka")
    class_.phone("Filip")
    assert scoring() == ["scorer", "to choose", "teacher"]
    for name in THIRTY[4:8]:
        class_.phone(name)
    assert scoring() == ["scorer", "", "teacher"]
    sessions.set_ended(class_.session, True)
    assert scoring() == ["", "", ""]


def test_the_closing_shows_only_cards_that_have_pictures(teacher):
    deck = starter_deck.ensure(teacher)
    class_ = Class.seated(teacher, group="Toruń", decks=[deck])
    steps.add_step(class_.session.workshop, "closing", "closing")
    class_.call(SUN)
    for table in class_.tables:
        finish_round(table, 1)
    class_.call(MOON)
    finish_round(class_.tables[0], 1)
    finish_round(class_.tables[1], 1, [deck.cards.first()])
    running_order.go_to(class_.session, "closing", 0)
    board = Client().get(f"/board/{class_.code}/").text
    assert MOON in board
    assert re.findall(r'<li data-table="(\d)"', board) == ["2"]
    assert "hold up your cards" not in board


def test_a_phone_takes_a_name_by_the_class_code_and_lands_at_its_table(class_):
    phone, table = Client(), class_.tables[1]
    assert moves_to(phone.get(f"/play/{class_.code}/")) is None
    assert moves_to(phone.get(f"/play/{table.code}/")) == class_.code
    phone.post(f"/play/{class_.code}/seat/", {"person": table.person("Filip").pk})
    assert moves_to(phone.get(f"/play/{class_.code}/")) == table.code
    assert moves_to(phone.get(f"/play/{table.code}/")) is None
    other = class_.tables[0]
    taken = phone.post(f"/play/{other.code}/seat/", {"person": other.person("Celina").pk})
    assert "already plays as Filip" in taken.text


def test_a_taken_seat_is_asked_for_on_the_halls_console(class_, console):
    class_.phone("Filip")
    phone, table = Client(), class_.tables[1]
    phone.get(f"/play/{class_.code}/")
    phone.post(f"/play/{class_.code}/seat/", {"person": table.person("Filip").pk})
    assert "A phone asks to play as" in console.get(f"/console/{class_.code}/").text
    asking = {"phone": table.person("Filip").wanted_by}
    console.post(f"/console/{class_.code}/people/let-in/", asking)
    assert moves_to(phone.get(f"/play/{class_.code}/")) == table.code


def test_a_latecomer_goes_to_the_emptiest_table_under_a_name_of_their_own(class_):
    seating.set_away(class_.tables[2].session, class_.tables[2].person("Jacek").pk, True)
    tables.add_to_class(class_.session, "Marta")
    assert class_.table_of("Marta") is class_.tables[2]
    with pytest.raises(Refusal, match="already"):
        tables.add_to_class(class_.session, "marta")
    with pytest.raises(Refusal, match="Choose a table"):
        seating.add_person(class_.session, "Eve")
    sessions.set_door(class_.session, "open")
    phone = Client()
    phone.get(f"/play/{class_.code}/")
    phone.post(f"/play/{class_.code}/join/", {"name": "Eve"})
    assert moves_to(phone.get(f"/play/{class_.code}/")) == class_.table_of("Eve").code
    assert Course(the_group()).turnout.total() == 13  # Jacek played no round


def test_a_moved_person_keeps_their_phone_and_finds_their_points_on_returning(class_):
    first, second, _ = class_.tables
    phone = class_.scorer("Agnieszka")
    class_.call(SUN)
    finish_round(first, 3)
    was = first.person("Agnieszka").pk
    for _ in range(2):
        tables.move_to_table(class_.session, was, 2)
    assert moves_to(phone.get(f"/play/{class_.code}/")) == second.code
    assert [phone.get(f"/console/{t.code}/").status_code for t in (first, second)] == [302, 302]
    assert second.person("Agnieszka").member == first.person("Agnieszka").member
    tables.move_to_table(class_.session, second.person("Agnieszka").pk, 1)
    assert (seated(class_)[0], first.totals["Agnieszka"]) == (THIRTY[:4], 3)
    assert Member.objects.count() == 12


@pytest.fixture
def heard():
    codes = []
    changes.subscribe(codes.append)
    yield codes
    changes.unsubscribe(codes.append)


def test_a_clue_is_pushed_to_the_hall_first_and_to_each_table_once(class_, heard):
    class_.call(SUN)
    assert heard == [class_.code, *(table.code for table in class_.tables)]


def test_a_vote_or_an_answer_changes_only_its_table_and_the_hall(class_, heard):
    table = class_.tables[0]
    phone = table.phone("Celina")
    class_.call(SUN)
    heard.clear()
    phones.vote(table.session, phone, 1, 2)
    assert heard == [table.code, class_.code]
    steps.add_step(class_.session.workshop, "question", "asked")
    heard.clear()
    running_order.go_to(class_.session, "asked", 0)
    assert set(heard) == {class_.code, *(each.code for each in class_.tables)}
    heard.clear()
    exercises.say(table.session, phone, "asked", 1, "pride")
    assert heard == [table.code, class_.code]
    exercises.note(class_.session, "asked", 1, class_.tables[2].person("Jacek").pk, None, "gold")
    assert "Answers: 2" in Client().get(f"/board/{class_.code}/").text


def test_the_class_is_listed_renamed_archived_and_deleted_as_one(class_, console):
    listed = console.get("/sessions/?q=jacek").context["rows"]
    assert [(session.code, len(names)) for session, _, names in listed] == [(class_.code, 12)]
    assert console.get("/").context["in_play"].code == class_.code
    settings = SET_UP | {"title": "Lew", "language": "pl", "group": ""}
    console.post(f"/console/{class_.code}/settings/", settings | {"length": 12})
    table = class_.tables[1].game
    assert (table.session.title, table.rules.target) == ("Lew · Stół 2", 12)
    assert not Person.objects.exclude(member=None).exists()
    sessions.set_archived(class_.session, True)
    assert not Session.objects.filter(archived=False).exists()
    sessions.delete(class_.session)
    assert not Session.objects.exists()


def play_two_clues(class_):
    for clue in (SUN, MOON):
        class_.call(clue)
        for table in class_.tables:
            finish_round(table, 1)


def test_one_handout_and_one_sheet_hold_every_table(class_, console):
    play_two_clues(class_)
    class_.call()
    class_.tables[2].clue("Mars in Aries")
    finish_round(class_.tables[2], 1)

    def export(format_, query=""):
        return console.get(f"/export/{class_.code}/{format_}/?{query}")

    text = pdf_text(export("pdf").getvalue())
    assert text.count("One clue at several tables") == 2
    assert "Table 3 · Round 3" in text
    assert text.count("Appendix: the scores") == 3
    assert "Appendix" not in pdf_text(export("pdf", "scores=0").getvalue())
    nameless = pdf_text(export("pdf", "pseudonyms=1").getvalue())
    assert not any(name in nameless for name in THIRTY)
    assert len(export("csv").getvalue().splitlines()) == 1 + 4 * (3 * 2 + 1)
    assert export("json").url == f"/history/{class_.code}/"
    assert console.get(f"/export/{class_.tables[0].code}/json/").status_code == 200
    assert console.get(f"/history/{class_.code}/").text.count("found by 1 of 3") == 6


def summary(owner):
    classes = map(Class, Session.objects.filter(owner=owner, is_hall=True).order_by("pk"))
    return [
        (
            [(t.session.table_number, t.totals, t.session.group_name) for t in class_.tables],
            [compared_cards(class_.hall, call) for call in class_.hall.calls],
        )
        for class_ in classes
    ]


@pytest.mark.parametrize("group", ["", "Toruń"])
def test_a_class_survives_backup_and_restore(teacher, settings, tmp_path, group):
    settings.DATA_DIR = tmp_path
    class_ = Class.seated(teacher, group=group)
    class_.scorer("Bartosz")
    play_two_clues(class_)
    before, content = summary(teacher), backup_of(teacher)
    sessions.delete(class_.session)
    restore_from(content, teacher)
    assert summary(teacher) == before

    settings.HOSTED = True
    colleague = User.objects.create_user("colleague")
    for _ in range(2):
        restore_from(content, colleague)
        assert summary(colleague) == before
    assert not Session.objects.filter(owner=colleague).exclude(scorer="").exists()

    # One table has played on, so the backup's class is another, and comes in whole.
    theirs = Class(Session.objects.get(owner=colleague, is_hall=True))
    theirs.tables[0].open()
    theirs.tables[0].clue()
    finish_round(theirs.tables[0], 1)
    restore_from(content, colleague)
    assert [len(tables) for tables, _ in summary(colleague)] == [3, 3]
    assert summary(colleague)[1:] == before
