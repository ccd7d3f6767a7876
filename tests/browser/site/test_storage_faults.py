"""Saving recovers by itself. These drive the page's own modules, and so need no Python."""

import pytest
from playwright.sync_api import expect

from tests.browser.party import words

SET_UP = """async () => {
    const { Database } = await import(document.baseURI + "static/web/transport/browser_backend/database.js");
    const { Saving } = await import(document.baseURI + "static/web/transport/browser_backend/saving.js");
    window.saving = new Saving(new Database(), { inTurn: (work) => work(), overtaken: console.error });
    window.stored = (code) => new Database().read(code, false);
    window.persisted = 0;
    navigator.storage.persist = async () => ++persisted > 0;
}"""
NEXT_OPEN_FAILS = """() => {
    indexedDB.open = () => {
        delete indexedDB.open;
        const request = { error: new DOMException("", "UnknownError") };
        queueMicrotask(() => request.onerror());
        return request;
    };
}"""
# It fires no event, and nor does Safari when it loses its storage process.
DROP_THE_CONNECTION = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...wanted) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...wanted);
    };
}"""
NO_ANSWER = """() => {
    indexedDB.open = () => ({});
    const plain = setTimeout;
    window.longWaits = 0;
    window.setTimeout = (call, ms) => {
        if (call.name !== "giveUp") return plain(call, ms);
        if (ms > 0) longWaits++;
        return plain(call, window.answering ? ms : 0);
    };
}"""
NO_ROOM_FOR = """(code) => {
    const { put } = IDBObjectStore.prototype;
    window.noRoomFor = code;
    IDBObjectStore.prototype.put = function (row, key) {
        put.call(this, row, key).onsuccess = () => key === window.noRoomFor && this.transaction.abort();
    };
}"""
REMEMBER_WITH_NO_ROOM = """async () => {
    const { remember } = await import(document.baseURI + "static/web/lib/storage.js");
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError") };
    remember("games", ["BCDFG/1"]);
}"""


@pytest.fixture
def page(family):
    family.files.runtime.clear()
    page = family.visit()
    expect(page.locator("main.home")).to_be_visible()
    page.evaluate(SET_UP)
    return page


def save(page, code, **changes):
    page.evaluate("([code, changes]) => saving.save(code, changes)", [code, changes])


def stored(page, code):
    return page.evaluate("(code) => stored(code)", code)


def warning(page):
    return page.get_by_role("alert").filter(has_text=words(page, "site.unsaved"))


def test_neither_a_failed_open_nor_a_dropped_connection_costs_a_move(page):
    page.evaluate(NEXT_OPEN_FAILS)
    save(page, "BCDFG", first="1")
    assert stored(page, "BCDFG") == {"first": "1"}
    page.evaluate(DROP_THE_CONNECTION)
    save(page, "BCDFG", second="2")
    assert warning(page).count() == 0
    assert stored(page, "BCDFG") == {"first": "1", "second": "2"}


def test_a_database_that_does_not_answer_holds_up_one_move_and_gets_them_all_later(page):
    page.evaluate(NO_ANSWER)
    save(page, "BCDFG", first="1")
    save(page, "BCDFG", second="2")
    expect(warning(page)).to_be_visible()
    assert page.evaluate("longWaits") == 1
    page.evaluate("window.answering = true; delete indexedDB.open")
    expect(warning(page)).to_have_count(0)
    assert stored(page, "BCDFG") == {"first": "1", "second": "2"}


def test_the_warning_stays_until_a_finished_game_at_another_table_is_stored(page):
    page.evaluate(NO_ROOM_FOR, "BCDFG")
    save(page, "BCDFG", finished="1")
    save(page, "HJKLM", table="new")
    assert (stored(page, "BCDFG"), stored(page, "HJKLM")) == ({}, {"table": "new"})
    assert warning(page).count() == 1
    page.evaluate("window.noRoomFor = null")
    expect(warning(page)).to_have_count(0)
    assert stored(page, "BCDFG") == {"finished": "1"}


def test_the_list_of_past_games_is_stored_too_once_there_is_room(page):
    page.evaluate(REMEMBER_WITH_NO_ROOM)
    expect(warning(page)).to_be_visible()
    page.evaluate("() => { Storage.prototype.setItem = setItem }")
    expect(warning(page)).to_have_count(0)
    assert page.evaluate("localStorage['cluck.1.games']") == '["BCDFG/1"]'


def test_persistent_storage_is_asked_for_once_there_is_something_to_lose(page):
    save(page, "BCDFG", first="1")
    save(page, "BCDFG", second="2")
    assert page.evaluate("persisted") == 1
