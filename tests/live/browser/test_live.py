"""Pages that stay in step, whatever the network and the server do."""

import json

from playwright.sync_api import expect

from tests.browser.fixtures import HOST, PHONE, Devices
from tests.dixit.play import FOUR, Play
from tests.servers import ProcessServer, run_command, wait_until
from workshop.core import addresses
from workshop.core.actions import seating, sessions
from workshop.core.actions.network import follow_network
from workshop.dixit.actions import phones


def score_two_rounds(play):
    play.round({"Bożena": 1, "Eryk": 2, "Iga": 2}, {"Ala": 1, "Bożena": 2})
    play.round({"Ala": 2, "Eryk": 2, "Iga": 1}, {"Ala": 1, "Bożena": 2})


def expect_totals(page, play):
    for name, total in play.totals.items():
        expect(page.locator(f'[data-seat="{name}"]').first).to_have_attribute(
            "data-total", str(total)
        )


def expect_revision(page, revision):
    expect(page.locator("body")).to_have_attribute("data-revision", str(revision))


def test_a_phone_that_was_offline_catches_up_without_a_tap(teacher, open_phone, devices, server):
    devices.allow("ERR_INTERNET_DISCONNECTED")
    play = Play(teacher)
    phone = open_phone(play.code)
    # The socket's first frame must be in, or it would pass for a sign of life after the cut.
    seating.add_person(play.session, "Ola")
    expect_totals(phone, play)
    phone.context.set_offline(True)
    expect(phone.get_by_text("Offline")).to_be_visible()

    score_two_rounds(play)
    expect(phone.locator('[data-seat="Bożena"]')).to_have_attribute("data-total", "0")
    phone.context.set_offline(False)
    expect_totals(phone, play)
    expect(phone.get_by_text("Offline")).to_be_hidden()


def test_a_phone_whose_socket_is_blocked_polls(teacher, devices):
    play, phone = Play(teacher), devices.open(**PHONE)
    phone.route_web_socket("**/live/**", lambda socket: None)  # it opens, and nothing ever comes
    phone.goto(f"/play/{play.code}/")
    score_two_rounds(play)
    expect_totals(phone, play)
    expect(phone.get_by_text("Offline")).to_be_hidden()


def test_a_tap_shows_its_result_when_the_socket_has_died_without_a_word(teacher, devices):
    play, phone = Play(teacher), devices.open(**PHONE)
    phone.clock.install()
    phone.route_web_socket("**/live/**", lambda socket: socket.send(""))  # one heartbeat
    phone.goto(f"/play/{play.code}/")
    phone.clock.pause_at(phone.evaluate("Date.now()") / 1000 + 1)  # the silence is never noticed
    with phone.expect_response(lambda response: "x-stored" in response.headers):
        phone.get_by_role("button", name="Iga").click()
    expect(phone.locator(".htmx-request")).to_have_count(0)
    phone.clock.run_for(1000)
    expect(phone.get_by_text("Change pawn")).to_be_visible()


def test_a_page_follows_its_socket_back_to_an_earlier_copy(teacher, devices):
    play, phone, sockets = Play(teacher), devices.open(**PHONE), []
    phone.route_web_socket("**/live/**", lambda socket: sockets.append(socket))
    phone.route("**/poll/**", lambda request: request.fulfill(status=204))
    phone.goto(f"/play/{play.code}/")
    wait_until(lambda: phone.evaluate("true") and sockets)
    for frame in [(90, "invitation", "lost"), (91, "seat", "last"), (40, "invitation", "copied")]:
        sockets[-1].send('{}\n<p id="{}" hx-swap-oob="true">{}</p>'.format(*frame))
        expect(phone.locator(f"#{frame[1]}")).to_have_text(frame[2])
        expect_revision(phone, frame[0])


def test_a_polls_late_answer_never_replaces_a_newer_screen(teacher, devices):
    play, phone, sockets, polls = Play(teacher), devices.open(**PHONE), [], []
    phone.route_web_socket("**/live/**", lambda socket: sockets.append(socket))
    phone.route("**/poll/**", lambda request: polls.append(request))
    phone.goto(f"/play/{play.code}/")
    wait_until(lambda: phone.evaluate("true") and sockets and polls)
    frame = '{}\n<p id="{}" hx-swap-oob="true">{}</p>'.format
    sockets[-1].send(frame(90, "invitation", "new"))
    expect(phone.locator("#invitation")).to_have_text("new")
    with phone.expect_request_finished():
        polls[0].fulfill(body=frame(89, "invitation", "old"))
    sockets[-1].send(frame(91, "seat", "last"))
    expect(phone.locator("#seat")).to_have_text("last")
    expect(phone.locator("#invitation")).to_have_text("new")


def test_the_console_is_pushed_its_screen_and_fetches_nothing(teacher, facilitator):
    play, fetched = Play(teacher), []
    voter = play.phone("Iga")
    play.open()
    facilitator.goto(f"/console/{play.code}/")
    play.clue()
    expect_revision(facilitator, play.session.revision)
    facilitator.on("request", lambda request: fetched.append(request.url))
    before = facilitator.locator("#seats").inner_html()
    phones.vote(play.session, voter, 1, 2)
    expect_revision(facilitator, play.session.revision)
    assert facilitator.locator("#seats").inner_html() != before
    assert fetched == []


def test_an_update_wipes_no_field_and_moves_no_focus(teacher, open_phone):
    play = Play(teacher)
    sessions.set_door(play.session, "open")
    phone = open_phone(play.code)
    phone.get_by_label("Add your name").fill("Żan")
    phone.get_by_role("button", name="Iga").focus()

    seating.rename_person(play.session, play.person("Ala").pk, "Alicja")
    expect(phone.get_by_role("button", name="Alicja")).to_be_visible()
    expect(phone.get_by_label("Add your name")).to_have_value("Żan")
    expect(phone.get_by_role("button", name="Iga")).to_be_focused()


def test_a_released_phone_can_take_a_seat_again_and_stays_live(teacher, open_phone):
    play = Play(teacher)
    phone = open_phone(play.code)
    phone.get_by_role("button", name="Iga").click()
    expect(phone.get_by_text("Change pawn")).to_be_visible()
    seating.release(play.session)
    phone.get_by_role("button", name="Eryk").click()
    expect(phone.get_by_text("Change pawn")).to_be_visible()
    score_two_rounds(play)
    expect_totals(phone, play)


def test_the_board_follows_a_change_of_network(teacher, open_board, monkeypatch):
    board = open_board(Play(teacher).code)
    expect(board.get_by_text("192.0.2.7")).to_be_visible()
    monkeypatch.setattr(addresses, "available", lambda: [addresses.Address("192.0.2.99", "wlan0")])
    follow_network()
    expect(board.get_by_text("192.0.2.99")).to_be_visible()


def test_a_restart_in_mid_round_resumes_it_on_all_screens(browser, tmp_path):
    record = tmp_path / "game.json"
    round_ = {"narrator": "Ala", "clue": "Mars w Byku", "cards": 4, "votes": {"Bożena": 1}}
    game = {"format": 1, "game": "astro-dixit", "language": "en", "players": FOUR}
    record.write_text(json.dumps(game | {"title": "Lew", "rounds": [], "open_round": round_}))
    code = run_command(tmp_path, "import", record).stdout.strip()

    with ProcessServer(tmp_path) as server:
        devices = Devices(browser, f"http://{HOST}:{server.port}")
        devices.allow("ERR_CONNECTION", "ERR_EMPTY_RESPONSE")
        console = devices.open(server.link)
        console.goto(f"/console/{code}/")
        board, phone = devices.open(f"/board/{code}/"), devices.open(f"/play/{code}/", **PHONE)
        phone.get_by_role("button", name="Iga").click()
        expect(phone.get_by_text("Change pawn")).to_be_visible()
        pages = (console, board, phone)

        server.stop()
        for page in pages:
            expect(page.locator("html[data-offline]")).to_be_attached()
        facilitator = server.start().facilitator()
        for action, fields in [
            ("vote", {"seat": 3, "place": 2}),
            ("vote", {"seat": 4, "place": 2}),
            ("owner", {"seat": 1, "place": 1}),
            ("owner", {"seat": 2, "place": 2}),
        ]:
            answer = facilitator.post(f"/console/{code}/round/1/{action}/", fields)
        for page in pages:
            expect_revision(page, answer.headers["X-Revision"])
            expect(page.locator("html[data-offline]")).not_to_be_attached()

        expect(phone.get_by_text("Change pawn")).to_be_visible()
        console.get_by_role("button", name="Reveal").click()
        # Bożena's vote, from before the restart, found the Narrator's card.
        for page in (board, phone):
            expect(page.locator('[data-seat="Ala"]').first).to_have_attribute("data-total", "3")
        devices.close()
