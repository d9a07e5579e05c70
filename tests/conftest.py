import hypothesis
import pytest
from django.test import Client
from django.utils import translation

from workshop import throttle

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _in_english():
    """A request leaves its language active in the thread that served it."""
    with translation.override("en"):
        yield


@pytest.fixture
def teacher(db, django_user_model):
    return django_user_model.objects.create_user("facilitator")


@pytest.fixture
def console(teacher):
    client = Client()
    client.force_login(teacher)
    return client


@pytest.fixture(autouse=True)
def _no_earlier_guesses():
    throttle.reset()
