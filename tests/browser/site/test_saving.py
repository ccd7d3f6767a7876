"""Nothing is lost: closed tabs, two tabs, and storage that is full or blocked."""

from playwright.sync_api import expect

from tests.browser.checks import check_access
from tests.browser.kitchen.turns import answer, option
from tests.browser.party import control, press, words
from tests.browser.site.visiting import until

NO_SERVICE_WORKER = {"service_workers": "block"}
DEAF_TABS = "delete window.BroadcastChannel"
BLOCKED = """for (const name of ["indexedDB", "localStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
# A transaction stays open for as long as it has something to do.
HOLD_THE_DATABASE = """() => new Promise((held) => {
    indexedDB.open("cluck").onsuccess = ({ target }) => {
        const rows = target.result.transaction("rows", "readwrite").objectStore("rows");
        const again = () => window.holding && (rows.count().onsuccess = again);
        window.holding = true;
        held(void again());
    };
})"""
FILL = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...row) {
        put.apply(this, row).onsuccess = () => window.full && this.transaction.abort();
    };
    window.full = true;
}"""


def moment(page):
    return page.locator(".kitchen").get_attribute("data-moment")


def play_a_turn(family):
    """Up to the player's next question, with the clock standing still."""
    page = family.page
    offered = page.locator(".kitchen-options [data-action]")
    answer(page, offered.last.get_attribute("data-action"))
    family.until(offered)
    return family.server.inputs(family.code)


def begin(family, **device):
    page = family.visit(**NO_SERVICE_WORKER, **device)
    family.take_clock()
    family.solo("kitchen", "wary")
    family.until(option(page, "roll"))
    return page


def come_back(family, **device):
    page = family.visit(f"?t/{family.code}", **device)
    family.take_clock()
    expect(page.locator(".kitchen-options [data-action]").first).to_be_visible()
    return page


def test_a_move_is_stored_before_it_is_shown_and_outlasts_a_full_disk_and_its_tab(family):
    page = begin(family)
    before, played = moment(page), len(family.server.inputs(family.code))
    page.evaluate(HOLD_THE_DATABASE)
    option(page, "roll").click()
    until(page, lambda: len(family.server.inputs(family.code)) > played, "the roll")
    page.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))")
    assert moment(page) == before
    page.evaluate("window.holding = false")
    expect(page.locator(f".kitchen[data-moment='{before}']")).to_have_count(0)
    family.until(page.locator(".kitchen-options [data-action]"))

    page.evaluate(FILL)
    play_a_turn(family)
    expect(page.get_by_role("alert")).to_contain_text(words(page, "site.unsaved"))
    page.evaluate("window.full = false")
    inputs = play_a_turn(family)
    expect(page.get_by_role("alert")).to_have_count(0)

    page.close()
    come_back(family)
    assert family.server.inputs(family.code) == inputs


def test_two_tabs_cannot_spoil_one_table_even_if_they_do_not_hear_of_each_other(family):
    first = begin(family, prepare=lambda page: page.add_init_script(DEAF_TABS))
    second = come_back(family)
    inputs = play_a_turn(family)
    option(first, "roll").click()
    expect(first.get_by_role("heading", name=words(first, "table.bye.replaced"))).to_be_visible()

    third = come_back(family)
    expect(control(second, "table.play_here")).to_be_visible()
    assert family.server.inputs(family.code) == inputs
    assert third.get_by_role("alert").count() == 0


def test_with_storage_blocked_it_plays_on_and_says_so(family):
    page = begin(family, prepare=lambda page: page.add_init_script(BLOCKED))
    expect(page.get_by_role("alert")).to_contain_text(words(page, "site.unsaved"))
    check_access(page)
    page.get_by_role("alert").get_by_role("button").click()
    inputs = play_a_turn(family)
    expect(page.get_by_role("alert")).to_have_count(0)
    family.open()
    press(page, "table.home.back", "link", code=family.code)
    expect(page.locator(".kitchen-options [data-action]").first).to_be_visible()
    assert family.server.inputs(family.code) == inputs
