import pytest
from hypothesis import HealthCheck, settings

from tests.server.live import Live

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def server(tmp_path):
    with Live(tmp_path / "data") as live:
        yield live
