"""A game from outside the package is played in the page, with nothing but its entry in the catalog."""

import pytest
from playwright.sync_api import expect

from cluck import catalog
from cluck.hosting.server import worker
from cluck.lab.pool import start_pool, stop_pool
from tests.browser.party import control, press


@pytest.fixture
def warm_worker(monkeypatch):
    """A record is replayed in another process, whose catalog needs the same entry."""
    pool = start_pool(1)
    pool.schedule(catalog.add, ["tests.games.third_game"])
    monkeypatch.setattr(worker, "start_pool", lambda processes, niceness: pool)
    monkeypatch.setattr(worker, "stop_pool", lambda pool: None)
    yield
    stop_pool(pool)


def test_it_is_offered_at_home_played_to_a_winner_and_replayed(third_game, party):
    page = party.open()
    panel = page.get_by_role("region", name="Peck")
    # It has no lesson and no kit.
    expect(panel.get_by_role("button")).to_have_text(["Play with bots", "Play with friends"])
    panel.get_by_role("button", name="Play with bots").click()
    press(page, "bot.pecker")
    party.at_table(page)

    # Whoever starts wins a game of nothing but pecks.
    for grains in range(10):
        party.until(control(page, "third_game.do.peck"))
        expect(page.locator(".badge > b")).to_have_text([str(grains)] * 3)
        press(page, "third_game.do.peck")
        expect(control(page, "third_game.do.peck")).to_have_count(0)
    expect(page.locator(".peck")).to_have_css("max-width", "384px")
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    expect(page.get_by_role("columnheader", name="Grains")).to_be_visible()

    press(page, "table.end.replay", "link")
    expect(page.get_by_role("heading", name="The first with 10 grains wins.")).to_be_visible()
    press(page, "table.replay.next")
    expect(page.get_by_role("heading", name="Pig finds a grain.")).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.locator(".badge > b")).to_have_text(["10", "9", "9"])
