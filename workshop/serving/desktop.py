"""Helps the app to live on a desktop, where it may have no terminal, or lose it."""

import ctypes
import locale
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable

from django.conf import settings

_handlers: list[object] = []  # Windows does not keep them from the garbage collector


def open_browser(link: str) -> None:
    # Without a desktop, a text browser would take over the terminal and use up the link.
    named = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    if sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in named):
        # Some browsers return only when they are closed.
        opening = threading.Thread(target=webbrowser.open, args=[link], daemon=True)
        opening.start()
        opening.join(timeout=5 if sys.platform == "win32" else 1)


def on_closing_window(stop: Callable[[], None]) -> None:
    """Stop in good order when the terminal's window is closed."""
    if sys.platform == "win32":

        def handle(event: int) -> bool:
            if is_closing := event == 2:  # CTRL_CLOSE_EVENT
                stop()
                threading.main_thread().join()  # Windows ends the process as soon as we return
            return is_closing

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(handle))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as `nohup` leaves it
        signal.signal(signal.SIGHUP, lambda *_: stop())


def language() -> str:
    """Return the language of Windows if the app has it, and otherwise English."""
    if sys.platform != "win32":
        return settings.LANGUAGE_CODE
    spoken = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return spoken[:2] if spoken[:2] in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def show_message(text: str) -> None:
    if sys.platform == "win32":
        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, "astrodixit", error_icon | in_front)
