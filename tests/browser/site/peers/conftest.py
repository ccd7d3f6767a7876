import pytest

from tests.browser.site.peers.evening import Evening
from tests.browser.site.peers.servers import Signalling, Turn, name_servers
from tests.hosting.browser.file_server import FileServer


@pytest.fixture
def evening(browser, built_site, tmp_path):
    """It has no STUN or TURN server. A console error fails the test."""
    with (
        Signalling(tmp_path) as signalling,
        FileServer(built_site) as files,
        Evening(browser, files, signalling) as evening,
    ):
        name_servers(files, signalling.url)
        yield evening
    assert evening.errors == []


@pytest.fixture
def turn(evening, tmp_path):
    if not Turn.is_installed:
        pytest.skip("coturn is not installed")
    with Turn(tmp_path) as turn:
        name_servers(evening.files, evening.signalling.url, turn.url)
        yield turn
