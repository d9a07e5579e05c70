"""What the settings read from this computer and its environment variables."""

import os
import re
import secrets
from datetime import datetime, timedelta
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import dj_database_url
import platformdirs
import tzlocal
from django.core.exceptions import ImproperlyConfigured

ORIGIN = re.compile(r"https://[a-z0-9.-]+(:\d{1,5})?")


def data_folder() -> Path:
    named = os.environ.get("ASTRODIXIT_DATA")
    folder = named or platformdirs.user_data_dir("astrodixit", appauthor=False)
    return Path(folder).expanduser().absolute()


def public_origins() -> list[str]:
    addresses = os.environ.get("ASTRODIXIT_URL", "").lower().replace(",", " ").split()
    origins = [address.rstrip("/").removesuffix(":443") for address in addresses]
    if not all(ORIGIN.fullmatch(origin) for origin in origins):
        raise ImproperlyConfigured(
            "ASTRODIXIT_URL must be an https address with no path, "
            "such as https://dixit.school.example"
        )
    return origins


def postgresql() -> dict[str, Any]:
    """Return Django's settings for the database in DATABASE_URL, or {} if that is not set."""
    if not (url := os.environ.get("DATABASE_URL")):
        return {}
    try:
        database = dict(dj_database_url.parse(url))
    except ValueError:
        database = {}
    if database.get("ENGINE") != "django.db.backends.postgresql":
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://USER:PASSWORD@HOST/NAME. "
            "Unset it to keep the data in the data folder."
        )
    if find_spec("psycopg") is None:
        raise ImproperlyConfigured(
            "DATABASE_URL needs the PostgreSQL driver. "
            'Install astrodixit with its extra: pip install ".[postgres]"'
        )
    options: Any = database.get("OPTIONS", {})
    return database | {"OPTIONS": {"connect_timeout": 5, **options}}


def secret_key(file: Path) -> str:
    """Return the stored key, or a new one, which is stored when the data folder is prepared."""
    try:
        stored = file.read_text(encoding="ascii", errors="ignore").strip()
    except OSError:
        stored = ""
    return stored or secrets.token_urlsafe(48)


def time_zone() -> str:
    """Return a name for this computer's time zone that Django can look up."""
    try:
        zone = tzlocal.get_localzone()
    except (LookupError, ValueError, OSError):
        return "UTC"
    try:
        return ZoneInfo(str(zone)).key
    except (LookupError, ValueError, OSError):
        # A zone that was read from a file is called "local", so one with its clock stands in.
        weeks = [datetime.now() + timedelta(weeks=week) for week in range(-52, 53)]
        alike = (
            name
            for name in sorted(available_timezones())
            if all(ZoneInfo(name).utcoffset(week) == zone.utcoffset(week) for week in weeks)
        )
        return next(alike, "UTC")
