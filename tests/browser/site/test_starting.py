import gzip

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import HOST
from tests.browser.party import press, words

PYTHON = "runtime/python.bin"


@pytest.fixture
def family(family):
    """The page is no secure context here, as on a home network, and so has no service worker."""
    family.files.host = HOST
    return family


def test_a_browser_that_cannot_compile_python_is_told_that_it_is_too_old(family):
    family.files.changed[PYTHON] = gzip.compress(b"\0asm\1\0\0\0\x7f\0")
    page = family.visit()
    expect(page.get_by_role("alert")).to_contain_text(words(page, "refusal.too_old"))


def test_a_download_that_breaks_off_is_tried_again_and_plain_http_is_enough_to_play(family):
    family.files.changed[PYTHON] = (family.files.folder / PYTHON).read_bytes()[:100_000]
    page = family.visit()
    press(page, "table.home.trainer")
    expect(page.get_by_text(words(page, "refusal.no_runtime"))).to_be_visible()
    family.files.changed.clear()
    family.lesson("chicken")
    expect(page.locator(".coach p")).to_have_text(words(page, "chicken.coach.start"))
    assert not page.evaluate("isSecureContext")
