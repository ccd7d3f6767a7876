import asyncio
import gc
import os
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from cluck import assets, catalog
from cluck.hosting.server import worker
from cluck.hosting.server.limits import ServerLimits
from cluck.lab.pool import cores, start_pool, stop_pool
from tests.hosting.server.live import Live, VirtualClock
from tools.benchmarks.device import session

HUNG_SECONDS = 90

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked `wide`")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """The tests and all that they import last for the whole run, so the collector need never look at them."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(config, items):
    # The longest tests go first, so that no core is idle while the last of them ends.
    for folder in "tests/browser/", "tests/browser/site/":
        items.sort(key=lambda item: not item.nodeid.startswith(folder))
    if config.getoption("--all"):
        return
    wide = [item for item in items if item.get_closest_marker("wide")]
    config.hook.pytest_deselected(items=wide)
    items[:] = [item for item in items if not item.get_closest_marker("wide")]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Two to a core, since a browser test spends much of its time waiting for the page's own timers."""
    return 2 * cores()


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """One build for all of pytest's processes. CLUCK_SITE names one that is there already.

    It names no servers. A test of guests puts its own into the page.
    """
    if given := os.environ.get("CLUCK_SITE"):
        index = Path(given, "index.html").read_text(encoding="utf-8")
        assert '"signalling": null' in index, "Build CLUCK_SITE with --signalling none."
        return Path(given)
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "index.html").exists():
            # In a process of its own, since Playwright may have this one's event loop.
            build = [sys.executable, "-m", "tools.site.build", folder, "--signalling", "none"]
            subprocess.run(build, check=True)
    return folder


@pytest.fixture(scope="session")
def kept_pool():
    """Gives the process for each of a server's queues of slow work, which are known by their niceness."""
    with ExitStack() as stack:

        @cache
        def pool_for(niceness):
            # At a low priority, the other tests would starve it.
            pool = start_pool(1)
            stack.callback(stop_pool, pool)
            return pool

        yield pool_for


@pytest.fixture
def third_game(monkeypatch):
    """The tiny game in the tests, added to the catalog for this test alone."""
    monkeypatch.setattr(assets, "_folders", assets.folders())
    catalog.add("tests.games.third_game")
    yield catalog.GAMES["third_game"]
    del catalog.GAMES["third_game"]
    catalog.MULTIPLAYER_GAMES.remove("third_game")


@pytest.fixture
def warm_worker(kept_pool, monkeypatch):
    """One server after another uses the same processes, since each takes seconds to load its libraries."""
    monkeypatch.setattr(worker, "start_pool", lambda processes, niceness: kept_pool(niceness))
    monkeypatch.setattr(worker, "stop_pool", lambda pool: None)


@pytest.fixture
def server(tmp_path, warm_worker):
    with Live(tmp_path / "data") as live:
        yield live


@pytest.fixture
async def http():
    """A client. A test that waits for a message that never comes is cancelled, not left to hang."""

    def cancel_everything():
        for task in asyncio.all_tasks():
            task.cancel()

    watchdog = asyncio.get_running_loop().call_later(HUNG_SECONDS, cancel_everything)
    async with session() as client:
        yield client
    watchdog.cancel()


@pytest.fixture
def serve(tmp_path, warm_worker):
    """Starts a server with the real limits, or changes to them, on which even pings keep virtual time."""
    with ExitStack() as stack:

        def start(limits=None, **options):
            options.setdefault("network", VirtualClock())
            return stack.enter_context(
                Live(tmp_path / "data", limits=ServerLimits(**limits or {}), **options)
            )

        yield start
