import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.server.live import Live

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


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
            subprocess.run([sys.executable, "-m", "sitebuild.build", folder], check=True)
    return folder


@pytest.fixture
def server(tmp_path):
    with Live(tmp_path / "data") as live:
        yield live
