"""The log in the data folder, and writing to a terminal that may stop listening."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler, QueueListener, RotatingFileHandler
from pathlib import Path
from queue import SimpleQueue

from django.conf import settings

FILE_BYTES = 500_000
OLDER_FILES = 2


@contextmanager
def queued(logger: logging.Logger) -> Iterator[None]:
    """Run the logger's handlers on a thread, since a click in a Windows console blocks writers."""
    handlers, queue = logger.handlers, SimpleQueue[logging.LogRecord]()
    listener = QueueListener(queue, *handlers, respect_handler_level=True)
    logger.handlers = [QueueHandler(queue)]
    listener.start()
    try:
        yield
    finally:
        logger.handlers = handlers
        listener.stop()


class Anonymous(logging.Formatter):
    """Logs what failed and where, but no values, which may be names, codes or secrets."""

    def format(self, record: logging.LogRecord) -> str:
        # Our own messages take their values as arguments. A library's may hold them already.
        ours = record.name.startswith("workshop.")
        what = str(record.msg) if ours else f"in {record.funcName}"
        details = getattr(record, "anonymous", "")
        lines = [f"{self.formatTime(record)} {record.name}: {what} {details}".rstrip()]
        error, seen = record.exc_info[1] if record.exc_info else None, set()
        while error is not None and id(error) not in seen:
            seen.add(id(error))
            lines += _describe(error)
            error = error.__cause__ or error.__context__
        return "\n".join(lines)


def _describe(error: BaseException) -> list[str]:
    """Describe an error by modules rather than files, since a path names the computer's user."""
    cause = getattr(error, "sqlite_errorname", None) or getattr(error, "errno", None) or ""
    return [
        f"  {type(error).__module__}.{type(error).__qualname__} {cause}".rstrip(),
        *(
            f"    {frame.f_globals.get('__name__')}:{line} {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ),
    ]


def keep() -> logging.Handler:
    """Write this process's warnings and errors to the data folder from now on."""
    with suppress(OSError):
        _file().parent.mkdir(exist_ok=True)
    handler = RotatingFileHandler(_file(), "a", FILE_BYTES, OLDER_FILES, "utf-8", delay=True)
    handler.setFormatter(Anonymous())
    # Each of Django's own entries would repeat that of an error page.
    handler.addFilter(lambda record: not record.name.startswith("django."))
    handler.handleError = lambda record: None  # type: ignore[method-assign]  # a full disk
    logging.getLogger().addHandler(handler)
    logging.captureWarnings(True)
    return handler


def read() -> str:
    """Return the text of all the log's files, the oldest first."""
    files = sorted(_file().parent.glob(f"{_file().name}*"), reverse=True)
    return "".join(file.read_text(encoding="utf-8", errors="replace") for file in files)


def _file() -> Path:
    return Path(settings.DATA_DIR) / "log" / "astrodixit.log"
