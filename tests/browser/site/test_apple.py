"""iPhones and iPads, played by a Chromium that gives their names."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_access, check_fit
from tests.browser.kitchen.turns import option
from tests.browser.party import words
from tests.matrices import wide

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko)"
IPHONE = (
    f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT} CriOS/133.0 Mobile/15E148 Safari/604.1"
)
IPAD_OR_MAC = f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT} Version/18.3 Safari/605.1.15"
ANDROID = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/133.0.0.0 Mobile Safari/537.36"
WORKER = "static/web/transport/browser_backend/worker.js"
# Pyodide's own helpers are small, and every wasm-gc instruction starts with this byte.
COUNT_WASM_GC = b"""self.wasmGc = 0;
{
    const { compile, instantiate, Module } = WebAssembly;
    const count = (bytes) => {
        if (bytes.byteLength < 4096 && new Uint8Array(bytes).includes(0xfb)) self.wasmGc++;
        return bytes;
    };
    WebAssembly.compile = (bytes) => compile(count(bytes));
    WebAssembly.instantiate = (bytes, imports) => instantiate(count(bytes), imports);
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(count(bytes)) });
}
"""
INSTALLED = """const plain = matchMedia;
window.matchMedia = (query) => plain(query.includes("standalone") ? "all" : query);"""


@pytest.mark.parametrize(
    ("user_agent", "modules"),
    [(IPHONE, 0), *wide((IPAD_OR_MAC, 0)), (ANDROID, 2)],
    ids=["iphone", "ipad", "android"],
)
def test_python_plays_without_wasm_gc_in_webkit_alone(family, user_agent, modules):
    family.files.changed[WORKER] = COUNT_WASM_GC + (family.files.folder / WORKER).read_bytes()
    page = family.visit(user_agent=user_agent)
    family.take_clock()
    family.solo("kitchen", "wary")
    family.until(option(page, "roll"))
    assert family.play_a_turn()
    assert page.workers[0].evaluate("wasmGc") == modules


def test_the_home_screen_is_advised_before_the_first_game_and_not_after(family):
    page = family.visit(user_agent=IPAD_OR_MAC, has_touch=True)
    advice = page.get_by_text(words(page, "site.home_screen"))
    expect(advice).to_be_in_viewport()
    check_access(page)
    check_fit(page)
    family.host("kitchen", "Ann")
    expect(advice).to_have_count(0)
    family.open()
    expect(page.locator("main.home")).to_be_visible()
    expect(advice).to_have_count(0)


@pytest.mark.parametrize(
    ("user_agent", "has_touch", "script"),
    [(IPHONE, True, INSTALLED), (IPAD_OR_MAC, False, ""), (ANDROID, True, "")],
    ids=["installed", "mac", "android"],
)
def test_no_other_device_gets_that_advice(family, user_agent, has_touch, script):
    family.files.runtime.clear()
    page = family.visit(
        user_agent=user_agent, has_touch=has_touch, prepare=lambda page: page.add_init_script(script)
    )
    expect(page.get_by_text(words(page, "site.offline.fetching"))).to_be_visible()
    expect(page.get_by_text(words(page, "site.home_screen"))).to_have_count(0)
