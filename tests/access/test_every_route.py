"""Every address, asked for by everyone. A new route fails here until it is given an audience."""

import tomllib
from pathlib import Path

import platformdirs
import pytest
from websockets import InvalidStatus

from tests.every_route import DECK, GROUP, ROLES, School, routes
from tests.servers import ThreadServer, next_frame
from workshop.live.frames import AUDIENCES

# Each such file lists route names under "anyone", "code", "seat", "teacher" or "owner".
AUDIENCE_OF = {
    name: audience
    for file in Path(__file__).parents[1].rglob("audiences.toml")
    for audience, names in tomllib.loads(file.read_text(encoding="utf-8")).items()
    for name in names.split()
}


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


@pytest.mark.slow
def test_every_route_admits_only_its_audience(school):
    assert sorted(name or "" for name, _ in routes()) == sorted(AUDIENCE_OF)
    found = []
    for name, arguments in routes():
        for role in ROLES:
            path = school.address(role, name, arguments)
            outcomes = [school.ask(role, method, path) for method in ("GET", "POST")]
            wrong = faults(school, AUDIENCE_OF[name], role, outcomes)
            found += [f"{name}, as {role}: {fault}" for fault in wrong]
    assert found == [], "\n".join(found)


def test_every_socket_and_its_polling_admit_only_their_audience(transactional_db, school):
    with_code = set(ROLES) - {"outsider"}
    allowed = {"board": with_code, "play": with_code, "console": {"owner"}, "people": {"owner"}}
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
