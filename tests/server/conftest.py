import asyncio
from contextlib import ExitStack

import pytest

from benchmarks.device import session
from cluck.server.limits.defaults import Limits
from tests.server.live import Live, VirtualClock

HUNG_SECONDS = 90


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
