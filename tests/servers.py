"""The real server, for tests: in a thread of this process, or as the `astrodixit` command."""

import http.client
import os
import re
import socket
import subprocess
import sys
import threading
import time
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.test import Client
from websockets.sync.client import connect

from workshop.serving.server import Server, listen

COMMAND = [sys.executable, str(Path(__file__).parent.parent / "manage.py")]
PATIENCE = 60


def wait_until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class ThreadServer:
    """Shares the test database, so a test can act through the ORM and watch the pages follow."""

    port = 0

    def start(self):
        listener = listen("127.0.0.1", self.port)
        self.port = listener.getsockname()[1]
        self.uvicorn = Server()
        self.thread = threading.Thread(target=self.uvicorn.run, args=[[listener]], daemon=True)
        self.thread.start()
        wait_until(lambda: self.uvicorn.started, "the server to start")
        return self

    def stop(self):
        self.uvicorn.should_exit = True
        self.thread.join(PATIENCE)

    def visitor(self, teacher=None, **cookies):
        visitor = Visitor(self.port)
        visitor.cookies |= cookies | (sign_in_cookie(teacher) if teacher else {})
        return visitor

    __enter__ = start

    def __exit__(self, *_):
        self.stop()


def sign_in_cookie(teacher):
    client = Client()
    client.force_login(teacher)
    return {settings.SESSION_COOKIE_NAME: client.cookies[settings.SESSION_COOKIE_NAME].value}


def environment(data, **more):
    """For a command with its own data folder, on SQLite unless `more` says otherwise."""
    ours = ("DATABASE_URL", "ASTRODIXIT_URL", "DJANGO_SETTINGS_MODULE")
    inherited = {name: value for name, value in os.environ.items() if name not in ours}
    return inherited | {"ASTRODIXIT_DATA": str(data), "WAKEPY_FAKE_SUCCESS": "1"} | more


def run_command(data, *arguments, command=COMMAND, stdin="", **variables):
    """Run `astrodixit ARGUMENTS` to its end."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        env=environment(data, **variables),
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=5 * PATIENCE,
    )


class ProcessServer:
    """`astrodixit serve` on loopback. Started again, it keeps its port and its data."""

    def __init__(self, data, command=COMMAND, cwd=None, **variables):
        self.data, self.command, self.cwd, self.variables = data, command, cwd, variables
        self.port = 0

    def start(self):
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        self.process = subprocess.Popen(
            [*self.command, "serve", *options],
            env=environment(self.data, **self.variables),
            cwd=self.cwd,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.output = ""
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()
        wait_until(lambda: "Ctrl-C" in self.output or not self.reader.is_alive(), "its greeting")
        assert "Ctrl-C" in self.output, self.output
        found = re.search(r"http://127\.0\.0\.1:(\d+)(\S*)", self.output)
        self.port, self.link = int(found[1]), found[2]
        return self

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line

    def facilitator(self):
        """A visitor who has used the printed link."""
        visitor = Visitor(self.port)
        assert visitor.get(self.link).status == 302, self.output
        return visitor

    def stop(self):
        self.process.terminate()
        self._wait()

    def kill(self):
        self.process.kill()
        self._wait()

    def _wait(self):
        self.process.wait(PATIENCE)
        self.reader.join(PATIENCE)

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


class Visitor:
    """Keeps cookies and passes the CSRF check as a browser would, and follows no redirect."""

    def __init__(self, port, origin=None):
        self.port = port
        self.origin = origin or f"http://127.0.0.1:{port}"
        self.address = urlsplit(self.origin)
        self.cookies = {"csrftoken": "t" * 32}

    @property
    def headers(self):
        return {
            "Host": self.address.netloc,
            "Origin": self.origin,
            "X-Forwarded-Proto": self.address.scheme,
            "X-CSRFToken": self.cookies["csrftoken"],
            "Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items()),
        }

    def request(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, self.headers | (headers or {}))
            response = connection.getresponse()
            answer = Answer(response.status, response.headers, response.read())
        finally:
            connection.close()
        for line in answer.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        return answer

    def get(self, path, headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, fields=None, htmx=False):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        if htmx:
            headers["HX-Request"] = "true"
        return self.request("POST", path, urlencode(fields or {}, doseq=True), headers)

    def watch(self, path):
        """Open a live socket. Use it in a `with` block."""
        return connect(
            f"ws://{self.headers['Host']}{path}",
            sock=socket.create_connection(("127.0.0.1", self.port)),
            origin=self.origin,
            additional_headers={"Cookie": self.headers["Cookie"]},
            open_timeout=PATIENCE,
            max_size=None,
        )


def next_frame(live, containing=""):
    """The next revision and regions that hold the text, passing over heartbeats."""
    deadline = time.monotonic() + PATIENCE
    while True:
        revision, _, html = live.recv(deadline - time.monotonic()).partition("\n")
        if revision and containing in html:
            return int(revision), html
