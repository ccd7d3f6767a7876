"""The static site in each engine: a game starts, or the browser is told that it is too old."""

import pytest

from tests.hosting.browser.file_server import FileServer
from tests.other_browsers.drivers import Chromium94, wait_for

MOMENT = "document.querySelector('[data-moment]').dataset.moment"


@pytest.fixture
def files(built_site):
    with FileServer(built_site) as files:
        yield files


def test_a_game_starts_unless_the_browser_is_too_old(files, player):
    player.driver.open(files.url)
    wait_for(lambda: player.sees("table.home.tagline"), "the home page")
    player.check_layout()
    if isinstance(player.driver, Chromium94):
        wait_for(lambda: player.sees("refusal.too_old"), "the warning")
        assert not [name for name, _ in files.sent if name.startswith("runtime/")]
        return
    wait_for(lambda: player.sees("site.offline"), "the site to be kept")
    files.stop()
    player.press(
        "table.home.solo", until=lambda: player.sees("table.bot.wary"), region="Chicken in the Kitchen"
    )
    player.press("bot.wary", until=lambda: "?t/" in player.driver.evaluate("location.href"))
    wait_for(lambda: player.sees("kitchen.ask.roll"), "the first turn")
    player.check_layout("kitchen.house")
    first = player.driver.evaluate(MOMENT)
    player.press("kitchen.do.roll", until=lambda: player.driver.evaluate(MOMENT) != first)
    assert not player.sees("site.unsaved")
