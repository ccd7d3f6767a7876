import pytest
from playwright.sync_api import sync_playwright

from cluck.games.kitchen import pacing
from cluck.hosting import heartbeat
from cluck.hosting.server.http import pages
from tests.browser.chromium import launch
from tests.browser.party import Party


@pytest.fixture(scope="package")
def browser():
    # Where there is no GPU, Chromium would spend much of its time emulating one.
    with sync_playwright() as playwright, launch(playwright, "--disable-gpu") as chromium:
        yield chromium


@pytest.fixture
def server(server, monkeypatch):
    """A busy machine answers pings late. That must not change a race, raise a notice or drop a page."""
    monkeypatch.setattr(heartbeat, "median", lambda round_trips: 20)
    monkeypatch.setattr(heartbeat, "SILENCE_MS", 3_600_000)
    # Or a game in the Kitchen would take minutes to show.
    monkeypatch.setattr(pacing, "LONGEST_STORY_MS", 0)
    # Or every page of every test would fetch all the others' parts.
    monkeypatch.setattr(pages, "late_parts", list)
    return server


@pytest.fixture
def party(browser, server):
    """Any console error or breach of the content security policy fails the test."""
    with Party(browser, server) as party:
        yield party
    assert party.errors == []
