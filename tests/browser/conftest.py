import pytest
from playwright.sync_api import sync_playwright

from cluck.games.kitchen import pacing
from cluck.hosting import heartbeat
from cluck.hosting.server.http import pages
from cluck.hosting.shared_work import SharedWork
from cluck.routes import report
from tests.browser import checks
from tests.browser.chromium import launch
from tests.browser.drawings import leave_shapes_out
from tests.browser.party import Party
from tests.lab.reporting import shrink

# Each flag spares work that no test looks at. Benchmarks and screenshots do without them.
THRIFTY = (
    # Where there is no GPU, Chromium would spend much of its time emulating one.
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    # A page lives for seconds, which is too short for optimised code to repay its compiling.
    "--js-flags=--no-opt --no-maglev --liftoff-only --single-threaded-gc --min-semi-space-size=16",
)
NO_PIXELS = "--force-gpu-mem-available-mb=0"
"""With no memory for tiles, a page is laid out, hit and animated as ever, but its screenshot is blank."""


small_totals = SharedWork(report.RESULTS_KEPT)
"""What the reports of these tests have played. They share it, but no other test may take it for whole."""


def pytest_configure(config):
    checks.thorough = config.getoption("--all")


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def painting_browser(playwright):
    with launch(playwright, *THRIFTY) as chromium:
        yield chromium


@pytest.fixture(scope="package")
def browser(playwright):
    """It paints only with `--all`."""
    flags = THRIFTY if checks.thorough else (*THRIFTY, NO_PIXELS)
    with launch(playwright, *flags) as chromium:
        yield chromium


@pytest.fixture
def server(server, monkeypatch, pytestconfig):
    """A busy machine answers pings late. That must not change a race, raise a notice or drop a page."""
    monkeypatch.setattr(heartbeat, "median", lambda round_trips: 20)
    monkeypatch.setattr(heartbeat, "SILENCE_MS", 3_600_000)
    # Or a game in the Kitchen would take minutes to show.
    monkeypatch.setattr(pacing, "LONGEST_STORY_MS", 0)
    # Or every page of every test would fetch all the others' parts.
    monkeypatch.setattr(pages, "lazy_modules", list)
    # Or an open workshop would go on sharpening its figures, for as long as the test lasts.
    shrink(monkeypatch)
    monkeypatch.setattr(report, "LAST_LEVEL", 1)
    monkeypatch.setattr(report, "_shared_totals", small_totals)
    monkeypatch.setattr(report, "_shared_bot_games", SharedWork(report.RESULTS_KEPT))
    if not pytestconfig.getoption("--all"):
        leave_shapes_out(monkeypatch)
    return server


@pytest.fixture
def party(browser, server):
    """Any console error or breach of the content security policy fails the test."""
    with Party(browser, server) as party:
        yield party
    assert party.errors == []
