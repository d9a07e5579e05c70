"""The real settings, with a data folder that is thrown away."""

import atexit
import os
import shutil
import sys
import tempfile

os.environ["ASTRODIXIT_DATA"] = tempfile.mkdtemp(prefix="astrodixit-tests-")
atexit.register(shutil.rmtree, os.environ["ASTRODIXIT_DATA"], ignore_errors=True)
# The workers fill every core already, and these libraries' idle threads would spin beside them.
os.environ |= {"OPENBLAS_NUM_THREADS": "1", "OPENCV_FOR_THREADS_NUM": "1"}
# Or each worker, and each command that a test starts, would compile every module anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

from workshop.settings import *  # noqa: E402, F403

TIME_ZONE = "UTC"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Only `serve` collects the static files, so a test in this process is served their sources.
STORAGES["staticfiles"]["BACKEND"] = "django.contrib.staticfiles.storage.StaticFilesStorage"  # noqa: F405
STATIC_ROOT = None
WHITENOISE_USE_FINDERS = True

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):  # noqa: F405
    # A file, so that a server's threads share it; but no test needs it to survive a power cut.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}  # noqa: F405
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # noqa: F405
