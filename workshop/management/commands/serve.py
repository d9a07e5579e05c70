import gc
import io
import logging
import signal
import socket
import threading
import time
from argparse import ArgumentTypeError
from collections.abc import Callable
from functools import partial
from ipaddress import ip_address
from typing import Any

import segno
from django.conf import settings
from django.core.management.base import CommandParser
from django.db import Error as DatabaseError
from django.db import connection
from filelock import Timeout

from games.refusal import Refusal
from workshop.access.actions import make_link
from workshop.core import addresses
from workshop.core.faults import DAMAGED, is_disk_full
from workshop.management.base import DataCommand
from workshop.serving import data, desktop, instance, log, recovery, space, static_files
from workshop.serving.housekeeping import Housekeeping
from workshop.serving.running import Recovery, running
from workshop.serving.server import DEFAULT_PORT, Server, listen, listen_on_free_port
from workshop.serving.teachers import find_teacher

STARTING_SECONDS = 60  # for which a second click waits for the first

logger = logging.getLogger(__name__)
terminal = logging.getLogger("terminal")


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


class Command(DataCommand):
    help = "Run the app."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", help="listen on this address only")
        parser.add_argument("--port", type=port_number, help="default: 8000, or the next free one")
        parser.add_argument("--no-browser", action="store_true", help="only print the link")

    def prepare(self) -> None:
        try:
            data.prepare(check=True)
        except Refusal as refusal:
            # A school's server has no browser in which to offer a copy.
            if refusal.code != DAMAGED or settings.HOSTED:
                raise
            running.awaiting_recovery = running.damage_seen = True

    def handle(self, *args: Any, **options: Any) -> None:
        with log.queued(logging.getLogger()), log.queued(terminal):
            self._serve_or_reopen()

    def _serve_or_reopen(self) -> None:
        try:
            if settings.HOSTED and connection.vendor == "postgresql":
                self._serve()
                return
            # A second process would not hear of the first one's changes.
            with data.lock("serve.lock"):
                self._serve()
        except Timeout:
            self._reopen()
        except Exception:
            logger.warning("The server stopped", exc_info=True)
            raise

    def _serve(self) -> None:
        log.keep()
        desktop.on_closing_window(_stop)
        host = self.options["host"] or ("127.0.0.1" if settings.HOSTED else "0.0.0.0")
        with instance.noted() as note_address:
            static_files.collect()
            with self._listen(host) as listener:
                host, port = listener.getsockname()[:2]
                note_address(host, port)
                self._run(listener, lambda: self._greet_first(host, port))
            while running.recovery and not running.recovery.done:
                _recover(running.recovery)
                with listen(host, port) as listener:
                    self._run(listener, self._tell_phones_address)
        terminal.info("Stopped. Everything is saved.")

    def _listen(self, host: str) -> socket.socket:
        if self.options["port"] is not None:
            return listen(host, self.options["port"])
        # A school's proxy knows only the one port.
        return listen(host, DEFAULT_PORT) if settings.HOSTED else listen_on_free_port(host)

    def _run(self, listener: socket.socket, greet: Callable[[], None]) -> None:
        server = Server()
        running.stop = server.stop
        # uvicorn stops cleanly on these and then raises them again, for us to ignore.
        for signal_ in (signal.SIGINT, signal.SIGTERM):
            signal.signal(signal_, lambda *_: server.stop())
        greet()
        connection.close()
        chores = Housekeeping(
            lambda: bool(server.application.hub.channels),
            self._tell_phones_address,
            partial(self._tell_of_damage, *listener.getsockname()[:2]),
        )
        starter = threading.Thread(target=_start_jobs, args=[server, chores], daemon=True)
        starter.start()
        server.run([listener])
        server.stop()
        starter.join()
        _stop_jobs(chores)
        if not server.started:
            raise Refusal("The server could not start.")

    def _reopen(self) -> None:
        if settings.HOSTED:
            raise Refusal("astrodixit is already running. Several processes need DATABASE_URL.")
        address = instance.address(STARTING_SECONDS)
        terminal.info("astrodixit is already running.")
        self._greet(*address)

    def _greet_first(self, host: str, port: int) -> None:
        self._greet(host, port)
        terminal.info("Keep this window open. Ctrl-C stops astrodixit.")

    def _greet(self, host: str, port: int) -> None:
        if settings.HOSTED:
            terminal.info(
                f"Serving {settings.PUBLIC_ORIGINS[0]} on {addresses.origin_of(host, port)}"
            )
            return
        addresses.listen_on(host, port)
        own = addresses.origin_of("127.0.0.1" if ip_address(host).is_unspecified else host, port)
        if running.awaiting_recovery:
            from workshop.serving.views import recovery_path  # slow to import

            link = own + recovery_path()
            terminal.info(f"\nThe database is damaged. To bring back a copy, open:\n  {link}\n")
        else:
            link = own + _sign_in_path()
            terminal.info(f"\nYour console (this link works once):\n  {link}\n")
            self._tell_phones_address()
        if not self.options["no_browser"]:
            desktop.open_browser(link)

    def _tell_of_damage(self, host: str, port: int) -> None:
        logger.error("The database is damaged.")
        if settings.HOSTED:
            terminal.info("Stop astrodixit, and bring back the newest copy: astrodixit recover")
        else:
            self._greet(host, port)

    def _tell_phones_address(self) -> None:
        if origin := addresses.phone_origin():
            code = io.StringIO()
            segno.make(f"{origin}/", micro=False).terminal(code, compact=True, border=2)
            terminal.info(f"Phones on the same Wi-Fi:\n  {origin}/\n\n{code.getvalue()}")
        elif addresses.loopback_only():
            terminal.info("Phones cannot connect, as --host allows only this computer.\n")
        else:
            terminal.info("Phones cannot connect: this computer is on no network. Join a Wi-Fi.\n")


def _sign_in_path() -> str:
    try:
        return f"/sign-in/{make_link(find_teacher())}/"
    except DatabaseError as error:
        if is_disk_full(error):
            raise space.too_little() from error
        raise


def _stop() -> None:
    if running.stop:
        running.stop()


def _recover(chosen: Recovery) -> None:
    connection.close()
    recovery.go_back_to(chosen.copy)
    data.prepare()
    recovery.leave_lost_state()
    chosen.done, running.awaiting_recovery, running.damage_seen = True, False, False


def _start_jobs(server: Server, chores: Housekeeping) -> None:
    """Start the background jobs, only after the first page, since they are slow to import."""
    while not (server.started or server.should_exit):
        time.sleep(0.1)
    time.sleep(0.5)
    if server.should_exit or running.awaiting_recovery:
        return
    chores.start()
    try:
        from workshop.decks import starter_deck
        from workshop.zodiac import bots

        bots.resume()
        starter_deck.resume()
    except DatabaseError:
        logger.error("The database is away. A starter deck carries on when next asked for.")
    except Exception:
        logger.exception("Could not resume the unfinished work")
    gc.freeze()  # looking through all that was imported would hold up a tap now and then
    connection.close()


def _stop_jobs(chores: Housekeeping) -> None:
    if chores.is_alive():
        from workshop.zodiac import bots

        bots.stop()
        chores.stop()
