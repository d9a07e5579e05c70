"""The real settings, with a data folder that is thrown away."""

import atexit
import os
import shutil
import tempfile

os.environ["ASTRODIXIT_DATA"] = tempfile.mkdtemp(prefix="astrodixit-tests-")
atexit.register(shutil.rmtree, os.environ["ASTRODIXIT_DATA"], ignore_errors=True)

from workshop.settings import *  # noqa: E402, F403
