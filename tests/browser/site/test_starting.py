import gzip

import pytest
from playwright.sync_api import expect

from cluck.locales import text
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
    family.open()
    expect(page.get_by_text(words(page, "site.offline.impossible"))).to_be_in_viewport()


def test_a_browser_too_old_for_the_page_is_told_what_the_site_needs(family):
    page = family.visit(prepare=lambda page: page.add_init_script("CSS.supports = () => false"))
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4, Chrome 95, Firefox 114")


@pytest.mark.parametrize("path", ["index.html", "lab/index.html"])
def test_opened_as_a_file_it_says_what_to_do(browser, built_site, path):
    with browser.new_context(locale="de-AT") as context:
        page = context.new_page()
        page.goto((built_site.resolve() / path).as_uri())
        expect(page.get_by_role("alert")).to_have_text(text("de", "site.failed.file"))
        expect(page.get_by_role("alert")).to_be_in_viewport()


@pytest.mark.parametrize("headers", [{}, {"X-Content-Type-Options": "nosniff"}])
def test_a_server_that_calls_scripts_plain_text_is_named_as_the_cause(family, headers):
    family.expected_errors.append("MIME type")
    family.files.types[".js"] = "text/plain"
    family.files.headers = headers
    page = family.visit()
    expect(page.get_by_role("alert")).to_have_text(words(page, "site.failed.media_type"))


@pytest.mark.parametrize(
    "script", ["static/web/lib/dom.js", "static/web/transport/browser_backend/backend.js"]
)
def test_a_script_that_does_not_come_leaves_neither_a_blank_page_nor_dead_buttons(family, script):
    family.expected_errors.append("503")
    family.files.failing.add(script)
    page = family.visit()
    expect(page.get_by_role("alert")).to_have_text(words(page, "site.failed.download"))
    expect(page.locator("#page")).to_be_hidden()
