"""The home page says that it is ready for no network only when every file is kept, and repairs the copy."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access
from tests.browser.party import PHONE, words
from tests.browser.site.versions import keep_fewer_files
from tests.matrices import wide

TEXTS = "locales/it/workshop.json"
KEPT = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url).sort();
}"""
EMPTY_THE_CACHE = "caches.keys().then(([name]) => caches.delete(name))"
LOOK_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"
FILL_THE_DISK = """() => {
    Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"));
}"""


@pytest.fixture
def family(family):
    """The browser's own cache must not stand in for a file that fails."""
    family.files.headers = {"Cache-Control": "no-store"}
    keep_fewer_files(family.files)
    family.expected_errors += ["503", "integrity"]
    return family


def expect_incomplete(page):
    expect(page.get_by_text(words(page, "site.offline.incomplete"))).to_be_in_viewport()
    expect(page.get_by_text(words(page, "site.offline"))).to_have_count(0)


@pytest.mark.parametrize("failing", [TEXTS, *wide("runtime/python.bin", "service_worker.js")])
def test_a_file_that_fails_on_the_first_visit_is_told_of_and_tried_again(family, failing):
    family.files.failing.add(failing)
    page = family.visit(offline_copy=True, size=PHONE[::-1])
    expect_incomplete(page)
    family.files.failing.clear()
    family.wait_until_kept()
    assert any(failing in url for url in page.evaluate(KEPT)) or failing == "service_worker.js"
    assert [name for name, _ in family.files.sent].count("locales/de/workshop.json") == 1


def test_an_emptied_cache_is_noticed_and_filled_again(family):
    page = family.visit(offline_copy=True)
    family.wait_until_kept()
    whole = page.evaluate(KEPT)

    family.files.failing.add(TEXTS)
    page.evaluate(EMPTY_THE_CACHE)
    page.reload()
    expect_incomplete(page)
    check_access(page)
    assert len(page.evaluate(KEPT)) == len(whole) - 1
    family.files.failing.clear()
    family.wait_until_kept()
    assert page.evaluate(KEPT) == whole

    # With no room for the copy, the site still plays from the network.
    page.context.service_workers[0].evaluate(FILL_THE_DISK)
    page.evaluate(EMPTY_THE_CACHE)
    page.evaluate(LOOK_AGAIN)
    expect_incomplete(page)
    assert page.evaluate("fetch('licences.txt').then((response) => response.ok)")
