"""Slow, broken and oversized requests, sent to a server in this process."""

import io
import socket
import threading
from contextlib import ExitStack

import pytest
from django.db import connection
from django.http import FileResponse, HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from tests.servers import PATIENCE, ThreadServer, Visitor, wait_until
from workshop.serving import gateway
from workshop.serving import server as serving

LARGE = bytes(range(256)) * 2**17  # more than any socket's buffers hold
bodies, downloads = [], []
typeset = threading.Event()


@csrf_exempt
def echo(request):
    bodies.append(request.read())
    return HttpResponse(str(len(bodies[-1])))


def large(request):
    downloads.append(io.BytesIO(LARGE))
    return FileResponse(downloads[-1])


@csrf_exempt
def document(request):
    typeset.wait(PATIENCE)
    return HttpResponse("%PDF")


urlpatterns = [path("echo/", echo), path("large/", large), path("recap.pdf", document)]
urlpatterns += [path("play/BUSY/join/", document), path("play/FREE/join/", echo)]


@pytest.fixture
def server(transactional_db, settings):
    settings.ROOT_URLCONF = __name__
    bodies.clear()
    downloads.clear()
    with ThreadServer() as running:
        yield running


@pytest.fixture
def send(server):
    with ExitStack() as sockets:

        def open_and_send(data):
            opened = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
            sockets.enter_context(opened).sendall(data)
            return opened

        yield open_and_send


def post(length):
    return b"POST /echo/ HTTP/1.1\r\nHost: a\r\nContent-Length: %d\r\n\r\n" % length


def test_stalled_uploads_and_downloads_hold_up_nobody(server, send):
    for _ in range(20):
        send(post(100) + b"only the start")
        send(b"GET /large/ HTTP/1.1\r\nHost: a\r\n\r\n")
    wait_until(lambda: len(downloads) == 20)

    assert Visitor(server.port).request("POST", "/echo/", b"place=12").text == "8"
    assert Visitor(server.port).get("/large/").body == LARGE


def test_a_room_that_waits_for_its_documents_holds_up_no_tap(server, send):
    typeset.clear()
    phones = [send(b"GET /recap.pdf HTTP/1.1\r\nHost: a\r\n\r\n") for _ in range(20)]
    wait_until(lambda: len(server.uvicorn.server_state.tasks) == 20)

    assert Visitor(server.port).request("POST", "/echo/", b"place=12").text == "8"
    assert len(server.uvicorn.server_state.tasks) >= 20
    typeset.set()
    assert {phone.recv(12) for phone in phones} == {b"HTTP/1.1 200"}


def test_newcomers_who_wait_for_their_teacher_hold_up_no_other_room(server, send):
    typeset.clear()
    phones = [send(b"POST /play/BUSY/join/ HTTP/1.1\r\nHost: a\r\n\r\n") for _ in range(20)]
    wait_until(lambda: len(server.uvicorn.server_state.tasks) == 20)

    if connection.vendor == "postgresql":  # on SQLite, the taps have one thread
        assert Visitor(server.port).request("POST", "/play/FREE/join/", b"name=Ala").text == "8"
        assert len(server.uvicorn.server_state.tasks) >= 20
    typeset.set()
    assert {phone.recv(12) for phone in phones} == {b"HTTP/1.1 200"}


def test_a_body_that_is_cut_short_never_reaches_a_view(server, send):
    cut = send(post(8) + b"place=1")
    wait_until(lambda: server.uvicorn.server_state.tasks)
    cut.close()
    wait_until(lambda: not server.uvicorn.server_state.tasks)
    assert bodies == []


def test_a_body_sent_in_chunks_arrives_whole(server):
    Visitor(server.port).request("POST", "/echo/", iter([b"place=", b"12"]))
    assert bodies == [b"place=12"]


@pytest.mark.slow
def test_whatever_stalls_is_cut_off(server, send, monkeypatch):
    monkeypatch.setattr(gateway, "STALLED_SECONDS", 0.2)
    upload = send(post(100) + b"only the start")
    send(b"")
    send(b"GET /echo/ HTTP/1.1\r\nHo")
    send(b"GET /large/ HTTP/1.1\r\nHost: a\r\n\r\n")

    assert upload.recv(12) == b"HTTP/1.1 408"
    wait_until(lambda: not server.uvicorn.server_state.connections)
    wait_until(lambda: downloads[0].closed)
    assert bodies == []


def test_a_large_upload_is_refused_before_it_is_sent(send):
    assert send(post(gateway.VISITORS_UPLOAD + 1)).recv(12) == b"HTTP/1.1 413"


def test_only_a_teacher_may_upload_much(server, teacher, monkeypatch):
    monkeypatch.setattr(gateway, "TEACHERS_UPLOAD", 3 * gateway.MEGABYTE)
    stranger, facilitator = Visitor(server.port), server.visitor(teacher)
    stranger.cookies["astrodixit_sign_in"] = "made-up-and-long-enough"
    megabyte = bytes(gateway.MEGABYTE)

    assert facilitator.request("POST", "/echo/", 3 * megabyte).text == str(3 * len(megabyte))
    assert "The limit is 3 MB" in facilitator.request("POST", "/echo/", 4 * megabyte).text
    assert "The limit is 1 MB" in stranger.request("POST", "/echo/", iter(2 * [megabyte])).text


def test_an_upload_that_finds_no_room_says_that_the_disk_is_full(server, monkeypatch):
    def no_room(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(gateway.SpooledTemporaryFile, "rollover", no_room)
    answer = Visitor(server.port).request("POST", "/echo/", bytes(gateway.IN_MEMORY + 1))
    assert (answer.status, bodies) == (507, [])
    assert "The disk is full" in answer.text


def test_endless_headers_are_refused(send):
    endless = send(b"GET /echo/ HTTP/1.1\r\nCookie: " + b"a" * serving.HEADER_BYTES)
    assert endless.recv(12) == b"HTTP/1.1 400"


def test_a_connection_past_the_limit_is_refused_until_there_is_room(server, send):
    server.uvicorn.capacity = 3
    held = [send(b"") for _ in range(3)]
    assert send(b"").recv(12) == b"HTTP/1.1 503"

    held[0].close()
    wait_until(lambda: len(server.uvicorn.server_state.connections) == 2)
    assert Visitor(server.port).get("/healthz").status == 200


def test_one_address_cannot_take_all_the_room():
    server = serving.Server()
    assert all(server.admits("192.0.2.5") for _ in range(serving.CONNECTIONS_AN_ADDRESS))
    assert not server.admits("192.0.2.5")
    assert server.admits("192.0.2.6")
