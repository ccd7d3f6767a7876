import pytest

from tests.server.live import Live


@pytest.fixture
def server(tmp_path):
    with Live(tmp_path / "data") as live:
        yield live
