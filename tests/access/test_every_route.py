"""Every address, asked for by everyone. A new route fails here until it is given an audience."""

import re
import tomllib
from pathlib import Path

import platformdirs
import pytest
from django.db.models import F
from django.urls import resolve, reverse
from websockets import ConnectionClosed, InvalidStatus

from tests.every_route import DECK, GROUP, ROLES, School, routes
from tests.keys import age_sessions
from tests.servers import ThreadServer, next_frame
from workshop.access.keys import KEY_LIFE
from workshop.core.actions import sessions
from workshop.dixit.actions import phones, tables
from workshop.live.frames import AUDIENCES
from workshop.models import Session

# Each such file lists route names under "anyone", "code", "seat", "teacher" or "owner".
AUDIENCE_OF = {
    name: audience
    for file in Path(__file__).parents[1].rglob("audiences.toml")
    for audience, names in tomllib.loads(file.read_text(encoding="utf-8")).items()
    for name in names.split()
}
# On every other route, a console that was moved to a phone must fare as any viewer does.
OPEN_TO_KEY = Path(__file__).with_name("open_to_key.txt").read_text(encoding="utf-8").split()
OPEN_TO_SCORER = """
    add-table-photo choose-narrator close-voting clue-reading console correct-clue end-exchange
    end-laying enter-clue enter-no-card enter-owner enter-vote open-round poll reveal set-cards
    set-hints table table-photo undo void-round
""".split()  # noqa: SIM905
LINK = re.compile(r'(?:href|action|src|hx-get|hx-post)="(/(?!static/)[^"?#]*)')


@pytest.fixture
def school(teacher, django_user_model, monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "user_desktop_path", lambda: tmp_path)
    return School(teacher, django_user_model.objects.create_user("stranger"))


def faults(school, audience, role, outcomes):
    """What is wrong with the answers to one role's GET and POST."""
    shut_out = all(each.shut_out for each in outcomes)
    if any(each.status >= 500 for each in outcomes):
        yield "it failed"
    if outcomes[0].wrote:
        yield "a GET wrote to the database"
    if role == "owner":
        if shut_out and audience == "owner":
            yield "the owner is shut out, so this address proves nothing"
        return
    guarded = school.but_igas if role == "another seat" and audience in ("code", "seat") else dict
    if any(guarded(each.rows) != guarded(school.before) for each in outcomes):
        yield "it changed the owner's data"
    if any(DECK[-9:] in each.text for each in outcomes):
        yield "it names the owner's deck"
    if any(GROUP in each.text for each in outcomes):
        yield "it names the owner's group"
    if audience in ("anyone", "teacher") and any(school.play.code in o.text for o in outcomes):
        yield "it gives a code away"
    must_be_shut_out = {
        "anyone": False,
        "code": role == "outsider",
        "seat": role == "outsider",
        "teacher": role != "another teacher",
        "owner": True,
    }
    if must_be_shut_out[audience] and not shut_out:
        yield "it is let in"
    refused = all(each.shut_out or each.status == 422 for each in outcomes)
    if audience == "seat" and role != "another seat" and not refused:
        yield "it acts without a seat"


def faults_with_key(outcomes, opened=OPEN_TO_KEY):
    """What is wrong with the answers to a key, on a route that is open to it."""
    if any(each.status >= 500 for each in outcomes):
        yield "it failed"
    if all(each.shut_out for each in outcomes):
        yield "it is shut out"
    if any(name in each.text for each in outcomes for name in (GROUP, "Zenobia")):
        yield "it tells of the owner's group"
    linked = {resolve(path).url_name for each in outcomes for path in LINK.findall(each.text)}
    for name in linked.difference(opened):
        if AUDIENCE_OF[name] in ("teacher", "owner"):
            yield f"it leads to {name}, which a key cannot open"


@pytest.mark.slow
def test_every_route_admits_only_its_audience(school):
    assert sorted(name or "" for name, _ in routes()) == sorted(AUDIENCE_OF)
    assert set(OPEN_TO_KEY) <= set(AUDIENCE_OF)
    found = []
    for name, arguments in routes():
        for role in ROLES:
            path = school.address(role, name, arguments)
            outcomes = [school.ask(role, method, path) for method in ("GET", "POST")]
            if role == "key" and name in OPEN_TO_KEY:
                wrong = faults_with_key(outcomes)
            else:
                wrong = faults(school, AUDIENCE_OF[name], role, outcomes)
            found += [f"{name}, as {role}: {fault}" for fault in wrong]
    assert found == [], "\n".join(found)


def test_a_groups_game_shows_a_key_no_more_in_its_discussion_or_at_its_end(school):
    play = school.play
    sessions.describe(play.session, "Leo", GROUP, "en")
    play.vote("Ala", 1)
    play.own("Bożena", 1)
    play.reveal()
    play.show("discuss")
    paths = [reverse(name, args=[play.code]) for name in ("console", "people", "dixit-settings")]
    paths.append(reverse("edit-person", args=[play.code, school.eryk.pk]))
    for ended in (False, True):
        for game in (play, school.zodiac):
            sessions.set_ended(game.session, ended)
        for path in (*paths, f"/console/{school.zodiac.session.code}/"):
            assert [*faults_with_key([school.ask("key", "GET", path)])] == [], path


@pytest.mark.slow
def test_a_scorers_key_opens_its_own_tables_console_and_nothing_else(school):
    school.seat_a_class()
    own, other, _ = (table.code for table in school.class_.tables)
    found = []
    for name, arguments in routes():
        codes = (own, other, school.class_.code, school.play.code) if "code" in arguments else [own]
        for code in codes:
            path = school.address("scorer", name, arguments, code)
            outcomes = [school.ask("scorer", method, path) for method in ("GET", "POST")]
            if code == own and name in OPEN_TO_SCORER:
                wrong = faults_with_key(outcomes, OPEN_TO_SCORER)
            elif AUDIENCE_OF[name] in ("teacher", "owner"):
                wrong = faults(school, AUDIENCE_OF[name], "scorer", outcomes)
            else:
                wrong = ["it failed" for each in outcomes if each.status >= 500]
            if code == own and name in OPEN_TO_SCORER and AUDIENCE_OF[name] == "owner":
                theirs = [school.ask("tablemate", method, path) for method in ("GET", "POST")]
                if not all(each.shut_out or each.location == f"/play/{own}/" for each in theirs):
                    found.append(f"{name}: it is open to the whole table")
            found += [f"{name}, at {codes.index(code)}: {fault}" for fault in wrong]
    assert found == [], "\n".join(found)


@pytest.mark.slow
def test_no_route_fails_for_the_teacher_of_any_kind_of_session(school):
    school.seat_a_class()
    sessions = (school.class_, school.class_.tables[0], school.play, school.zodiac.session)
    failed = [
        f"{method} {name}, at {code}"
        for name, arguments in routes()
        if "code" in arguments
        for code in (session.code for session in sessions)
        for method in ("GET", "POST")
        if school.ask("owner", method, school.address("owner", name, arguments, code)).status >= 500
    ]
    assert failed == []


def test_a_scorers_socket_opens_one_console_until_the_key_goes(transactional_db, school):
    school.seat_a_class()
    class_ = school.class_
    own, other, _ = (table.code for table in class_.tables)
    with ThreadServer() as server:
        visitor = server.visitor(**school.cookies["scorer"])
        for path in (f"{own}/people/", f"{other}/console/", f"{class_.code}/console/"):
            assert visitor.get(f"/poll/{path}").status == 403
            with pytest.raises(InvalidStatus), visitor.watch(f"/live/{path}"):
                pass
        phones.vote(class_.tables[0].session, class_.tables[0].phone("Damian"), 2, 1)
        with visitor.watch(f"/live/{own}/console/?peek=2") as live:
            assert "entered, and hidden" in next_frame(live)[1]
            tables.set_scorer(class_.session, class_.tables[0].person("Celina").pk, False)
            with pytest.raises(ConnectionClosed):
                next_frame(live)
        assert visitor.get(f"/poll/{own}/console/").status == 403
        class_.scorer("Celina")
        assert visitor.get(f"/poll/{own}/console/").status == 200
        Session.objects.update(scorer_until=F("scorer_until") - KEY_LIFE)
        assert visitor.get(f"/poll/{own}/console/").status == 403


def end_a_day_ago(school):
    for game in (school.play, school.zodiac):
        sessions.set_ended(game.session, True)
    age_sessions(days=1)
    school.keep_as_it_is()


@pytest.mark.slow
def test_an_expired_code_opens_nothing_for_a_stranger_or_a_key(school):
    end_a_day_ago(school)
    opened = [
        f"{method} {name}, as {role}"
        for name, arguments in routes()
        if "code" in arguments
        for role in ("viewer", "another teacher", "key")
        for method in ("GET", "POST")
        if not school.ask(role, method, school.address(role, name, arguments)).shut_out
    ]
    assert opened == []


@pytest.mark.parametrize("expired", [False, True])
def test_every_socket_and_its_polling_admit_only_their_audience(transactional_db, school, expired):
    watching, leading = set(ROLES) - {"outsider"}, {"owner", "key"}
    if expired:
        end_a_day_ago(school)
        watching, leading = {"owner", "another seat"}, {"owner"}
    allowed = {"board": watching, "play": watching, "console": leading, "people": leading}
    assert set(allowed) == set(AUDIENCES)
    with ThreadServer() as server:
        for audience, roles in allowed.items():
            for role in ROLES:
                visitor = server.visitor(**school.cookies[role])
                path = f"{school.code(role)}/{audience}/"
                try:
                    with visitor.watch(f"/live/{path}") as live:
                        watches = bool(next_frame(live))
                except InvalidStatus:
                    watches = False
                polls = visitor.get(f"/poll/{path}").status == 200
                assert watches == polls == (role in roles), (audience, role)
