"""Nothing is lost: two tabs, and storage that is slow, full or blocked."""

from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import option
from tests.browser.party import SMALL_PHONE, TABLET, control, press, words
from tests.browser.site.visiting import OFFERED, until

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


def begin(family, script):
    page = family.visit(prepare=lambda page: page.add_init_script(script))
    family.take_clock()
    family.solo("kitchen", "wary")
    family.until(option(page, "roll"))
    return page


def test_no_move_is_lost_to_a_slow_disk_a_full_one_or_other_tabs(family):
    """Each tab starts a Python, so these share one game."""
    page = begin(family, DEAF_TABS)
    a_move_is_stored_before_it_is_shown(family, page)
    inputs = what_a_full_disk_missed_is_stored_later(family, page)
    two_tabs_cannot_spoil_one_table_even_if_they_do_not_hear_of_each_other(family, page, inputs)


def a_move_is_stored_before_it_is_shown(family, page):
    before, played = moment(page), len(family.server.inputs(family.code))
    page.evaluate(HOLD_THE_DATABASE)
    option(page, "roll").click()
    until(page, lambda: len(family.server.inputs(family.code)) > played, "the roll")
    page.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))")
    assert moment(page) == before
    page.evaluate("window.holding = false")
    expect(page.locator(f".kitchen[data-moment='{before}']")).to_have_count(0)
    family.until(page.locator(OFFERED))


def what_a_full_disk_missed_is_stored_later(family, page):
    page.evaluate(FILL)
    family.play_a_turn()
    expect(page.get_by_role("alert")).to_contain_text(words(page, "site.unsaved"))
    the_warning_covers_nothing(page)
    inputs = family.play_a_turn()
    page.evaluate("window.full = false")
    expect(page.get_by_role("alert")).to_have_count(0)
    return inputs


def the_warning_covers_nothing(page):
    before = page.viewport_size
    for size in (SMALL_PHONE, TABLET):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        check_fit(page, [size])
        warning = page.get_by_role("alert").bounding_box()
        assert warning["y"] + warning["height"] <= page.locator(".bar").bounding_box()["y"]
        expect(page.locator(OFFERED).last).to_be_in_viewport(ratio=1)
    page.set_viewport_size(before)


def two_tabs_cannot_spoil_one_table_even_if_they_do_not_hear_of_each_other(family, first, inputs):
    second = family.visit(f"?t/{family.code}")
    assert family.resume() == inputs
    inputs = family.play_a_turn()
    first.locator(OFFERED).last.click()
    expect(first.get_by_role("heading", name=words(first, "table.bye.replaced"))).to_be_visible()

    third = family.visit(f"?t/{family.code}")
    assert family.resume() == inputs
    expect(control(second, "table.play_here")).to_be_visible()
    assert third.get_by_role("alert").count() == 0


def test_with_storage_blocked_it_plays_on_and_says_so(family):
    page = begin(family, BLOCKED)
    expect(page.get_by_role("alert")).to_contain_text(words(page, "site.unsaved"))
    check_access(page)
    page.get_by_role("alert").get_by_role("button").click()
    inputs = family.play_a_turn()
    expect(page.get_by_role("alert")).to_have_count(0)
    family.open()
    press(page, "table.home.back", "link", code=family.code)
    expect(page.locator(OFFERED).first).to_be_visible()
    assert family.server.inputs(family.code) == inputs
