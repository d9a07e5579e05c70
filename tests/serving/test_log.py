import io
import logging
import re
import threading
from logging.handlers import QueueHandler

import pytest
from django.core.management import call_command
from django.test import Client

from tests.dixit.play import Play
from tests.servers import PATIENCE
from tests.serving.test_errors import failing
from workshop.management.commands import serve
from workshop.serving import log


@pytest.fixture
def kept(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(log, "FILE_BYTES", 5000)
    handler = log.keep()
    yield tmp_path / "log"
    logging.getLogger().removeHandler(handler)
    logging.captureWarnings(False)
    handler.close()


def test_the_report_has_the_pages_reference_and_no_name_code_or_secret(kept, teacher, console):
    play, phone = Play(teacher), Client(raise_request_exception=False)
    with failing(KeyError("Bożena")):
        page = phone.get(f"/play/{play.code}/").text
    phone.get("/take-over/a-secret-token/more/")
    logging.getLogger("workshop.live.hub").error("Could not render the session %s", play.code)
    logging.getLogger("asyncio").error(f"A library's message about {play.code}")

    report = console.get("/report/").getvalue().decode()
    [reference] = re.findall(r"Reference: (\w+)", page)
    assert f"{reference}: status 500, play" in report
    assert all(text in report for text in ("builtins.KeyError", "Django 5.", "Could not render"))
    secrets = ("Bożena", play.code, "a-secret-token", str(kept.parent), "site-packages")
    assert [secret for secret in secrets if secret in report] == []


def test_the_log_rotates(kept):
    for _ in range(500):
        logging.getLogger("workshop.test").warning("Once more")
    assert len(list(kept.iterdir())) == 1 + log.OLDER_FILES
    assert len(log.read()) <= 3 * log.FILE_BYTES


def test_a_blocked_terminal_holds_up_nobody_who_writes_to_it():
    unblocked = threading.Event()

    class Selected(io.StringIO):
        def write(self, text):
            assert unblocked.wait(PATIENCE)
            return super().write(text)

    terminal, logger = Selected(), logging.Logger("terminal")
    logger.addHandler(logging.StreamHandler(terminal))
    with log.queued(logger):
        for text in "abc":
            logger.info(text)
        assert terminal.getvalue() == ""
        unblocked.set()
    assert terminal.getvalue() == "a\nb\nc\n"


def test_the_server_writes_to_the_terminal_only_through_queues(db, monkeypatch):
    def note_handlers(command):
        for name in ("", "terminal", "django", "uvicorn"):
            handlers.extend(map(type, logging.getLogger(name).handlers))

    handlers = []
    monkeypatch.setattr(serve.Command, "_serve", note_handlers)
    call_command("serve")
    assert handlers == [QueueHandler, QueueHandler]
