from contextlib import closing

import pytest

from tests.browser.conftest import server  # noqa: F401
from tests.matrices import wide
from tests.other_browsers.drivers import Chromium94, Firefox, Unavailable, WebKit
from tests.other_browsers.player import Player


@pytest.fixture(scope="module", params=wide(Chromium94, Firefox, WebKit))
def driver(request, tmp_path_factory):
    with closing(request.param(tmp_path_factory.mktemp("browser"))) as driver:
        try:
            driver.start()
        except Unavailable as reason:
            pytest.skip(str(reason))
        yield driver


@pytest.fixture
def player(driver, server):  # noqa: F811
    yield Player(driver, server)
    errors = driver.take_errors()
    driver.open("about:blank")
    assert errors == []
