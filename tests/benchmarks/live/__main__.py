import asyncio
import os
import platform
import sys
import tempfile

import django

with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    os.environ |= {"DJANGO_SETTINGS_MODULE": "workshop.settings", "ASTRODIXIT_DATA": folder}
    # Games are set up through the ORM, between the timed parts.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
    for name in ("DATABASE_URL", "ASTRODIXIT_URL"):
        os.environ.pop(name, None)
    django.setup()

    from tests.benchmarks.live import capacity, rows, tables, waits
    from workshop.serving import data
    from workshop.serving.server import raise_open_file_limit

    ROWS = rows.ROWS | waits.ROWS | tables.ROWS | capacity.ROWS
    if unknown := set(sys.argv[1:]) - set(ROWS):
        sys.exit(f"No row called {unknown.pop()}. The rows are: {' '.join(ROWS)}")
    raise_open_file_limit()
    data.prepare()
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in sys.argv[1:] or ROWS:
        print(f"{name}: {asyncio.run(ROWS[name]())}", flush=True)
