"""The browser tests' own tools must notice what they are there to notice."""

import pytest

from tests.browser.accessibility import assert_accessible
from tests.browser.fixtures import UNUSED_FEATURES, features_off_in


def test_a_fault_that_appears_after_one_check_fails_the_next(facilitator):
    page = facilitator
    page.goto("/")
    assert_accessible(page)
    page.evaluate("document.body.append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        assert_accessible(page)


def test_the_features_that_playwright_switches_off_stay_off_beside_ours(browser):
    assert set(features_off_in(browser)) > set(UNUSED_FEATURES)
