from contextlib import ExitStack

import pytest
from django.db import transaction
from websockets import ConnectionClosed, InvalidStatus

from games.refusal import Refusal
from tests.dixit.play import Play
from tests.servers import PATIENCE, ThreadServer, Visitor, next_frame, wait_until
from workshop.access import actions as access
from workshop.access import throttle
from workshop.core.actions import seating, sessions
from workshop.dixit.actions import phones
from workshop.live import hub
from workshop.live.frames import Screen
from workshop.live.regions import Regions
from workshop.models import Seat, Session
from workshop.models.access import Device


@pytest.fixture
def server(transactional_db):
    with ThreadServer() as running:
        yield running


@pytest.fixture
def play(teacher):
    return Play(teacher)


def score_a_round(play):
    play.round({"Bożena": 1, "Eryk": 2, "Iga": 2}, {"Ala": 1, "Bożena": 2})
    return play.game.session.revision


def frame_at(live, revision):
    while (frame := next_frame(live))[0] < revision:
        continue
    return frame[1]


def assert_closes(live):
    with pytest.raises(ConnectionClosed):  # noqa: PT012
        for _ in range(5):
            live.recv(PATIENCE)


def is_refused(visitor, path):
    try:
        with visitor.watch(path):
            return False
    except InvalidStatus as refusal:
        return refusal.response.status_code == 403


def test_each_audience_gets_the_state_on_connecting_and_after_a_change(server, play, teacher):
    with (
        server.visitor().watch(f"/live/{play.code}/board/") as board,
        server.visitor().watch(f"/live/{play.code.lower()}/play/") as phone,
        server.visitor(teacher).watch(f"/live/{play.code}/console/") as console,
    ):
        for page in (board, phone, console):
            assert "Bożena" in next_frame(page)[1]

        score_a_round(play)
        next_frame(phone, f'data-seat="Bożena" data-total="{play.totals["Bożena"]}"')
        next_frame(board, f'data-total="{play.totals["Bożena"]}"')
        next_frame(console, "Next round")


def test_a_vote_sends_the_other_phones_no_part_of_their_own(server, play):
    voter, _ = play.phone("Eryk"), play.phone("Iga")
    play.open()
    play.clue()
    path = f"/live/{play.code}/play/"
    with (
        server.visitor(phone=str(play.person("Eryk").pk)).watch(path) as own,
        server.visitor(phone=str(play.person("Iga").pk)).watch(path) as other,
    ):
        whole = [next_frame(page)[1] for page in (own, other)]
        phones.vote(play.session, voter, 1, 2)
        changed = [next_frame(page)[1] for page in (own, other)]
    assert ['id="task"' in html for html in whole + changed] == [True, True, True, False]
    assert len(changed[1]) < len(whole[1]) / 10


def test_a_phone_has_its_own_language_and_the_board_the_sessions(server, teacher):
    code = Play(teacher, language="fa").code
    for path, shown in [("play/?language=pl", False), ("play/?language=xx", True)]:
        with server.visitor().watch(f"/live/{code}/{path}") as live:
            assert ("Tap your name" in next_frame(live)[1]) is shown
    with (
        server.visitor().watch(f"/live/{code}/board/?language=en") as one,
        server.visitor().watch(f"/live/{code}/board/?language=pl") as other,
    ):
        assert next_frame(one) == next_frame(other)


def test_many_viewers_share_one_rendering(server, play, monkeypatch):
    with ExitStack() as watching:
        visitors = [server.visitor(phone=f"unseated-{n}") for n in range(30)]
        phones = [watching.enter_context(v.watch(f"/live/{play.code}/play/")) for v in visitors]
        for phone in phones:
            next_frame(phone)
        channels = server.uvicorn.config.app.hub.channels
        wait_until(lambda: not channels[play.code].refreshing, "the last joiner's rendering")
        rendered, personal = [], Regions.personal
        monkeypatch.setattr(Regions, "personal", lambda *a: rendered.append(a) or personal(*a))

        play.open()
        assert len({next_frame(phone) for phone in phones}) == 1
        assert len(rendered) == 1
    wait_until(lambda: not channels, "the hub to forget the session")


def test_a_seats_private_part_goes_only_to_its_phone_until_it_is_released(server, play):
    play.phone("Eryk")
    eryk, path = play.person("Eryk").pk, f"/live/{play.code}/play/"
    with server.visitor(phone=str(eryk)).watch(path) as own, server.visitor().watch(path) as other:
        assert "This is not me" in next_frame(own)[1]
        assert "This is not me" not in next_frame(other)[1]

        seating.release(play.session, eryk)
        assert "This is not me" not in next_frame(own)[1]
        assert_closes(own)
        frame_at(other, score_a_round(play))


def test_the_console_is_only_for_its_owner(server, play, teacher, django_user_model):
    path = f"/live/{play.code}/console/"
    assert is_refused(server.visitor(), path)
    assert is_refused(server.visitor(django_user_model.objects.create_user("other")), path)
    assert not is_refused(server.visitor(teacher), path)


def test_signing_a_device_out_closes_its_socket_and_no_other(server, play, teacher):
    laptop, tablet = server.visitor(), server.visitor()
    for device in (laptop, tablet):
        device.get(f"/sign-in/{access.make_link(teacher)}/")
    path = f"/live/{play.code}/console/"
    with laptop.watch(path) as kept, tablet.watch(path) as lost:
        next_frame(lost)
        laptop.post("/devices/")
        assert_closes(lost)
        frame_at(kept, score_a_round(play))
    assert is_refused(tablet, path)
    assert Device.objects.count() == 1


def test_another_sites_page_or_an_unlisted_host_is_refused(server, play, settings):
    path = f"/live/{play.code}/board/"
    assert not is_refused(Visitor(server.port, "http://laptop.test"), path)
    foreign = Visitor(server.port, "http://laptop.test")
    foreign.origin = "http://elsewhere.test"
    assert is_refused(foreign, path)

    settings.ALLOWED_HOSTS = ["school.test"]
    assert is_refused(Visitor(server.port, "http://laptop.test"), path)


def test_wrong_codes_count_on_sockets_too(server, play):
    for number in range(throttle.WRONG_CODES):
        assert is_refused(server.visitor(), f"/live/WRONG{number}/board/")
    assert is_refused(server.visitor(), f"/live/{play.code}/board/")


def test_deleting_a_session_closes_its_sockets(server, play):
    with server.visitor().watch(f"/live/{play.code}/board/") as board:
        next_frame(board)
        sessions.delete(play.session)
        assert_closes(board)


def test_a_page_that_talks_is_cut_off(server, play):
    with server.visitor().watch(f"/live/{play.code}/play/") as phone:
        phone.send("vote 3")
        assert_closes(phone)


def test_a_change_that_is_rolled_back_is_never_sent(server, play):
    with server.visitor().watch(f"/live/{play.code}/play/") as phone:
        next_frame(phone)
        with pytest.raises(Refusal), transaction.atomic():  # noqa: PT012
            seating.rename_person(play.session, play.person("Ala").pk, "Nobody")
            raise Refusal("No.")
        play.open()
        assert "Nobody" not in next_frame(phone)[1]


def test_heartbeats_come_and_pick_up_a_change_that_nobody_announced(
    transactional_db, play, monkeypatch
):
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 0.05)
    with ThreadServer() as server, server.visitor().watch(f"/live/{play.code}/play/") as phone:
        next_frame(phone)
        assert phone.recv(PATIENCE) == hub.HEARTBEAT
        Seat.objects.filter(name="Ala").update(name="Alicja")
        Session.objects.update(revision=77)
        assert next_frame(phone, containing="Alicja")[0] == 77


def test_a_reader_that_falls_behind_is_kept_only_the_newest_state():
    watcher = hub.Watcher(viewer=None, send_now=lambda text: False)
    for revision in range(1000):
        watcher.offer(Screen(revision, ("<same>", f"<{revision}>")))
        watcher.beat()
    assert watcher.due.frame_after(watcher.sent) == "999\n<same><999>"


def test_a_socket_is_sent_what_differs_but_everything_with_a_lower_revision():
    sent = []
    watcher = hub.Watcher(viewer=None, send_now=lambda text: sent.append(text) or True)
    for revision, region in [(5, "<a>"), (6, "<b>"), (7, "<b>"), (7, "<b>"), (3, "<b>")]:
        watcher.offer(Screen(revision, ("<same>", region)))
    assert sent == ["5\n<same><a>", "6\n<b>", "7\n", "3\n<same><b>"]


def test_polling_gives_what_the_socket_gives_and_nothing_when_unchanged(server, play, teacher):
    play.phone("Eryk")
    visitor = server.visitor(teacher, phone=str(play.person("Eryk").pk))
    for audience in ("board", "play", "console"):
        with visitor.watch(f"/live/{play.code}/{audience}/?language=pl") as live:
            revision, html = next_frame(live)
        poll = f"/poll/{play.code}/{audience}/?language=pl&revision="
        assert visitor.get(f"{poll}{revision - 1}").text == f"{revision}\n{html}"
        assert visitor.get(f"{poll}{revision}").status == 204
    assert server.visitor().get(f"/poll/{play.code}/console/").status == 403
    assert server.visitor().get(f"/poll/{play.code}/other/").status == 404
