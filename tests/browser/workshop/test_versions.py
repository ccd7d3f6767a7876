import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.party import SMALL_PHONE, control, press, words
from tests.browser.workshop.test_page import DRAFT, device_with, eggs, one_more_egg, workshop

FIXTURES = Path(__file__).parent / "fixtures"


def fixture(name):
    return (FIXTURES / f"{name}.json").read_text(encoding="utf-8")


def version(page, name):
    return page.locator(".versions > li").filter(has=page.get_by_role("heading", name=name))


def test_any_two_versions_are_compared_and_an_old_one_comes_back_without_loss(party):
    stored = {"draft.1": fixture("draft-format-2"), "attached.1.playtest": fixture("attached-playtest-1")}
    page = workshop(party, **device_with(party, stored))
    press(page, "versions.title")
    page.get_by_label(words(page, "versions.name")).fill("Fast")
    press(page, "versions.keep")
    expect(version(page, "Fast")).to_contain_text(words(page, "versions.current"))
    expect(version(page, "Slow")).to_contain_text("Too long for Léa")
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    press(page, "table.close")
    one_more_egg(page)

    press(page, "versions.title")
    version(page, "Slow").get_by_role("button", name=words(page, "versions.compare")).click()
    first, second = page.locator(".comparison").first, page.locator(".comparison").last
    expect(first).to_contain_text("seven eggs")
    expect(first.locator(".house-space")).to_have_count(8)
    expect(second).to_contain_text("four eggs")
    second.locator("select").select_option(label="Fast")
    expect(second).to_contain_text("three eggs")
    check_access(page)
    check_fit(page, [SMALL_PHONE])
    page.go_back()
    expect(first).to_have_count(0)

    version(page, "Slow").get_by_role("button", name=words(page, "versions.bring_back")).click()
    expect(eggs(page)).to_contain_text("7")
    page.reload()
    press(page, "versions.title")
    expect(page.locator(".versions h3")).to_have_text(["Version 3", "Fast", "Slow"])
    press(page, "table.close")
    press(page, "workshop.share")
    press(page, "playtest.share")
    expect(page.get_by_label(words(page, "versions.name"))).to_have_value("Slow")
    expect(page.get_by_label(words(page, "playtest.share.question", number=1))).to_have_value("Too long?")
    kept = json.loads(page.evaluate("localStorage['cluck.1.draft.1']"))
    assert kept["texts"] == json.loads(stored["draft.1"])["texts"]


def test_a_draft_of_format_1_takes_versions_from_two_tabs_and_testers_games_join_the_report(party):
    page = workshop(
        party, **device_with(party, {"draft.1": DRAFT, "tested_games": fixture("tested-games-1")})
    )
    tab = workshop(party, beside=page)
    expect(eggs(tab)).to_contain_text("3")
    press(page, "versions.title")
    press(page, "versions.keep")
    one_more_egg(tab)
    press(tab, "versions.title")
    expect(control(tab, "versions.bring_back")).to_be_visible()

    ask = "async (variant) => (await import('./static/web/workshop/real_games.js')).realGames(variant)"
    (game,) = page.evaluate(ask, {"game": "kitchen", "eggs_to_win": 3})
    assert game["answers"][0]["note"] == "More eggs"
    assert page.evaluate(ask, {"game": "kitchen"}) == []
    press(tab, "table.close")
    press(tab, "playtest.results")
    expect(tab.locator(".results")).to_contain_text("The swap", timeout=120_000)
