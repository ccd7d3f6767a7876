import pytest

from tests.hosting.server.tunnel.installed import StandIn


@pytest.fixture
def no_cloudflared(tmp_path, monkeypatch):
    return StandIn(tmp_path / "programs", monkeypatch)


@pytest.fixture
def cloudflared(no_cloudflared):
    return no_cloudflared.install()
