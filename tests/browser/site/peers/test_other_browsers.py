"""Whole games with Chromium hosting, and another engine as the guest."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.chicken.rounds import at_stage
from tests.browser.kitchen.turns import OFFERED, answer, board_of
from tests.browser.party import control, press
from tests.browser.site.peers.evening import ONLY_LOOPBACK, ONLY_RELAYED, OWN_CANDIDATE_TYPES, script, seated
from tests.other_browsers.drivers import Chromium94, Firefox, Unavailable, wait_for
from tests.other_browsers.player import Player
from tests.other_browsers.test_games import KITCHEN_ANSWERS

pytestmark = pytest.mark.wide
SHORT_KITCHEN = f'game = "kitchen"\neggs_to_win = 3\nboard = {board_of(8)}'.encode()
FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"


@pytest.fixture
def guest(request, tmp_path_factory):
    with closing(request.param(tmp_path_factory.mktemp("browser"))) as driver:
        try:
            driver.start()
        except Unavailable as reason:
            pytest.skip(str(reason))
        driver.add_init_script(ONLY_LOOPBACK)
        yield Player(driver, None)
        assert driver.take_errors() == []


@pytest.mark.parametrize(
    ("guest", "relayed"), [(Firefox, False), (Firefox, True), (Chromium94, True)], indirect=["guest"]
)
def test_a_guest_plays_both_games_to_their_ends(evening, guest, relayed, request):
    if relayed:
        request.getfixturevalue("turn")
        guest.driver.add_init_script(ONLY_RELAYED)
    ann = evening.host("chicken", "Ann", prepare=script(ONLY_RELAYED if relayed else ""))
    guest.driver.open(evening.link)
    wait_for(lambda: guest.sees("table.arrive.open"), "the table")
    assert not guest.sees("refusal.too_old")
    guest.press("table.sit", until=lambda: seated(ann).count() == 2)
    if relayed:
        assert set(guest.driver.evaluate(OWN_CANDIDATE_TYPES)) == {"relay"}

    win_with_three_slaps(evening, ann, guest)
    press(ann, "table.end.lobby")
    evening.open_variant(ann, SHORT_KITCHEN)
    expect(ann.locator("details.variant")).to_be_visible()
    evening.start(ann)
    play_the_kitchen(evening, ann, guest)
    assert not [name for name in guest.driver.evaluate(FETCHED) if "runtime/" in name]


def win_with_three_slaps(evening, ann, guest):
    evening.start(ann)
    evening.run_clock_until("True")
    for _ in range(3):
        evening.server.run("registry._rng.script(*['egg'] * 5)")
        evening.run_clock_until("game.pacing.pace().stage == 'ready'")
        if evening.server.value("game.match.state.farmer") == 0:
            press(ann, "chicken.do.start")
        else:
            guest.press("chicken.do.start", until=lambda: stage(evening) != "ready")
        at_stage("countdown", ann)
        evening.run_clock_until("len(game.match.state.pile) == 5")
        wait_for(lambda: guest.driver.evaluate("!!document.querySelector('[data-number=\"5\"]')"), "card 5")
        guest.press("chicken.do.slap", until=lambda: evening.server.value("len(game.pacing.race.slaps)"))
        evening.run_clock_until("game.pacing.pace().stage == 'result'")
    evening.server.advance(10_000)
    wait_for(lambda: guest.sees("table.end.you_win"), "the win")


def stage(evening):
    return evening.server.value("game.pacing.pace().stage")


def play_the_kitchen(evening, ann, guest):
    def has_moved():
        offered = ann.locator(OFFERED)
        if offered.count():
            answer(ann, offered.last.get_attribute("data-action"))
            return True
        return guest.tap(*KITCHEN_ANSWERS) or evening.saved("phase") == "over"

    while evening.saved("phase") != "over":
        wait_for(has_moved, "a move")
    expect(control(ann, "table.end.rematch")).to_be_visible()
    wait_for(lambda: guest.sees("table.end.replay"), "the ending")
