"""What is ready before the first request comes."""

import subprocess
import sys

import pytest

from tests.servers import environment

START = """
import asyncio, sys, django
django.setup()
from workshop.serving.app import Application

async def nothing(): ...
async def tell(message): print(message["type"], "workshop.records.roster" in sys.modules)

asyncio.run(Application()({"type": "lifespan"}, nothing, tell))
"""


@pytest.mark.slow
def test_the_views_are_imported_before_any_thread_can_race_for_them(tmp_path):
    variables = environment(tmp_path, DJANGO_SETTINGS_MODULE="workshop.settings")
    printed = subprocess.check_output([sys.executable, "-c", START], env=variables, text=True)
    assert printed.startswith("lifespan.startup.complete True")
