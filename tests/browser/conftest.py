import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.party import Party


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright, launch(playwright) as chromium:
        yield chromium


@pytest.fixture
def party(browser, server):
    """Any console error or breach of the content security policy fails the test."""
    with Party(browser, server) as party:
        yield party
    assert party.errors == []
