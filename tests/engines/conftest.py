import os
from contextlib import closing

import pytest

from tests.browser.conftest import server  # noqa: F401
from tests.engines.drivers import Chromium94, Firefox, Unavailable, WebKit
from tests.engines.player import Player


@pytest.fixture(scope="module", params=[Chromium94, Firefox, WebKit])
def driver(request, tmp_path_factory):
    with closing(request.param(tmp_path_factory.mktemp("browser"))) as driver:
        try:
            driver.start()
        except Unavailable as reason:
            (pytest.fail if os.environ.get("CLUCK_EVERY_ENGINE") else pytest.skip)(str(reason))
        yield driver


@pytest.fixture
def player(driver, server):  # noqa: F811
    yield Player(driver, server)
    errors = driver.take_errors()
    driver.open("about:blank")
    assert errors == []
