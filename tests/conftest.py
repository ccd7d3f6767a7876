import asyncio
import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from cluck import assets, catalog
from cluck.hosting.server.limits import Limits
from tests.hosting.server.live import Live, VirtualClock
from tools.benchmarks.device import session

HUNG_SECONDS = 90

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked `wide`")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--all"):
        return
    wide = [item for item in items if item.get_closest_marker("wide")]
    config.hook.pytest_deselected(items=wide)
    items[:] = [item for item in items if not item.get_closest_marker("wide")]


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """One build for all of pytest's processes. CLUCK_SITE names one that is there already."""
    if given := os.environ.get("CLUCK_SITE"):
        return Path(given)
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "index.html").exists():
            # In a process of its own, since Playwright may have this one's event loop.
            subprocess.run([sys.executable, "-m", "tools.site.build", folder], check=True)
    return folder


@pytest.fixture
def third_game(monkeypatch):
    """The tiny game in the tests, added to the catalog for this test alone."""
    monkeypatch.setattr(assets, "_folders", assets.folders())
    catalog.add("tests.games.third_game")
    yield catalog.GAMES["third_game"]
    del catalog.GAMES["third_game"]
    catalog.FOR_COMPANY.remove("third_game")


@pytest.fixture
def server(tmp_path):
    with Live(tmp_path / "data") as live:
        yield live


@pytest.fixture
async def http():
    """A client. A test that waits for a message that never comes is cancelled, not left to hang."""
    loop = asyncio.get_running_loop()
    watchdog = loop.call_later(HUNG_SECONDS, lambda: [task.cancel() for task in asyncio.all_tasks()])
    async with session() as client:
        yield client
    watchdog.cancel()


@pytest.fixture
def serve(tmp_path):
    """Starts a server with the real limits, or changes to them, on which even pings keep virtual time."""
    with ExitStack() as stack:

        def start(limits=None, **options):
            options.setdefault("network", VirtualClock())
            return stack.enter_context(Live(tmp_path / "data", limits=Limits(**limits or {}), **options))

        yield start
