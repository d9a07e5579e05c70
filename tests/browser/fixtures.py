"""A real browser on the real server. Any page's error, or request to elsewhere, fails the test."""

import re
import shutil
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.servers import ThreadServer, sign_in_cookie
from workshop.core import addresses

# Browsers trust localhost with features that a phone on plain http never gets.
HOST = "workshop.test"
# The first is Chromium without its own windows, which cost more than the pages in them.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
]
# Each device is a window, for which full Chromium would load its own pages and a spare process.
UNUSED_FEATURES = [
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
]
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
# What browsers log of a refusal, and of a network that a test has cut.
EXPECTED = ("status of 422", "Response Status Error Code 422", "WebSocket ")


def programs():
    return list(filter(None, map(shutil.which, PROGRAMS)))


def features_off_in(browser):
    command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    lists = re.findall(r'--disable-features="?([^\s"]+)', command)
    return lists[-1].split(",") if lists else []


def launch(playwright):
    choices = [{"executable_path": program} for program in programs()]
    for choice in [*choices, {"channel": "chrome"}, {"channel": "msedge"}, {}]:
        try:
            trial = playwright.chromium.launch(args=ARGUMENTS, **choice)
        except Error:
            continue
        # Chromium heeds only the last such list, so ours must repeat Playwright's.
        with closing(trial):
            off = ",".join(features_off_in(trial) + UNUSED_FEATURES)
        return playwright.chromium.launch(args=[*ARGUMENTS, f"--disable-features={off}"], **choice)
    pytest.skip("NO BROWSER TESTS RAN: install Chrome, Edge or Chromium to run them")


class SharedBrowser:
    """One browser for a run of tests, which may span files.

    It cannot stay for the whole session: Playwright keeps an event loop on this thread, which
    `asyncio.run` refuses, and which Django would take for async code.
    """

    def __init__(self):
        self.running, self.stack = None, ExitStack()

    def get(self):
        if self.running is None or not self.running.is_connected():
            self.close()
            patch = self.stack.enter_context(pytest.MonkeyPatch.context())
            patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
            expect.set_options(timeout=20_000)
            playwright = self.stack.enter_context(sync_playwright())
            self.running = self.stack.enter_context(closing(launch(playwright)))
        return self.running

    def close(self):
        self.running = None
        self.stack.close()


_shared = SharedBrowser()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(nextitem):
    try:
        return (yield)
    finally:
        if nextitem is None or "browser" not in nextitem.fixturenames:
            _shared.close()


@pytest.fixture(scope="session")
def shared_browser():
    """With no browser to be found, pytest remembers this skip, and no later test looks again."""
    with closing(_shared):
        _shared.get()
        yield _shared


@pytest.fixture
def browser(shared_browser):
    return shared_browser.get()


@pytest.fixture
def server(browser, transactional_db, monkeypatch, tmp_path):
    """It listens on loopback, but shows phones a made-up address, as it would in a room."""
    running = ThreadServer().start()
    running.url = f"http://{HOST}:{running.port}"
    monkeypatch.setattr(addresses, "_listening", addresses._Listening())
    monkeypatch.setattr(addresses, "available", lambda: [addresses.Address("192.0.2.7", "wlan0")])
    monkeypatch.setattr(addresses, "_choice_file", lambda: tmp_path / "address")
    addresses.listen_on("0.0.0.0", running.port)
    yield running
    running.stop()


class Devices:
    """Each page is a device of its own, with its own cookies."""

    def __init__(self, browser, url):
        self.browser, self.url = browser, url
        self.contexts, self.problems, self.allowed = [], [], list(EXPECTED)

    def allow(self, *texts):
        """Let the browser log errors that hold these texts, such as "404"."""
        self.allowed += texts

    def open(self, path=None, teacher=None, **options):
        context = self.browser.new_context(base_url=self.url, **{"locale": "en"} | options)
        self.contexts.append(context)
        context.on("console", lambda log: log.type == "error" and self._note(log))
        context.on("weberror", lambda event: self.problems.append(str(event.error)))
        context.on("request", self._check_origin)
        if teacher is not None:
            [(name, value)] = sign_in_cookie(teacher).items()
            context.add_cookies([{"name": name, "value": value, "url": self.url}])
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    def _note(self, log):
        if not log.location["url"].endswith("/favicon.ico"):
            self.problems.append(f"{log.text} ({log.location['url']})")

    def _check_origin(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname != HOST:
            self.problems.append(f"a request to {request.url}")

    def close(self):
        found = [text for text in self.problems if not any(a in text for a in self.allowed)]
        for context in self.contexts:
            context.close()
        assert found == []


@pytest.fixture
def devices(browser, server):
    opened = Devices(browser, server.url)
    yield opened
    opened.close()


@pytest.fixture
def facilitator(devices, teacher):
    """A laptop's page, signed in as `teacher`."""
    return devices.open(teacher=teacher, **LAPTOP)


@pytest.fixture
def open_board(devices):
    return lambda code, **options: devices.open(f"/board/{code}/", **PROJECTOR | options)


@pytest.fixture
def open_phone(devices):
    return lambda code, **options: devices.open(f"/play/{code}/", **PHONE | options)
