from playwright.sync_api import expect

from tests.browser.home.past_games import rows
from tests.browser.party import control, press, words

COUNT_ROWS = """() => new Promise((resolve) => {
    indexedDB.open("cluck").onsuccess = ({ target: { result } }) => {
        const counting = result.transaction("rows").objectStore("rows").count();
        counting.onsuccess = (event) => resolve(event.target.result);
    };
})"""


def test_a_game_that_was_gone_from_is_listed_and_can_be_finished_and_deleted(family):
    page = family.visit()
    family.take_clock()
    family.solo("kitchen", "bold")
    expect(control(page, "table.pause")).to_be_visible()
    family.open()
    expect(rows(page, "tables")).to_contain_text(words(page, "table.past.playing"))
    rows(page, "tables").get_by_role("link").click()
    expect(control(page, "table.pause")).to_be_visible()
    family.finish(page)

    family.open()
    rows(page, "games").get_by_role("link").click()
    press(page, "history.delete_game")
    press(page, "history.delete_game")
    expect(rows(page, "tables")).to_have_count(1)
    expect(rows(page, "games")).to_have_count(0)
    rows(page, "tables").get_by_role("button").click()
    press(page, "history.delete_table")
    expect(page.locator(".past")).to_have_count(0)
    assert page.evaluate(COUNT_ROWS) == 0
