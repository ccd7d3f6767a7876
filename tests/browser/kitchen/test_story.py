"""The screen tells one story at a time. These pages have a clock that the test moves."""

from itertools import groupby

import pytest
from playwright.sync_api import expect

from cluck.engine.errors import Refusal
from cluck.games.kitchen import pacing
from cluck.table import game_log
from cluck.table.table import Table
from tests.browser.checks import check_access
from tests.browser.kitchen.turns import OFFERED, answer, expect_eggs, option, peek
from tests.browser.party import LAPTOP, press
from tests.games.variants import house_with

LONGEST_STORY_MS = pacing.LONGEST_STORY_MS
FRAME_MS = 50
FILM = f"""() => {{
    const text = (selector) => document.querySelector(selector)?.textContent.trim() ?? "";
    window.film = [];
    setInterval(() => film.push({{
        caption: text(".kitchen-caption"),
        logged: text(".kitchen-log li p:last-child"),
        prompt: text(".kitchen-ask h2"),
        asked: Boolean(document.querySelector("{OFFERED}")),
        up: document.querySelector(".badge.active")?.dataset.seat,
        spaces: [...document.querySelectorAll(".kitchen-pawn")].map((pawn) => Number(pawn.dataset.space)),
    }}), {FRAME_MS});
}}"""


@pytest.fixture
def filmed(party, monkeypatch):
    """Ann against a bot, with the time that a real table allows for each move."""
    monkeypatch.setattr(pacing, "LONGEST_STORY_MS", LONGEST_STORY_MS)

    def start(*chance, **settings):
        page = party.host("kitchen", "Ann", settings=settings, reduced_motion="no-preference")
        party.add_bot(page, "bold")
        party.server.chance.script(*chance)
        party.start(page)
        expect(option(page, "roll")).to_be_visible()
        page.clock.install(time=0)
        page.clock.pause_at(1)
        page.evaluate(FILM)
        return page

    return start


def film(party, page, ms, step):
    """Let this long pass, at the table and on the page, which first hears all that the table has said."""
    for _ in range(ms // step):
        page.evaluate("fetch('healthz').then(() => null)")
        page.clock.run_for(step)
        party.server.advance(step)
    return page.evaluate("film.splice(0)")


def ms_on_show(frames, words):
    return FRAME_MS * sum(words in frame["caption"] for frame in frames)


def test_nothing_is_asked_until_every_move_has_been_shown_and_an_accusation_can_be_read(party, filmed):
    page = filmed("KH", "2S", 4, 2, "3S")
    option(page, "roll").dispatch_event("click")
    expect(page.locator(OFFERED)).to_have_count(0)
    frames = film(party, page, 8000, step=500)
    assert [space for space, _ in groupby(frame["spaces"][0] for frame in frames)] == [0, 1, 2, 3, 4]
    assert ms_on_show(frames, "a chicken! That earns an egg.") >= 2000
    for frame in frames:
        assert frame["caption"] in ("", frame["logged"]) or "You’re a chicken!" in frame["caption"]
        assert frame["prompt"].startswith(("Ann", "Your")) == (frame["up"] == "0")
    first = next(at for at, frame in enumerate(frames) if frame["asked"])
    assert ms_on_show(frames[:first], "earns an egg") >= 2000
    assert all(frame["prompt"] == "Your turn!" for frame in frames[first:])
    expect(page.locator(".kitchen-ask")).to_contain_text("You have a new card.")
    expect_eggs(page, 1, 1)

    page.clock.resume()
    page.reload()
    press(page, "kitchen.log.title")
    expect(page.locator("dialog .kitchen-log p")).to_contain_text(["rolls 2", "accuses Ann", "Ann rolls 4"])
    check_access(page)


def test_a_page_that_is_far_behind_hurries_the_walks_and_shows_the_win_before_the_end_screen(party, filmed):
    laps = ["front_hall", *["hallway"] * 7]
    page = filmed("KH", "2S", *[6] * 7, board=laps, eggs_to_win=3, turn_seconds=5)
    party.server.advance(3_600_000)
    frames = film(party, page, LONGEST_STORY_MS + 2000, step=2000)
    assert ms_on_show(frames, "An egg from Mama Chicken!") >= 5 * 1200
    assert ms_on_show(frames, "Ann wins!") >= 1200
    expect(page.locator("main.ending")).to_be_visible()


def test_each_change_of_a_long_rule_is_told_in_turn_and_in_step_with_the_house(party, filmed):
    effects = [{"do": "show"}, {"do": "eggs", "n": 2}, {"do": "move", "n": -3}, {"do": "miss_turn"}]
    page = filmed("KS", "2S", 1, variant=house_with(land={"effects": effects}))
    option(page, "roll").dispatch_event("click")
    expect(page.locator(OFFERED)).to_have_count(0)
    frames = film(party, page, 7500, step=1500)
    told = ["Den: Ann is no chicken!", "Ann gets 2 eggs.", "Ann goes back 3 spaces.", "Ann will miss a turn."]
    assert [caption for caption, _ in groupby(frame["caption"] for frame in frames)][-4:] == told
    assert min(ms_on_show(frames, words) for words in told) >= 1150
    assert ms_on_show(frames, "Ann rolls 1") >= pacing.CAPTION_MS - FRAME_MS
    assert all(frame["logged"].endswith(frame["caption"]) and frame["up"] == "0" for frame in frames)
    walk = (frame["spaces"][0] for frame in frames if frame["caption"] == told[2])
    assert [space for space, _ in groupby(walk)] == [1, 0, 7, 6]


def refuse(*_):
    raise Refusal("no_game")


def test_a_reload_keeps_the_whole_log_or_says_that_it_could_not(party, monkeypatch):
    monkeypatch.setattr(game_log, "PAGE_EVENTS", 25)
    settings = {"eggs_to_win": 10, "turn_seconds": 5, "variant": {"game": "kitchen", "dice": [2]}}
    page = party.host("kitchen", "Ann", settings=settings)
    party.add_bot(page, "random")
    party.start(page)
    while party.table.game.match.state.turns < 60:
        party.server.advance(10_000)
    lines = page.locator(".kitchen-history li p")
    page.wait_for_selector(f'[data-moment="{party.table.game.moment}"]')
    whole_log = lines.all_text_contents()

    page.reload()
    expect(lines.first).to_have_text(whole_log[0])
    assert lines.count() < len(whole_log)
    press(page, "kitchen.log.title")
    expect(page.locator("dialog .kitchen-log li p")).to_have_text(whole_log)
    expect(page.locator("dialog")).not_to_contain_text("earlier turns")
    party.close_dialogs(page)

    with monkeypatch.context() as patch:
        patch.setattr(Table, "_tell_log", refuse)
        page.reload()
        press(page, "kitchen.log.title")
        expect(page.locator("dialog")).to_contain_text("the earlier turns when the game is over")
        party.close_dialogs(page)

    # A large screen has the log beside the house, and no button for it.
    page.set_viewport_size({"width": 1440, "height": 900})
    page.reload()
    page.locator(".kitchen-history li").last.scroll_into_view_if_needed()
    expect(lines).to_have_text(whole_log)


def test_a_new_card_from_the_table_is_told_by_itself_and_the_turn_goes_on(party, monkeypatch):
    monkeypatch.setattr(pacing.KitchenPacing, "wake", lambda self: self.replace_secrets(0))
    variant = house_with(name="חדר!", land={"may": True, "effects": [{"do": "eggs"}]})
    page = party.host("kitchen", "Ann", settings={"turn_seconds": 5, "variant": variant}, size=LAPTOP)
    party.add_bot(page, "bold")
    party.server.chance.script("KH", "2S", 1, "9C")
    party.start(page)
    answer(page, "roll")
    party.server.advance(5000)
    expect(page.locator(".kitchen-caption")).to_contain_text("New device, so a new card for Ann.")
    expect(peek(page)).to_contain_text("You are not a chicken.")
    page.mouse.up()
    answer(page, "eggs")
    expect(page.locator(".kitchen-log li")).to_contain_text(["gets an egg", "a new card", "rolls 1"])
    expect(page.locator(".house-name", has_text="חדר!")).to_have_css("direction", "rtl")
