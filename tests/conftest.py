import hypothesis
import pytest

from workshop import throttle

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture
def teacher(django_user_model):
    return django_user_model.objects.create_user("facilitator")


@pytest.fixture(autouse=True)
def _no_earlier_guesses():
    throttle.reset()
