"""Every address, asked for by everyone. A new route fails here until it is given an audience."""

import re
import tomllib
from pathlib import Path

import platformdirs
import pytest
from django.urls import resolve, reverse
from websockets import InvalidStatus

from tests.every_route import DECK, GROUP, ROLES, School, routes
from tests.keys import age_sessions
from tests.servers import ThreadServer, next_frame
from workshop.core.actions import sessions
from workshop.live.frames import AUDIENCES

# Each such file lists route names under "anyone", "code", "seat", "teacher" or "owner".
AUDIENCE_OF = {
    name: audience
    for file in Path(__file__).parents[1].rglob("audiences.toml")
    for audience, names in tomllib.loads(file.read_text(encoding="utf-8")).items()
    for name in names.split()
}
# On every other route, a console that was moved to a phone must fare as any viewer does.
OPEN_TO_KEY = Path(__file__).with_name("open_to_key.txt").read_text(encoding="utf-8").split()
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


def faults_with_key(outcomes):
    """What is wrong with the answers to a key, on a route that is open to it."""
    if any(each.status >= 500 for each in outcomes):
        yield "it failed"
    if all(each.shut_out for each in outcomes):
        yield "it is shut out"
    if any(name in each.text for each in outcomes for name in (GROUP, "Zenobia")):
        yield "it tells of the owner's group"
    linked = {resolve(path).url_name for each in outcomes for path in LINK.findall(each.text)}
    for name in linked.difference(OPEN_TO_KEY):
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
