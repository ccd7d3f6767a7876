import asyncio
import json
from pathlib import Path

from playwright.sync_api import expect

from cluck.engine.variant.link import write_link
from cluck.games.kitchen.routes import search as route
from cluck.hosting.server.worker import WORKER
from tests.browser.checks import check_access, check_fit, check_large_text
from tests.browser.party import SMALL_PHONE, control, press, words
from tests.browser.workshop.test_page import NO_FIGURES
from tests.games.kitchen.lab.board_search.small import shrink
from tests.games.variants import example

STORED = json.loads((Path(__file__).parent / "fixtures" / "attached-search-1.json").read_bytes())


def test_a_wish_is_stopped_and_asked_again_and_its_answers_outlast_edits_and_a_reload(party, monkeypatch):
    shrink(monkeypatch, afresh=800)
    monkeypatch.setattr(route, "has_kernel", lambda: False)
    monkeypatch.setattr(route, "EFFORT_A_REQUEST", 1000)
    monkeypatch.setattr(
        route,
        "Search",
        lambda wish, variant, seed, _real=route.Search, **more: _real(wish, variant, 1, **more),
    )
    allowed, plain = asyncio.Event(), party.server.app[WORKER].run

    async def run(job, *args, **how):
        """The small search is played here, and waits until the test has pressed Stop."""
        if route.search not in args:
            return await plain(job, *args, **how)
        await allowed.wait()
        return job(*args)

    party.server.app[WORKER].run = run
    page = party.open("lab" + write_link(example("pantry-raid")), locale="de", prepare=NO_FIGURES)
    panel = page.locator(".wish")
    minutes = panel.get_by_role("group", name=words(page, "wish.minutes"))
    for _ in range(3):
        minutes.get_by_role("button", name=words(page, "table.less")).click()
    expect(minutes).to_contain_text("3\u20135")
    for demand in "wish.choices_matter", "wish.fair_seats":
        press(page, demand, "switch")

    press(page, "wish.start")
    expect(panel.get_by_role("progressbar")).to_be_visible()
    press(page, "wish.stop")
    party.server.call(allowed.set)
    expect(control(page, "wish.again")).to_be_visible()
    expect(panel.locator(".wish-answer")).to_have_count(1)

    press(page, "wish.again")
    expect(panel).to_contain_text(words(page, "wish.found", count=2))
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    check_large_text(page)

    answer, draft = panel.locator(".wish-answer").last, page.locator(".house-garden").first
    rooms = answer.locator(".house-name").all_text_contents()
    assert "Pantry" in rooms
    answer.get_by_role("button").click()
    expect(draft.locator(".house-name")).to_have_text(rooms)
    expect(answer.get_by_role("button")).to_have_text(words(page, "wish.taken"))
    press(page, "workshop.undo")
    expect(draft.locator(".house-name")).to_have_count(8)
    expect(answer.get_by_role("button")).to_have_text(words(page, "wish.take"))

    press(page, "editor.tool.add")
    page.reload()
    expect(panel.locator(".wish-answer")).to_have_count(2)
    expect(panel).not_to_contain_text(words(page, "wish.outdated"))
    press(page, "house_rule.bathroom_redraw", "switch")
    expect(panel).to_contain_text(words(page, "wish.outdated"))
    expect(panel.locator(".wish-answer")).to_have_count(2)

    page = party.open(prepare=NO_FIGURES)
    page.evaluate("(items) => { Object.assign(localStorage, items) }", STORED)
    page.goto(party.url + "lab")
    expect(control(page, "wish.minutes", "group")).to_contain_text("3\u20135")
    answer, draft = page.locator(".wish-answer").nth(1), page.locator(".house-garden").first
    answer.get_by_role("button").click()
    expect(draft.locator(".house-name")).to_have_text(answer.locator(".house-name").all_text_contents())
