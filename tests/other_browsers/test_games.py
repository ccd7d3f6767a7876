"""A whole game of each kind in each engine. An error in the page, or a collapsed layout, fails it."""

import pytest

from tests.browser.chicken.rounds import running
from tests.browser.kitchen.turns import board_of
from tests.other_browsers.drivers import wait_for

KITCHEN_ANSWERS = ["kitchen.do.roll", *(f"kitchen.decline.{each}" for each in ("swap", "show", "accuse"))]


def test_chicken_chicken_is_won_with_three_slaps(player):
    player.host("chicken", "easy")
    player.press("table.start", until=lambda: running(player))
    game, server = running(player), player.server

    for _ in range(3):
        server.chance.script(*["egg"] * 5)
        while game.pacing.pace().stage != "turning" or len(game.match.state.pile) < 5:
            if game.pacing.pace().stage == "ready" and game.match.state.farmer == 0:
                player.press("chicken.do.start", until=lambda: game.pacing.pace().stage != "ready")
            assert server.skip()
        wait_for(lambda: player.driver.evaluate("!!document.querySelector('[data-number=\"5\"]')"), "card 5")
        player.next_frame()
        player.check_layout("card.egg")
        assert player.control_over("card.egg") == "Slap!"
        player.press("chicken.do.slap", until=lambda: game.pacing.race.slaps)
        while game.pacing.pace().stage != "result":
            assert server.skip()
            player.next_frame()
        player.check_layout()

    server.advance(10_000)
    wait_for(lambda: player.sees("table.end.you_win"), "the win")
    player.check_layout()


def test_chicken_in_the_kitchen_is_won_in_three_laps(player):
    player.host("kitchen", "wary", board=board_of(8), eggs_to_win=3)
    # Each four is followed by another: it leads to Roll Again, and from there to the Front Hall.
    player.server.chance.script("2S", "3S", 4, 4, 5, 4, 4, 5, 4, 4)
    player.press("table.start", until=lambda: player.sees("kitchen.ask.roll"))
    player.check_layout("kitchen.house")

    def play():
        if not player.tap(*KITCHEN_ANSWERS):
            player.server.skip()
        return player.sees("table.end.you_win")

    wait_for(play, "the win")
    player.check_layout()


def test_the_link_is_copied_and_ones_own_name_is_underlined(player):
    player.host("kitchen", "wary")
    selected = "document.activeElement.value.slice(document.activeElement.selectionStart)"
    player.driver.evaluate(f"addEventListener('copy', () => {{ window.copied = {selected} }})")
    player.press("table.invite.copy", until=lambda: player.sees("table.invite.copied"))
    assert player.driver.evaluate("window.copied").endswith(f"/t/{player.code}")

    player.press("table.start", until=lambda: player.sees("kitchen.ask.roll"))
    lines = "[...document.querySelectorAll('bdi')].map((name) => getComputedStyle(name).textDecorationLine)"
    assert "underline" in player.driver.evaluate(lines)


def test_the_checks_can_fail(player):
    player.open()
    with pytest.raises(AssertionError, match="is tiny"):
        player.check_layout("kitchen.house")
    player.driver.evaluate(
        "import(document.baseURI + 'static/web/lib/text.js').then(({ t }) => t('no such key'))"
    )
    assert "No text for no such key" in str(wait_for(player.driver.take_errors, "a console error"))
    player.driver.evaluate(
        "import(document.baseURI + 'static/web/lib/dom.js').then(({ draw }) => setTimeout(draw))"
    )
    assert "TypeError" in str(wait_for(player.driver.take_errors, "an exception"))
